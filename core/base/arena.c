#include "core/base/arena.h"

#include <setjmp.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Sanitizer builds set this to 0, so that each allocation is a block of its own. */
#ifndef ARENA_CHUNK_BYTES
#define ARENA_CHUNK_BYTES ((size_t)256 << 10)
#endif
#define LARGEST_KEPT_CHUNK (ARENA_CHUNK_BYTES * 32)
#define HUGE_PAGE_BYTES ((size_t)2 << 20)
#if defined(MADV_HUGEPAGE) && !defined(__wasm__)
#define HAS_HUGE_PAGES (LARGEST_KEPT_CHUNK >= HUGE_PAGE_BYTES)
#else
#define HAS_HUGE_PAGES false
#endif

struct ArenaChunk {
    _Alignas(ARENA_ALIGNMENT) ArenaChunk *older;
    size_t size;
    char *bytes;
};

struct ArenaGuard {
    sigjmp_buf escape;
    ArenaGuard *outer;
    volatile duovue_status status;
};

duovue_status arena_guard(Arena *arena, void (*work)(void *data), void *data) {
    ArenaGuard guard;
    guard.outer = arena->guard;
    guard.status = DUOVUE_OK;
    arena->guard = &guard;
    if (sigsetjmp(guard.escape, 0) == 0) work(data);
    arena->guard = guard.outer;
    return guard.status;
}

void arena_abandon(Arena *arena, duovue_status status) {
    arena->guard->status = status;
    siglongjmp(arena->guard->escape, 1);
}

static size_t next_chunk_size(const Arena *arena, size_t needed) {
    size_t size = arena->chunks ? arena->chunks->size * 2 : ARENA_CHUNK_BYTES;
    if (size > LARGEST_KEPT_CHUNK) size = LARGEST_KEPT_CHUNK;
    return size > needed ? size : needed;
}

/* Page faults would otherwise take a third of the time on a large input. It is only advice. */
static void ask_for_huge_pages(ArenaChunk *chunk) {
    chunk->bytes += -(uintptr_t)chunk->bytes % HUGE_PAGE_BYTES;
#ifdef MADV_HUGEPAGE
    madvise(chunk->bytes, chunk->size / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
}

/* A large chunk has a huge page to spare, which costs only addresses, so that its bytes can start at one. */
static ArenaChunk *new_chunk(size_t size) {
    bool is_large = HAS_HUGE_PAGES && size >= HUGE_PAGE_BYTES;
    ArenaChunk *chunk = malloc(sizeof *chunk + size + (is_large ? HUGE_PAGE_BYTES : 0));
    if (!chunk) return NULL;
    *chunk = (ArenaChunk){.size = size, .bytes = (char *)(chunk + 1)};
    if (is_large) ask_for_huge_pages(chunk);
    return chunk;
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
    ArenaChunk *chunk = new_chunk(next_chunk_size(arena, size));
    if (!chunk) arena_abandon(arena, DUOVUE_NO_MEMORY);
    chunk->older = arena->chunks;
    arena->chunks = chunk;
    arena->next = chunk->bytes + size;
    arena->room = chunk->size - size;
    return chunk->bytes;
}

void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size) {
    size_t held = arena_aligned(old_size);
    size_t wanted = arena_aligned(new_size);
    if (block && (char *)block + held == arena->next && wanted <= held + arena->room) {
        arena->next = (char *)block + wanted;
        arena->room = held + arena->room - wanted;
        return block;
    }
    if (block && wanted <= held) return block;
    void *moved = arena_alloc(arena, new_size);
    if (block) memcpy(moved, block, old_size);
    return moved;
}

static void free_chunks(ArenaChunk *chunk) {
    while (chunk) {
        ArenaChunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}

void arena_reset(Arena *arena) {
    ArenaChunk *newest = arena->chunks;
    if (!newest || newest->size > LARGEST_KEPT_CHUNK) {
        arena_free(arena);
        return;
    }
    free_chunks(newest->older);
    newest->older = NULL;
    arena->next = newest->bytes;
    arena->room = newest->size;
}

void arena_free(Arena *arena) {
    free_chunks(arena->chunks);
    *arena = (Arena){.guard = arena->guard};
}
