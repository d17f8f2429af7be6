/* `duovue batch`: the protocol of tools/protocol, over standard input and output. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "tools/cli/options.h"
#include "tools/cli/terminal.h"
#include "tools/files/files.h"
#include "tools/protocol/request.h"

static const char USAGE[] =
    "Usage: duovue batch\n"
    "\n"
    "Reads one JSON request a line from standard input, and writes one answer a line, in order.\n"
    "A request has `target`, `template` and, if needed, `options` and `production`. Options carry the\n"
    "official compilers' names. The targets are vue2, vue2-ssr, vue2-module, vue3, vue3-ssr and vue3-module.\n";

static const char EXAMPLES[] = "  echo '{\"target\":\"vue2\",\"template\":\"<p>{{ msg }}</p>\"}' | duovue batch\n";

enum { READ_BYTES = 64 << 10 };

typedef struct {
    duovue_compiler *compiler;
    Arena arena;
    Buf shown;
    char *pending; /* input that has no line feed yet */
    size_t len, cap;
    bool overlong; /* the start of this line was dropped */
} Batch;

static void answer_line(Batch *batch, Str line) {
    line = str_trim_html(file_without_bom(line));
    if (!line.len && !batch->overlong) return;
    Str answer = batch->overlong ? PROTOCOL_LIMIT_ANSWER : protocol_answer(batch->compiler, &batch->arena, line);
    if (terminal_is_interactive(STREAM_OUT)) {
        batch->shown.len = 0;
        put_visible_lines(&batch->shown, answer);
        answer = buf_str(&batch->shown);
    }
    terminal_write(STREAM_OUT, answer);
    batch->overlong = false;
    arena_reset(&batch->arena);
}

static void answer_whole_lines(Batch *batch, size_t new_bytes) {
    Str text = {batch->pending, batch->len + new_bytes};
    size_t start = 0;
    for (size_t end = batch->len; (end = str_find_byte(text, '\n', end)) != STR_NOT_FOUND; start = ++end)
        answer_line(batch, str_slice(text, start, end));
    batch->len = text.len - start;
    if (start) memmove(batch->pending, batch->pending + start, batch->len);
    if (batch->len > PROTOCOL_MAX_LINE_BYTES) {
        batch->overlong = true;
        batch->len = 0;
    }
}

/* Returns 0 or an errno value. */
static int serve(Batch *batch) {
    for (;;) {
        /* The read may wait, and the caller may be waiting for these answers. */
        terminal_flush();
        if (terminal_failed()) return 0;
        if (batch->cap - batch->len < READ_BYTES) {
            batch->cap = batch->len + batch->len / 2 + 2 * READ_BYTES;
            char *grown = realloc(batch->pending, batch->cap);
            if (!grown) return ENOMEM;
            batch->pending = grown;
        }
        ssize_t count = read(STDIN_FILENO, batch->pending + batch->len, batch->cap - batch->len);
        if (count < 0) return errno;
        if (count == 0) break;
        answer_whole_lines(batch, count);
    }
    answer_line(batch, (Str){batch->pending, batch->len});
    return 0;
}

ExitStatus command_batch(Arena *arena, int argc, char **argv) {
    CommandLine line = {.usage = USAGE, .examples = EXAMPLES};
    options_parse(&line, arena, argc, argv);
    if (line.operands.len) options_refuse(&line, "batch takes no paths: it reads requests from standard input");

    Batch batch = {.compiler = duovue_compiler_new(), .shown = buf_new(arena, 0)};
    int error = batch.compiler ? serve(&batch) : ENOMEM;
    if (error) cli_error("cannot read the requests: %s", strerror(error));
    free(batch.pending);
    arena_free(&batch.arena);
    duovue_compiler_free(batch.compiler);
    return error ? EXIT_TROUBLE : EXIT_CLEAN;
}
