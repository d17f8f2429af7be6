/* Compares conditions and loops. */
#include "tools/migrate/model/memo.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Str describe_condition(Arena *arena, const Condition *condition) {
    if (!condition) return STR("no such branch");
    if (!condition->test.text.ptr) return STR("a v-else");
    return STR_CAT(arena, condition->index ? STR("a v-else-if on `") : STR("a v-if on `"), condition->test.text,
                   STR("`"));
}

static void report_branches(Diff *diff, const Frame *frame, const Condition *older, const Condition *newer) {
    Span span = newer ? newer->span : diff_place_of_old(diff, older ? older->span : SPAN_NONE, frame->span);
    FIND(diff, RULE_STRUCTURE_DIFFERS, CHANGE, span, describe_condition(diff->arena, older),
         describe_condition(diff->arena, newer));
}

static void compare_branch_bodies(Diff *diff, Frame *frame, const Branch *older, const Branch *newer) {
    Frame *inside = frame_inside(diff, frame, older->body, newer->body, newer->condition->span);
    inside->is_branch = inside->in_choice = true;
    VEC_PUSH(diff->arena, &diff->truths, newer->condition->test);
    compare_lists(diff, inside);
    diff->truths.len--;
}

static bool same_place_in_chain(Diff *diff, const Condition *older, const Condition *newer, bool follows_compared) {
    if (older->index != newer->index || !older->test.text.ptr != !newer->test.text.ptr) return false;
    if (!older->previous || follows_compared) return true;
    return str_equal(older->previous->test.text, newer->previous->test.text) ||
           same_meaning(diff, older->previous->test, newer->previous->test);
}

static void compare_conditions(Diff *diff, const Frame *frame, const Condition *older, const Condition *newer,
                               bool follows_compared) {
    /* A branch around content for several slots is met once in each. */
    MapEntry *twin = memo_entry(diff->arena, &diff->condition_twins, newer);
    if (twin->value == older) return;
    twin->value = (void *)older;
    if (same_place_in_chain(diff, older, newer, follows_compared))
        compare_expressions(diff, older->test, newer->test, READ_AS_VALUE, newer->span);
    else
        report_branches(diff, frame, older, newer);
}

static void compare_branches(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer, uint32_t first) {
    Map earlier = {0};
    uint32_t i = first;
    for (; i < older->branches.len && i < newer->branches.len; i++) {
        const Branch *before = &older->branches.items[i], *after = &newer->branches.items[i];
        bool follows_compared = i && after->condition->previous == after[-1].condition;
        compare_conditions(diff, frame, before->condition, after->condition, follows_compared);
        if (older->branches.len > 1) check_branch_reuse(diff, frame, &earlier, before, after->condition->span);
        compare_branch_bodies(diff, frame, before, after);
    }
    /* The branches that only one side has. */
    for (; i < older->branches.len; i++)
        if (older->branches.items[i].body->nodes.len)
            report_branches(diff, frame, older->branches.items[i].condition, NULL);
    for (; i < newer->branches.len; i++)
        if (newer->branches.items[i].body->nodes.len)
            report_branches(diff, frame, NULL, newer->branches.items[i].condition);
}

void compare_choices(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    if (older->branches.len == 1)
        check_sibling_reuse(diff, frame, older->branches.items, newer->branches.items[0].condition->span);
    frame->choice_start = newer->span.start;
    compare_branches(diff, frame, older, newer, 0);
}

static Frame *enter_loops(Diff *diff, Frame *frame, const Loop *older, const ModelList *old_rows,
                          const ModelNode *newer) {
    const Loop *loop = newer->loop;
    /* A loop around content for several slots is met once in each. */
    bool is_first = !memo_find(&diff->scope_ids, loop->scope);
    if (is_first) {
        compare_expressions(diff, older->source, loop->source, READ_AS_LIST, loop->span);
        check_range(diff, loop);
    }
    pair_scopes(diff, &(ScopeVec){(const Scope *[]){older->scope}, 1, 1},
                &(ScopeVec){(const Scope *[]){loop->scope}, 1, 1}, loop->span);
    if (loop->on_template && is_first) compare_row_keys(diff, older, old_rows, loop);
    check_shared_keys(diff, frame, old_rows, loop->span);
    Frame *inside = frame_inside(diff, frame, old_rows, newer->rows, loop->span);
    inside->edges = EDGES_OPEN;
    inside->is_flattened = true;
    inside->loop_depth++;
    inside->loop_start = newer->span.start;
    inside->keys_moved = loop->on_template && loop->key;
    inside->is_root = inside->is_branch = false;
    return inside;
}

void compare_loops(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    compare_lists(diff, enter_loops(diff, frame, older->loop, older->rows, newer));
}

void compare_swapped_loop(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    const ModelNode *choice = older->rows->nodes.items[0];
    const Branch *before = choice->branches.items, *after = newer->branches.items;
    report_swapped_loop(diff, older->loop, before, after);
    compare_lists(diff, enter_loops(diff, frame, older->loop, before->body, after->body->nodes.items[0]));
    compare_branches(diff, frame, choice, newer, 1);
}
