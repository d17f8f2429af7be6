/* One pair of files, from the disk to its findings. */
#include "tools/cli/diff/run.h"

static Source *open_source(const DiffRun *run, Job *job, const TreeFile *file) {
    Source *source = ARENA_NEW(job->scratch, Source);
    if (!file->bytes.ptr) return source_read(source, job, file->input, &run->flags.input) ? source : NULL;
    source_open(source, job, file->input, &run->flags.input, file->bytes);
    return source;
}

static duovue_diff_options options_for(const DiffRun *run, const Pair *pair) {
    duovue_diff_options options = run->flags.options;
    options.vue3.project = run->after_project;
    options.vue3.path = pair->after.project_path;
    options.vue2.project = pair->before.input ? run->before_project : run->after_project;
    options.vue2.path = (pair->before.input ? pair->before : pair->after).project_path;
    return options;
}

/* The compiler's next call ends the life of its result, so what is kept is copied. */
static Str kept(Job *job, Str text) { return text.ptr ? str_copy(job->scratch, text) : text; }

static Str kept_text(Job *job, const Source *source, Str text) {
    return text.ptr == source->text.ptr ? text : kept(job, text);
}

static void take_findings(Job *job, Comparison *comparison, const Source *before, const Source *after,
                          const duovue_diff_result *result) {
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(job->scratch, DUOVUE_NO_MEMORY);
    comparison->partial = result->status != DUOVUE_OK;
    comparison->after_text = kept_text(job, after, result->vue3_text);
    Str before_text = before == after ? comparison->after_text : kept_text(job, before, result->vue2_text);
    if (!str_equal(after->loaded_path, comparison->path)) comparison->after_file = after->loaded_path;
    VEC_START(job->scratch, &comparison->findings, (uint32_t)result->finding_count);
    for (size_t i = 0; i < result->finding_count; i++) {
        duovue_finding found = result->findings[i];
        found.not_fixed = kept(job, str_of(found.not_fixed)).ptr;
        found.vue2 = kept(job, found.vue2);
        found.vue3 = kept(job, found.vue3);
        found.help = kept(job, found.help);
        found.component = kept(job, found.component);
        found.decided_by = kept(job, found.decided_by);
        bool in_before = found.side == DUOVUE_DIALECT_VUE2;
        VEC_PUSH(job->scratch, &comparison->findings,
                 (Finding){.found = found,
                           .file = in_before ? before->loaded_path : comparison->after_file,
                           .text = in_before ? before_text : comparison->after_text});
    }
}

static void take_rewritten(Job *job, Comparison *comparison, const Source *source, const duovue_fix_result *result) {
    for (size_t i = 0; i < result->before.finding_count; i++)
        if (result->before.findings[i].fixed)
            VEC_PUSH(job->scratch, &comparison->rewrite.fixed, result->before.findings[i].rule);
    take_findings(job, comparison, source, source, &result->after);
    if (!result->loaded) comparison->after_source = result->text;
}

/* Without `--fix` the rewrites are made all the same, in memory, since only that tells which findings they mend.
 * Plain JSON, which programs want quickly, goes without. */
static void scan_file(const DiffRun *run, Job *job, Comparison *comparison, const Source *source,
                      const duovue_diff_options *options) {
    const duovue_fix_result *result =
        duovue_fix(job->compiler, &source->file,
                   &(duovue_fix_options){*options, run->flags.fix == FIX_FOR_BOTH, run->flags.filters_via,
                                         .marks_only = !run->flags.fix});
    bool rewrites = run->flags.fix && (!run->flags.dry_run || run->flags.format == FORMAT_PATCH);
    const char *refusal =
        rewrites && result->edit_count ? rewrite_file(run, job, source, result, &comparison->rewrite) : NULL;
    if (comparison->rewrite.real_path.ptr) {
        take_rewritten(job, comparison, source, result);
        return;
    }
    take_findings(job, comparison, source, source, &result->before);
    for (size_t i = 0; refusal && i < comparison->findings.len; i++) {
        duovue_finding *found = &comparison->findings.items[i].found;
        if (found->fixed) found->not_fixed = refusal;
        found->fixed = false;
    }
}

bool diff_compare_pair(const DiffRun *run, Job *job, Comparison *comparison) {
    const Pair *pair = &run->pairs.items[job->index];
    *comparison = (Comparison){.path = pair_path(pair)};
    if (!pair->after.input || (run->flags.before.ptr && !pair->before.input)) {
        comparison->presence = pair->after.input ? ONLY_AFTER : ONLY_BEFORE;
        return true;
    }
    Source *after = open_source(run, job, &pair->after);
    Source *before = pair->before.input ? open_source(run, job, &pair->before) : after;
    if (!before || !after) return false;
    comparison->before_path = before->input->path;
    comparison->before_source = before->file.source;
    comparison->after_source = after->file.source;

    duovue_diff_options options = options_for(run, pair);
    if (before == after && (run->flags.fix || run->flags.format != FORMAT_JSON))
        scan_file(run, job, comparison, after, &options);
    else
        take_findings(job, comparison, before, after,
                      duovue_diff(job->compiler, &before->file, before == after ? NULL : &after->file, &options));
    return true;
}
