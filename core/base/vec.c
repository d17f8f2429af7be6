#include "core/base/vec.h"

void *vec_double(Arena *arena, void *items, uint32_t *cap, size_t item_size) {
    size_t old_cap = *cap;
    size_t new_cap = old_cap * 2;
    if (new_cap > UINT32_MAX) arena_abandon(arena, DUOVUE_NO_MEMORY);
    void *grown = arena_resize(arena, items, old_cap * item_size, new_cap * item_size);
    *cap = (uint32_t)new_cap;
    return grown;
}
