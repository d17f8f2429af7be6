/* The inner loop of writing and of reading a JSON string. */
#ifndef DUOVUE_CORE_BASE_JSON_PLAIN_H
#define DUOVUE_CORE_BASE_JSON_PLAIN_H

#include "core/base/str.h"

static inline BlockTest is_json_escaped(Block block) { return (block < ' ') | (block == '"') | (block == '\\'); }

/* Copies up to the first byte that JSON escapes, and returns how many that was. */
static inline size_t copy_json_plain(char *out, const char *in, size_t len) {
    size_t plain = str_scan((Str){in, len}, 0, is_json_escaped);
    memcpy(out, in, plain);
    return plain;
}

#endif
