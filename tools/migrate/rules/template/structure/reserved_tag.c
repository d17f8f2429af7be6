/* Names that one version takes for an element or a built-in component, and the other does not. */
#include "tools/migrate/rules/template/structure/checks.h"

static const Rule RULE_RESERVED_TAG = {
    .info = {.name = "reserved-tag",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A tag is built in to one version only",
             .explanation = "Vue 3 has `<teleport>` and `<suspense>` of its own, and knows newer HTML elements such as "
                            "`<search>`, so components of those names are not used. Vue 2 takes SVG names such as "
                            "`<Switch>` and `<Text>` for elements in any letter case, and Vue 3 does not.",
             .before = "<div><suspense><p>Hello</p></suspense></div>",
             .after = "<div><component is=\"suspense\"><p>Hello</p></component></div>"},
    .vue2 = "{1}",
    .vue3 = "{2}",
    .help = "give the component a name other than `{0}`",
    .refusal = IN_SCRIPT,
    .flags = EITHER_WAY,
};

void check_contested(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    if (older->contested == newer->contested) return;
    const Component *child = side_child(pair->diff, older->contested ? &pair->diff->older : &pair->diff->newer,
                                        older->contested ? older : newer);
    /* Vue 2 lacks many SVG names, which nobody gives a component. */
    bool likely = newer->contested ? ascii_is_upper(newer->written.ptr[0]) : STR_IS(older->written, "search");
    if (!child && !likely) return;
    Str element = STR("always renders an element"),
        component = STR("renders the component of that name, if there is one");
    diff_add(pair->diff, &(Finding){&RULE_RESERVED_TAG,
                                    child ? CHANGE : DEPENDS,
                                    newer->span,
                                    {newer->written, older->contested ? component : element,
                                     older->contested ? element : component},
                                    .decided_by = child_path(child)});
}

void report_built_in_name(Diff *diff, const Tag *newer) {
    FIND(diff, RULE_RESERVED_TAG, CHANGE, newer->span, newer->written, STR("renders the component of that name"),
         STR("renders its own built-in component"));
}

const RuleFamily FAMILY_TEMPLATE_RESERVED_TAG = {.rules = RULES(&RULE_RESERVED_TAG)};
