/* Growable arrays in an arena. Ready to use when zeroed. Macro arguments are evaluated more than once. */
#ifndef DUOVUE_CORE_BASE_VEC_H
#define DUOVUE_CORE_BASE_VEC_H

#include "core/base/arena.h"

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be parenthesized
#define VEC(Type) \
    struct { \
        Type *items; \
        uint32_t len, cap; \
    }
// NOLINTEND(bugprone-macro-parentheses)

void *vec_double(Arena *arena, void *items, uint32_t *cap, size_t item_size);

static inline void *vec_grow(Arena *arena, void *items, uint32_t *cap, size_t item_size) {
    if (*cap) return vec_double(arena, items, cap, item_size);
    /* Most vectors of large items get only one. */
    uint32_t first_cap = item_size > 4 * sizeof(void *) ? 1 : 4;
    items = arena_alloc(arena, first_cap * item_size);
    *cap = first_cap;
    return items;
}

/* Gives an empty vector the room that it will probably need, which growing would overshoot. */
#define VEC_START(arena, vec, count) \
    (void)((vec)->cap || ((vec)->cap = (count), (vec)->items = arena_alloc((arena), (vec)->cap * sizeof *(vec)->items)))

/* Makes room for one more item. */
#define VEC_RESERVE(arena, vec) \
    (void)(UNLIKELY((vec)->len == (vec)->cap) && \
           ((vec)->items = vec_grow((arena), (vec)->items, &(vec)->cap, sizeof(*(vec)->items))))

/* The item is evaluated once and first, so computing it may push to the same vector. */
#define VEC_PUSH(arena, vec, ...) \
    do { \
        __typeof__(*(vec)->items) pushed_ = (__VA_ARGS__); \
        VEC_RESERVE(arena, vec); \
        (vec)->items[(vec)->len++] = pushed_; \
    } while (0)

#define VEC_INSERT(arena, vec, index, ...) \
    do { \
        __typeof__(*(vec)->items) inserted_ = (__VA_ARGS__); \
        VEC_RESERVE(arena, vec); \
        memmove((vec)->items + (index) + 1, (vec)->items + (index), ((vec)->len - (index)) * sizeof(*(vec)->items)); \
        (vec)->items[index] = inserted_; \
        (vec)->len++; \
    } while (0)

#define VEC_REMOVE(vec, index) \
    ((vec)->len--, (void)memmove((vec)->items + (index), (vec)->items + (index) + 1, \
                                 ((vec)->len - (index)) * sizeof(*(vec)->items)))

#define VEC_LAST(vec) ((vec)->items[(vec)->len - 1])

#endif
