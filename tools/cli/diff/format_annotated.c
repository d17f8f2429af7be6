/* Findings as SARIF results or GitHub annotations. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/report/annotations.h"
#include "tools/migrate/report/baseline.h"

static Str message_of(Buf *text, const duovue_finding *found, const Cause *cause) {
    text->len = 0;
    buf_printf(text, "%s\nVue 2: %.*s\nVue 3: %.*s", found->rule->summary, STR_ARG(found->vue2), STR_ARG(found->vue3));
    if (found->decided_by.ptr) buf_printf(text, "\nChild: %.*s", STR_ARG(found->decided_by));
    if (found->decided_by.ptr && cause->subject.ptr) buf_printf(text, " (one cause, %u uses)", cause->uses.len);
    buf_printf(text, "\nMend: %.*s", STR_ARG(found->help));
    if (found->fixed) BUF_PUT(text, "\n`duovue diff --fix` mends this.");
    return buf_str(text);
}

static void add_finding(AnnotationLog *log, Buf *text, const Cause *cause, size_t use) {
    const duovue_finding *found = cause->uses.items[use].found;
    const duovue_rule *rule = found->rule;
    annotation_log_add(log, text->arena,
                       &(Annotation){found->path, rule->name, annotation_level_of(found->severity),
                                     message_of(text, found, cause), found->start, found->end,
                                     baseline_key_of(text->arena, found), rule});
}

/* One use of each cause comes first, so that the few annotations which are shown tell of different things. */
static void add_severity(AnnotationLog *log, const Reporting *run, int severity) {
    CauseVec causes = causes_of(run->arena, open_uses(run, severity, severity));
    Buf text = buf_new(run->arena, 1024);
    for (size_t i = 0; i < causes.len; i++) add_finding(log, &text, &causes.items[i], 0);
    for (size_t i = 0; i < causes.len; i++)
        for (size_t use = 1; use < causes.items[i].uses.len; use++) add_finding(log, &text, &causes.items[i], use);
}

static void add_unpaired(AnnotationLog *log, Arena *arena, const duovue_file_report *file) {
    Str message = STR_CAT(arena, STR("This file is "), str_of(describe_unpaired(file)), STR("."));
    annotation_log_add(log, arena, &(Annotation){file->path, "unpaired-file", LEVEL_NOTE, .message = message});
}

ExitStatus write_annotations(Reporting *run) {
    AnnotationLog log = {.format = run->flags->format == FORMAT_SARIF ? ANNOTATE_SARIF : ANNOTATE_GITHUB};
    for (int severity = DUOVUE_SEVERITY_ERROR; severity >= run->flags->show; severity--)
        add_severity(&log, run, severity);
    for (size_t i = 0; i < run->report->file_count; i++) {
        const duovue_file_report *file = &run->report->files[i];
        if (file->is_template && file->presence != DUOVUE_IN_BOTH) add_unpaired(&log, run->arena, file);
    }
    annotation_log_write(&log, run->arena, describe_totals(run), run->complete);
    return EXIT_CLEAN;
}
