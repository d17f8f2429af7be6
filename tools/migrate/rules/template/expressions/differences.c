/* Expressions that mean different things, or write in different ways. */
#include "tools/migrate/rules/template/expressions/checks.h"

const Rule RULE_EXPRESSION_DIFFERS = {
    .info =
        {.name = "expression-differs",
         .topic = TOPIC_EXPRESSIONS,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A value is computed differently",
         .explanation =
             "The two sides have different code in the same place, or a name in it refers to something else. Quotes, "
             "parentheses, spacing, the names of loop and slot variables, and destructuring make no difference.",
         .before = "<div><data-list><p slot-scope=\"row\">{{ row.name }}</p></data-list></div>",
         .after = "<div><data-list #default=\"{ name }\"><p>{{ name }}</p></data-list></div>"},
    .vue2 = "uses `{0}`",
    .vue3 = "uses `{1}`{2}",
    .help = "make the new code do what the old did",
    .flags = EITHER_WAY | CATCH_ALL,
};

static const Rule RULE_UNOBSERVED_WRITE = {
    .info = {.name = "unobserved-write",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A write that Vue 2 did not notice now updates the view",
             .explanation = "Vue 2 misses an assignment to an array index or to `length`, a new property and a "
                            "`delete`. Vue 3 sees them, so the view and the watchers update at once.",
             .before = "<div><button @click=\"scores[0] = 0\">{{ scores[0] }}</button></div>",
             .after = "<div><button @click=\"scores.splice(0, 1, 0)\">{{ scores[0] }}</button></div>"},
    .vue2 = "does not notice a write to an array index or a new property, or a delete",
    .vue3 = "notices it and updates the view",
    .help = "nothing, unless something relied on the stale view",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

void check_folded_undefined(Diff *diff, Expr newer, Span span) {
    if (expr_reads_name(diff->arena, newer.text, STR("undefined")) && !expr_is_path(str_trim_html(newer.text)) &&
        !newer.is_literal && expr_is_constant(diff->arena, newer))
        FIND(diff, RULE_EXPRESSION_DIFFERS, DEPENDS, span, newer.text, newer.text,
             STR(", which it computes wrongly in a large fixed part"));
}

void check_indexed_write(Diff *diff, const Meanings *meanings, Span span) {
    if (both_use(meanings, USES_INDEXED_WRITE)) FIND(diff, RULE_UNOBSERVED_WRITE, DEPENDS, span, NO_SUBJECT);
}

const RuleFamily FAMILY_TEMPLATE_EXPRESSION_DIFFERENCES = {.rules =
                                                               RULES(&RULE_EXPRESSION_DIFFERS, &RULE_UNOBSERVED_WRITE)};
