#include "tools/cli/diff/formats.h"
#include "tools/cli/terminal.h"

static const Format *format_of(const Reporting *run) {
    static const Format *const formats[] = {
        [FORMAT_TEXT] = &TEXT_FORMAT,        [FORMAT_JSON] = &JSON_FORMAT, [FORMAT_SARIF] = &ANNOTATED_FORMAT,
        [FORMAT_GITHUB] = &ANNOTATED_FORMAT, [FORMAT_HTML] = &HTML_FORMAT, [FORMAT_PATCH] = &PATCH_FORMAT,
    };
    return formats[run->flags->format];
}

Reporting *reporting_open(Arena *arena, const DiffFlags *flags) {
    Reporting *run = ARENA_NEW(arena, Reporting);
    *run = (Reporting){arena, flags, .color = terminal_has_color(STREAM_OUT),
                       .columns = (size_t)terminal_columns(STREAM_OUT)};
    gate_open(run);
    return run;
}

static void put_file(void *user, Job *job) {
    const Reporting *run = user;
    const Comparison *comparison = &run->files.items[job->index];
    if (comparison->presence != UNREAD) format_of(run)->put_file(run, job, comparison);
}

static void join_file(void *user, Job *job) {
    if (format_of(user)->join) format_of(user)->join(user, &job->out);
}

static Str file_name(void *user, size_t index) { return ((const Reporting *)user)->files.items[index].path; }

static bool fails(const Reporting *run) {
    for (int severity = run->flags->fail_on; severity < SEVERITY_COUNT; severity++)
        if (run->totals.severities[severity].count) return true;
    return false;
}

ExitStatus reporting_write(Reporting *run, ComparisonVec files, ExitStatus status) {
    run->files = files;
    Map rewritten = {0};
    for (size_t i = 0; i < files.len; i++) {
        /* Links, or components with one `src`, can lead to a file twice, and a patch must change it once. */
        Rewrite *rewrite = &files.items[i].rewrite;
        if (rewrite->real_path.ptr && !map_add(run->arena, &rewritten, rewrite->real_path)) *rewrite = (Rewrite){0};
        gate_match(run, &files.items[i]);
        totals_add(&run->totals, run->arena, &files.items[i]);
    }
    if (fails(run)) status = exit_worst(status, EXIT_FINDINGS);

    const Format *format = format_of(run);
    if (format->begin) format->begin(run);
    PoolPlan plan = {files.len, run->flags->input.jobs, put_file, join_file, file_name, run};
    status = exit_worst(status, pool_run(&plan));
    if (terminal_failed()) return EXIT_TROUBLE;
    status = exit_worst(status, gate_save(run));
    format->end(run, status != EXIT_TROUBLE);
    return status;
}
