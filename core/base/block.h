/* Testing many bytes at once. Names and values are short and vary in length, so a loop over their bytes ends in a
 * mispredicted branch, where one window takes most of them whole. */
#ifndef DUOVUE_CORE_BASE_BLOCK_H
#define DUOVUE_CORE_BASE_BLOCK_H

#include "core/base/arena.h"

enum { BLOCK_BYTES = 16, WINDOW_BYTES = 2 * BLOCK_BYTES };

typedef unsigned char Block __attribute__((vector_size(BLOCK_BYTES), may_alias));
/* What comparing blocks gives: all ones for each byte that passed. */
typedef signed char BlockTest __attribute__((vector_size(BLOCK_BYTES)));
typedef BlockTest (*BlockTester)(Block block);

/* All of its bytes must be readable. */
static inline Block block_at(const char *at) {
    Block block;
    memcpy(&block, at, sizeof block);
    return block;
}

/* A bit for each byte that passed, the first byte's lowest. */
static inline uint32_t block_bits(BlockTest test) {
#ifdef __SSE2__
    typedef char Chars __attribute__((vector_size(BLOCK_BYTES)));
    return (uint32_t)__builtin_ia32_pmovmskb128((Chars)test);
#elif defined(__wasm_simd128__)
    return (uint32_t)__builtin_wasm_bitmask_i8x16(test);
#else
    typedef uint64_t Halves __attribute__((vector_size(BLOCK_BYTES)));
    const uint64_t add_bytes = 0x0101010101010101;
    Halves bits = (Halves)((Block)test & (Block){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
    return (uint32_t)(bits[0] * add_bytes >> 56 | bits[1] * add_bytes >> 56 << 8);
#endif
}

/* How many bytes come before the first that passed. */
static inline size_t block_first(BlockTest test) { return (size_t)__builtin_ctz(block_bits(test) | 1U << BLOCK_BYTES); }

/* ---- Tests ---- */

static inline BlockTest block_between(Block block, unsigned char low, unsigned char high) {
    /* The range is moved to the bottom of the signed bytes, since those are what SSE2 compares. */
    return (BlockTest)(block + (unsigned char)(0x80 - low)) < (signed char)(high - low - 127);
}

/* Anything but a regular expression's [\w$]. */
static inline BlockTest block_is_not_name(Block block) {
    return ~(block_between(block | 0x20, 'a', 'z') | block_between(block, '0', '9') | (block == '_') | (block == '$'));
}

static inline BlockTest block_is_html_space(Block block) {
    return (block == ' ') | (block_between(block, '\t', '\r') & (block != '\v'));
}

static inline BlockTest block_is_not_html_space(Block block) { return ~block_is_html_space(block); }
static inline BlockTest block_is_line_feed(Block block) { return block == '\n'; }
static inline BlockTest block_is_wide(Block block) { return (BlockTest)block < 0; }

/* ---- Windows ---- */

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_HWADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZES_READS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(hwaddress_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZES_READS
#endif
#endif

/* The start of a text, in the one or two aligned blocks that hold it. */
typedef struct {
    Block low, high;
    uint32_t skew; /* where the text begins in `low` */
    uint32_t len;  /* how much of it is in view: all, or more than a block */
} ByteWindow;

/* The text is not empty. As in libc's string functions, each block read is aligned and holds a byte of the text, so no
 * guard page, memory tag or Valgrind objects to the rest of it. Sanitizers would, and so their builds copy. */
static inline ByteWindow window_at(const char *text, size_t len) {
    uint32_t skew = (uintptr_t)text % BLOCK_BYTES;
    uint32_t in_view = len < WINDOW_BYTES - skew ? (uint32_t)len : WINDOW_BYTES - skew;
#ifdef SANITIZES_READS
    Block blocks[2];
    memset(blocks, '"', sizeof blocks);
    memcpy((char *)blocks + skew, text, in_view);
#else
    __asm__("" : "+r"(text)); /* hides the object's bounds from the optimizer */
    const Block *blocks = (const Block *)(text - skew);
#endif
    return (ByteWindow){blocks[0], blocks[(skew + in_view - 1) / BLOCK_BYTES], skew, in_view};
}

/* A bit for each byte in view that passed, given the tests of the two blocks. Higher bits have any value. */
static inline uint64_t window_join(const ByteWindow *window, BlockTest low, BlockTest high) {
    return (block_bits(low) | block_bits(high) << BLOCK_BYTES) >> window->skew;
}

/* How many bytes in view come before the first that passed. */
static inline size_t window_first(const ByteWindow *window, BlockTest low, BlockTest high) {
    return (size_t)__builtin_ctzll(window_join(window, low, high) | (uint64_t)1 << window->len);
}

/* A bit for each byte in view that passes the test. */
__attribute__((always_inline)) static inline uint32_t window_bits(const ByteWindow *window, BlockTester test) {
    return (uint32_t)(window_join(window, test(window->low), test(window->high)) & (((uint64_t)1 << window->len) - 1));
}

#endif
