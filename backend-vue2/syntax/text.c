/* Interpolations and static styles. */
#include "backend-vue2/syntax.h"
#include "core/base/unicode.h"

Vue2Delimiters vue2_delimiters(const duovue_options *options) {
    if (!options->delimiters[0].len || !options->delimiters[1].len)
        return (Vue2Delimiters){STR("{{"), STR("}}"), false};
    return (Vue2Delimiters){options->delimiters[0], options->delimiters[1], true};
}

/* A line feed may be inside an interpolation, and so may CRLF between the standard delimiters. */
static bool breaks_interpolation(const Vue2Delimiters *delimiters, Str text, size_t at) {
    if (text.ptr[at] == '\n' || !vue2_line_break_at(text, at)) return false;
    return delimiters->custom || !STR_STARTS(str_from(text, at), "\r\n");
}

static size_t find_opening(Str text, Str open, size_t from) {
    size_t at = str_find_byte(text, open.ptr[0], from);
    if (at == STR_NOT_FOUND || str_starts_with(str_from(text, at), open)) return at;
    return str_find(text, open, at);
}

bool vue2_find_interpolation(const Vue2Delimiters *delimiters, Str text, size_t from, Span *found) {
    Str open = delimiters->open, close = delimiters->close;
    for (size_t start; (start = find_opening(text, open, from)) != STR_NOT_FOUND;) {
        size_t at = start + open.len;
        while (at < text.len && !breaks_interpolation(delimiters, text, at)) {
            do at++;
            while (at < text.len && text.ptr[at] != close.ptr[0] && text.ptr[at] != '\r' && text.ptr[at] != '\xE2');
            if (!str_starts_with(str_from(text, at), close)) continue;
            *found = span_of(start, at + close.len);
            return true;
        }
        if (at >= text.len) return false;
        from = at + vue2_line_break_at(text, at) - open.len;
    }
    return false;
}

/* The value ends with its line, and a colon at the end of a line is part of the name. */
static void add_declaration(Arena *arena, Map *style, Str declaration) {
    size_t colon = str_find_byte(declaration, ':', 0);
    while (colon != STR_NOT_FOUND && (colon + 1 == declaration.len || vue2_line_break_at(declaration, colon + 1)))
        colon = str_find_byte(declaration, ':', colon + 1);
    if (colon == STR_NOT_FOUND) return;

    Str name = str_trim(str_slice(declaration, 0, colon));
    if (STR_IS(name, "__proto__")) return;
    size_t end = colon + 1;
    while (end < declaration.len && !vue2_line_break_at(declaration, end)) end++;
    Str *value = ARENA_NEW(arena, Str);
    *value = str_trim(str_slice(declaration, colon + 1, end));
    map_set(arena, style, name, value);
}

Map vue2_parse_style(Arena *arena, Str text) {
    Map style = {0};
    size_t start = 0, parenthesis = 0;
    for (size_t at = 0; (at = str_find_byte(text, ';', at)) != STR_NOT_FOUND; at++) {
        /* A semicolon is inside parentheses if the next one closes. */
        if (parenthesis < at) parenthesis = at;
        while (parenthesis < text.len && text.ptr[parenthesis] != '(' && text.ptr[parenthesis] != ')') parenthesis++;
        if (parenthesis < text.len && text.ptr[parenthesis] == ')') continue;
        add_declaration(arena, &style, str_slice(text, start, at));
        start = at + 1;
    }
    add_declaration(arena, &style, str_from(text, start));
    map_order_like_object(arena, &style);
    return style;
}
