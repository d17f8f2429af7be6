/* Compares classes and styles. */
#include "core/base/unicode.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/directives/checks.h"

static void report_lone(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    const Binding *present = older ? older : newer;
    if (!str_trim(present->value.text).len || expr_values(diff->arena, present->value).possible == VALUE_UNDEFINED)
        return;
    Str sets = STR("sets"), omits = STR("does not set");
    if (older)
        pair_add_loss(pair, &RULE_ATTRIBUTE_DIFFERS, older->span, older->value.is_literal ? FACT_NO : FACT_UNKNOWN,
                      (Str[]){older->name, sets, omits});
    else
        FIND(diff, RULE_ATTRIBUTE_DIFFERS, CHANGE, newer->span, newer->name, omits, sets);
}

/* False unless both have it. */
static bool both_have(Pair *pair, const Binding *older, const Binding *newer) {
    if (!older != !newer) report_lone(pair, older, newer);
    return older && newer;
}

StrVec words_of(Arena *arena, Str text) {
    StrVec words = {0};
    for (size_t start = 0, end; (start = js_skip_space(text, start)) < text.len; start = end) {
        for (end = start; end < text.len && !js_space_at(text, end);) end++;
        VEC_PUSH(arena, &words, str_slice(text, start, end));
    }
    return words;
}

static void compare_classes(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    if (both_have(pair, older->static_class, newer->static_class) &&
        !str_equal(older->static_class->value.text, newer->static_class->value.text)) {
        StrVec before = words_of(diff->arena, older->static_class->value.text),
               after = words_of(diff->arena, newer->static_class->value.text);
        if (!same_words(diff->arena, &before, &after))
            compare_expressions(diff, older->static_class->value, newer->static_class->value, READ_AS_VALUE,
                                newer->static_class->span);
    }
    const Binding *bound = newer->bound_class;
    if (!both_have(pair, older->bound_class, bound)) return;
    compare_expressions(diff, older->bound_class->value, bound->value, READ_AS_VALUE, bound->span);
    check_bound_class(pair);
}

static void compare_styles(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    if (both_have(pair, older->static_style, newer->static_style)) compare_declarations(pair);
    const Binding *bound = newer->bound_style;
    if (!both_have(pair, older->bound_style, bound)) return;
    compare_expressions(diff, older->bound_style->value, bound->value, READ_AS_VALUE, bound->span);
    check_bound_style(pair);
}

void compare_classes_and_styles(Pair *pair) {
    compare_classes(pair);
    compare_styles(pair);
    check_shown_display(pair);
    if (pair->is_component) check_class_destination(pair);
}
