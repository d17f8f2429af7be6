/* The bound value of a form control. */
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/models/checks.h"

static const Rule RULE_VALUE_ATTRIBUTE = {
    .info = {.name = "value-attribute",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`:value`, `:checked` and `:selected` also set the attribute",
             .explanation =
                 "Vue 2 sets only the property. Vue 3 writes the attribute too, so resetting the form brings back the "
                 "bound value instead of clearing the field, and selectors such as `[value]` match.",
             .before = "<form><input :value=\"query\"></form>",
             .after = "<form><input v-model=\"query\"></form>"},
    .vue2 = "sets only the property `{0}`",
    .vue3 = "also sets the attribute, which a form reset goes back to",
    .help = "use v-model, or clear the data when the form is reset",
    .refusal = "it only matters if the form is reset, or a selector reads the attribute",
    .flags = EITHER_WAY,
};

static const Rule RULE_NULL_VALUE = {
    .info = {.name = "null-value",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A `value` of `null` is no longer the empty string",
             .explanation = "On an option, a checkbox or a radio button, Vue 2 sets `value=\"\"` for `null` and "
                            "`undefined`. Vue 3 removes the attribute, so a form submits the option's text, or \"on\". "
                            "What `v-model` stores is the same.",
             .before = "<select required><option :value=\"null\">Choose</option></select>",
             .after = "<select required><option value=\"\">Choose</option></select>"},
    .vue2 = "sets value=\"\" for null and undefined",
    .vue3 = "removes the attribute, so the browser's default is submitted",
    .help = "give '' if the form is submitted or validated by the browser",
    .refusal = ON_VALUES,
    .flags = EITHER_WAY,
};

static const Rule RULE_CONSTANT_VALUE = {
    .info = {.name = "constant-value",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A constant `:value` no longer resets the field",
             .explanation =
                 "Vue 2 writes the value back each time that the component renders. Vue 3 sets a constant once.",
             .before = "<p>{{ count }}<input :value=\"''\"></p>",
             .after = "<p>{{ count }}<input :value=\"draft\"></p>"},
    .vue2 = "puts the value back on each render",
    .vue3 = "sets it once",
    .help = "bind data, and reset that",
    .flags = EITHER_WAY,
};

static const Rule RULE_SELECT_VALUE = {
    .info =
        {.name = "select-value",
         .topic = TOPIC_ATTRIBUTES,
         .severity = DUOVUE_SEVERITY_DEPENDS,
         .summary = "The `:value` of a `<select>` is set after its options change",
         .explanation = "Vue 2 sets it first, so a value that comes with new options selects nothing, or the first. "
                        "Vue 3 sets it last.",
         .before =
             "<select :value=\"city\"><option v-for=\"name in cities\" :key=\"name\">{{ name }}</option></select>",
         .after =
             "<select v-model=\"city\"><option v-for=\"name in cities\" :key=\"name\">{{ name }}</option></select>"},
    .vue2 = "sets the value, and then changes the options",
    .vue3 = "changes the options first",
    .help = "nothing: Vue 3 does what was meant",
    .flags = EITHER_WAY,
};

bool has_reflecting_type(const Tag *tag) {
    static const Str REFLECTING[] = {STR_INIT("checkbox"), STR_INIT("radio"), STR_INIT("hidden"), STR_INIT("submit"),
                                     STR_INIT("reset")};
    const Binding *type = model_binding(tag, STR("type"));
    return type && type->value.is_literal && STR_IN(type->value.text, REFLECTING);
}

Verdict judge_form_value(Pair *pair, Str element, const Binding *older, const Binding *newer) {
    bool is_value = STR_IS(newer->name, "value");
    bool reflects =
        is_value && (STR_IS(element, "option") || STR_IS(element, "progress") || has_reflecting_type(pair->newer));
    if (is_value && STR_IS(element, "select") && has_changing_options(pair->newer->children))
        return (Verdict){&RULE_SELECT_VALUE, DEPENDS, STR_NONE};
    if (!is_value) {
        Verdict verdict = judge_boolean(pair->diff, older, newer->value);
        if (verdict.rule) FIND_ON(pair, *verdict.rule, verdict.severity, newer->span, newer->name, verdict.value);
    }
    Arena *arena = pair->diff->arena;
    if (reflects)
        return (Verdict){diff_values(pair->diff, newer->value).possible & VALUE_NULLISH ? &RULE_NULL_VALUE : NULL,
                         DEPENDS, STR_NONE};
    if (is_value && !newer->value.is_literal && expr_is_constant(arena, newer->value))
        return (Verdict){&RULE_CONSTANT_VALUE, DEPENDS, STR_NONE};
    return (Verdict){&RULE_VALUE_ATTRIBUTE, DEPENDS, STR_NONE};
}

const RuleFamily FAMILY_TEMPLATE_FORM_VALUES = {
    .rules = RULES(&RULE_VALUE_ATTRIBUTE, &RULE_NULL_VALUE, &RULE_CONSTANT_VALUE, &RULE_SELECT_VALUE)};
