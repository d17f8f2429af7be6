/* Applies a baseline to a report, and brings it up to date. */
#include "tools/migrate/report/baseline.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "tools/files/files.h"
#include "tools/files/paths.h"

typedef struct {
    duovue_baseline public;
    Arena arena;
    Str text, folder; /* as given, and then a copy and a real folder */
    Baseline entries;
} OpenBaseline;

static void read_entries(void *data) {
    OpenBaseline *baseline = data;
    Arena *arena = &baseline->arena;
    baseline->folder = path_real_folder(arena, baseline->folder);
    BaselineFault fault = {baseline->folder.ptr ? NULL : "the baseline's folder does not exist", 0};
    if (!fault.message && baseline->text.ptr)
        fault = baseline_parse(&baseline->entries, arena, str_copy(arena, baseline->text));
    baseline->public = (duovue_baseline){.fault = fault.message, .fault_line = fault.line};
}

duovue_baseline *duovue_baseline_read(Str text, Str folder) {
    OpenBaseline *baseline = malloc(sizeof *baseline);
    if (!baseline) return NULL;
    *baseline = (OpenBaseline){.text = text, .folder = folder};
    if (arena_guard(&baseline->arena, read_entries, baseline) == DUOVUE_OK) return &baseline->public;
    duovue_baseline_free(&baseline->public);
    return NULL;
}

void duovue_baseline_free(duovue_baseline *baseline) {
    if (baseline) arena_free(&((OpenBaseline *)baseline)->arena);
    free(baseline);
}

typedef struct {
    OpenBaseline *baseline;
    Arena *arena;
    const duovue_migration *migration;
    const duovue_report *report;
    const duovue_baseline_options *options;
} Matching;

static bool take_entry(Map *counts, Str key) {
    MapEntry *entry = map_find(counts, key);
    if (!entry || !entry->number) return false;
    entry->number--;
    return true;
}

static bool rule_ran(const Matching *matching, Str name) {
    const duovue_diff_options *options = &matching->migration->options.diff;
    for (size_t i = 0; i < options->disabled_rule_count; i++)
        if (str_equal(str_of(options->disabled_rules[i]->name), name)) return false;
    return true;
}

/* Returns the keys of the findings that it marks. */
static StrVec mark_findings(const Matching *matching, duovue_findings findings, Map *unmatched) {
    const duovue_baseline_options *options = matching->options;
    StrVec keys = {0};
    /* Gravest first: of two findings that read alike, the entry was written for the one that fails. */
    for (int severity = DUOVUE_SEVERITY_ERROR; severity >= 0; severity--) {
        bool accepts = options->update && severity >= (int)options->least_accepted;
        for (size_t i = 0; i < findings.count; i++) {
            duovue_finding *found = (duovue_finding *)&findings.items[i]; /* the caller's report is not constant */
            if ((int)found->severity != severity || found->suppressed) continue;
            Str key = baseline_key_of(matching->arena, found);
            found->in_baseline = take_entry(unmatched, key) || accepts;
            if (found->in_baseline) VEC_PUSH(matching->arena, &keys, key);
        }
    }
    return keys;
}

static void match_file(const Matching *matching, const duovue_file_report *file) {
    OpenBaseline *baseline = matching->baseline;
    Arena *arena = matching->arena;
    BaselineFile *stored =
        baseline_file(&baseline->entries, arena, path_from_folder(arena, baseline->folder, file->path));
    Map unmatched = {0};
    for (size_t i = 0; i < stored->keys.len; i++) map_entry(arena, &unmatched, stored->keys.items[i], NULL)->number++;
    StrVec keys = mark_findings(matching, matching->options->rest ? file->rest : file->findings, &unmatched);
    /* An entry is mended only if its finding was looked for. */
    for (size_t i = 0; i < stored->keys.len; i++) {
        Str key = stored->keys.items[i];
        if (!take_entry(&unmatched, key)) continue;
        if (!file->is_partial && rule_ran(matching, baseline_key_rule(key)))
            baseline->public.mended_count++;
        else
            VEC_PUSH(arena, &keys, key);
    }
    if (matching->options->update) *stored = (BaselineFile){keys, .compared = true};
}

/* Only below the folders that were searched: elsewhere, a missing file may just not be checked out. */
static void drop_deleted_files(OpenBaseline *baseline, Str searched) {
    Arena *arena = &baseline->arena;
    Str prefix = path_from_folder(arena, baseline->folder, STR_CAT(arena, searched, STR("/")));
    for (size_t i = 0; i < baseline->entries.files.len; i++) {
        Str path = baseline->entries.files.items[i].key;
        BaselineFile *file = baseline->entries.files.items[i].value;
        if (file->compared || !str_starts_with(path, prefix) || STR_STARTS(str_from(path, prefix.len), "../")) continue;
        if (!access(path_join(arena, baseline->folder, path).ptr, F_OK) || errno != ENOENT) continue;
        baseline->public.mended_count += file->keys.len;
        file->keys.len = 0;
    }
}

static void match_report(void *data) {
    const Matching *matching = data;
    OpenBaseline *baseline = matching->baseline;
    baseline->public.mended_count = 0;
    for (size_t i = 0; i < matching->report->file_count; i++)
        if (matching->report->files[i].presence != DUOVUE_ONLY_BEFORE)
            match_file(matching, &matching->report->files[i]);
    if (!matching->options->update) return;
    for (size_t i = 0; i < matching->migration->path_count; i++) {
        Str searched = str_copy(matching->arena, matching->migration->paths[i]);
        if (path_is_folder(searched)) drop_deleted_files(baseline, searched);
    }
    baseline->public.text = baseline_text(&baseline->entries, matching->arena);
}

duovue_status duovue_baseline_apply(duovue_baseline *baseline, const duovue_migration *migration, duovue_report *report,
                                    const duovue_baseline_options *options) {
    if (baseline->fault) return DUOVUE_REFUSED;
    OpenBaseline *open = (OpenBaseline *)baseline;
    return arena_guard(&open->arena, match_report, &(Matching){open, &open->arena, migration, report, options});
}
