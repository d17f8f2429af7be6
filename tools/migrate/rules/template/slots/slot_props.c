/* What an outlet passes to its slot. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/slots/checks.h"

static Refusal rewrite_slot_props(Rewrite *rewrite);

static const Rule RULE_SLOT_PROPS = {
    .info = {.name = "slot-props",
             .topic = TOPIC_SLOTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A `<slot>` passes more props",
             .explanation = "Vue 2 ignores `class`, `style` and listeners on a `<slot>`. Vue 3 passes them as slot "
                            "props, which take effect where a parent binds them all.",
             .before = "<div><slot class=\"row\" :item=\"item\"></slot></div>",
             .after = "<div><slot :item=\"item\"></slot></div>"},
    .vue2 = "ignores it",
    .vue3 = "passes `{0}` as a slot prop",
    .help = "remove it from the <slot>",
    .rewrite = rewrite_slot_props,
    .flags = EITHER_WAY,
};

void report_slot_prop(Diff *diff, Span span, Str name) { FIND(diff, RULE_SLOT_PROPS, DEPENDS, span, name); }

static Refusal rewrite_slot_props(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute ||
        !(STR_IS(attribute->key, "class") || STR_IS(attribute->key, "style") || STR_STARTS(attribute->key, "@")))
        return "it may be meant as a slot prop";
    EDIT_REMOVE(rewrite, rewrite->node, attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_SLOT_PROPS = {.rules = RULES(&RULE_SLOT_PROPS)};
