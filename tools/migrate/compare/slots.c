/* Compares what two components get in their slots. */
#include "tools/migrate/compare/align.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/rules/template/slots/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"
#include "tools/migrate/rules/template/text/checks.h"

/* Dynamic names can use a loop's variables, so those slots are paired in order and their names compared last. */
static Str slot_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)arena, (void)side;
    const Slot *slot = item;
    return slot->name.is_literal ? slot->name.text : STR("[");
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
        if (before || !after->body->nodes.len) check_slot_presence(pair, before, after);
        if (!before) {
            report_lone_slot(pair, after, false);
            continue;
        }
        for (uint32_t j = 0; j < after->scopes.len; j++)
            if (after->scopes.items[j]->parameters.len)
                memo_entry(diff->arena, &diff->slot_givers, after->scopes.items[j])->value = (void *)newer;
        pair_scopes(diff, &before->scopes, &after->scopes, after->span);
        compare_lists(diff, frame_of_content(pair, before->body, after->body, after->span));
        for (uint32_t j = 0; j < after->implied.len; j++) {
            const Condition *implied = after->implied.items[j];
            compare_expressions(diff, implied->test, implied->test, READ_AS_VALUE, implied->span);
        }
        compare_expressions(diff, before->name, after->name, READ_AS_VALUE, after->span);
    }
}

Frame *frame_of_content(Pair *pair, const ModelList *older, const ModelList *newer, Span span) {
    Frame *inside = frame_inside(pair->diff, pair->frame, older, newer, span);
    inside->parent = pair->newer;
    inside->is_root &= pair->newer->kind == TAG_BUILT_IN;
    inside->is_branch = inside->keys_moved = false;
    if (pair->newer->kind != TAG_BUILT_IN) inside->view = NULL;
    if (pair->is_component)
        inside->wrapped = is_named(pair->newer, TAG_BUILT_IN, STR("transition")) ||
                          is_named(pair->newer, TAG_BUILT_IN, STR("keep-alive"));
    inside->is_flattened = false;
    inside->in_choice |= pair->newer->kind == TAG_DYNAMIC || (pair->newer->key && !pair->newer->key->value.is_literal);
    inside->keyed_rows = &pair->has_keyed_rows;
    set_whitespace_context(inside, pair->newer);
    set_nesting_context(inside, pair->newer);
    return inside;
}
