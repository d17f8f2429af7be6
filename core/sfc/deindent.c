#include "core/sfc/deindent.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"

/* Where the next line starts, or just past the text after the last. */
static size_t next_line(Str text, size_t at) {
    size_t feed = str_find_byte(text, '\n', at);
    return (feed == STR_NOT_FOUND ? text.len : feed) + 1;
}

/* The line from `start` up to the next, without its ending. */
static Str line_between(Str text, size_t start, size_t next) {
    size_t end = next - 1;
    return str_slice(text, start, end - (end < text.len && end > start && text.ptr[end - 1] == '\r'));
}

static bool is_blank(Str line) { return js_skip_space(line, 0) == line.len; }

/* Copies from `at` to the end of its line, and returns where that is. `out` has room for the rest of the text. */
static size_t copy_line(char *out, Str text, size_t at) {
    enum { STEP = 4 * BLOCK_BYTES }; /* longer than most lines */
    for (; at + STEP <= text.len; at += STEP, out += STEP) {
        uint64_t feeds = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < STEP; i += BLOCK_BYTES)
            feeds |= (uint64_t)block_bits(block_is_line_feed(block_at(text.ptr + at + i))) << i;
        memcpy(out, text.ptr + at, STEP);
        if (feeds) return at + (size_t)__builtin_ctzll(feeds);
    }
    size_t end = next_line(text, at) - 1;
    memcpy(out, text.ptr + at, end - at);
    return end;
}

/* How many bytes the line at `at` loses, or STR_NOT_FOUND if it has content and too few blanks. */
static size_t cut_of(Str text, size_t at, char blank, size_t indent) {
    size_t cut = str_skip_byte(text, blank, at) - at;
    if (LIKELY(cut >= indent)) return indent;
    Str line = line_between(text, at, next_line(text, at));
    if (!is_blank(line)) return STR_NOT_FOUND;
    for (size_t count = cut; count < indent && cut < line.len; count++) cut += js_space_at(line, cut);
    return cut;
}

/* Copies the text without `indent` blanks a line. Returns false at a line with content that has fewer. */
static bool strip(Buf *stripped, Str text, char blank, size_t indent, LineStartVec *line_starts) {
    char *out = stripped->ptr;
    for (size_t at = 0, end; at <= text.len; at = end + 1) {
        size_t cut = cut_of(text, at, blank, indent);
        if (cut == STR_NOT_FOUND) return false;
        at += cut;
        if (line_starts)
            VEC_PUSH(stripped->arena, line_starts, (LineStart){(uint32_t)(out - stripped->ptr), (uint32_t)at});
        end = copy_line(out, text, at);
        out += line_between(text, at, end + 1).len;
        if (end < text.len) *out++ = '\n';
    }
    stripped->len = (size_t)(out - stripped->ptr);
    return true;
}

static size_t least_indent(Str text, char blank) {
    size_t least = SIZE_MAX;
    for (size_t at = 0, next; at <= text.len; at = next) {
        size_t width = str_skip_byte(text, blank, at) - at;
        next = next_line(text, at);
        if (width < least && !is_blank(line_between(text, at, next))) least = width;
    }
    return least;
}

Str deindent(Arena *arena, Str text, LineStartVec *line_starts) {
    size_t content = js_skip_space(text, 0);
    if (!content) return text;
    /* The first line with content says which blank counts, and nearly always how many. */
    char blank = ' ';
    size_t indent = SIZE_MAX;
    if (content < text.len) {
        size_t start = str_find_last_byte(str_slice(text, 0, content), '\n') + 1;
        blank = text.ptr[start];
        if (blank != ' ' && blank != '\t') return text;
        indent = str_skip_byte(text, blank, start) - start;
    }
    Buf stripped = buf_new(arena, text.len);
    if (strip(&stripped, text, blank, indent, line_starts)) return buf_str(&stripped);
    if (line_starts) line_starts->len = 0;
    strip(&stripped, text, blank, least_indent(text, blank), line_starts);
    return buf_str(&stripped);
}
