#include "core/base/arena.h"

#include <setjmp.h>
#include <stdlib.h>
#include <sys/mman.h>

/* Sanitizer builds set this to 0, so that each allocation is a block of its own. */
#ifndef ARENA_CHUNK_BYTES
#define ARENA_CHUNK_BYTES ((size_t)256 << 10)
#endif
#define LARGEST_KEPT_CHUNK (ARENA_CHUNK_BYTES * 32)

struct ArenaChunk {
    ArenaChunk *older;
    size_t size;
    char bytes[];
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

/* On a very large template, page faults would otherwise take a third of the time. It is only advice. */
static void ask_for_huge_pages(ArenaChunk *chunk) {
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20;
    if (chunk->size < 4 * huge_page) return;
    size_t unaligned = -(uintptr_t)chunk->bytes % huge_page;
    madvise(chunk->bytes + unaligned, (chunk->size - unaligned) / huge_page * huge_page, MADV_HUGEPAGE);
#else
    (void)chunk;
#endif
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
    size_t chunk_size = next_chunk_size(arena, size);
    ArenaChunk *chunk = malloc(sizeof *chunk + chunk_size);
    if (!chunk) arena_abandon(arena, DUOVUE_NO_MEMORY);
    chunk->older = arena->chunks;
    chunk->size = chunk_size;
    ask_for_huge_pages(chunk);
    arena->chunks = chunk;
    arena->next = chunk->bytes + size;
    arena->room = chunk_size - size;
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
