#include "core/html/whitespace.h"

#include "core/base/buf.h"

static inline BlockTest is_plain_space(Block block) { return block == ' '; }

/* Where the first run of whitespace from `at` on begins that is not a single space; or the length. */
static size_t next_loose_run(Str text, size_t at) {
    while (at < text.len) {
        ByteWindow window = window_at(text.ptr + at, text.len - at);
        uint32_t blanks = window_bits(&window, block_is_html_space);
        uint32_t loose = blanks & (blanks >> 1 | ~window_bits(&window, is_plain_space));
        if (loose) return at + (size_t)__builtin_ctz(loose);
        if (at + window.len == text.len) break;
        at += window.len - 1; /* so that each pair of neighbours is in one window */
    }
    return text.len;
}

Str html_condense(Arena *arena, Str text) {
    size_t run = next_loose_run(text, 0);
    if (run == text.len) return text;
    Buf condensed = buf_new(arena, text.len);
    for (size_t at = 0;; run = next_loose_run(text, at)) {
        buf_put(&condensed, str_slice(text, at, run));
        if (run == text.len) return buf_str(&condensed);
        buf_put_char(&condensed, ' ');
        at = html_skip_space(text, run);
    }
}
