/* v-model on form controls. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/models/checks.h"

static Refusal rewrite_choice_number(Rewrite *rewrite);

static const Rule RULE_V_MODEL_NUMBER = {
    .info = {.name = "v-model-number",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-model` on a number input stores a number",
             .explanation = "Vue 3 acts as if `.number` were there whenever the type is `number`.",
             .before = "<input type=\"number\" v-model=\"age\">",
             .after = "<input type=\"number\" :value=\"age\" @input=\"age = $event.target.value\">"},
    .vue2 = "stores a string",
    .vue3 = "stores a number when the type is `number`",
    .help = "add .number and check the code that reads it, or use :value and @input to keep the string",
    .refusal = "it depends on whether the script wants a string",
    .flags = EITHER_WAY,
};

static const Rule RULE_V_MODEL_CHOICE_NUMBER = {
    .info = {.name = "v-model-choice-number",
             .topic = TOPIC_MODELS,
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
    .flags = EITHER_WAY | IF_CERTAIN,
};

static const Rule RULE_V_MODEL_CHECKBOX = {
    .info = {.name = "v-model-checkbox",
             .topic = TOPIC_MODELS,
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
    .flags = EITHER_WAY,
};

static const Rule RULE_V_MODEL_SELECT = {
    .info = {.name = "v-model-select",
             .topic = TOPIC_MODELS,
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
    .flags = EITHER_WAY,
};

static const Rule RULE_V_MODEL_LAZY = {
    .info = {.name = "v-model-lazy",
             .topic = TOPIC_MODELS,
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
    .flags = EITHER_WAY,
};

/* Vue 3 ignores .number here, so `value="1"` has to become `:value="1"`. */
static void check_choice_number(Pair *pair, const Directive *newer) {
    const Binding *value = model_binding(pair->newer, STR("value"));
    if (!value) return;
    Values values = diff_values(pair->diff, value->value);
    /* Vue 2 reads as much of the text as is a number. */
    Str text = value->value.text;
    size_t sign = STR_STARTS(text, "-") || STR_STARTS(text, "+") || STR_STARTS(text, ".");
    bool is_numeral = value->value.is_literal && text.len > sign && ascii_is_digit(text.ptr[sign]);
    if (value->value.is_literal ? is_numeral : values.possible & VALUE_STRING)
        FIND(pair->diff, RULE_V_MODEL_CHOICE_NUMBER, is_numeral ? CHANGE : DEPENDS, newer->span, NO_SUBJECT);
    const Binding *before = model_binding(pair->older, STR("value"));
    if (!before || !before->value.is_literal || !(values.possible & (VALUE_NUMBER | VALUE_ZERO)) || values.direct)
        return;
    VEC_DETACH(pair->diff->arena, &pair->old_bindings);
    Binding *cast = find_binding(pair->diff->arena, &pair->old_bindings, STR("value"));
    cast->value.is_literal = false;
    cast->channel = CHANNEL_PROPERTY;
}

/* With a `true-value`, both versions compare. Vue 3 takes the text "true" for true as well. */
static void check_ticking(Pair *pair, const Directive *model) {
    Values values = diff_values(pair->diff, model->value);
    if (values_are(values, VALUE_BOOLEAN | VALUE_NULLISH | VALUE_ARRAY)) return;
    bool compares = model_binding(pair->newer, STR("true-value")) || pair->newer->spreads.len;
    bool differs = !compares && values.evident & (VALUE_NUMBER | VALUE_STRING);
    FIND(pair->diff, RULE_V_MODEL_CHECKBOX, differs ? CHANGE : DEPENDS, model->span, NO_SUBJECT);
}

bool has_changing_options(const ModelList *options) {
    for (uint32_t i = 0; i < options->nodes.len; i++) {
        const ModelNode *node = options->nodes.items[i];
        if (node->kind == MODEL_TEXT) continue;
        if (node->kind != MODEL_TAG || node->tag->kind != TAG_ELEMENT) return true;
        const Binding *value = model_binding(node->tag, STR("value"));
        if (value ? !value->value.is_literal : node->tag->children->has_data) return true;
    }
    return false;
}

void compare_control_models(Pair *pair, const Directive *older, const Directive *newer) {
    Diff *diff = pair->diff;
    const Binding *type = model_binding(pair->newer, STR("type"));
    bool is_input = is_named(pair->newer, TAG_ELEMENT, STR("input"));
    bool unknown = is_input && (type ? !type->value.is_literal : pair->newer->spreads.len > 0);
    Str kind = is_input && type && !unknown ? type->value.text : STR_NONE;
    compare_model_targets(diff, older, newer);
    if (STR_IS(kind, "checkbox") || STR_IS(kind, "radio")) {
        if (model_has_modifier(older, STR("number"))) check_choice_number(pair, newer);
        if (STR_IS(kind, "checkbox"))
            check_ticking(pair, newer);
        else if (!model_binding(pair->newer, STR("value")))
            FIND(diff, RULE_V_MODEL_CHECKBOX, DEPENDS, newer->span, NO_SUBJECT);
        return;
    }
    if (is_named(pair->newer, TAG_ELEMENT, STR("select")) && has_changing_options(pair->newer->children))
        FIND(diff, RULE_V_MODEL_SELECT, DEPENDS, newer->span, NO_SUBJECT);
    /* Vue 2 lets v-model win over a bound value. */
    const Binding *lost = model_binding(pair->older, STR("value"));
    if (lost && !unknown && lost->channel == CHANNEL_PROPERTY && !model_binding(pair->newer, STR("value"))) {
        VEC_DETACH(diff->arena, &pair->old_bindings);
        remove_binding(&pair->old_bindings, pair->old_bindings.items + (lost - pair->older->bindings.items));
    }
    if ((unknown || STR_IS(kind, "number")) && !model_has_modifier(older, STR("number")))
        FIND(diff, RULE_V_MODEL_NUMBER, unknown ? DEPENDS : CHANGE, newer->span, NO_SUBJECT);
    else if (unknown)
        FIND(diff, RULE_V_MODEL_CHECKBOX, DEPENDS, newer->span, NO_SUBJECT);
    /* Vue 3 casts the value of a number input with or without the modifier. */
    if (!STR_IS(kind, "number") || model_has_modifier(older, STR("number")) == model_has_modifier(newer, STR("number")))
        compare_directive_modifiers(pair, older, newer);
    if (model_has_modifier(newer, STR("lazy")) && !STR_IS(pair->newer->written, "select"))
        FIND(diff, RULE_V_MODEL_LAZY, DEPENDS, newer->span, NO_SUBJECT);
}

/* Whether the number prints as this text again, which is what a form sends. `010`, `1.50` and `1st` do not. */
static bool is_plain_number(Str text) {
    if (STR_STARTS(text, "-")) text = str_from(text, 1);
    enum { MOST_DIGITS = 15 };
    if (text.len > MOST_DIGITS || (str_has_byte(text, '.') && STR_ENDS(text, "0")) || STR_STARTS(text, "0.000000"))
        return false;
    size_t dots = 0;
    for (size_t i = 0; i < text.len; i++)
        if (!ascii_is_digit(text.ptr[i]) && (text.ptr[i] != '.' || dots++ || !i || i + 1 == text.len)) return false;
    return text.len && !(text.len > 1 && text.ptr[0] == '0' && text.ptr[1] != '.');
}

static Refusal rewrite_choice_number(Rewrite *rewrite) {
    const Attribute *value = ATTRIBUTE(rewrite->node, "value");
    if (!value || !is_plain_number(value->text)) return NO_REWRITE;
    edit_insert(rewrite, value->span.start, STR(":"));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_CONTROLS = {.rules = RULES(&RULE_V_MODEL_NUMBER, &RULE_V_MODEL_CHOICE_NUMBER,
                                                            &RULE_V_MODEL_CHECKBOX, &RULE_V_MODEL_SELECT,
                                                            &RULE_V_MODEL_LAZY)};
