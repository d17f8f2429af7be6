#include "tools/cli/frame.h"

#include "core/base/unicode.h"

/* In bytes, so that neither a long line nor a run of zero-width characters is ever walked. */
enum { WINDOW_BEFORE = 60, WINDOW = 110, GUTTER = 5 };

static const Str ELLIPSIS = STR_INIT("...");

void put_headline(Buf *buf, const FrameSource *source, duovue_position start, TextStyle style, Str severity,
                  Str message, Str name) {
    put_style(buf, source->color, STYLE_BOLD);
    put_visible(buf, source->path);
    if (start.line) {
        buf_put_char(buf, ':');
        buf_put_int(buf, start.line);
        buf_put_char(buf, ':');
        buf_put_int(buf, start.column);
    }
    BUF_PUT(buf, ": ");
    put_styled(buf, source->color, style, severity);
    BUF_PUT(buf, ": ");
    put_visible(buf, message);
    put_style(buf, source->color, STYLE_DIM);
    BUF_PUT(buf, " [");
    buf_put(buf, name);
    buf_put_char(buf, ']');
    put_style(buf, source->color, STYLE_PLAIN);
    buf_put_char(buf, '\n');
}

typedef struct {
    size_t start, end;
    bool cut_before, cut_after;
} Window;

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

static Window window_around(Str text, size_t at) {
    if (at && at < text.len && text.ptr[at] == '\n' && text.ptr[at - 1] == '\r') at--;
    Window window = {.start = at, .end = at};
    while (window.start && at - window.start < WINDOW_BEFORE && !is_line_end(text.ptr[window.start - 1]))
        window.start--;
    window.cut_before = window.start && !is_line_end(text.ptr[window.start - 1]);
    while (window.cut_before && window.start < at && utf8_is_continuation(text.ptr[window.start])) window.start++;

    while (window.end < text.len && window.end - window.start < WINDOW && !is_line_end(text.ptr[window.end]))
        window.end++;
    window.cut_after = window.end < text.len && !is_line_end(text.ptr[window.end]);
    while (window.cut_after && window.end > at && utf8_is_continuation(text.ptr[window.end])) window.end--;
    return window;
}

/* A line number of 0 leaves the gutter blank. */
static void put_gutter(Buf *buf, bool color, uint32_t line, size_t digits) {
    put_style(buf, color, STYLE_DIM);
    buf_put_repeated(buf, ' ', (digits < GUTTER ? GUTTER : digits + 1) - (line ? digits : 0));
    if (line) buf_put_int(buf, line);
    BUF_PUT(buf, " | ");
    put_style(buf, color, STYLE_PLAIN);
}

static size_t clamp(size_t value, size_t least, size_t most) {
    if (value < least) return least;
    return value > most ? most : value;
}

void put_frame(Buf *buf, const FrameSource *source, duovue_position start, duovue_position end, TextStyle style) {
    if (!start.line || !source->text.ptr || !source->text.len) return;
    Str text = source->text;
    Window window = window_around(text, clamp(start.offset, 0, text.len));
    size_t from = clamp(start.offset, window.start, window.end);
    size_t to = end.offset == DUOVUE_NO_OFFSET ? from : clamp(end.offset, from, window.end);
    size_t digits = 1;
    for (uint32_t rest = start.line; rest >= 10; rest /= 10) digits++;

    put_gutter(buf, source->color, start.line, digits);
    if (window.cut_before) buf_put(buf, ELLIPSIS);
    put_visible(buf, str_slice(text, window.start, window.end));
    if (window.cut_after) buf_put(buf, ELLIPSIS);
    buf_put_char(buf, '\n');

    put_gutter(buf, source->color, 0, digits);
    buf_put_repeated(buf, ' ',
                     (window.cut_before ? ELLIPSIS.len : 0) + visible_width(str_slice(text, window.start, from)));
    put_style(buf, source->color, style);
    buf_put_repeated(buf, '^', clamp(visible_width(str_slice(text, from, to)), 1, SIZE_MAX));
    put_style(buf, source->color, STYLE_PLAIN);
    buf_put_char(buf, '\n');
}

static TextStyle style_of(bool is_tip) { return is_tip ? STYLE_YELLOW : STYLE_RED; }

void put_diagnostic_headline(Buf *buf, const FrameSource *source, const duovue_diagnostic *diagnostic, bool is_tip) {
    put_headline(buf, source, diagnostic->start, style_of(is_tip), is_tip ? STR("warning") : STR("error"),
                 diagnostic->message, str_of(diagnostic->name));
}

void put_diagnostic(Buf *buf, const FrameSource *source, const duovue_diagnostic *diagnostic, bool is_tip) {
    put_diagnostic_headline(buf, source, diagnostic, is_tip);
    put_frame(buf, source, diagnostic->start, diagnostic->end, style_of(is_tip));
}
