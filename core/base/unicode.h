/* UTF-8 text, seen as JavaScript sees it. */
#ifndef DUOVUE_CORE_BASE_UNICODE_H
#define DUOVUE_CORE_BASE_UNICODE_H

#include "core/base/str.h"

enum { UTF8_MAX_BYTES = 4, REPLACEMENT_CHARACTER = 0xFFFD };

static inline bool utf8_is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

/* The offset of the first byte that is not UTF-8, or STR_NOT_FOUND. */
size_t utf8_find_invalid(Str text);
/* Reads the code point at `*at`, which must be inside the text, and moves past it. A bad byte reads
 * as U+FFFD. */
uint32_t utf8_next(Str text, size_t *at);
/* Returns the number of bytes written. */
size_t utf8_write(uint32_t code_point, char bytes[UTF8_MAX_BYTES]);
size_t utf16_length(Str text);
bool str_is_ascii(Str text);

/* Not a space, a control character below it, or part of a wide character. */
static inline bool is_printable_ascii(char byte) { return (signed char)byte > ' '; }

/* JavaScript's \s, which is also what trim() removes. */
bool unicode_is_js_space(uint32_t code_point);
size_t wide_js_space_at(Str text, size_t at);

/* The byte length of the JavaScript whitespace character at `at`, or 0. */
static inline size_t js_space_at(Str text, size_t at) {
    if (at >= text.len) return 0;
    unsigned char byte = (unsigned char)text.ptr[at];
    if (byte < 0x80) return byte == ' ' || (byte >= '\t' && byte <= '\r');
    return wide_js_space_at(text, at);
}

size_t js_skip_space_run(Str text, size_t at);

/* The offset of the first character from `at` on that is not JavaScript whitespace. */
static inline size_t js_skip_space(Str text, size_t at) {
    return at < text.len && !is_printable_ascii(text.ptr[at]) ? js_skip_space_run(text, at) : at;
}

static inline Str str_trim_start(Str text) { return str_from(text, js_skip_space(text, 0)); }
Str str_trim_end_run(Str text);

static inline Str str_trim_end(Str text) {
    return text.len && !is_printable_ascii(text.ptr[text.len - 1]) ? str_trim_end_run(text) : text;
}

static inline Str str_trim(Str text) { return str_trim_end(str_trim_start(text)); }

/* toLowerCase() and toUpperCase(), with their many-character and final-sigma rules. Each returns its
 * argument when there is nothing to change. */
Str str_lower(Arena *arena, Str text);
Str str_upper(Arena *arena, Str text);

#endif
