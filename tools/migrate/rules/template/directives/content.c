/* v-html, v-text and v-show. */
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/directives/checks.h"

static const Rule RULE_V_HTML_VALUE = {
    .info = {.name = "v-html-value",
             .topic = TOPIC_DIRECTIVES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-html` no longer prints an object as JSON",
             .explanation = "Vue 2 turns an array or a plain object into JSON, as an interpolation does. Vue 3 leaves "
                            "it to the browser. Strings and numbers are not affected.",
             .before = "<p v-html=\"[first, second]\"></p>",
             .after = "<p v-html=\"JSON.stringify([first, second], null, 2)\"></p>"},
    .vue2 = "writes an array or an object as JSON",
    .vue3 = "joins an array with commas, and writes [object Object] for an object",
    .help = "bind a string",
    .flags = EITHER_WAY,
};

static const Rule RULE_CONTENT_ON_COMPONENT = {
    .info = {.name = "content-on-component",
             .topic = TOPIC_DIRECTIVES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-text` and `v-html` on a component are attributes",
             .explanation = "Vue 2 sets the content of the child's root element itself. Vue 3 passes it as any other "
                            "attribute, so it follows `$attrs`, and the child's own next render can overwrite it.",
             .before = "<div><count-badge v-text=\"label\"></count-badge></div>",
             .after = "<div><count-badge>{{ label }}</count-badge></div>"},
    .vue2 = "sets `{0}` on the child's root element",
    .vue3 = "passes `{0}` in the child's `$attrs`",
    .help = "pass the content in a slot",
    .flags = EITHER_WAY,
};

static const Rule RULE_V_SHOW_DISPLAY = {
    .info = {.name = "v-show-display",
             .topic = TOPIC_DIRECTIVES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-show` wins over `display` in the style",
             .explanation = "Vue 2 writes the style again on each render, so a `display` in `style` or `:style` "
                            "reveals an element that `v-show` has hidden. Under Vue 3 it stays hidden.",
             .before = "<p v-show=\"open\" :style=\"{ display: layout }\">Menu</p>",
             .after = "<p :style=\"{ display: open ? layout : 'none' }\">Menu</p>"},
    .vue2 = "shows the hidden element when it writes `display` again",
    .vue3 = "keeps it hidden",
    .help = "set `display` in one place",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

void report_content_on_component(Pair *pair, const Binding *newer) {
    FIND_ON(pair, RULE_CONTENT_ON_COMPONENT, DEPENDS, newer->span, newer->name);
}

Verdict judge_content(const Diff *diff, const Binding *newer) {
    return verdict_for(&RULE_V_HTML_VALUE, diff_values(diff, newer->value), VALUE_OBJECT, STR_NONE);
}

void check_shown_display(Pair *pair) {
    const Directive *show = model_directive(pair->newer, DIRECTIVE_SHOW);
    if (!show) return;
    const Binding *bound = pair->newer->bound_style;
    Map keys = {0};
    bool is_known = !bound || literal_keys(pair->diff->arena, bound->value, &keys);
    if (map_find(&keys, STR("display")))
        FIND(pair->diff, RULE_V_SHOW_DISPLAY, CHANGE, show->span, NO_SUBJECT);
    else if (!is_known || map_find(&pair->newer->declarations, STR("display")))
        FIND(pair->diff, RULE_V_SHOW_DISPLAY, DEPENDS, show->span, NO_SUBJECT);
}

const RuleFamily FAMILY_TEMPLATE_CONTENT = {
    .rules = RULES(&RULE_V_HTML_VALUE, &RULE_CONTENT_ON_COMPONENT, &RULE_V_SHOW_DISPLAY)};
