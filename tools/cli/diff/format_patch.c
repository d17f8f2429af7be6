/* `--fix --dry-run`: the patch is all of standard output, so the plan and the totals go to standard error. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/report/patch.h"
#include "tools/cli/terminal.h"
#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

static bool holds_every_file(const duovue_report *report, Str folder) {
    for (size_t i = 0; i < report->rewritten_count; i++) {
        Str path = report->rewritten[i].real_path;
        if (STR_STARTS(path, "/") && !str_starts_with(path, folder)) return false;
    }
    return true;
}

/* `git apply` refuses a path with `..`, so the paths count from a folder that holds them all. */
static Str base_folder(const Reporting *run, Str here) {
    if (holds_every_file(run->report, here)) return here;
    Str folder = boundary_repository(run->arena, STR(""));
    if (!folder.ptr) folder = here;
    while (folder.len > 1 && !holds_every_file(run->report, folder))
        folder = path_folder(str_slice(folder, 0, folder.len - 1));
    return folder;
}

static void put_base_note(Buf *out, Str here, Str base) {
    BUF_PUT(out, "Some files are outside the working directory, so apply this patch in ");
    for (size_t i = base.len; i < here.len; i++)
        if (here.ptr[i] == '/') BUF_PUT(out, "../");
    buf_put_char(out, '\n');
}

ExitStatus write_patch(Reporting *run) {
    Str here = path_real_folder(run->arena, STR("")), base = base_folder(run, here);
    Buf out = buf_new(run->arena, 4096);
    /* Both `git apply` and `patch` pass over what stands before the first file. */
    if (base.len < here.len) put_base_note(&out, here, base);
    for (size_t i = 0; run->after_rewrite && i < run->report->rewritten_count; i++) {
        const duovue_rewritten_file *file = &run->report->rewritten[i];
        bool is_on_disk = STR_STARTS(file->real_path, "/");
        patch_put(&out, run->arena,
                  &(Patch){is_on_disk ? str_from(file->real_path, base.len) : path_without_dot(file->path),
                           file->old_text, file->text, file->edits, file->edit_count,
                           terminal_is_interactive(STREAM_OUT), run->color});
        terminal_write(STREAM_OUT, buf_str(&out));
        out.len = 0;
    }
    run->color = terminal_has_color(STREAM_ERR);
    run->columns = (size_t)terminal_columns(STREAM_ERR);
    put_plan(&out, run, false);
    put_lesser_severities(&out, run);
    if (base.len < here.len) put_base_note(&out, here, base);
    put_totals(&out, run);
    terminal_write(STREAM_ERR, buf_str(&out));
    return EXIT_CLEAN;
}
