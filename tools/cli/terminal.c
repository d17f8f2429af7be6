#include "tools/cli/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/cli/cli.h"

typedef struct {
    FILE *file;
    bool interactive;
    int error; /* of the first write that failed */
    char buffer[64 << 10];
} Channel;

static Channel channels[2];
static Channel *streams[] = {[STREAM_OUT] = &channels[0], [STREAM_ERR] = &channels[1]};
static bool color_wanted, can_redraw, progress_shown;

static void open_channel(Channel *channel, FILE *file) {
    channel->file = file;
    channel->interactive = isatty(fileno(file));
    setvbuf(file, channel->buffer, channel->interactive ? _IOLBF : _IOFBF, sizeof channel->buffer);
}

/* A standard descriptor that is closed would go to the next file opened, and our messages with it. */
static void occupy_standard_descriptors(void) {
    int descriptor = 0;
    while (descriptor >= 0 && descriptor <= STDERR_FILENO) descriptor = open("/dev/null", O_RDONLY);
    if (descriptor >= 0) close(descriptor);
}

void terminal_open(void) {
    occupy_standard_descriptors();
    open_channel(streams[STREAM_OUT], stdout);
    /* After `2>&1` the two share one buffer, or their lines would be mixed. */
    struct stat out, err;
    if (!fstat(STDOUT_FILENO, &out) && !fstat(STDERR_FILENO, &err) && out.st_dev == err.st_dev &&
        out.st_ino == err.st_ino)
        streams[STREAM_ERR] = streams[STREAM_OUT];
    else
        open_channel(streams[STREAM_ERR], stderr);
    can_redraw = !STR_IS(str_of(getenv("TERM")), "dumb");
    color_wanted = can_redraw && !str_of(getenv("NO_COLOR")).len;
}

bool terminal_is_interactive(Stream stream) { return streams[stream]->interactive; }
bool terminal_has_color(Stream stream) { return color_wanted && streams[stream]->interactive; }
bool terminal_failed(void) { return streams[STREAM_OUT]->error != 0; }

int terminal_columns(Stream stream) {
    const char *setting = getenv("COLUMNS");
    long columns = setting ? strtol(setting, NULL, 10) : 0;
    if (columns > 0 && columns <= UINT16_MAX) return (int)columns;
    struct winsize size;
    return ioctl(fileno(streams[stream]->file), TIOCGWINSZ, &size) ? 0 : size.ws_col;
}

static void write_channel(Channel *channel, Str text) {
    if (!channel->error && fwrite(text.ptr, 1, text.len, channel->file) < text.len) channel->error = errno;
}

static void flush_channel(Channel *channel) {
    if (!channel->error && fflush(channel->file)) channel->error = errno;
}

static void clear_progress(void) {
    if (!progress_shown) return;
    progress_shown = false;
    write_channel(streams[STREAM_ERR], STR("\r\x1B[K"));
    flush_channel(streams[STREAM_ERR]);
}

void terminal_write(Stream stream, Str text) {
    if (!text.len) return;
    if (streams[stream]->interactive) clear_progress();
    write_channel(streams[stream], text);
}

void terminal_progress(size_t done, size_t total) {
    Channel *channel = streams[STREAM_ERR];
    if (!channel->interactive || !can_redraw) return;
    fprintf(channel->file, "\r%zu of %zu files\x1B[K", done, total);
    flush_channel(channel);
    progress_shown = true;
}

void terminal_flush(void) {
    clear_progress();
    flush_channel(streams[STREAM_OUT]);
    flush_channel(streams[STREAM_ERR]);
}

bool terminal_close(void) {
    terminal_flush();
    int error = streams[STREAM_OUT]->error;
    /* A reader that has left, as `head` does, needs no message. */
    if (error && error != EPIPE) cli_error("cannot write to standard output: %s", strerror(error));
    flush_channel(streams[STREAM_ERR]);
    return !error && !streams[STREAM_ERR]->error;
}

void put_style(Buf *buf, bool color, TextStyle style) {
    static const Str CODES[] = {
        [STYLE_PLAIN] = STR_INIT("\x1B[0m"),  [STYLE_BOLD] = STR_INIT("\x1B[1m"),
        [STYLE_DIM] = STR_INIT("\x1B[2m"),    [STYLE_RED] = STR_INIT("\x1B[31m"),
        [STYLE_GREEN] = STR_INIT("\x1B[32m"), [STYLE_YELLOW] = STR_INIT("\x1B[33m"),
        [STYLE_CYAN] = STR_INIT("\x1B[36m"),
    };
    if (color) buf_put(buf, CODES[style]);
}

void put_styled(Buf *buf, bool color, TextStyle style, Str text) {
    put_style(buf, color, style);
    put_visible(buf, text);
    put_style(buf, color, STYLE_PLAIN);
}
