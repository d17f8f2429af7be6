#include "core/base/visible.h"

#include <utf8proc.h>

enum { BYTE_ESCAPE_WIDTH = 4, WIDE_ESCAPE_WIDTH = 6 };

/* One character, or one byte that is not UTF-8. */
typedef struct {
    size_t bytes, width;
    int32_t escaped; /* the number to show in its place, or -1 */
} Glyph;

static inline bool is_printable_ascii(char c) { return (unsigned char)(c - ' ') < 0x7F - ' '; }

static bool is_unsafe(int32_t c) {
    bool control = c < ' ' || (c >= 0x7F && c <= 0x9F);
    bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return control || breaks_or_reorders;
}

static Glyph glyph_at(Str text, size_t at) {
    if (is_printable_ascii(text.ptr[at]) || text.ptr[at] == '\t') return (Glyph){1, 1, -1};
    int32_t code_point;
    utf8proc_ssize_t bytes =
        utf8proc_iterate((const utf8proc_uint8_t *)text.ptr + at, (utf8proc_ssize_t)(text.len - at), &code_point);
    if (bytes < 0) return (Glyph){1, BYTE_ESCAPE_WIDTH, (unsigned char)text.ptr[at]};
    if (is_unsafe(code_point))
        return (Glyph){bytes, code_point > 0xFF ? WIDE_ESCAPE_WIDTH : BYTE_ESCAPE_WIDTH, code_point};
    return (Glyph){bytes, utf8proc_charwidth(code_point), -1};
}

static void put_escape(Buf *buf, Glyph glyph) {
    buf_put(buf, glyph.width == WIDE_ESCAPE_WIDTH ? STR("\\u") : STR("\\x"));
    for (size_t digit = glyph.width - 2; digit--;)
        buf_put_char(buf, "0123456789ABCDEF"[glyph.escaped >> digit * 4 & 15]);
}

void put_visible(Buf *buf, Str text) {
    size_t written = 0;
    for (size_t at = 0;;) {
        while (at < text.len && is_printable_ascii(text.ptr[at])) at++;
        if (at == text.len) break;
        Glyph glyph = glyph_at(text, at);
        if (glyph.escaped >= 0 || text.ptr[at] == '\t') {
            buf_put(buf, str_slice(text, written, at));
            written = at + glyph.bytes;
            if (glyph.escaped >= 0)
                put_escape(buf, glyph);
            else
                buf_put_char(buf, ' ');
        }
        at += glyph.bytes;
    }
    buf_put(buf, str_from(text, written));
}

void put_visible_lines(Buf *buf, Str text) {
    size_t start = 0;
    for (size_t end; (end = str_find_byte(text, '\n', start)) != STR_NOT_FOUND; start = end + 1) {
        put_visible(buf, str_slice(text, start, end - (end > start && text.ptr[end - 1] == '\r')));
        buf_put_char(buf, '\n');
    }
    put_visible(buf, str_from(text, start));
}

/* Returns the bytes that fit in `*columns`, and leaves there the columns that remain. */
static size_t fill_columns(Str text, size_t *columns) {
    size_t at = 0, room = *columns;
    while (at < text.len) {
        Glyph glyph = is_printable_ascii(text.ptr[at]) ? (Glyph){1, 1, -1} : glyph_at(text, at);
        if (glyph.width > room) break;
        room -= glyph.width;
        at += glyph.bytes;
    }
    *columns = room;
    return at;
}

size_t visible_prefix(Str text, size_t columns) { return fill_columns(text, &columns); }

size_t visible_width(Str text) {
    size_t room = SIZE_MAX;
    fill_columns(text, &room);
    return SIZE_MAX - room;
}
