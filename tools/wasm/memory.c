/* Emscripten's versions of these go a byte at a time on short or unaligned text, which is nearly all that we have.
 * The searches read whole blocks, which is safe: only the end of memory traps, and malloc keeps that to itself. */
#include <string.h>

#include "core/base/block.h"

#ifdef __wasm__

/* Past this, the engine's own copy is worth the cost of calling it. */
enum { LONG_BYTES = 256 };

typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
typedef uint32_t __attribute__((aligned(1), may_alias)) HalfWord;
typedef Block __attribute__((aligned(1))) LooseBlock;

__attribute__((target("bulk-memory-opt"), noinline)) static void *copy_long(void *to, const void *from, size_t count) {
    return __builtin_memmove(to, from, count);
}

__attribute__((no_builtin)) void *memcpy(void *restrict destination, const void *restrict source, size_t count) {
    char *to = destination;
    const char *from = source;
    if (count > LONG_BYTES) return copy_long(to, from, count);
    if (count >= sizeof(Block)) {
        size_t last = count - sizeof(Block);
        for (size_t at = 0; at < last; at += sizeof(Block)) *(LooseBlock *)(to + at) = *(const LooseBlock *)(from + at);
        *(LooseBlock *)(to + last) = *(const LooseBlock *)(from + last);
    } else if (count >= sizeof(Word)) {
        *(Word *)to = *(const Word *)from;
        *(Word *)(to + count - sizeof(Word)) = *(const Word *)(from + count - sizeof(Word));
    } else if (count >= sizeof(HalfWord)) {
        *(HalfWord *)to = *(const HalfWord *)from;
        *(HalfWord *)(to + count - sizeof(HalfWord)) = *(const HalfWord *)(from + count - sizeof(HalfWord));
    } else if (count) {
        to[0] = from[0];
        to[count / 2] = from[count / 2];
        to[count - 1] = from[count - 1];
    }
    return destination;
}

__attribute__((target("bulk-memory-opt"), noinline)) static void *fill_long(void *to, int byte, size_t count) {
    return __builtin_memset(to, byte, count);
}

__attribute__((no_builtin)) void *memset(void *destination, int byte, size_t count) {
    char *to = destination;
    if (count > LONG_BYTES) return fill_long(to, byte, count);
    if (count < sizeof(Block)) {
        for (size_t at = 0; at < count; at++) to[at] = (char)byte;
        return destination;
    }
    Block filling = (Block){0} + (unsigned char)byte;
    size_t last = count - sizeof(Block);
    for (size_t at = 0; at < last; at += sizeof(Block)) *(LooseBlock *)(to + at) = filling;
    *(LooseBlock *)(to + last) = filling;
    return destination;
}

#ifdef __wasm_simd128__
void *memchr(const void *text, int byte, size_t count) {
    for (size_t at = 0; at < count; at += BLOCK_BYTES) {
        size_t found = block_first(block_at((const char *)text + at) == (unsigned char)byte);
        if (found < BLOCK_BYTES) return at + found < count ? (char *)text + at + found : NULL;
    }
    return NULL;
}

int memcmp(const void *first, const void *second, size_t count) {
    const char *a = first, *b = second;
    for (size_t at = 0; at < count; at += BLOCK_BYTES) {
        size_t found = block_first(block_at(a + at) != block_at(b + at));
        if (found == BLOCK_BYTES) continue;
        return at + found < count ? (unsigned char)a[at + found] - (unsigned char)b[at + found] : 0;
    }
    return 0;
}
#endif
#endif
