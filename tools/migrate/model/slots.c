/* Sorts a component's children by slot. A branch or loop around content for several slots is repeated in
 * each of them, so it makes no difference whether v-if stands outside a slot or inside it. */
#include "core/base/unicode.h"
#include "tools/migrate/model/builder.h"

typedef struct {
    Slot slot;
    ListBuilder builder;
    ModelNode *choice;        /* the branches so far of the chain being sorted */
    const ModelNode *current; /* that chain */
    bool loose;               /* it has content that names no slot */
    bool is_leftover;
} Share;

/* Of Share, by name. */
typedef Map Shares;

static void sort_list(Arena *arena, const ModelList *list, Shares *shares, int depth);

static Share *share_for(Arena *arena, Shares *shares, Expr name, Span span) {
    MapEntry *entry = map_entry(arena, shares, name.is_literal ? name.text : STR_CAT(arena, STR("["), name.text), NULL);
    if (!entry->value) {
        Share *share = ARENA_NEW(arena, Share);
        share->slot = (Slot){.name = name, .span = span};
        share->builder.arena = arena;
        entry->value = share;
    }
    return entry->value;
}

static Share *default_share(Arena *arena, Shares *shares, Span span) {
    return share_for(arena, shares, expr_literal(STR("default")), span);
}

/* The share in `shares` that an inner one belongs to. */
static Share *absorb(Arena *arena, Shares *shares, const Share *inner) {
    Share *share = share_for(arena, shares, inner->slot.name, inner->slot.span);
    share->slot.hollow |= inner->slot.hollow;
    share->slot.guarded |= inner->slot.guarded;
    share->loose |= inner->loose;
    share->is_leftover |= inner->is_leftover;
    for (uint32_t i = 0; i < inner->slot.implied.len; i++)
        VEC_PUSH(arena, &share->slot.implied, inner->slot.implied.items[i]);
    for (uint32_t i = 0; i < inner->slot.scopes.len; i++)
        VEC_PUSH(arena, &share->slot.scopes, inner->slot.scopes.items[i]);
    return share;
}

/* The conditions under which the parts of a body render, joined by `||`; STR_NONE unless each has a plain one. */
static Str tests_of_parts(Arena *arena, const ModelList *body) {
    StrVec tests = {0};
    for (uint32_t i = 0; i < body->nodes.len; i++) {
        const ModelNode *node = body->nodes.items[i];
        if (node->kind == MODEL_TAG && node->tag->kind == TAG_OUTLET && node->tag->name.is_literal &&
            !node->tag->children->nodes.len)
            VEC_PUSH(arena, &tests, STR_CAT(arena, STR(" || $slots."), node->tag->name.text));
        else if (node->kind != MODEL_CHOICE)
            return STR_NONE;
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++) {
            const Branch *branch = &node->branches.items[j];
            if (!branch->condition->test.text.ptr || !branch->body->always_renders) return STR_NONE;
            VEC_PUSH(arena, &tests,
                     STR_CAT(arena, STR(" || "), as_alternative(arena, str_trim(branch->condition->test.text))));
        }
    }
    return tests.len > 1 ? str_from(str_join(arena, tests.items, tests.len), strlen(" || ")) : STR_NONE;
}

/* Whether `test` only asks if the body has anything to render, as `list.length` before a loop over `list`
 * and `$slots.a` before an outlet for `a` do. */
static bool only_tests_for_content(Arena *arena, Expr test, const ModelList *body) {
    enum { LONGEST = 200 };
    if (test.text.ptr && str_has_byte(test.text, '|'))
        return str_equal(str_trim(test.text), tests_of_parts(arena, body));
    if (body->nodes.len != 1 || !test.text.ptr || test.text.len > LONGEST) return false;
    const ModelNode *node = body->nodes.items[0];
    Str text = str_trim(test.text);
    if (node->kind == MODEL_LOOP)
        return STR_ENDS(text, ".length") &&
               str_equal(str_slice(text, 0, text.len - strlen(".length")), str_trim(node->loop->source.text));
    if (node->kind != MODEL_TAG || node->tag->kind != TAG_OUTLET || node->tag->children->nodes.len) return false;
    Str name = node->tag->name.text;
    if (STR_STARTS(text, "$scopedSlots")) text = STR_CAT(arena, STR("$slots"), str_from(text, strlen("$scopedSlots")));
    if (!node->tag->name.is_literal) return str_equal(text, STR_CAT(arena, STR("$slots["), str_trim(name), STR("]")));
    return str_equal(text, STR_CAT(arena, STR("$slots."), name)) ||
           str_equal(text, STR_CAT(arena, STR("$slots['"), name, STR("']")));
}

static void sort_choice(Arena *arena, const ModelNode *node, Shares *shares, int depth) {
    VEC(Share *) reached = {0};
    for (uint32_t i = 0; i < node->branches.len; i++) {
        const Branch *branch = &node->branches.items[i];
        Shares inner = {0};
        sort_list(arena, branch->body, &inner, depth + 1);
        for (uint32_t j = 0; j < inner.len; j++) {
            Share *part = inner.items[j].value;
            const ModelList *body = builder_finish(&part->builder);
            bool implied =
                node->branches.len == 1 && !part->loose && only_tests_for_content(arena, branch->condition->test, body);
            part->slot.hollow &= !implied;
            part->slot.guarded = !part->loose;
            Share *share = absorb(arena, shares, part);
            if (implied) {
                VEC_PUSH(arena, &share->slot.implied, branch->condition);
                builder_add_list(&share->builder, body);
                continue;
            }
            if (share->current != node) {
                share->current = node;
                share->choice = choice_new(arena, node->span);
                VEC_PUSH(arena, &reached, share);
            }
            VEC_PUSH(arena, &share->choice->branches, (Branch){branch->condition, body});
        }
    }
    for (uint32_t i = 0; i < reached.len; i++) builder_add_choice(&reached.items[i]->builder, reached.items[i]->choice);
}

static void sort_loop(Arena *arena, const ModelNode *node, Shares *shares, int depth) {
    Shares inner = {0};
    sort_list(arena, node->rows, &inner, depth + 1);
    for (uint32_t i = 0; i < inner.len; i++) {
        Share *part = inner.items[i].value;
        builder_add_loop(&absorb(arena, shares, part)->builder, node->loop, &part->builder, node->span);
    }
}

static void sort_fill(Arena *arena, const ModelNode *node, Shares *shares) {
    Share *share = share_for(arena, shares, node->fill->name, node->span);
    if (node->fill->replaces && node->fill->name.is_literal && !share->slot.scopes.len)
        *share = (Share){.slot = {.name = share->slot.name, .span = node->span}, .builder.arena = arena};
    share->is_leftover |= node->fill->is_leftover;
    share->slot.hollow |= !node->fill->content->always_renders;
    if (node->fill->scope) VEC_PUSH(arena, &share->slot.scopes, node->fill->scope);
    builder_add_list(&share->builder, node->fill->content);
}

static bool holds_fills(const ModelNode *node) {
    if (node->kind == MODEL_LOOP) return node->rows->has_fills;
    for (uint32_t i = 0; node->kind == MODEL_CHOICE && i < node->branches.len; i++)
        if (node->branches.items[i].body->has_fills) return true;
    return false;
}

static void sort_list(Arena *arena, const ModelList *list, Shares *shares, int depth) {
    Gap gap = {0};
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        if (!gap.text.len) gap = node->gap;
        if (node->kind == MODEL_FILL) {
            sort_fill(arena, node, shares);
        } else if (depth == MOST_COPIES || !holds_fills(node)) {
            Share *share = default_share(arena, shares, node->span);
            share->loose = true;
            builder_add_gap(&share->builder, gap);
            builder_add_copy(&share->builder, node);
            gap = (Gap){0};
        } else if (node->kind == MODEL_CHOICE) {
            sort_choice(arena, node, shares, depth);
        } else {
            sort_loop(arena, node, shares, depth);
        }
    }
    Share *share = map_get(shares, STR("default"));
    if (share && share->loose) builder_add_gap(&share->builder, gap.text.len ? gap : list->trailing);
}

/* Several tags with `slot`, or a loop of them, can only become the content of one <template>. */
static bool has_several(const ModelList *list) {
    const ModelNode *node = list->nodes.len == 1 ? list->nodes.items[0] : NULL;
    if (node && node->kind == MODEL_CHOICE) return has_several(node->branches.items[0].body);
    return node ? node->kind == MODEL_LOOP : list->nodes.len > 1;
}

void distribute_slots(Arena *arena, Tag *tag, const ModelList *children) {
    if (!children->has_fills) {
        if (!children->nodes.len && !children->has_comments) return;
        tag->slots.items = ARENA_ARRAY(arena, Slot, 1);
        tag->slots.len = tag->slots.cap = 1;
        tag->slots.items[0] =
            (Slot){expr_literal(STR("default")), tag->span, children, .hollow = !children->always_renders};
        return;
    }
    Shares shares = {0};
    sort_list(arena, children, &shares, 0);
    for (uint32_t i = 0; i < shares.len; i++) {
        Share *share = shares.items[i].value;
        share->slot.body = builder_finish(&share->builder);
        const ModelList *body = share->slot.body;
        bool gathers = share->is_leftover && share->slot.name.is_literal && has_several(body);
        share->slot.hollow = (share->slot.hollow || share->loose || gathers) && !body->always_renders;
        VEC_PUSH(arena, &tag->slots, share->slot);
    }
}
