/* Compares what two components get in their slots. */
#include "tools/migrate/compare/compare.h"

/* Dynamic names can use a loop's variables, so those slots are paired in order and their names compared last. */
static Str slot_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)arena, (void)side;
    const Slot *slot = item;
    return slot->name.is_literal ? slot->name.text : STR("[");
}

static bool has_parameters(const Slot *slot) {
    for (uint32_t i = 0; slot && i < slot->scopes.len; i++)
        if (slot->scopes.items[i]->parameters.len) return true;
    return false;
}

/* A list may never be empty, and a condition outside the slot may be there to keep it from being so. */
static bool is_often_empty(const Slot *slot) {
    for (uint32_t i = 0; i < slot->body->nodes.len; i++) {
        const ModelNode *node = slot->body->nodes.items[i];
        if (node->kind == MODEL_LOOP) return false;
        if (node->kind == MODEL_CHOICE && !VEC_LAST(&node->branches).condition->test.text.ptr) return false;
    }
    return slot->hollow && !slot->guarded;
}

static bool has_gaps(const ModelList *list) {
    return list->nodes.len > 1 || list->trailing.text.len || (list->nodes.len && list->nodes.items[0]->gap.text.len);
}

/* Vue 2 takes a text of just one space for no content, even when it comes from empty values. */
static bool may_be_one_space(const Slot *slot) {
    if (!slot || slot->scopes.len) return false;
    size_t spaces = 0;
    for (uint32_t i = 0; i < slot->body->nodes.len; i++) {
        const ModelNode *node = slot->body->nodes.items[i];
        if (node->kind != MODEL_TEXT && model_always_renders(node)) return false;
        spaces += node->gap.text.len;
        for (uint32_t j = 0; node->kind == MODEL_TEXT && j < node->parts.len; j++) {
            Expr part = node->parts.items[j].value;
            if (part.is_literal && !STR_IS(part.text, " ")) return false;
            spaces += part.is_literal;
        }
    }
    spaces += slot->body->trailing.text.len;
    return slot->body->nodes.len > 1 ? spaces > 0 : spaces == 1;
}

/* Vue 2 leaves a slot out of `$slots` when its content is empty, and always when it has parameters. */
static void check_presence(Pair *pair, const Slot *older, const Slot *newer) {
    if (pair->newer->kind == TAG_BUILT_IN || (!newer->hollow && !has_parameters(older) && !may_be_one_space(older)))
        return;
    /* What counts is how the child asked under Vue 2. */
    const Child *child = pair_old_child(pair);
    Fact tested =
        newer->name.is_literal ? child_tests_slot(child, newer->name.text, older && older->scopes.len) : FACT_UNKNOWN;
    if (has_parameters(older)) {
        /* A child that takes parameters seldom asks `$slots`, so only one that is seen to counts. */
        if (tested == FACT_YES)
            SETTLE(pair, tested, RULE_SLOT_PRESENCE, newer->span, newer->name.text, STR("because it has parameters"));
        return;
    }
    /* Whitespace between parts that render nothing counts as content in one version only. */
    if (tested == FACT_NO && (has_gaps(newer->body) || (older && has_gaps(older->body)) || !newer->hollow) &&
        child_has_trait(child, FILE_HAS_FALLBACK))
        tested = FACT_UNKNOWN;
    if (tested == FACT_YES && !is_often_empty(newer)) tested = FACT_UNKNOWN;
    SETTLE(pair, tested, RULE_SLOT_PRESENCE, newer->span, newer->name.text, STR("while its content renders nothing"));
}

static void report_lone_slot(Pair *pair, const Slot *slot, bool is_old) {
    if (!slot->body->nodes.len) return;
    Str fills = STR("fills"), leaves = STR("does not fill");
    FIND(pair->diff, RULE_SLOT_DIFFERS, CHANGE,
         is_old ? diff_place_of_old(pair->diff, slot->span, pair->newer->span) : slot->span, slot->name.text,
         is_old ? fills : leaves, is_old ? leaves : fills);
}

void compare_slots(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    if (!older->slots.len && !newer->slots.len) return;
    Pairing pairing = pairing_new(diff->arena, older->slots.len, newer->slots.len);
    pair_by_key(diff->arena, &pairing, older->slots.items, newer->slots.items, sizeof(Slot), slot_key);
    for (uint32_t i = 0; i < older->slots.len; i++)
        if (pairing.of_old[i] == UNPAIRED) report_lone_slot(pair, &older->slots.items[i], true);
    for (uint32_t i = 0; i < newer->slots.len; i++) {
        const Slot *after = &newer->slots.items[i];
        const Slot *before = pairing.of_new[i] == UNPAIRED ? NULL : &older->slots.items[pairing.of_new[i]];
        if (before || !after->body->nodes.len) check_presence(pair, before, after);
        if (!before) {
            report_lone_slot(pair, after, false);
            continue;
        }
        pair_scopes(diff, &before->scopes, &after->scopes, after->span);
        compare_lists(diff, frame_of_content(pair, before->body, after->body, after->span));
        for (uint32_t j = 0; j < after->implied.len; j++) {
            const Condition *implied = after->implied.items[j];
            compare_expressions(diff, implied->test, implied->test, READ_AS_VALUE, implied->span);
        }
        compare_expressions(diff, before->name, after->name, READ_AS_VALUE, after->span);
    }
}
