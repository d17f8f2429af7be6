/* A prop whose name Vue 3 takes for a listener's. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/attributes/checks.h"

static const Rule RULE_LISTENER_PROP = {
    .info = {.name = "listener-prop",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A prop named like `onSave` is also a listener",
             .explanation =
                 "To Vue 3, anything whose name is `on` and a capital listens for that event. If the child also emits "
                 "`save`, the function runs for it. On an element the name is never set as an attribute.",
             .before = "<div><edit-form :onSave=\"store\"></edit-form></div>",
             .after = "<div><edit-form :save-handler=\"store\"></edit-form></div>"},
    .vue2 = "passes `{0}` as any other value",
    .vue3 = "also takes it for a listener of `{1}`",
    .help = "rename the prop, or use @{1}",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

void check_listener_prop(Pair *pair, const Binding *newer) {
    Str event = str_hyphenate(pair->diff->arena, str_from(newer->name, 2 + (newer->name.ptr[2] == '-')));
    const Component *child = pair_child(pair);
    Fact heard = pair->is_component ? child_emits(child, event) : platform_event(event) ? FACT_YES : FACT_UNKNOWN;
    Fact undeclared = pair->is_component ? fact_not(child_has_prop(pair->diff->arena, child, newer->name)) : FACT_NO;
    /* A prop in kebab case is not taken for a listener of the component's events. */
    heard = pair->is_component && newer->name.ptr[2] == '-'
                ? undeclared
                : fact_or(heard, undeclared == FACT_NO ? FACT_NO : FACT_UNKNOWN);
    SETTLE(pair, heard, RULE_LISTENER_PROP, newer->span, newer->name, event);
}

const RuleFamily FAMILY_TEMPLATE_LISTENER_PROP = {.rules = RULES(&RULE_LISTENER_PROP)};
