/* Bump allocation, freed all at once.
 *
 * Allocation never returns NULL. When memory runs out, control leaves for the innermost arena_guard,
 * which is safe because everything that guarded code allocates lives in an arena. */
#ifndef DUOVUE_CORE_BASE_ARENA_H
#define DUOVUE_CORE_BASE_ARENA_H

#include <stddef.h>
#include <string.h>

#include "duovue.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { ARENA_ALIGNMENT = 8 };

typedef struct ArenaChunk ArenaChunk;
typedef struct ArenaGuard ArenaGuard;

/* Ready to use when zeroed. */
typedef struct {
    char *next;
    size_t room;
    ArenaChunk *chunks;
    ArenaGuard *guard;
} Arena;

/* Runs `work`, and returns DUOVUE_OK or the status that it was abandoned with. Guards nest. */
duovue_status arena_guard(Arena *arena, void (*work)(void *data), void *data);
_Noreturn void arena_abandon(Arena *arena, duovue_status status);

/* Forgets every allocation, and keeps one chunk for the next use. */
void arena_reset(Arena *arena);
void arena_free(Arena *arena);

void *arena_alloc_in_new_chunk(Arena *arena, size_t size);

static inline size_t arena_aligned(size_t size) {
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

static inline void *arena_alloc(Arena *arena, size_t size) {
    size = arena_aligned(size);
    /* Not `>`: an empty arena must give a real pointer for zero bytes too. */
    if (UNLIKELY(size >= arena->room)) return arena_alloc_in_new_chunk(arena, size);
    void *block = arena->next;
    arena->next += size;
    arena->room -= size;
    return block;
}

static inline void *arena_alloc_zeroed(Arena *arena, size_t size) { return memset(arena_alloc(arena, size), 0, size); }

/* Like realloc. The newest allocation grows or shrinks in place. */
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

/* Says that nothing allocated since `earlier` was copied from the arena is still in use. */
static inline void arena_rewind(Arena *arena, const Arena *earlier) {
    if (arena->chunks != earlier->chunks) return;
    arena->next = earlier->next;
    arena->room = earlier->room;
}

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc_zeroed((arena), sizeof(Type)))
/* The items are not zeroed. */
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (count)))

#endif
