/* `duovue diff`: workers compare each pair, and the results are reported together. */
#include "tools/cli/diff/run.h"

static Str copied(Arena *arena, Str text) { return text.ptr ? str_copy(arena, text) : text; }

static void *copied_items(Arena *arena, const void *items, size_t size) {
    return size ? memcpy(arena_alloc(arena, size), items, size) : NULL;
}

static void move_rewrite(Arena *arena, Rewrite *rewrite) {
    Str *texts[] = {&rewrite->real_path, &rewrite->old_text, &rewrite->new_text};
    for (size_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = copied(arena, *texts[i]);
    duovue_edit *edits = copied_items(arena, rewrite->edits, rewrite->edit_count * sizeof *edits);
    for (size_t i = 0; i < rewrite->edit_count; i++) edits[i].text = copied(arena, edits[i].text);
    rewrite->edits = edits;
    rewrite->fixed.items = copied_items(arena, rewrite->fixed.items, rewrite->fixed.len * sizeof(duovue_rule *));
}

/* Makes the comparison last as long as the arena. */
static void move_comparison(Arena *arena, Comparison *file) {
    Str old_text = file->after_text;
    Str *texts[] = {&file->before_source, &file->after_source, &file->after_text, &file->after_file};
    for (size_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = copied(arena, *texts[i]);
    move_rewrite(arena, &file->rewrite);
    file->findings.items = copied_items(arena, file->findings.items, file->findings.len * sizeof(Finding));
    Str text = file->after_text;
    for (size_t i = 0; i < file->findings.len; i++) {
        Finding *finding = &file->findings.items[i];
        duovue_finding *found = &finding->found;
        Str *facts[] = {&found->vue2,      &found->vue3,       &found->help,
                        &found->component, &found->decided_by, &finding->file};
        for (size_t k = 0; k < COUNT_OF(facts); k++) *facts[k] = copied(arena, *facts[k]);
        found->not_fixed = copied(arena, str_of(found->not_fixed)).ptr;
        if (finding->text.ptr != old_text.ptr) text = copied(arena, old_text = finding->text);
        finding->text = text;
    }
}

static void work(void *user, Job *job) {
    Comparison *comparison = ARENA_NEW(job->arena, Comparison);
    if (!diff_compare_pair(user, job, comparison)) return;
    move_comparison(job->arena, comparison);
    job->result = comparison;
}

static Str job_name(void *user, size_t index) { return pair_path(&((const DiffRun *)user)->pairs.items[index]); }

static void deliver(void *user, Job *job) {
    DiffRun *run = user;
    Comparison comparison = {.path = job_name(run, job->index), .presence = UNREAD};
    if (job->result) comparison = *(Comparison *)job->result;
    move_comparison(run->arena, &comparison);
    VEC_PUSH(run->arena, &run->comparisons, comparison);
}

ExitStatus command_diff(Arena *arena, int argc, char **argv) {
    DiffRun run = {.arena = arena};
    diff_parse_flags(&run.flags, arena, argc, argv);
    Reporting *reporting = reporting_open(arena, &run.flags);
    rewrite_open(&run);
    ExitStatus status = diff_open_trees(&run);
    if (run.pairs.len) {
        PoolPlan plan = {run.pairs.len, run.flags.input.jobs, work, deliver, job_name, &run};
        status = exit_worst(status, pool_run(&plan));
        status = reporting_write(reporting, run.comparisons, status);
    }
    duovue_project_free(run.before_project);
    duovue_project_free(run.after_project);
    return status;
}
