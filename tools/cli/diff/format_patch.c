/* `--fix --dry-run`: the patch is all of standard output, so the totals go to standard error. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/terminal.h"

static void end(DiffRun *run, bool complete) {
    (void)complete;
    Buf out = buf_new(run->arena, 4096);
    run->color = terminal_has_color(STREAM_ERR);
    run->columns = (size_t)terminal_columns(STREAM_ERR);
    put_totals(&out, run);
    terminal_write(STREAM_ERR, buf_str(&out));
}

const Format PATCH_FORMAT = {.end = end};
