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
} Map;

/* An entry pointer lasts until the next insertion. */
MapEntry *map_find(const Map *map, Str key);
/* Finds the key's entry, or adds one with a zeroed value. `added` may be null. */
MapEntry *map_entry(Arena *arena, Map *map, Str key, bool *added);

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
void map_clear(Map *map);

/* Reorders the entries as a JavaScript object lists its keys: array indexes first, ascending. */
void map_order_like_object(Arena *arena, Map *map);

#endif
