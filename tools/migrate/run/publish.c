#include "tools/migrate/run/publish.h"

#include <limits.h>
#include <stdlib.h>

#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/migrate/run/pug.h"

#define BOM "\xEF\xBB\xBF"

typedef struct {
    Run *run;
    Arena *arena;
    VEC(duovue_file_report) files;
    VEC(duovue_rewritten_file) rewritten;
    VEC(duovue_package_report) packages;
    Map real_paths, seen_packages, half_migrated;
} Publishing;

static duovue_findings wanted_findings(const Publishing *publishing, PublicFindingVec findings) {
    size_t kept = 0;
    for (uint32_t i = 0; i < findings.len; i++)
        if (!findings.items[i].suppressed || publishing->run->migration->options.diff.keep_suppressed)
            findings.items[kept++] = findings.items[i];
    return (duovue_findings){findings.items, kept};
}

/* Absent for a stream, or a file that was given in memory. */
static Str real_path_of(Arena *arena, const Subject *subject, const Document *document) {
    char real[PATH_MAX];
    if (!document->project) {
        Str folder = path_folder(document->shown);
        return path_join(arena, path_real_folder(arena, folder), str_from(document->shown, folder.len));
    }
    if (subject->file && document == subject->document && !subject->file->input.regular) return STR_NONE;
    return realpath(document->shown.ptr, real) ? str_copy(arena, str_of(real)) : STR_NONE;
}

/* Gives the new text with its byte order mark. */
static Str publish_outcome(Publishing *publishing, const Subject *subject, const Outcome *outcome) {
    Arena *arena = publishing->arena;
    const Document *old = outcome->document;
    if (!outcome->edits.len) return STR_NONE;
    Str text = old->has_bom ? STR_CAT(arena, STR(BOM), outcome->text) : outcome->text;
    if (publishing->run->migration->task != DUOVUE_REWRITE) return text;
    Str real = real_path_of(arena, subject, old);
    /* Links, or components with one `src`, can lead to a file twice, and it must be changed once. */
    if (real.ptr && !map_add(arena, &publishing->real_paths, real)) return text;
    for (uint32_t i = 0; old->has_bom && i < outcome->edits.len; i++) {
        outcome->edits.items[i].span.start += strlen(BOM);
        outcome->edits.items[i].span.end += strlen(BOM);
    }
    VEC_PUSH(arena, &publishing->rewritten,
             (duovue_rewritten_file){old->shown, real, old->project ? document_bytes(arena, old) : STR_NONE, text,
                                     outcome->edits.items, outcome->edits.len});
    return text;
}

static void publish_package(Publishing *publishing, const Document *document) {
    const Package *package = document->links ? document->links->package : NULL;
    if (package && package->generation == GENERATION_VUE2 && document->generation == GENERATION_VUE3)
        map_add(publishing->arena, &publishing->half_migrated, package->manifest->shown);
    if (!package || !document_has_template_kind(document) ||
        !map_add(publishing->arena, &publishing->seen_packages, package->folder))
        return;
    int vue = package->generation == GENERATION_VUE2 ? 2 : package->generation == GENERATION_VUE3 ? 3 : 0;
    VEC_PUSH(publishing->arena, &publishing->packages,
             (duovue_package_report){package->manifest->shown, vue, package->builder, package->whitespace, false});
}

static void publish_subject(Publishing *publishing, const Subject *subject) {
    duovue_report *report = &publishing->run->report;
    const Document *before = subject_before(subject), *document = subject->document ? subject->document : before;
    if (subject->file) {
        place_in_pug(publishing->arena, document, document->text, &subject->findings);
        place_in_pug(publishing->arena, document, subject->outcome.edits.len ? subject->outcome.text : document->text,
                     &subject->rest);
    }
    duovue_file_report file = {document->shown,
                               .presence = !subject->document                                  ? DUOVUE_ONLY_BEFORE
                                           : publishing->run->migration->before.ptr && !before ? DUOVUE_ONLY_AFTER
                                                                                               : DUOVUE_IN_BOTH,
                               .is_template = document_has_template_kind(document),
                               .is_partial = subject->is_partial,
                               .is_rewritten = subject_is_rewritten(subject),
                               .findings = wanted_findings(publishing, subject->findings),
                               .rest = wanted_findings(publishing, subject->rest)};
    if (subject->file) file.source = subject->file->bytes;
    if (before) file.old_path = before->shown, file.old_source = subject->old_file->bytes;
    file.new_source = publish_outcome(publishing, subject, &subject->outcome);
    if (!file.new_source.ptr) file.new_source = file.source;
    publish_outcome(publishing, subject, &subject->template_outcome);
    if (!subject->file && !before && publishing->run->migration->task != DUOVUE_REWRITE) return;
    VEC_PUSH(publishing->arena, &publishing->files, file);
    if (!subject->file) return;
    report->script_count += document->kind == DOCUMENT_SCRIPT;
    report->style_count += document->kind == DOCUMENT_STYLE;
    publish_package(publishing, document);
}

/* A file that only the old tree has stands where it would be in the new one. */
static Str order_key(const Subject *subject, bool by_relative_path) {
    const TreeFile *file = subject->file ? subject->file : subject->old_file;
    if (!file) return path_without_dot(subject->document->shown);
    return by_relative_path ? input_relative_path(&file->input) : path_without_dot(file->input.path);
}

typedef struct {
    Str key;
    const Subject *subject;
} Ordered;

static int by_key(const void *a, const void *b) {
    return str_compare(((const Ordered *)a)->key, ((const Ordered *)b)->key);
}

void publish_subjects(Run *run, const SubjectVec *subjects) {
    Publishing publishing = {run, .arena = &run->arena};
    Ordered *order = ARENA_ARRAY(&run->arena, Ordered, subjects->len);
    for (uint32_t i = 0; i < subjects->len; i++)
        order[i] = (Ordered){order_key(&subjects->items[i], run->migration->before.ptr), &subjects->items[i]};
    qsort(order, subjects->len, sizeof *order, by_key);
    for (uint32_t i = 0; i < subjects->len; i++) publish_subject(&publishing, order[i].subject);
    for (uint32_t i = 0; i < publishing.packages.len; i++) {
        duovue_package_report *package = &publishing.packages.items[i];
        package->is_half_migrated = map_find(&publishing.half_migrated, package->manifest);
    }
    duovue_report *report = &run->report;
    report->files = publishing.files.items;
    report->file_count = publishing.files.len;
    report->rewritten = publishing.rewritten.items;
    report->rewritten_count = publishing.rewritten.len;
    report->packages = publishing.packages.items;
    report->package_count = publishing.packages.len;
}

void publish_faults(Run *run) {
    run->report.faults = run->faults.items;
    run->report.fault_count = run->faults.len;
    if (run->faults.len) run->report.status = DUOVUE_REFUSED;
}
