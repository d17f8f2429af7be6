/* Findings as SARIF results or GitHub annotations. */
#include "tools/cli/diff/formats.h"

static AnnotationFormat annotation_format(const Reporting *run) {
    return run->flags->format == FORMAT_SARIF ? ANNOTATE_SARIF : ANNOTATE_GITHUB;
}

static void begin(Reporting *run) {
    run->log = (AnnotationLog){.format = annotation_format(run), .describes_rules = true};
    annotation_log_begin(&run->log, run->arena);
}

static Str message_of(Arena *arena, const duovue_finding *found) {
    return STR_CAT(arena, str_of(found->rule->summary), STR("\nVue 2: "), found->vue2, STR("\nVue 3: "), found->vue3,
                   found->decided_by.ptr ? STR("\nChild: ") : STR(""), found->decided_by, STR("\nMend: "), found->help,
                   found->fixed ? STR("\n`duovue diff --fix` mends this.") : STR(""));
}

static void put_file(const Reporting *run, Job *job, const Comparison *comparison) {
    if (comparison->presence != IN_BOTH_TREES) {
        Str tree = comparison->presence == ONLY_BEFORE ? STR("old") : STR("new");
        Str message =
            STR_CAT(job->scratch, STR("This file is only in the "), tree, STR(" tree, so it is not compared."));
        annotation_put(&job->out, annotation_format(run),
                       &(Annotation){comparison->path, "unpaired-file", LEVEL_NOTE, .message = message});
    }
    for (size_t i = 0; i < comparison->findings.len; i++) {
        const Finding *finding = &comparison->findings.items[i];
        const duovue_finding *found = &finding->found;
        if (!finding_is_shown(run, finding)) continue;
        annotation_put(&job->out, annotation_format(run),
                       &(Annotation){finding->file.ptr ? finding->file : comparison->path, found->rule->name,
                                     annotation_level_of(found->severity), message_of(job->scratch, found),
                                     found->start, found->end});
    }
}

static void join(Reporting *run, Buf *part) { annotation_log_join(&run->log, part); }
static void end(Reporting *run, bool complete) { annotation_log_end(&run->log, complete); }

const Format ANNOTATED_FORMAT = {begin, put_file, join, end};
