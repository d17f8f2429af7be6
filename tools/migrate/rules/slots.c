/* Differences in what a component gets in its slots. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Slots"

const Rule RULE_SLOT_DIFFERS = {
    .info = {.name = "slot-differs",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A slot is filled on one side only",
             .explanation = "Content goes to a slot that the other side leaves empty. Between two trees a name was "
                            "lost or misspelled in the edit.",
             .before = "<div><page-layout><h1 slot=\"title\">Orders</h1></page-layout></div>",
             .after = "<div><page-layout><template #title><h1>Orders</h1></template></page-layout></div>"},
    .vue2 = "{1} the slot `{0}`",
    .vue3 = "{2} the slot `{0}`",
    .help = "fill the same slots on both sides",
    .flags = CATCH_ALL,
};

const Rule RULE_SLOT_ATTRIBUTE = {
    .info = {.name = "slot-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The `slot` attribute is gone",
             .explanation = "To Vue 3 it is an ordinary attribute. The content goes to the default slot, and does not "
                            "show at all if it is in a `<template>`.",
             .before = "<div><page-layout><h1 slot=\"title\">Orders</h1></page-layout></div>",
             .after = "<div><page-layout><template #title><h1>Orders</h1></template></page-layout></div>"},
    .vue2 = "puts this in the slot `{0}`",
    .vue3 = "ignores the name, and leaves this in the default slot; a plain <template> there hides its content",
    .help = "put it in a <template> with v-slot; several tags for one slot go in one",
    .rewrite = rewrite_slot,
};

const Rule RULE_SLOT_SCOPE = {
    .info = {.name = "slot-scope",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`slot-scope` and `scope` are gone",
             .explanation = "Vue 3 declares no variables for them, so their names are looked up on the instance, and "
                            "rendering usually throws.",
             .before = "<div><data-table><template slot-scope=\"{ row }\">{{ row.name }}</template></data-table></div>",
             .after = "<div><data-table><template #default=\"{ row }\">{{ row.name }}</template></data-table></div>"},
    .vue2 = "gives the slot's props to `{0}`",
    .vue3 = "looks those names up on the instance",
    .help = "write <template #default=\"{0}\">, with the name of the slot",
    .rewrite = rewrite_slot,
};

const Rule RULE_SLOT_PRESENCE = {
    .info = {.name = "slot-presence",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A slot is in `$slots` even when it is empty",
             .explanation = "Vue 2 leaves a slot out of `$slots` when its content renders nothing, and when it has "
                            "parameters. Under Vue 3 it is there as soon as it is written, so a child that tests "
                            "`$slots.footer` renders an empty wrapper. Fallback content works as before.",
             .before = "<div><info-card><p v-if=\"note\">{{ note }}</p></info-card></div>",
             .after =
                 "<div><info-card><template v-if=\"note\" #default><p>{{ note }}</p></template></info-card></div>"},
    .vue2 = "leaves `{0}` out of the child's `$slots` {1}",
    .vue3 = "always has it there",
    .help = "if the child tests for the slot, put the condition on the <template> that has v-slot",
    .rewrite = rewrite_slot_presence,
    .refusal = IN_CHILD,
    .flags = EITHER_WAY | IF_CERTAIN,
};

const Rule RULE_SLOT_PROPS = {
    .info = {.name = "slot-props",
             .topic = TOPIC,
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

const Rule RULE_SLOT_TEST = {
    .info = {.name = "slot-test",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$slots` has slots that Vue 2 left out",
             .explanation = "This is `slot-presence` seen from the child. The test now also passes when a parent's "
                            "content renders nothing, or when the parent takes the slot's props.",
             .before = "<div><footer v-if=\"$slots.footer\"><slot name=\"footer\"></slot></footer></div>",
             .after = "<div><footer class=\"hide-when-empty\"><slot name=\"footer\"></slot></footer></div>"},
    .vue2 = "leaves empty and scoped slots out of `$slots`",
    .vue3 = "has every slot that a parent writes",
    .help = "hide the wrapper with `:empty`, or have parents put v-if on the <template>",
    .refusal = "it depends on what the parents pass",
};

const RuleFamily FAMILY_SLOTS = {.rules = RULES(&RULE_SLOT_DIFFERS, &RULE_SLOT_ATTRIBUTE, &RULE_SLOT_SCOPE,
                                                &RULE_SLOT_PRESENCE, &RULE_SLOT_TEST, &RULE_SLOT_PROPS)};
