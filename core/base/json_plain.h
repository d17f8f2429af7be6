/* The inner loop of writing and of reading a JSON string. */
#ifndef DUOVUE_CORE_BASE_JSON_PLAIN_H
#define DUOVUE_CORE_BASE_JSON_PLAIN_H

#include "core/base/str.h"

/* Copies up to the first byte that JSON escapes, and returns how many that was. `out` has room for `len`
 * bytes, and those past the count may be overwritten. */
static inline size_t copy_json_plain(char *out, const char *in, size_t len) {
    typedef unsigned char Block __attribute__((vector_size(16)));
    typedef uint64_t Halves __attribute__((vector_size(16)));
    size_t at = 0;
    for (Block block; __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && len - at >= sizeof block; at += sizeof block) {
        memcpy(&block, in + at, sizeof block);
        memcpy(out + at, &block, sizeof block);
        Halves found = (Halves)((block < ' ') | (block == '"') | (block == '\\'));
        if (found[0] | found[1]) return at + (found[0] ? 0 : 8) + __builtin_ctzll(found[0] ? found[0] : found[1]) / 8;
    }
    for (; at < len && (unsigned char)in[at] >= ' ' && in[at] != '"' && in[at] != '\\'; at++) out[at] = in[at];
    return at;
}

#endif
