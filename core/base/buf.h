/* Text under construction, in an arena. Growing past DUOVUE_MAX_OUTPUT_BYTES abandons the work with
 * DUOVUE_LIMIT, which bounds the modes whose output explodes. */
#ifndef DUOVUE_CORE_BASE_BUF_H
#define DUOVUE_CORE_BASE_BUF_H

#include "core/base/str.h"

typedef struct {
    char *ptr;
    size_t len, cap;
    Arena *arena;
} Buf;

static inline Buf buf_new(Arena *arena, size_t capacity) {
    return (Buf){arena_alloc(arena, capacity), 0, capacity, arena};
}

void buf_grow(Buf *buf, size_t extra);

/* Returns room for `extra` bytes. The caller adds what it wrote to `len`. */
static inline char *buf_reserve(Buf *buf, size_t extra) {
    if (UNLIKELY(extra > buf->cap - buf->len)) buf_grow(buf, extra);
    return buf->ptr + buf->len;
}

static inline void buf_put(Buf *buf, Str text) {
    if (!text.len) return;
    memcpy(buf_reserve(buf, text.len), text.ptr, text.len);
    buf->len += text.len;
}
#define BUF_PUT(buf, literal) buf_put((buf), STR(literal))

static inline void buf_put_char(Buf *buf, char c) {
    *buf_reserve(buf, 1) = c;
    buf->len++;
}

static inline void buf_put_repeated(Buf *buf, char c, size_t count) {
    memset(buf_reserve(buf, count), c, count);
    buf->len += count;
}

static inline Str buf_str(const Buf *buf) { return (Str){buf->ptr, buf->len}; }

/* The text, with unused room handed back to the arena. */
Str buf_finish(Buf *buf);

void buf_put_int(Buf *buf, int64_t number);
void buf_put_code_point(Buf *buf, uint32_t code_point);
/* As JSON.stringify writes a string: with the quotes, and without them. */
void buf_put_json(Buf *buf, Str text);
void buf_put_json_content(Buf *buf, Str text);
/* Escapes & < > " and ' as Vue 3's escapeHtml does. */
void buf_put_html(Buf *buf, Str text);
/* Slow: for messages, not for generated code. */
__attribute__((format(printf, 2, 3))) void buf_printf(Buf *buf, const char *format, ...);

#endif
