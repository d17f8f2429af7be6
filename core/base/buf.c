#include "core/base/buf.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/base/json_plain.h"
#include "core/base/unicode.h"

void buf_grow(Buf *buf, size_t extra) {
    if (extra > DUOVUE_MAX_OUTPUT_BYTES || buf->len + extra > DUOVUE_MAX_OUTPUT_BYTES)
        arena_abandon(buf->arena, DUOVUE_LIMIT);
    size_t cap = buf->cap * 2 + 32;
    if (cap < buf->len + extra) cap = buf->len + extra;
    if (cap > DUOVUE_MAX_OUTPUT_BYTES) cap = DUOVUE_MAX_OUTPUT_BYTES;
    buf->ptr = arena_resize(buf->arena, buf->ptr, buf->cap, cap);
    buf->cap = cap;
}

Str buf_finish(Buf *buf) {
    buf->ptr = arena_resize(buf->arena, buf->ptr, buf->cap, buf->len);
    buf->cap = buf->len;
    return buf_str(buf);
}

void buf_put_int(Buf *buf, int64_t number) {
    if (number < 0) buf_put_char(buf, '-');
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    /* Most are short, and those take no loop. */
    if (rest >= 1000) buf_put_int(buf, (int64_t)(rest / 1000));
    unsigned last = (unsigned)(rest % 1000);
    char *at = buf_reserve(buf, 3);
    *at = (char)('0' + last / 100);
    at += rest >= 100;
    *at = (char)('0' + last / 10 % 10);
    at += rest >= 10;
    *at++ = (char)('0' + last % 10);
    buf->len = (size_t)(at - buf->ptr);
}

void buf_put_code_point(Buf *buf, uint32_t code_point) {
    char *room = buf_reserve(buf, UTF8_MAX_BYTES);
    buf->len += utf8_write(code_point, room);
}

static void put_json_escape(Buf *buf, char byte) {
    static const char SHORT_FORMS[] = {
        ['\b'] = 'b', ['\t'] = 't', ['\n'] = 'n', ['\f'] = 'f', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    char form = SHORT_FORMS[(unsigned char)byte];
    if (form) {
        buf_put(buf, (Str){(const char[]){'\\', form}, 2});
        return;
    }
    BUF_PUT(buf, "\\u00");
    buf_put_char(buf, (char)('0' + (byte >> 4)));
    buf_put_char(buf, "0123456789abcdef"[byte & 15]);
}

__attribute__((always_inline)) static inline void put_json_content(Buf *buf, Str text) {
    for (;;) {
        size_t plain = str_scan(text, 0, is_json_escaped);
        buf_put(buf, str_slice(text, 0, plain));
        if (LIKELY(plain == text.len)) return;
        put_json_escape(buf, text.ptr[plain]);
        text = str_from(text, plain + 1);
    }
}

void buf_put_json_content(Buf *buf, Str text) { put_json_content(buf, text); }

void buf_put_json(Buf *buf, Str text) {
    buf_put_char(buf, '"');
    put_json_content(buf, text);
    buf_put_char(buf, '"');
}

static inline BlockTest is_html_escaped(Block block) {
    return (block == '"') | (block == '&') | (block == '\'') | (block == '<') | (block == '>');
}

void buf_put_html(Buf *buf, Str text) {
    static const Str REFERENCES['>' + 1] = {['"'] = STR_INIT("&quot;"),
                                            ['&'] = STR_INIT("&amp;"),
                                            ['\''] = STR_INIT("&#39;"),
                                            ['<'] = STR_INIT("&lt;"),
                                            ['>'] = STR_INIT("&gt;")};
    size_t written = 0;
    for (size_t at = 0; (at = str_scan(text, at, is_html_escaped)) < text.len; at++) {
        buf_put(buf, str_slice(text, written, at));
        buf_put(buf, REFERENCES[(unsigned char)text.ptr[at]]);
        written = at + 1;
    }
    buf_put(buf, str_from(text, written));
}

void buf_printf(Buf *buf, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0) return;
    char *room = buf_reserve(buf, (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buf->len += (size_t)length;
}
