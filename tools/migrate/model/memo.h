/* What a reader of the model notes about a part of it, kept by that part's address. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_MEMO_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_MEMO_H

#include "core/base/map.h"

static inline MapEntry *memo_find(const Map *memos, const void *part) {
    return map_find(memos, (Str){(const char *)&part, sizeof part});
}

/* Finds the entry, or adds one with a zeroed value. It lasts until the next is added. */
static inline MapEntry *memo_entry(Arena *arena, Map *memos, const void *part) {
    MapEntry *known = memo_find(memos, part);
    return known ? known : map_entry(arena, memos, str_copy(arena, (Str){(const char *)&part, sizeof part}), NULL);
}

static inline size_t memo_number(const Map *memos, const void *part) {
    const MapEntry *entry = memo_find(memos, part);
    return entry ? entry->number : 0;
}

#endif
