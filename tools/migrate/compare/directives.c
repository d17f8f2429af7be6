/* Pairs the directives that run with the element, except v-model. */
#include "tools/migrate/project/directives.h"
#include "tools/migrate/compare/align.h"
#include "tools/migrate/rules/template/directives/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Str directive_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)side;
    const Directive *directive = item;
    return directive->kind == DIRECTIVE_MODEL ? STR_NONE : str_camelize(arena, directive->name);
}

void report_lone_directive(Pair *pair, const Directive *directive, bool is_old) {
    Diff *diff = pair->diff;
    Str applies = STR("applies"), omits = STR("does not apply");
    bool is_defined = directive->kind != DIRECTIVE_CUSTOM || !diff->newer.template ||
                      project_directive(diff->arena, diff->newer.template, directive->name);
    if (is_old)
        pair_add_loss(pair, &RULE_DIRECTIVE_DIFFERS, directive->span, is_defined ? FACT_UNKNOWN : FACT_NO,
                      (Str[]){directive->name, applies, omits});
    else
        FIND(diff, RULE_DIRECTIVE_DIFFERS, CHANGE, directive->span, directive->name, omits, applies);
    pair->has_gained |= !is_old;
}

void compare_directive_modifiers(Pair *pair, const Directive *older, const Directive *newer) {
    if (!same_words(pair->diff->arena, &older->modifiers, &newer->modifiers))
        FIND(pair->diff, RULE_DIRECTIVE_DIFFERS, CHANGE, newer->span, newer->name, STR("has other modifiers on"),
             STR("applies these to"));
}

static void compare_pair(Pair *pair, const Directive *older, const Directive *newer) {
    Diff *diff = pair->diff;
    if (older->kind != newer->kind) {
        report_reserved_directive(diff, newer);
        return;
    }
    if (newer->kind == DIRECTIVE_ONCE) {
        check_once(pair, newer);
        return;
    }
    compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    if (newer->kind != DIRECTIVE_CUSTOM) return;
    compare_expressions(diff, older->argument, newer->argument, READ_AS_VALUE, newer->span);
    compare_directive_modifiers(pair, older, newer);
    check_custom_directive(pair, newer);
}

void compare_directives(Pair *pair) {
    const DirectiveVec *older = &pair->older->directives, *newer = &pair->newer->directives;
    if (!older->len && !newer->len) return;
    Pairing pairing = pairing_new(pair->diff->arena, older->len, newer->len);
    pair_by_key(pair->diff->arena, &pairing, older->items, newer->items, sizeof(Directive), directive_key);
    for (uint32_t i = 0; i < newer->len; i++) {
        if (pairing.of_new[i] != UNPAIRED)
            compare_pair(pair, &older->items[pairing.of_new[i]], &newer->items[i]);
        else if (newer->items[i].kind != DIRECTIVE_MODEL)
            report_lone_directive(pair, &newer->items[i], false);
    }
    for (uint32_t i = 0; i < older->len; i++)
        if (pairing.of_old[i] == UNPAIRED && older->items[i].kind != DIRECTIVE_MODEL)
            report_lone_directive(pair, &older->items[i], true);
}
