/* The stretches of a sheet inside which punctuation means nothing. */
#include "core/css/scanner.h"

static size_t line_end(const CssScanner *scanner, size_t at) {
    size_t end = str_find_byte(scanner->text, '\n', at);
    return end == STR_NOT_FOUND ? scanner->text.len : end;
}

/* In Sass, a comment that starts a line takes in the lines that are indented under it. */
static size_t indented_comment_end(const CssScanner *scanner, size_t at) {
    size_t line = at, end = line_end(scanner, at);
    while (line > scanner->sheet->span.start && css_byte(scanner, line - 1) != '\n') {
        if (!is_html_space(css_byte(scanner, --line)))
            return css_byte(scanner, at + 1) == '/' ? end : scanner->text.len;
    }
    for (;;) {
        size_t next = html_skip_space(scanner->text, end), next_line = next;
        if (next == scanner->text.len) return end;
        while (css_byte(scanner, next_line - 1) != '\n') next_line--;
        if (next - next_line <= at - line) return end;
        end = line_end(scanner, next);
    }
}

size_t css_skip_comment(const CssScanner *scanner, size_t at) {
    if (css_byte(scanner, at) != '/') return at;
    char second = css_byte(scanner, at + 1);
    if (second != '*' && (second != '/' || scanner->syntax == CSS_PLAIN)) return at;
    if (second == '/') return scanner->syntax == CSS_SASS ? indented_comment_end(scanner, at) : line_end(scanner, at);
    size_t limit = scanner->syntax == CSS_SASS ? indented_comment_end(scanner, at) : scanner->text.len;
    size_t close = str_find(str_slice(scanner->text, 0, limit), STR("*/"), at + 2);
    return close == STR_NOT_FOUND ? limit : close + 2;
}

/* Stylus writes `{name}`, which only its lack of spaces and colons tells from a block. */
static size_t skip_stylus_interpolation(const CssScanner *scanner, size_t at) {
    size_t end = at + 1;
    while (css_is_name_byte(css_byte(scanner, end)) || css_byte(scanner, end) == '$') end++;
    return end > at + 1 && css_byte(scanner, end) == '}' ? end + 1 : at;
}

size_t css_skip_interpolation(const CssScanner *scanner, size_t at) {
    char first = css_byte(scanner, at);
    if (scanner->syntax == CSS_STYLUS) return first == '{' ? skip_stylus_interpolation(scanner, at) : at;
    if (first != (scanner->syntax == CSS_LESS ? '@' : '#') || css_byte(scanner, at + 1) != '{') return at;
    size_t depth = 0;
    char quote = 0;
    for (at++; at < scanner->text.len; at++) {
        char c = scanner->text.ptr[at];
        if (quote ? c == quote || c == '\n' : c == '"' || c == '\'') quote = (char)(quote ? 0 : c);
        if (quote) continue;
        depth += c == '{';
        if (c == '}' && !--depth) return at + 1;
    }
    return at;
}

/* Ends after `close`, or before the end of the line. */
static size_t skip_to(const CssScanner *scanner, size_t at, char close) {
    while (at < scanner->text.len && scanner->text.ptr[at] != '\n') {
        char c = scanner->text.ptr[at];
        if (c == close) return at + 1;
        size_t end = scanner->syntax == CSS_PLAIN ? at : css_skip_interpolation(scanner, at);
        at = end > at ? end : at + 1 + (c == '\\' && at + 1 < scanner->text.len);
    }
    return at;
}

static bool opens_bare_url(const CssScanner *scanner, size_t at) {
    if (at < 3 || !str_equal_ascii_nocase(str_slice(scanner->text, at - 3, at), STR("url"))) return false;
    char first = css_byte(scanner, html_skip_space(scanner->text, at + 1));
    return first != '"' && first != '\'' && first != '$' && first != '@';
}

size_t css_skip_opaque(const CssScanner *scanner, size_t at) {
    char c = css_byte(scanner, at);
    switch (c) {
    case '"':
    case '\'': return skip_to(scanner, at + 1, c);
    case '\\': return at + 1 + (at + 1 < scanner->text.len);
    case '(': return opens_bare_url(scanner, at) ? skip_to(scanner, at + 1, ')') : at;
    case '#':
    case '@':
    case '{': return css_skip_interpolation(scanner, at);
    default: return at;
    }
}
