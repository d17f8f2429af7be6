#include "core/base/map.h"

#include <stdlib.h>

#define LARGEST_ARRAY_INDEX 4294967294U

static uint64_t mix(uint64_t value) {
    __uint128_t product = (__uint128_t)value * 0x9E3779B97F4A7C15U;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Seeded by the index's address, which the system randomizes, so input cannot be built to collide. */
static uint32_t hash_key(const Map *map, Str key) {
    uint64_t hash = (uintptr_t)map->slots ^ key.len;
    uint64_t word = 0;
    if (key.len < sizeof word) {
        for (size_t at = 0; at < key.len; at++) word = word << 8 | (unsigned char)key.ptr[at];
    } else {
        for (size_t at = 0; at + sizeof word < key.len; at += sizeof word) {
            memcpy(&word, key.ptr + at, sizeof word);
            hash = mix(hash ^ word);
        }
        memcpy(&word, key.ptr + key.len - sizeof word, sizeof word);
    }
    return (uint32_t)mix(hash ^ word);
}

/* The slot that holds the key, or the empty one where it belongs. A slot holds an item's index plus 1. */
static uint32_t *find_slot(const Map *map, Str key) {
    uint32_t mask = map->cap * 2 - 1;
    for (uint32_t at = hash_key(map, key);; at++) {
        uint32_t *slot = &map->slots[at & mask];
        if (!*slot || str_equal(map->items[*slot - 1].key, key)) return slot;
    }
}

static void build_index(Arena *arena, Map *map) {
    map->slots = arena_alloc_zeroed(arena, sizeof *map->slots * map->cap * 2);
    for (uint32_t i = 0; i < map->len; i++) *find_slot(map, map->items[i].key) = i + 1;
}

MapEntry *map_search(const Map *map, Str key) {
    if (map->slots) {
        uint32_t found = *find_slot(map, key);
        return found ? &map->items[found - 1] : NULL;
    }
    for (uint32_t i = 0; i < map->len; i++)
        if (str_equal(map->items[i].key, key)) return &map->items[i];
    return NULL;
}

void map_index_last(Arena *arena, Map *map) {
    bool has_grown = map->len == map->cap / 2 + 1;
    if (has_grown)
        build_index(arena, map);
    else
        *find_slot(map, VEC_LAST(map).key) = map->len;
}

Map map_frozen_copy(Arena *arena, const Map *map) {
    Map copy = *map;
    if (map->len)
        copy.items = memcpy(ARENA_ARRAY(arena, MapEntry, map->len), map->items, map->len * sizeof *map->items);
    if (map->slots) build_index(arena, &copy);
    return copy;
}

static bool is_array_index(Str key) {
    if (!key.len || key.len > 10 || (key.ptr[0] == '0' && key.len > 1)) return false;
    uint64_t number = 0;
    for (size_t i = 0; i < key.len; i++) {
        if (!ascii_is_digit(key.ptr[i])) return false;
        number = number * 10 + (uint64_t)(key.ptr[i] - '0');
    }
    return number <= LARGEST_ARRAY_INDEX;
}

static int compare_indexes(const void *left, const void *right) {
    Str a = ((const MapEntry *)left)->key;
    Str b = ((const MapEntry *)right)->key;
    return a.len != b.len ? (int)a.len - (int)b.len : str_compare(a, b);
}

void map_order_like_object(Arena *arena, Map *map) {
    uint32_t index_count = 0;
    for (uint32_t i = 0; i < map->len; i++) index_count += is_array_index(map->items[i].key);
    if (!index_count) return;
    MapEntry *ordered = ARENA_ARRAY(arena, MapEntry, map->cap);
    uint32_t next_index = 0;
    uint32_t next_name = index_count;
    for (uint32_t i = 0; i < map->len; i++)
        ordered[is_array_index(map->items[i].key) ? next_index++ : next_name++] = map->items[i];
    qsort(ordered, index_count, sizeof *ordered, compare_indexes);
    map->items = ordered;
    if (map->slots) build_index(arena, map);
}
