/* A map from strings that keeps insertion order. Ready to use when zeroed. Keys are borrowed. */
#ifndef DUOVUE_CORE_BASE_MAP_H
#define DUOVUE_CORE_BASE_MAP_H

#include "core/base/str.h"

typedef struct {
    Str key;
    union {
        void *value;
        size_t number;
    };
} MapEntry;

typedef struct {
    MapEntry *items;
    uint32_t len, cap;
    uint32_t *slots; /* the hash index, built once there are too many items to scan */
    uint64_t filter; /* the str_filter_bit of each key */
} Map;

MapEntry *map_search(const Map *map, Str key);
void map_index_last(Arena *arena, Map *map);

enum { MAP_LARGEST_UNINDEXED = 16 };

/* An entry pointer lasts until the next insertion. */
static inline MapEntry *map_find(const Map *map, Str key) {
    return map->filter & str_filter_bit(key) ? map_search(map, key) : NULL;
}

/* Finds the key's entry, or adds one with a zeroed value. `added` may be null. */
static inline MapEntry *map_entry(Arena *arena, Map *map, Str key, bool *added) {
    MapEntry *found = map_find(map, key);
    if (added) *added = !found;
    if (found) return found;
    map->filter |= str_filter_bit(key);
    VEC_PUSH(arena, map, (MapEntry){.key = key});
    if (UNLIKELY(map->len > MAP_LARGEST_UNINDEXED)) map_index_last(arena, map);
    return &VEC_LAST(map);
}

static inline void *map_get(const Map *map, Str key) {
    const MapEntry *entry = map_find(map, key);
    return entry ? entry->value : NULL;
}

static inline void map_set(Arena *arena, Map *map, Str key, void *value) {
    map_entry(arena, map, key, NULL)->value = value;
}

/* Set use: true if the key is new. */
static inline bool map_add(Arena *arena, Map *map, Str key) {
    bool added = false;
    map_entry(arena, map, key, &added);
    return added;
}

/* Empties the map for reuse. */
static inline void map_clear(Map *map) {
    /* An index is as large as the capacity, so a map that once was large must not keep it. */
    if (UNLIKELY(map->slots)) *map = (Map){0};
    map->len = 0;
    map->filter = 0;
}

/* A copy without room to spare, to which nothing may be added. */
Map map_frozen_copy(Arena *arena, const Map *map);

/* Reorders the entries as a JavaScript object lists its keys: array indexes first, ascending. */
void map_order_like_object(Arena *arena, Map *map);

#endif
