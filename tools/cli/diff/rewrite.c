/* `--fix`: puts a file's new text in its place. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "tools/cli/diff/run.h"
#include "tools/cli/interrupt.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

static Str real_path(Arena *arena, Str path) {
    char real[PATH_MAX];
    return realpath(path.ptr, real) ? str_copy(arena, str_of(real)) : STR_NONE;
}

void rewrite_open(DiffRun *run) {
    if (!run->flags.fix) return;
    for (size_t i = 0; i < run->flags.paths.len; i++) {
        Str path = run->flags.paths.items[i];
        Str folder = path_real_folder(run->arena, path_is_folder(path) ? path : path_folder(path));
        if (folder.ptr) map_add(run->arena, &run->named_folders, folder);
    }
}

/* A link or a `src` in a stranger's checkout must not lead the command to write elsewhere. */
static bool is_in_named_folder(const DiffRun *run, Str real) {
    for (size_t slash = 0; (slash = str_find_byte(real, '/', slash)) != STR_NOT_FOUND;)
        if (map_find(&run->named_folders, str_slice(real, 0, ++slash))) return true;
    return false;
}

static const char *give_up(Job *job, Str path, const char *reason) {
    cli_put_error(&job->err, "cannot rewrite %s: %s", path.ptr, reason);
    job->status = EXIT_TROUBLE;
    return "the file could not be written";
}

const char *rewrite_file(const DiffRun *run, Job *job, const Source *source, const duovue_fix_result *result,
                         Rewrite *rewrite) {
    const Input *input = source->input;
    Str path = result->loaded ? source->loaded_path : input->path;
    struct stat status;
    bool is_stream = !result->loaded && (input->is_stdin || (!stat(path.ptr, &status) && !S_ISREG(status.st_mode)));
    if (is_stream && !run->flags.dry_run) return give_up(job, path, "it is no file; add --dry-run for a patch");
    Str real = is_stream ? path : real_path(job->arena, path);
    if (!real.ptr) return give_up(job, path, strerror(errno));
    if (!is_stream && (result->loaded || !input->named) && !is_in_named_folder(run, real))
        return "the file is outside the folders that were named";

    if (!run->flags.dry_run) {
        interrupt_hold();
        int error = file_replace_unchanged(job->scratch, real.ptr, result->old_text, result->text);
        interrupt_release();
        if (error) return give_up(job, path, error == ESTALE ? "it has changed since it was read" : strerror(error));
    }
    *rewrite = (Rewrite){path, real, result->old_text, result->text, result->edits, result->edit_count, {0}};
    return NULL;
}
