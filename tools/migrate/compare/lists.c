/* Walks two aligned lists of nodes. */
#include "tools/migrate/compare/compare.h"

Frame *frame_inside(Diff *diff, Frame *outer, const ModelList *older, const ModelList *newer, Span span) {
    Frame *frame = ARENA_ARRAY(diff->arena, Frame, 1);
    *frame = *outer;
    frame->outer = outer;
    frame->older = older;
    frame->newer = newer;
    frame->span = span;
    frame->edges = EDGES_INHERITED;
    frame->neighbours = NULL;
    frame->switching = NULL;
    return frame;
}

static Str describe(Arena *arena, const ModelNode *node) {
    if (!node) return STR("nothing");
    switch (node->kind) {
    case MODEL_TAG: return STR_CAT(arena, STR("<"), node->tag->written, STR(">"));
    case MODEL_TEXT: return STR_CAT(arena, STR("the text `"), node->parts.items[0].value.text, STR("`"));
    case MODEL_CHOICE: return STR("a v-if");
    case MODEL_LOOP: return STR("a v-for");
    default: return STR("content for a slot");
    }
}

static Span heading_of(const ModelNode *node) {
    if (node->kind == MODEL_CHOICE) return node->branches.items[0].condition->span;
    if (node->kind == MODEL_LOOP) return node->loop->span;
    return node->kind == MODEL_TAG ? node->tag->span : node->span;
}

/* Either node may be null. */
static void report_mismatch(Diff *diff, const Frame *frame, const ModelNode *older, const ModelNode *newer) {
    Span span = newer ? heading_of(newer) : diff_place_of_old(diff, heading_of(older), frame->span);
    if (!older && is_wide_space(newer))
        FIND(diff, RULE_WHITESPACE_IN_TEXT, COSMETIC, span, STR("drops this space"), STR("keeps it"));
    else if (!older && !frame->outer && frame->older->nodes.len)
        FIND(diff, RULE_MULTIPLE_ROOTS, CHANGE, span, describe(diff->arena, newer));
    else
        FIND(diff, RULE_STRUCTURE_DIFFERS, CHANGE, span, describe(diff->arena, older), describe(diff->arena, newer));
}

static void compare_fills(Diff *diff, Frame *frame, const Fill *older, const ModelNode *newer) {
    Scope *before = older->scope, *after = newer->fill->scope;
    compare_expressions(diff, older->name, newer->fill->name, READ_AS_VALUE, newer->span);
    pair_scopes(diff, &(ScopeVec){&before, before != NULL, 1}, &(ScopeVec){&after, after != NULL, 1}, newer->span);
    compare_lists(diff, frame_inside(diff, frame, older->content, newer->fill->content, newer->span));
}

static void compare_nodes(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    if (is_swapped_loop(older, newer))
        compare_swapped_loop(diff, frame, older, newer);
    else if (older->kind != newer->kind)
        report_mismatch(diff, frame, older, newer);
    else if (older->kind == MODEL_FILL)
        compare_fills(diff, frame, older->fill, newer);
    else if (older->kind == MODEL_TAG)
        compare_tags(diff, frame, older, newer);
    else if (older->kind == MODEL_TEXT)
        compare_texts(diff, frame, older, newer);
    else if (older->kind == MODEL_CHOICE)
        compare_choices(diff, frame, older, newer);
    else
        compare_loops(diff, frame, older, newer);
}

/* Nodes that only one side has make one finding for each run of them. */
void compare_lists(Diff *diff, Frame *frame) {
    const ModelList *older = frame->older, *newer = frame->newer;
    if (!older->nodes.len && !newer->nodes.len && !frame->preformatted) return;
    Pairing pairing = align_nodes(diff->arena, older, newer);
    for (uint32_t i = 0, j = 0;; i++, j++) {
        const ModelNode *lost = NULL, *gained = NULL;
        for (; i < older->nodes.len && pairing.of_old[i] == UNPAIRED; i++) lost = lost ? lost : older->nodes.items[i];
        for (; j < newer->nodes.len && pairing.of_new[j] == UNPAIRED; j++)
            gained = gained && !is_wide_space(gained) ? gained : newer->nodes.items[j];
        bool ended = j == newer->nodes.len;
        if (lost || gained)
            report_mismatch(diff, frame, lost, gained);
        else
            compare_gaps(diff, frame, ended ? older->trailing : older->nodes.items[i]->gap,
                         ended ? newer->trailing : newer->nodes.items[j]->gap, j);
        if (ended) return;
        frame->index = j;
        compare_nodes(diff, frame, older->nodes.items[i], newer->nodes.items[j]);
    }
}

static void report_leftovers(Diff *diff) {
    static const Rule *const RULES[] = {[LEFTOVER_TEMPLATE] = &RULE_BARE_TEMPLATE,
                                        [LEFTOVER_SLOT] = &RULE_SLOT_ATTRIBUTE,
                                        [LEFTOVER_SLOT_SCOPE] = &RULE_SLOT_SCOPE,
                                        [LEFTOVER_IS] = &RULE_IS_ATTRIBUTE,
                                        [LEFTOVER_ONCE] = &RULE_V_ONCE_IN_TEMPLATE};
    for (uint32_t i = 0; i < diff->newer.model.leftovers.len; i++) {
        const Leftover *leftover = &diff->newer.model.leftovers.items[i];
        if (leftover->kind == LEFTOVER_FROZEN)
            report_frozen_choice(diff, leftover->span);
        else if (leftover->kind == LEFTOVER_THAWED)
            FIND(diff, RULE_V_ONCE_REACH, CHANGE, leftover->span, STR("freezes this branch"),
                 STR("keeps it up to date"));
        else
            FIND(diff, *RULES[leftover->kind], leftover->is_harmless ? DEPENDS : RULES[leftover->kind]->info.severity,
                 leftover->span, leftover->subject);
    }
}

void compare_models(Diff *diff) {
    Frame frame = {
        .older = &diff->older.model.roots, .newer = &diff->newer.model.roots, .edges = EDGES_OPEN, .is_root = true};
    compare_lists(diff, &frame);
    report_leftovers(diff);
    compare_comments(diff);
}
