#include "tools/cli/conformance/text_diff.h"

#include "core/base/unicode.h"
#include "tools/cli/terminal.h"

enum { MOST_LINES = 12, COLUMNS = 140, BYTES_BEFORE = 50 };

static void put_lines(Buf *buf, bool color, TextStyle style, Str sign, Str text, bool cut_before) {
    for (size_t count = 0; text.ptr; count++) {
        size_t end = str_find_byte(text, '\n', 0);
        Str line = end == STR_NOT_FOUND ? text : str_slice(text, 0, end);
        size_t shown = count < MOST_LINES ? visible_prefix(line, COLUMNS) : 0;
        put_style(buf, color, style);
        buf_put(buf, sign);
        if (cut_before && !count) BUF_PUT(buf, "...");
        put_visible(buf, str_slice(line, 0, shown));
        if (shown < line.len || count == MOST_LINES) BUF_PUT(buf, "...");
        put_style(buf, color, STYLE_PLAIN);
        buf_put_char(buf, '\n');
        text = end == STR_NOT_FOUND || count == MOST_LINES ? STR_NONE : str_from(text, end + 1);
    }
}

/* The length of the whole lines that both texts end with, past `same` bytes. */
static size_t shared_ending(Str a, Str b, size_t same) {
    size_t ending = 0;
    for (size_t back = 1; back <= a.len - same && back <= b.len - same && a.ptr[a.len - back] == b.ptr[b.len - back];
         back++)
        if (a.ptr[a.len - back] == '\n') ending = back;
    return ending;
}

void put_text_diff(Buf *buf, bool color, Str expected, Str actual) {
    size_t same = 0;
    while (same < expected.len && same < actual.len && expected.ptr[same] == actual.ptr[same]) same++;
    size_t start = same;
    while (start && same - start < BYTES_BEFORE && expected.ptr[start - 1] != '\n') start--;
    while (start && start < expected.len && utf8_is_continuation(expected.ptr[start])) start--;
    bool cut_before = start && expected.ptr[start - 1] != '\n';
    size_t ending = shared_ending(expected, actual, same);
    if (expected.len)
        put_lines(buf, color, STYLE_RED, STR("  - "), str_slice(expected, start, expected.len - ending), cut_before);
    if (actual.len)
        put_lines(buf, color, STYLE_GREEN, STR("  + "), str_slice(actual, start, actual.len - ending), cut_before);
}
