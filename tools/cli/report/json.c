#include "tools/cli/report/json.h"

#include "core/base/unicode.h"

static bool is_plain(unsigned char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\' && byte != '<';
}

/* Eight bytes at once: is_plain holds for all of them. */
static bool is_plain_word(const char *bytes) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    uint64_t quote = word ^ ones * '"', backslash = word ^ ones * '\\', angle = word ^ ones * '<';
    uint64_t flagged =
        word | (word + ones) | (word - ones * ' ') | (quote - ones) | (backslash - ones) | (angle - ones);
    return !(flagged & ones * 0x80);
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
        size_t end = at;
        while (end + sizeof(uint64_t) <= text.len && is_plain_word(text.ptr + end)) end += sizeof(uint64_t);
        while (end < text.len && is_plain((unsigned char)text.ptr[end])) end++;
        buf_put(buf, str_slice(text, at, end));
        at = end < text.len ? put_special(buf, text, end) : end;
    }
    buf_put_char(buf, '"');
}
