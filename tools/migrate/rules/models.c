/* Differences in v-model and .sync. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Two-way binding"

const Rule RULE_COMPONENT_V_MODEL = {
    .info = {.name = "component-v-model",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-model` on a component uses another prop and event",
             .explanation = "Vue 2 passes `value` and listens for `input`, or what the child's `model` option names. "
                            "Vue 3 passes `modelValue` and listens for `update:modelValue`. The tag can stay as it is "
                            "if the child moves, as the components of a library do when you upgrade it.",
             .before = "<div><star-rating v-model=\"stars\"></star-rating></div>",
             .after = "<div><star-rating :value=\"stars\" @input=\"stars = $event\"></star-rating></div>"},
    .vue2 = "passes `{0}` and listens for `{1}`",
    .vue3 = "passes `{2}` and listens for `update:{2}`",
    .help = "move the child to `{2}` and `update:{2}`, or write :{0} and @{1} here",
    .refusal = IN_CHILD,
};

const Rule RULE_SYNC_MODIFIER = {
    .info = {.name = "sync-modifier",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.sync` is now an argument of `v-model`",
             .explanation = "Vue 3 ignores the modifier, so the value still goes down and never comes back.",
             .before = "<div><side-panel :open.sync=\"open\"></side-panel></div>",
             .after = "<div><side-panel v-model:open=\"open\"></side-panel></div>"},
    .vue2 = "writes back when the child emits `update:{0}`",
    .vue3 = "only passes the value down",
    .help = "write v-model:{0}",
    .rewrite = rewrite_sync,
    .flags = VUE3_ONLY,
};

const Rule RULE_V_MODEL_ARGUMENT = {
    .info = {.name = "v-model-argument",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The argument of `v-model` now counts",
             .explanation =
                 "Vue 2 ignores it and binds `value`. A template that has one is usually written for Vue 3 already.",
             .before = "<div><side-panel v-model:open=\"open\"></side-panel></div>",
             .after = "<div><side-panel :value=\"open\" @input=\"open = $event\"></side-panel></div>"},
    .vue2 = "ignores the argument and binds `value`",
    .vue3 = "binds `{0}`",
    .help = "nothing, if the template is already written for Vue 3",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_V_MODEL_NUMBER = {
    .info = {.name = "v-model-number",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-model` on a number input stores a number",
             .explanation = "Vue 3 acts as if `.number` were there whenever the type is `number`.",
             .before = "<input type=\"number\" v-model=\"age\">",
             .after = "<input type=\"number\" :value=\"age\" @input=\"age = $event.target.value\">"},
    .vue2 = "stores a string",
    .vue3 = "stores a number when the type is `number`",
    .help = "add .number and check the code that reads it, or use :value and @input to keep the string",
    .refusal = "it depends on whether the script wants a string",
};

const Rule RULE_V_MODEL_CHOICE_NUMBER = {
    .info = {.name = "v-model-choice-number",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.number` does nothing on a radio button or a checkbox",
             .explanation = "Vue 3 stores the `value` as it is.",
             .before = "<input type=\"radio\" value=\"2\" v-model.number=\"size\">",
             .after = "<input type=\"radio\" :value=\"2\" v-model=\"size\">"},
    .vue2 = "stores the value as a number",
    .vue3 = "stores it as it is",
    .help = "bind a number with :value",
    .rewrite = rewrite_choice_number,
    .refusal = ON_VALUES,
    .flags = IF_CERTAIN,
};

const Rule RULE_V_MODEL_CHECKBOX = {
    .info = {.name = "v-model-checkbox",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A checkbox is ticked by `true`, not by any truthy value",
             .explanation =
                 "Vue 2 ticks it for any truthy value that is no array. Vue 3 compares with `true` or `true-value`, "
                 "and treats a Set like an array. A radio button without a `value` stores \"on\" instead of `null`.",
             .before = "<input type=\"checkbox\" v-model=\"unread\">",
             .after = "<input type=\"checkbox\" :checked=\"!!unread\" @change=\"unread = $event.target.checked\">"},
    .vue2 = "ticks a box for any truthy value, such as 1",
    .vue3 = "ticks it only for true, or a member of an array or a Set",
    .help = "keep the data a boolean or an array",
    .refusal = ON_VALUES,
};

const Rule RULE_V_MODEL_LAZY = {
    .info = {.name = "v-model-lazy",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-model.lazy` keeps what is being typed",
             .explanation = "When the component renders for another reason, Vue 2 puts the stored value back into the "
                            "field. Vue 3 leaves a focused field alone.",
             .before = "<input v-model.lazy=\"title\">",
             .after = "<input v-model=\"title\">"},
    .vue2 = "resets the field whenever the component renders",
    .vue3 = "keeps the text until it is committed",
    .help = "nothing, unless the reset was relied on",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_V_MODEL_ON_PROP = {
    .info = {.name = "v-model-on-prop",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`v-model` writes to the component's own prop",
             .explanation =
                 "Vue 2 warns and overwrites the prop until the parent renders again. Vue 3 does not compile this when "
                 "it can see the props, and otherwise ignores the write. The file's script has to be known.",
             .before = "<div><input v-model=\"title\"></div>",
             .after = "<div><input :value=\"title\" @input=\"$emit('update:title', $event.target.value)\"></div>"},
    .vue2 = "overwrites the prop `{0}`, with a warning",
    .vue3 = "{1}",
    .help = "emit an event for the parent, or bind a copy of the prop",
};

const Rule RULE_V_MODEL_SELECT = {
    .info = {.name = "v-model-select",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A `<select>` keeps a value that is not among its options",
             .explanation = "When the value and the options change together and no option matches, Vue 2 fires "
                            "`change` and so stores `undefined`. For `multiple` it drops stale values whenever the "
                            "options change. Vue 3 leaves the data as it is.",
             .before =
                 "<select v-model=\"city\"><option v-for=\"name in cities\" :key=\"name\">{{ name }}</option></select>",
             .after = "<select :value=\"city\" @change=\"city = $event.target.value\"><option v-for=\"name in cities\" "
                      ":key=\"name\">{{ name }}</option></select>"},
    .vue2 = "clears a new value that the new options lack",
    .vue3 = "keeps the data",
    .help = "clear the data where the options change",
    .refusal = ON_VALUES,
};

const RuleFamily FAMILY_MODELS = {.rules =
                                      RULES(&RULE_COMPONENT_V_MODEL, &RULE_SYNC_MODIFIER, &RULE_V_MODEL_ARGUMENT,
                                            &RULE_V_MODEL_ON_PROP, &RULE_V_MODEL_NUMBER, &RULE_V_MODEL_CHOICE_NUMBER,
                                            &RULE_V_MODEL_CHECKBOX, &RULE_V_MODEL_SELECT, &RULE_V_MODEL_LAZY)};
