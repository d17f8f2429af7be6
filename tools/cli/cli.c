#include "tools/cli/cli.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/cli/terminal.h"

/* Fits two paths of the greatest length. A message that is longer still is cut. */
enum { MESSAGE_BYTES = 10000, WORST_ESCAPE_GROWTH = 4 };

__attribute__((format(printf, 2, 0))) static void put_error(Buf *buf, const char *format, va_list arguments) {
    char message[MESSAGE_BYTES];
    vsnprintf(message, sizeof message, format, arguments);
    BUF_PUT(buf, "duovue: ");
    put_visible(buf, str_of(message));
    buf_put_char(buf, '\n');
}

/* Allocates nothing, since it also reports that memory has run out. */
__attribute__((format(printf, 1, 0))) static void write_error(const char *format, va_list arguments) {
    char room[MESSAGE_BYTES * WORST_ESCAPE_GROWTH + 64];
    Buf buf = {.ptr = room, .cap = sizeof room};
    put_error(&buf, format, arguments);
    terminal_write(STREAM_ERR, buf_str(&buf));
}

void cli_put_error(Buf *buf, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_error(buf, format, arguments);
    va_end(arguments);
}

void cli_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_error(format, arguments);
    va_end(arguments);
}

void cli_die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_error(format, arguments);
    va_end(arguments);
    terminal_close();
    exit(EXIT_TROUBLE);
}
