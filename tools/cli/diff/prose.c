#include "tools/cli/diff/prose.h"

enum { NARROWEST_TEXT = 30, WIDEST_LINE = 120 };

TextStyle severity_style(duovue_severity severity) {
    static const TextStyle styles[] = {STYLE_DIM, STYLE_CYAN, STYLE_YELLOW, STYLE_RED};
    return styles[severity];
}

Str take_line(Str *text) {
    size_t end = str_find_byte(*text, '\n', 0);
    Str line = end == STR_NOT_FOUND ? *text : str_slice(*text, 0, end);
    *text = str_from(*text, end == STR_NOT_FOUND ? text->len : end + 1);
    if (STR_ENDS(line, "\r")) line.len--;
    return line;
}

void put_wrapped(Buf *out, Str text, size_t indent, size_t columns) {
    if (columns > WIDEST_LINE) columns = WIDEST_LINE;
    while (columns >= indent + NARROWEST_TEXT) {
        size_t fitting = visible_prefix(text, columns - indent);
        if (fitting == text.len) break;
        size_t space = str_find_last_byte(str_slice(text, 0, fitting + 1), ' ');
        if (space == STR_NOT_FOUND) space = str_find_byte(text, ' ', fitting);
        if (space == STR_NOT_FOUND) break;
        put_visible(out, str_slice(text, 0, space));
        buf_put_char(out, '\n');
        buf_put_repeated(out, ' ', indent);
        text = str_from(text, space + 1);
    }
    put_visible(out, text);
    buf_put_char(out, '\n');
}
