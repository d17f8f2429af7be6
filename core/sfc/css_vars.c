#include "core/sfc/css_vars.h"

#include "core/base/unicode.h"

/* ---- Finding ---- */

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

/* Past the next `close` that is not escaped. A string also ends with its line. */
static size_t end_of_quoted(Str css, size_t at, char close) {
    for (; at < css.len && css.ptr[at] != close && (close == ')' || !is_line_end(css.ptr[at])); at++)
        if (css.ptr[at] == '\\') at += STR_STARTS(str_from(css, at + 1), "\r\n") ? 2 : 1;
    return at + 1;
}

static bool opens_bare_url(Str css, size_t at) {
    if (css.ptr[at] != '(' || at < 3 || !str_equal_ascii_nocase(str_slice(css, at - 3, at), STR("url"))) return false;
    unsigned char before = at > 3 ? css.ptr[at - 4] : ' ';
    Str address = str_trim_start(str_from(css, at + 1));
    return !ascii_is_word(before) && before != '-' && before != '\\' && before < 0x80 && !STR_STARTS(address, "'") &&
           !STR_STARTS(address, "\"");
}

/* Line comments go too, whatever the style's language. */
static Str without_comments(Arena *arena, Str css) {
    Buf kept = buf_new(arena, css.len);
    for (size_t at = 0, end; at < css.len; at = end) {
        char c = css.ptr[at];
        end = at + 1 + (c == '\\');
        if (STR_STARTS(str_from(css, at), "/*")) {
            end = str_find(css, STR("*/"), at + 2);
            end = end == STR_NOT_FOUND ? css.len : end + 2;
        } else if (STR_STARTS(str_from(css, at), "//")) {
            while (end < css.len && !is_line_end(css.ptr[end])) end++;
        } else {
            if (c == '"' || c == '\'') end = end_of_quoted(css, end, c);
            if (opens_bare_url(css, at)) end = end_of_quoted(css, end, ')');
            buf_put(&kept, str_slice(css, at, end < css.len ? end : css.len));
        }
    }
    return buf_str(&kept);
}

/* The text starts with a bracket. */
static size_t closing_bracket(Str text) {
    for (size_t at = 0, depth = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (c == '"' || c == '\'') at = str_find_byte(text, c, at + 1);
        if (at == STR_NOT_FOUND) break;
        depth += c == '(';
        if (c == ')' && !--depth) return at;
    }
    return STR_NOT_FOUND;
}

static Str unquoted(Str text) {
    bool is_quoted =
        text.len > 1 && (text.ptr[0] == '"' || text.ptr[0] == '\'') && text.ptr[text.len - 1] == text.ptr[0];
    return is_quoted ? str_slice(text, 1, text.len - 1) : text;
}

void css_vars_find(Arena *arena, Str css, Map *expressions) {
    const Str name = STR("v-bind");
    if (str_find(css, name, 0) == STR_NOT_FOUND) return;
    css = without_comments(arena, css);
    for (size_t at; (at = str_find(css, name, 0)) != STR_NOT_FOUND;) {
        css = str_trim_start(str_from(css, at + name.len));
        if (!STR_STARTS(css, "(")) continue;
        size_t end = closing_bracket(css);
        if (end == STR_NOT_FOUND) return;
        map_add(arena, expressions, unquoted(str_trim(str_slice(css, 1, end))));
        css = str_from(css, end);
    }
}

/* ---- Naming ---- */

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

Str css_vars_object(Arena *arena, const StrVec *expressions, Str id, bool production) {
    if (STR_STARTS(id, "data-v-")) id = str_from(id, strlen("data-v-"));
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
