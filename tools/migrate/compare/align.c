#include "tools/migrate/compare/align.h"

Pairing pairing_new(Arena *arena, uint32_t old_count, uint32_t new_count) {
    size_t count = (size_t)old_count + new_count;
    uint32_t *partners = memset(ARENA_ARRAY(arena, uint32_t, count), 0xFF, count * sizeof(uint32_t));
    return (Pairing){old_count, new_count, partners, partners + old_count};
}

static void join(Pairing *pairing, uint32_t older, uint32_t newer) {
    pairing->of_old[older] = newer;
    pairing->of_new[newer] = older;
}

void pair_by_key(Arena *arena, Pairing *pairing, const void *older, const void *newer, size_t item_size, KeyOf key_of) {
    const char *old_items = older, *new_items = newer;
    uint32_t start = 0;
    for (; start < pairing->old_count && start < pairing->new_count; start++) {
        if (pairing->of_old[start] == start) continue;
        if (pairing->of_old[start] != UNPAIRED || pairing->of_new[start] != UNPAIRED) break;
        Str key = key_of(arena, old_items + start * item_size, DUOVUE_DIALECT_VUE2);
        if (!key.ptr || !str_equal(key, key_of(arena, new_items + start * item_size, DUOVUE_DIALECT_VUE3))) break;
        join(pairing, start, start);
    }
    if (start == pairing->old_count || start == pairing->new_count) return;
    /* Each key leads to a queue of the new items that have it. Indexes are stored plus 1. */
    Map firsts = {0};
    uint32_t *nexts = ARENA_ARRAY(arena, uint32_t, pairing->new_count);
    for (uint32_t i = pairing->new_count; i-- > start;) {
        Str key =
            pairing->of_new[i] == UNPAIRED ? key_of(arena, new_items + i * item_size, DUOVUE_DIALECT_VUE3) : STR_NONE;
        if (!key.ptr) continue;
        MapEntry *entry = map_entry(arena, &firsts, key, NULL);
        nexts[i] = (uint32_t)entry->number;
        entry->number = i + 1;
    }
    for (uint32_t i = start; i < pairing->old_count; i++) {
        Str key =
            pairing->of_old[i] == UNPAIRED ? key_of(arena, old_items + i * item_size, DUOVUE_DIALECT_VUE2) : STR_NONE;
        MapEntry *entry = key.ptr ? map_find(&firsts, key) : NULL;
        if (!entry || !entry->number) continue;
        join(pairing, i, (uint32_t)entry->number - 1);
        entry->number = nexts[entry->number - 1];
    }
}

/* ---- Nodes ---- */

static bool is_sole(const ModelList *list, ModelKind kind) {
    return list->nodes.len == 1 && list->nodes.items[0]->kind == kind;
}

bool is_swapped_loop(const ModelNode *older, const ModelNode *newer) {
    return older->kind == MODEL_LOOP && newer->kind == MODEL_CHOICE && is_sole(older->rows, MODEL_CHOICE) &&
           is_sole(newer->branches.items[0].body, MODEL_LOOP);
}

static bool same_shape(const ModelNode *older, const ModelNode *newer) {
    if (older->kind != newer->kind) return is_swapped_loop(older, newer);
    return older->kind != MODEL_TAG || str_equal(older->tag->written, newer->tag->written) ||
           str_equal(older->tag->name.text, newer->tag->name.text);
}

static Str head_of(Str text) {
    enum { LONGEST = 200 };
    return text.len > LONGEST ? str_slice(text, 0, LONGEST) : text;
}

/* Enough of a node to tell it from most of its siblings. */
static Str fingerprint(Arena *arena, const void *item, duovue_dialect side) {
    (void)side;
    const ModelNode *node = *(const ModelNode *const *)item;
    if (node->kind == MODEL_TEXT) return STR_CAT(arena, STR("\""), str_trim_html(node->parts.items[0].value.text));
    if (node->kind == MODEL_CHOICE)
        return STR_CAT(arena, STR("?"), head_of(node->branches.items[0].condition->test.text));
    if (node->kind == MODEL_LOOP) return STR_CAT(arena, STR("*"), head_of(node->loop->source.text));
    if (node->kind != MODEL_TAG) return STR_NONE;
    const Tag *tag = node->tag;
    const ModelList *content = model_content(tag);
    const ModelNode *first = content->nodes.len ? content->nodes.items[0] : NULL;
    return STR_CAT(arena, tag->name.text, STR(" "), tag->static_class ? tag->static_class->value.text : STR_NONE,
                   STR(" "), tag->bindings.len ? tag->bindings.items[0].value.text : STR_NONE, STR(" "),
                   first && first->kind == MODEL_TEXT ? first->parts.items[0].value.text : STR_NONE);
}

/* The longest run of pairs that keeps its order on both sides. */
static Pairing ordered_part(Arena *arena, const Pairing *all) {
    uint32_t *ends = ARENA_ARRAY(arena, uint32_t, all->old_count),
             *before = ARENA_ARRAY(arena, uint32_t, all->old_count);
    uint32_t longest = 0;
    for (uint32_t i = 0; i < all->old_count; i++) {
        if (all->of_old[i] == UNPAIRED) continue;
        uint32_t low = 0;
        for (uint32_t high = longest; low < high;) {
            uint32_t middle = (low + high) / 2;
            if (all->of_old[ends[middle]] < all->of_old[i])
                low = middle + 1;
            else
                high = middle;
        }
        before[i] = low ? ends[low - 1] : UNPAIRED;
        ends[low] = i;
        longest += low == longest;
    }
    Pairing kept = pairing_new(arena, all->old_count, all->new_count);
    for (uint32_t i = longest ? ends[longest - 1] : UNPAIRED; i != UNPAIRED; i = before[i])
        join(&kept, i, all->of_old[i]);
    return kept;
}

/* Pairs what lies between two anchors. Where the shapes differ, the longer side gives up a node. */
static void fill_between(Pairing *pairing, const ModelList *older, const ModelList *newer, Span olds, Span news) {
    while (olds.start < olds.end && news.start < news.end) {
        uint32_t old_left = olds.end - olds.start, new_left = news.end - news.start;
        if (old_left == new_left || same_shape(older->nodes.items[olds.start], newer->nodes.items[news.start]))
            join(pairing, olds.start++, news.start++);
        else if (old_left > new_left)
            olds.start++;
        else
            news.start++;
    }
}

Pairing align_nodes(Arena *arena, const ModelList *older, const ModelList *newer) {
    uint32_t old_count = older->nodes.len, new_count = newer->nodes.len;
    Pairing pairing = pairing_new(arena, old_count, new_count);
    uint32_t alike = 0;
    while (old_count == new_count && alike < old_count &&
           same_shape(older->nodes.items[alike], newer->nodes.items[alike]))
        alike++;
    if (alike < old_count) {
        pair_by_key(arena, &pairing, older->nodes.items, newer->nodes.items, sizeof(ModelNode *), fingerprint);
        pairing = ordered_part(arena, &pairing);
    }
    uint32_t old_start = 0, new_start = 0;
    for (uint32_t i = 0; i <= old_count; i++) {
        uint32_t anchor = i < old_count ? pairing.of_old[i] : new_count;
        if (anchor == UNPAIRED) continue;
        fill_between(&pairing, older, newer, (Span){old_start, i}, (Span){new_start, anchor});
        old_start = i + 1;
        new_start = anchor + 1;
    }
    return pairing;
}
