/* Compares the parts of two texts. */
#include "tools/migrate/rules/template/text/checks.h"

/* The literal at the cursor, which it moves past, or an empty one. */
static Str take_literal(const TextPartVec *parts, uint32_t *at) {
    return *at < parts->len && parts->items[*at].value.is_literal ? parts->items[(*at)++].value.text : STR("");
}

static Str describe_text(Arena *arena, const TextPartVec *parts, uint32_t at, Str literal) {
    if (at == parts->len) return literal;
    return STR_CAT(arena, literal, STR("` and the value of `"), parts->items[at].value.text);
}

void compare_texts(Diff *diff, const Frame *frame, const ModelNode *older, const ModelNode *newer) {
    TextDifference worst = TEXT_SAME;
    bool vue2_has_more = false;
    for (uint32_t i = 0, j = 0;; i++, j++) {
        Str before = take_literal(&older->parts, &i), after = take_literal(&newer->parts, &j);
        TextDifference difference = text_difference(frame, before, after);
        if (difference == TEXT_DIFFERS || (i == older->parts.len) != (j == newer->parts.len)) {
            FIND(diff, RULE_TEXT_DIFFERS, CHANGE, newer->span, describe_text(diff->arena, &older->parts, i, before),
                 describe_text(diff->arena, &newer->parts, j, after));
            return;
        }
        if (difference > worst) vue2_has_more = before.len > after.len;
        if (difference > worst) worst = difference;
        if (i == older->parts.len) break;
        Expr old_code = older->parts.items[i].value;
        const TextPart *part = &newer->parts.items[j];
        if (!diff->same_file && same_as_text(diff, old_code, part->value)) continue;
        compare_expressions(diff, old_code, check_condensed_strings(diff, frame, old_code, part), READ_AS_VALUE,
                            part->span);
    }
    report_text_spaces(diff, frame, worst, vue2_has_more, newer->span);
}
