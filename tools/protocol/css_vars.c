#include "tools/protocol/css_vars.h"

#include "core/base/unicode.h"

/* One round of the hash-sum package, over UTF-16 units. */
static int64_t fold(int64_t seed, Str text) {
    if (!text.len) return seed;
    uint32_t hash = (uint32_t)seed;
    for (size_t at = 0; at < text.len;) {
        uint32_t unit = utf8_next(text, &at);
        if (unit > 0xFFFF) {
            hash = hash * 31 + 0xD7C0 + (unit >> 10);
            unit = 0xDC00 + (unit & 0x3FF);
        }
        hash = hash * 31 + unit;
    }
    int64_t value = (int32_t)hash;
    return value < 0 ? value * -2 : value;
}

static void put_hashed_name(Buf *buf, Str text) {
    uint64_t hash = fold(fold(fold(0, STR("[object String]")), STR("string")), text);
    uint64_t first_digit = hash >> (hash >> 32 ? 32 : 28);
    buf_printf(buf, "%s%08llx", first_digit < 10 ? "v" : "", (unsigned long long)hash);
}

/* Escaped for CSS, and then for a JavaScript string. */
static void put_readable_name(Buf *buf, Str id, Str expression) {
    buf_put(buf, id);
    buf_put_char(buf, '-');
    for (size_t i = 0; i < expression.len; i++) {
        char c = expression.ptr[i];
        if (c >= ' ' && c <= '~' && c != '-' && !ascii_is_word(c)) buf_put_repeated(buf, '\\', c == '"' ? 3 : 2);
        buf_put_char(buf, c);
    }
}

Str protocol_css_vars(Arena *arena, const StrVec *expressions, Str id, bool production) {
    Buf buf = buf_new(arena, 64);
    for (uint32_t i = 0; i < expressions->len; i++) {
        Str expression = expressions->items[i];
        buf_put(&buf, i ? STR(",\n  \":--") : STR("{\n  \":--"));
        if (production)
            put_hashed_name(&buf, STR_CAT(arena, id, expression));
        else
            put_readable_name(&buf, id, expression);
        BUF_PUT(&buf, "\": (");
        buf_put(&buf, expression);
        buf_put_char(&buf, ')');
    }
    if (expressions->len) BUF_PUT(&buf, "\n}");
    return buf_finish(&buf);
}
