/* `duovue diff`: turns the flags into one call of the library, writes what that rewrote, and reports. */
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "tools/cli/diff/reporting.h"
#include "tools/cli/interrupt.h"
#include "tools/cli/source.h"
#include "tools/cli/terminal.h"
#include "tools/files/files.h"

/* ---- Preprocessors ---- */

typedef struct {
    const InputFlags *flags;
    Arena arena;
    Str path, lang, text;
    Buf err;
    bool worked;
} Preprocessing;

static void run_preprocessor(void *data) {
    Preprocessing *call = data;
    call->err = buf_new(&call->arena, 0);
    call->worked = source_preprocess(&call->arena, call->flags, call->path, call->lang, &call->text, &call->err);
}

static bool preprocess(void *flags, Str path, Str lang, Str source, Str *text) {
    static pthread_mutex_t terminal_lock = PTHREAD_MUTEX_INITIALIZER;
    Preprocessing call = {flags, .path = path, lang, source};
    char *copy = arena_guard(&call.arena, run_preprocessor, &call) == DUOVUE_OK ? malloc(call.text.len + 1) : NULL;
    if (copy) *text = (Str){call.text.len ? memcpy(copy, call.text.ptr, call.text.len) : copy, call.text.len};
    pthread_mutex_lock(&terminal_lock);
    terminal_write(STREAM_ERR, buf_str(&call.err));
    pthread_mutex_unlock(&terminal_lock);
    arena_free(&call.arena);
    return copy && call.worked;
}

/* ---- The request ---- */

static duovue_given_file *read_standard_input(Arena *arena, const InputFlags *flags) {
    duovue_given_file *file = ARENA_NEW(arena, duovue_given_file);
    file->path = flags->stdin_name.ptr ? flags->stdin_name : STR("<stdin>");
    int error = file_read_descriptor(arena, STDIN_FILENO, false, &file->source);
    if (error) cli_die("%s: %s", file->path.ptr, strerror(error));
    return file;
}

/* Only rewriting in memory tells which findings `--fix` mends. Plain JSON, which programs want quickly, goes without.
 */
static duovue_task task_of(const DiffFlags *flags) {
    return flags->fix ? DUOVUE_REWRITE : flags->format == FORMAT_JSON ? DUOVUE_JUDGE : DUOVUE_MARK;
}

static duovue_migration migration_of(Arena *arena, DiffFlags *flags) {
    duovue_migration migration = {
        task_of(flags),
        .before = STR_IS(flags->before, "-") ? STR("/dev/stdin") : flags->before,
        .project_folders = flags->project_folders.items,
        .project_folder_count = flags->project_folders.len,
        .excludes = flags->input.excludes.items,
        .exclude_count = flags->input.excludes.len,
        .follow_links = flags->input.follow_links,
        .finishes_writing = flags->fix && !flags->dry_run,
        .threads = (unsigned)flags->input.jobs,
        .preprocess = preprocess,
        .user = &flags->input,
        .options = {flags->options, flags->fix == FIX_FOR_BOTH, .filters_via = flags->filters_via}};
    StrVec paths = {0};
    for (uint32_t i = 0; i < flags->paths.len; i++) {
        if (!STR_IS(flags->paths.items[i], "-"))
            VEC_PUSH(arena, &paths, flags->paths.items[i]);
        else if (!migration.given_file_count++)
            migration.given_files = read_standard_input(arena, &flags->input);
    }
    migration.given_file_count = migration.given_files != NULL;
    migration.paths = paths.items;
    migration.path_count = paths.len;
    return migration;
}

ExitStatus command_diff(Arena *arena, int argc, char **argv) {
    DiffFlags flags;
    diff_parse_flags(&flags, arena, argc, argv);
    Reporting *reporting = reporting_open(arena, &flags);
    duovue_migration migration = migration_of(arena, &flags);
    duovue_report *report = duovue_migrate(&migration);

    bool is_rewritten = flags.dry_run && flags.format == FORMAT_PATCH;
    if (flags.fix && !flags.dry_run) {
        interrupt_hold();
        is_rewritten = duovue_report_write(report);
        interrupt_release();
    }
    if (report->status == DUOVUE_NO_MEMORY) cli_error("out of memory");
    for (size_t i = 0; i < report->fault_count; i++) cli_error("%.*s", STR_ARG(report->faults[i]));
    ExitStatus status = report->status == DUOVUE_OK ? EXIT_CLEAN : EXIT_TROUBLE;
    if (report->file_count || report->unread_count)
        status = reporting_write(reporting, &migration, report, is_rewritten, status);
    duovue_report_free(report);
    reporting_close(reporting);
    return status;
}
