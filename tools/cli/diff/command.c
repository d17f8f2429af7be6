/* `duovue diff`: workers compare each pair, and the results are reported together. */
#include "tools/cli/diff/run.h"

static Str copied(Arena *arena, Str text) { return text.ptr ? str_copy(arena, text) : text; }

static void *copied_items(Arena *arena, const void *items, size_t size) {
    return size ? memcpy(arena_alloc(arena, size), items, size) : NULL;
}

static void move_rewrite(Arena *arena, Rewrite *rewrite) {
    Str *texts[] = {&rewrite->path, &rewrite->real_path, &rewrite->old_text, &rewrite->new_text};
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

static duovue_file_report file_report_of(Arena *arena, const Comparison *file, bool has_old_tree) {
    duovue_finding *left = ARENA_ARRAY(arena, duovue_finding, file->findings.len);
    for (size_t i = 0; i < file->findings.len; i++) {
        const Finding *finding = &file->findings.items[i];
        left[i] = finding->found;
        left[i].path = finding->file.ptr ? finding->file : file->path;
        left[i].text = finding->text;
    }
    const RuleVec *rules = &file->rewrite.fixed;
    duovue_finding *fixed = ARENA_ARRAY(arena, duovue_finding, rules->len);
    for (size_t i = 0; i < rules->len; i++) fixed[i] = (duovue_finding){.rule = rules->items[i], .fixed = true};
    duovue_findings rest = {left, file->findings.len};
    bool is_rewritten = file->rewrite.real_path.ptr;
    return (duovue_file_report){file->path,
                                has_old_tree ? file->before_path : STR_NONE,
                                (duovue_presence)file->presence,
                                true,
                                file->partial,
                                is_rewritten,
                                has_old_tree ? file->after_source : file->before_source,
                                file->before_source,
                                file->after_source,
                                is_rewritten ? (duovue_findings){fixed, rules->len} : rest,
                                rest};
}

static duovue_report report_of(DiffRun *run) {
    VEC(duovue_file_report) files = {0};
    VEC(duovue_rewritten_file) rewritten = {0};
    Map seen = {0};
    for (Comparison *file = run->comparisons.items; file < run->comparisons.items + run->comparisons.len; file++) {
        if (file->presence == UNREAD) continue;
        Rewrite *change = &file->rewrite;
        if (change->real_path.ptr && !map_add(run->arena, &seen, change->real_path)) *change = (Rewrite){0};
        VEC_PUSH(run->arena, &files, file_report_of(run->arena, file, run->flags.before.ptr));
        if (change->real_path.ptr)
            VEC_PUSH(run->arena, &rewritten,
                     (duovue_rewritten_file){change->path, change->real_path, change->old_text, change->new_text,
                                             change->edits, change->edit_count});
    }
    return (duovue_report){.files = files.items,
                           .file_count = files.len,
                           .unread_count = run->comparisons.len - files.len,
                           .rewritten = rewritten.items,
                           .rewritten_count = rewritten.len};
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
        const DiffFlags *flags = &run.flags;
        duovue_report report = report_of(&run);
        duovue_migration migration = {
            .paths = flags->paths.items, .path_count = flags->paths.len, .options.diff = flags->options};
        bool after_rewrite = flags->fix && (!flags->dry_run || flags->format == FORMAT_PATCH);
        status = reporting_write(reporting, &migration, &report, after_rewrite, status);
    }
    reporting_close(reporting);
    duovue_project_free(run.before_project);
    duovue_project_free(run.after_project);
    return status;
}
