/* Conditions, loops and keys. */
#include "tools/migrate/compare/compare.h"

/* ---- Conditions ---- */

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
    compare_lists(diff, inside);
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
    if (newer->twin == older) return;
    ((Condition *)newer)->twin = older;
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

/* ---- Loops ---- */

enum { MOST_KEYS_TRIED = 16 };

typedef struct {
    uint32_t tried;
    const Binding *first;
    bool has_state;
    bool is_direct; /* one is on a tag outside any v-if */
    bool matches;   /* one of them means what the Vue 3 key does */
} RowKeys;

static void find_row_keys(Diff *diff, const ModelList *rows, const Binding *newer, RowKeys *keys) {
    for (uint32_t i = 0; i < rows->nodes.len; i++) {
        const ModelNode *node = rows->nodes.items[i];
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            find_row_keys(diff, node->branches.items[j].body, newer, keys);
        if (node->kind != MODEL_TAG || !node->tag->key || node->tag->key->value.is_literal) continue;
        if (!keys->first) keys->first = node->tag->key;
        keys->has_state |= model_has_state(node->tag);
        if (newer && !keys->matches && keys->tried++ < MOST_KEYS_TRIED)
            keys->matches = same_meaning(diff, node->tag->key->value, newer->value);
    }
}

/* Whether a key goes with its row when the list is reordered. One that is made of the index does not. */
static Fact follows_row(Arena *arena, Expr key, Scope *loop) {
    const JsNode *root = expr_parse(arena, key.text), *joined = root;
    Fact follows = expr_uses_scope(arena, key, loop) ? FACT_YES : FACT_UNKNOWN;
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        bool is_part = node == joined;
        if (is_part) {
            bool joins = node->kind == JS_TEMPLATE || (node->kind == JS_BINARY && node->op == JS_OP_ADD);
            joined = joins ? js_next(node, root) : js_skip(node, root);
        }
        const Str *path =
            node->kind == JS_IDENTIFIER && node->role != JS_ROLE_KEY ? scope_path(arena, loop, node->text) : NULL;
        if (!path || (!STR_IS(*path, ".1") && !STR_IS(*path, ".2"))) continue;
        if (is_part) return FACT_NO;
        follows = FACT_UNKNOWN;
    }
    return follows;
}

/* Vue 2 keys a <template v-for> by the tags inside it, and Vue 3 by the <template> alone. */
static void compare_row_keys(Diff *diff, const Loop *older, const ModelList *old_rows, const Loop *newer) {
    RowKeys keys = {0};
    find_row_keys(diff, old_rows, newer->key, &keys);
    if (!keys.first || keys.matches) return;
    for (uint32_t i = 0; diff->newer.compilation.errors.len && i < old_rows->nodes.len; i++)
        keys.is_direct |= old_rows->nodes.items[i]->kind == MODEL_TAG && old_rows->nodes.items[i]->tag->key;
    if (newer->key) {
        FIND(diff, RULE_EXPRESSION_DIFFERS, old_rows->nodes.len > 1 ? DEPENDS : CHANGE, newer->key->span,
             keys.first->value.text, newer->key->value.text);
        return;
    }
    /* A key right under the <template> is a compile error. */
    Fact moves = keys.is_direct ? FACT_NO : follows_row(diff->arena, keys.first->value, older->scope);
    if (moves != FACT_NO)
        FIND(diff, RULE_ROW_KEY, keys.has_state && moves == FACT_YES ? CHANGE : DEPENDS, newer->span,
             keys.first->value.text);
}

static void check_range(Diff *diff, const Loop *loop) {
    Str text = str_trim_html(loop->source.text);
    if (!text.len || (expr_is_path(text) && !ascii_is_digit(text.ptr[0]))) return;
    const JsNode *root = expr_parse(diff->arena, text);
    if (js_is(root, JS_NUMBER)) {
        double count = js_number_value(diff->arena, root);
        if (count < UINT32_MAX && count != (uint32_t)count) FIND(diff, RULE_V_FOR_RANGE, CHANGE, loop->span, text);
    } else if ((js_is(root, JS_BINARY) && root->op >= JS_OP_SUBTRACT) ||
               (js_is(root, JS_UNARY) && root->op == JS_OP_SUBTRACT)) {
        FIND(diff, RULE_V_FOR_RANGE, DEPENDS, loop->span, text);
    }
}

static Frame *enter_loops(Diff *diff, Frame *frame, const Loop *older, const ModelList *old_rows,
                          const ModelNode *newer) {
    const Loop *loop = newer->loop;
    /* A loop around content for several slots is met once in each. */
    bool is_first = !loop->scope->id;
    if (is_first) {
        compare_expressions(diff, older->source, loop->source, READ_AS_LIST, loop->span);
        check_range(diff, loop);
    }
    pair_scopes(diff, &(ScopeVec){(Scope *[]){older->scope}, 1, 1}, &(ScopeVec){(Scope *[]){loop->scope}, 1, 1},
                loop->span);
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
    if (expr_uses_scope(diff->arena, before->condition->test, older->loop->scope))
        FIND(diff, RULE_V_IF_WITH_V_FOR, CHANGE, after->condition->span, STR("tests v-if for each row"),
             STR("tests v-if once, before the loop, where the row's variables do not exist"));
    else
        FIND(diff, RULE_V_IF_WITH_V_FOR, CHANGE, after->condition->span,
             STR("renders the other branch once for each row, and not at all for an empty list"),
             STR("renders the other branch once"));
    compare_lists(diff, enter_loops(diff, frame, older->loop, before->body, after->body->nodes.items[0]));
    compare_branches(diff, frame, choice, newer, 1);
}
