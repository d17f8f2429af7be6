/* Directives that run with the element, except v-model. */
#include "tools/migrate/compare/compare.h"

static Str directive_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)side;
    const Directive *directive = item;
    return directive->kind == DIRECTIVE_MODEL ? STR_NONE : str_camelize(arena, directive->name);
}

void report_lone_directive(Pair *pair, const Directive *directive, bool is_old) {
    Diff *diff = pair->diff;
    Str applies = STR("applies"), omits = STR("does not apply");
    FIND(diff, RULE_DIRECTIVE_DIFFERS, CHANGE,
         is_old ? diff_place_of_old(diff, directive->span, pair->new->span) : directive->span, directive->name,
         is_old ? applies : omits, is_old ? omits : applies);
}

void compare_directive_modifiers(Pair *pair, const Directive *old, const Directive *new) {
    if (!same_words(pair->diff->arena, &old->modifiers, &new->modifiers))
        FIND(pair->diff, RULE_DIRECTIVE_DIFFERS, CHANGE, new->span, new->name, STR("has other modifiers on"),
             STR("applies these to"));
}

static void compare_pair(Pair *pair, const Directive *old, const Directive *new) {
    Diff *diff = pair->diff;
    if (old->kind != new->kind) {
        FIND(diff, RULE_RESERVED_DIRECTIVE, CHANGE, new->span, new->name);
        return;
    }
    if (new->kind == DIRECTIVE_ONCE) {
        check_once(pair, new);
        return;
    }
    compare_expressions(diff, old->value, new->value, READ_AS_VALUE, new->span);
    if (new->kind != DIRECTIVE_CUSTOM) return;
    compare_expressions(diff, old->argument, new->argument, READ_AS_VALUE, new->span);
    compare_directive_modifiers(pair, old, new);
    FIND(diff, RULE_CUSTOM_DIRECTIVE, DEPENDS, new->span, new->name);
}

void compare_directives(Pair *pair) {
    const DirectiveVec *old = &pair->old->directives, *new = &pair->new->directives;
    if (!old->len && !new->len) return;
    Pairing pairing = pairing_new(pair->diff->arena, old->len, new->len);
    pair_by_key(pair->diff->arena, &pairing, old->items, new->items, sizeof(Directive), directive_key);
    for (uint32_t i = 0; i < new->len; i++) {
        if (pairing.of_new[i] != UNPAIRED)
            compare_pair(pair, &old->items[pairing.of_new[i]], &new->items[i]);
        else if (new->items[i].kind != DIRECTIVE_MODEL)
            report_lone_directive(pair, &new->items[i], false);
    }
    for (uint32_t i = 0; i < old->len; i++)
        if (pairing.of_old[i] == UNPAIRED && old->items[i].kind != DIRECTIVE_MODEL)
            report_lone_directive(pair, &old->items[i], true);
}
