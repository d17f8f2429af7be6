/* `duovue diff`: workers compare each pair and write its part of the report; the main thread keeps the totals. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/terminal.h"

static const Format *format_of(const DiffRun *run) {
    static const Format *const formats[] = {
        [FORMAT_TEXT] = &TEXT_FORMAT,        [FORMAT_JSON] = &JSON_FORMAT, [FORMAT_SARIF] = &ANNOTATED_FORMAT,
        [FORMAT_GITHUB] = &ANNOTATED_FORMAT, [FORMAT_HTML] = &HTML_FORMAT, [FORMAT_PATCH] = &PATCH_FORMAT,
    };
    return formats[run->flags.format];
}

static void count_findings(const DiffRun *run, Job *job, const Comparison *comparison, Outcome *outcome) {
    outcome->presence = comparison->presence;
    outcome->fixed = comparison->fixed;
    outcome->rewritten = comparison->rewritten;
    outcome->suppressed = comparison->suppressed;
    for (size_t i = 0; i < comparison->findings.len; i++) {
        const Finding *finding = &comparison->findings.items[i];
        const duovue_finding *found = &finding->found;
        VEC_PUSH(job->arena, &outcome->findings,
                 (CountedFinding){found->rule, found->severity, str_copy(job->arena, found->component), found->fixed,
                                  finding->in_baseline});
        if (!finding->in_baseline && (int)found->severity >= run->flags.fail_on)
            job->status = exit_worst(job->status, EXIT_FINDINGS);
    }
}

static void work(void *user, Job *job) {
    const DiffRun *run = user;
    Comparison comparison;
    if (!diff_compare_pair(run, job, &comparison)) return;
    Outcome *outcome = ARENA_NEW(job->arena, Outcome);
    gate_match(run, job, &comparison, outcome);
    count_findings(run, job, &comparison, outcome);
    if (format_of(run)->put_file) format_of(run)->put_file(run, job, &comparison);
    job->result = outcome;
}

/* Links, or components with one `src`, can lead to a file twice, and a patch must change it once. */
static void count_file_once(DiffRun *run, Job *job) {
    Outcome *outcome = job->result;
    if (!outcome->rewritten.ptr || map_add(run->arena, &run->rewritten, str_copy(run->arena, outcome->rewritten)))
        return;
    outcome->rewritten = STR_NONE;
    if (run->flags.dry_run) job->out.len = 0;
}

static void deliver(void *user, Job *job) {
    DiffRun *run = user;
    if (job->result) count_file_once(run, job);
    totals_add(&run->totals, run->arena, job->result);
    gate_record(run, job->result);
    if (format_of(run)->join) format_of(run)->join(run, &job->out);
}

static Str job_name(void *user, size_t index) { return pair_path(&((const DiffRun *)user)->pairs.items[index]); }

static ExitStatus compare_all(DiffRun *run, ExitStatus status) {
    const Format *format = format_of(run);
    if (format->begin) format->begin(run);
    status =
        exit_worst(status, pool_run(&(PoolPlan){run->pairs.len, run->flags.input.jobs, work, deliver, job_name, run}));
    if (terminal_failed()) return EXIT_TROUBLE;
    status = exit_worst(status, gate_save(run));
    format->end(run, status != EXIT_TROUBLE);
    return status;
}

ExitStatus command_diff(Arena *arena, int argc, char **argv) {
    DiffRun run = {
        .arena = arena, .color = terminal_has_color(STREAM_OUT), .columns = (size_t)terminal_columns(STREAM_OUT)};
    diff_parse_flags(&run.flags, arena, argc, argv);
    gate_open(&run);
    rewrite_open(&run);
    ExitStatus status = diff_open_trees(&run);
    if (run.pairs.len) status = compare_all(&run, status);
    duovue_project_free(run.before_project);
    duovue_project_free(run.after_project);
    return status;
}
