/* Walks two aligned lists of nodes. */
#include "tools/migrate/compare/align.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/rules/template/structure/checks.h"
#include "tools/migrate/rules/template/text/checks.h"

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

static void compare_fills(Diff *diff, Frame *frame, const Fill *older, const ModelNode *newer) {
    const Scope *before = older->scope, *after = newer->fill->scope;
    compare_expressions(diff, older->name, newer->fill->name, READ_AS_VALUE, newer->span);
    pair_scopes(diff, &(ScopeVec){&before, before != NULL, 1}, &(ScopeVec){&after, after != NULL, 1}, newer->span);
    compare_lists(diff, frame_inside(diff, frame, older->content, newer->fill->content, newer->span));
}

static void compare_nodes(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    const ModelNode *outer = diff->current;
    uint32_t unexplained = diff->unexplained;
    diff->current = newer;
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
    if (!diff->same_file) memo_entry(diff->arena, &diff->paired, newer)->number = diff->unexplained == unexplained;
    diff->unexplained = unexplained;
    diff->current = outer;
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

void compare_models(Diff *diff) {
    Frame frame = {
        .older = &diff->older.model.roots, .newer = &diff->newer.model.roots, .edges = EDGES_OPEN, .is_root = true};
    compare_lists(diff, &frame);
    report_leftovers(diff);
    compare_comments(diff);
}
