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

/* A slot holds an item's index plus 1 in the bits of the mask, and its hash in the others. So a search reads no item
 * but the one that it finds. */
static uint32_t slot_mask(const Map *map) { return map->cap * 2 - 1; }

static void index_item(Map *map, uint32_t index) {
    uint32_t mask = slot_mask(map), hash = hash_key(map, map->items[index].key), at = hash;
    while (map->slots[at & mask]) at++;
    map->slots[at & mask] = (hash & ~mask) | (index + 1);
}

static MapEntry *search_index(const Map *map, Str key) {
    uint32_t mask = slot_mask(map), hash = hash_key(map, key);
    for (uint32_t at = hash, slot; (slot = map->slots[at & mask]); at++) {
        MapEntry *entry = &map->items[(slot & mask) - 1];
        if ((slot ^ hash) <= mask && str_equal(entry->key, key)) return entry;
    }
    return NULL;
}

static void build_index(Arena *arena, Map *map) {
    map->slots = arena_alloc_zeroed(arena, sizeof *map->slots * map->cap * 2);
    for (uint32_t i = 0; i < map->len; i++) index_item(map, i);
}

MapEntry *map_search(const Map *map, Str key) {
    if (map->slots) return search_index(map, key);
    for (uint32_t i = 0; i < map->len; i++)
        if (str_equal(map->items[i].key, key)) return &map->items[i];
    return NULL;
}

void map_index_last(Arena *arena, Map *map) {
    bool has_grown = map->len == map->cap / 2 + 1;
    if (has_grown)
        build_index(arena, map);
    else
        index_item(map, map->len - 1);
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
