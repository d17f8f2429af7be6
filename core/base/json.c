#include "core/base/json.h"

#include "core/base/unicode.h"

static inline BlockTest is_special(Block block) {
    return ~block_between(block, ' ', '~') | (block == '"') | (block == '\\') | (block == '<');
}

/* Controls, line separators and direction overrides; and U+FFFD, which a bad byte reads as. */
static bool needs_escape(uint32_t c) {
    return c < 0xA0 || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == REPLACEMENT_CHARACTER;
}

/* Writes the character at `at`, and returns where the next one starts. */
static size_t put_special(Buf *buf, Str text, size_t at) {
    size_t next = at;
    char byte = text.ptr[at];
    if (byte == '"' || byte == '\\' || byte == '\n') {
        buf_put(buf, (Str){(const char[]){'\\', byte == '\n' ? 'n' : byte}, 2});
        return at + 1;
    }
    uint32_t c = utf8_next(text, &next);
    /* In a script element, only `</` and `<!` mean anything. */
    bool harmless_angle = c == '<' && (next == text.len || (text.ptr[next] != '/' && text.ptr[next] != '!'));
    if (harmless_angle || !needs_escape(c)) {
        buf_put(buf, str_slice(text, at, next));
    } else {
        BUF_PUT(buf, "\\u");
        for (int shift = 12; shift >= 0; shift -= 4) buf_put_char(buf, "0123456789abcdef"[c >> shift & 0xF]);
    }
    return next;
}

void json_put_text(Buf *buf, Str text) {
    buf_put_char(buf, '"');
    for (size_t at = 0; at < text.len;) {
        size_t end = str_scan(text, at, is_special);
        buf_put(buf, str_slice(text, at, end));
        at = end < text.len ? put_special(buf, text, end) : end;
    }
    buf_put_char(buf, '"');
}
