#include "core/sfc/deindent.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"

/* The line that starts at `*at`, without its ending. Moves `*at` past it, and past the text after the last. */
static Str next_line(Str text, size_t *at) {
    size_t start = *at;
    size_t end = str_find_byte(text, '\n', start);
    if (end == STR_NOT_FOUND) {
        *at = text.len + 1;
        return str_from(text, start);
    }
    *at = end + 1;
    return str_slice(text, start, end - (end > start && text.ptr[end - 1] == '\r'));
}

/* Returns false if there is nothing to strip. Only the first indented line's kind of blank counts. */
static bool measure_indent(Str text, size_t *indent) {
    char blank = 0;
    *indent = SIZE_MAX;
    for (size_t at = 0; at <= text.len && *indent;) {
        Str line = next_line(text, &at);
        char kind = blank || !line.len ? blank : line.ptr[0];
        size_t width = 0;
        while (width < *indent && width < line.len && line.ptr[width] == kind) width++;
        if (width == *indent || js_skip_space(line, 0) == line.len) continue;
        if (kind != ' ' && kind != '\t') return false;
        blank = kind;
        *indent = width;
    }
    return true;
}

Str deindent(Arena *arena, Str text, LineStartVec *line_starts) {
    size_t indent = 0;
    if (!js_space_at(text, 0) || !measure_indent(text, &indent)) return text;
    Buf stripped = buf_new(arena, text.len);
    for (size_t at = 0; at <= text.len;) {
        Str line = next_line(text, &at);
        size_t cut = 0;
        for (size_t characters = 0; characters < indent && cut < line.len; characters++) cut += js_space_at(line, cut);
        if (line_starts)
            VEC_PUSH(arena, line_starts, (LineStart){(uint32_t)stripped.len, (uint32_t)(line.ptr + cut - text.ptr)});
        buf_put(&stripped, str_from(line, cut));
        if (at <= text.len) buf_put_char(&stripped, '\n');
    }
    return buf_str(&stripped);
}
