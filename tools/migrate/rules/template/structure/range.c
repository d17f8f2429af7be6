/* v-for over a number. */
#include "tools/migrate/rules/template/structure/checks.h"

static const Rule RULE_V_FOR_RANGE = {
    .info = {.name = "v-for-range",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A range that is negative or not whole",
             .explanation = "Looping over a fraction or a negative number makes Vue 2 throw, so the component does not "
                            "update. Vue 3 renders no rows.",
             .before = "<p><i v-for=\"n in 2.5\" :key=\"n\">*</i></p>",
             .after = "<p><i v-for=\"n in Math.floor(2.5)\" :key=\"n\">*</i></p>"},
    .vue2 = "throws if `{0}` is negative or not whole",
    .vue3 = "renders no rows then",
    .help = "round the number, and keep it from going below zero",
    .refusal = ON_VALUES,
    .flags = EITHER_WAY,
};

void check_range(Diff *diff, const Loop *loop) {
    Str text = str_trim_html(loop->source.text);
    if (!text.len || (expr_is_path(text) && !ascii_is_digit(text.ptr[0]))) return;
    const JsNode *root = expr_parse(diff->arena, text);
    if (js_is(root, JS_NUMBER)) {
        double count = js_number_value(diff->arena, root);
        if (count < UINT32_MAX && count != (uint32_t)count) FIND(diff, RULE_V_FOR_RANGE, CHANGE, loop->span, text);
    } else if ((js_is(root, JS_BINARY) && root->op >= JS_OP_SUBTRACT) ||
               (js_is(root, JS_UNARY) && root->op == JS_OP_SUBTRACT)) {
        FIND(diff, RULE_V_FOR_RANGE, DEPENDS, loop->span, text);
    }
}

const RuleFamily FAMILY_TEMPLATE_RANGE = {.rules = RULES(&RULE_V_FOR_RANGE)};
