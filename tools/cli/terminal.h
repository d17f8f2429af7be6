/* Standard output and standard error, and text that is safe to show on them. */
#ifndef DUOVUE_TOOLS_CLI_TERMINAL_H
#define DUOVUE_TOOLS_CLI_TERMINAL_H

#include "core/base/visible.h"

typedef enum { STREAM_OUT, STREAM_ERR } Stream;

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_DIM, STYLE_RED, STYLE_GREEN, STYLE_YELLOW, STYLE_CYAN } TextStyle;

/* Call once, before any other function here. */
void terminal_open(void);
/* Flushes, and reports a failed write. Returns false after one. */
bool terminal_close(void);

bool terminal_is_interactive(Stream stream);
/* Only on a terminal, and never with NO_COLOR or TERM=dumb. */
bool terminal_has_color(Stream stream);
/* COLUMNS, or the terminal's width, or 0 when there is neither. */
int terminal_columns(Stream stream);

/* Buffered, and for the main thread only. */
void terminal_write(Stream stream, Str text);
void terminal_flush(void);
/* True once standard output has refused a write, as a closed pipe or a full disk does. */
bool terminal_failed(void);
/* Shows a line on an interactive standard error until the next write. */
void terminal_progress(size_t done, size_t total);

/* Each does nothing about style unless `color` is set. */
void put_style(Buf *buf, bool color, TextStyle style);
/* put_visible in a style, and back to plain. */
void put_styled(Buf *buf, bool color, TextStyle style, Str text);

#endif
