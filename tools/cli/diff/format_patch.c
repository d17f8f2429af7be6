/* `--fix --dry-run`: the patch is all of standard output, so the totals go to standard error. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/report/patch.h"
#include "tools/cli/terminal.h"
#include "tools/files/paths.h"

static void put_file(const Reporting *run, Job *job, const Comparison *comparison) {
    const Rewrite *rewrite = &comparison->rewrite;
    if (!rewrite->real_path.ptr) return;
    Str shown = path_from_folder(job->scratch, path_real_folder(job->scratch, STR("")), rewrite->real_path);
    patch_put(&job->out, job->scratch,
              &(Patch){shown, rewrite->old_text, rewrite->new_text, rewrite->edits, rewrite->edit_count,
                       terminal_is_interactive(STREAM_OUT), run->color});
}

static void end(Reporting *run, bool complete) {
    (void)complete;
    Buf out = buf_new(run->arena, 4096);
    run->color = terminal_has_color(STREAM_ERR);
    run->columns = (size_t)terminal_columns(STREAM_ERR);
    put_totals(&out, run);
    terminal_write(STREAM_ERR, buf_str(&out));
}

const Format PATCH_FORMAT = {.put_file = put_file, .end = end};
