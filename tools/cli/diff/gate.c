/* Applies a baseline to a run, and brings it up to date. */
#include <errno.h>
#include <unistd.h>

#include "tools/cli/diff/formats.h"
#include "tools/cli/interrupt.h"
#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

void gate_open(Reporting *run) {
    Str path = run->flags->baseline, text = STR_NONE;
    if (!path.ptr) return;
    const char *refusal = run->flags->input.follow_links ? NULL : boundary_check_path(run->arena, path);
    if (refusal) cli_die("%s: %s", path.ptr, refusal);
    int error = file_read(run->arena, path.ptr, false, &text);
    run->baseline_folder = path_real_folder(run->arena, path_folder(path));
    if (error == ENOENT && run->baseline_folder.ptr) {
        if (run->flags->update_baseline) return;
        cli_die("%s: there is no such baseline; add --update-baseline to write it", path.ptr);
    }
    if (error) cli_die("%s: %s", path.ptr, strerror(error));
    BaselineFault fault = baseline_parse(&run->baseline, run->arena, text);
    if (fault.message) cli_die("%s:%u: %s", path.ptr, fault.line, fault.message);
    /* Workers read the first copy while the main thread changes the second. */
    if (run->flags->update_baseline) baseline_parse(&run->next_baseline, run->arena, text);
}

static Str marked_text(const Finding *finding) {
    size_t start = finding->found.start.offset, end = finding->found.end.offset;
    return start <= end && end <= finding->text.len ? str_slice(finding->text, start, end) : STR_NONE;
}

static bool take_entry(Map *counts, Str key) {
    MapEntry *entry = map_find(counts, key);
    if (!entry || !entry->number) return false;
    entry->number--;
    return true;
}

static bool rule_ran(const Reporting *run, Str name) {
    const duovue_diff_options *options = &run->flags->options;
    for (size_t i = 0; i < options->disabled_rule_count; i++)
        if (str_equal(str_of(options->disabled_rules[i]->name), name)) return false;
    return true;
}

void gate_match(Reporting *run, Comparison *comparison) {
    if (!run->flags->baseline.ptr || comparison->presence != IN_BOTH_TREES) return;
    StrVec keys = {0};
    Str path = path_from_folder(run->arena, run->baseline_folder, comparison->path);
    const BaselineFile *file = map_get(&run->baseline.files, path);
    Map unmatched = {0};
    for (size_t i = 0; file && i < file->keys.len; i++)
        map_entry(run->arena, &unmatched, file->keys.items[i], NULL)->number++;
    /* Gravest first: of two findings that read alike, the entry was written for the one that fails. */
    for (int severity = DUOVUE_SEVERITY_ERROR; severity >= 0; severity--) {
        for (size_t i = 0; i < comparison->findings.len; i++) {
            Finding *finding = &comparison->findings.items[i];
            if ((int)finding->found.severity != severity) continue;
            Str key = baseline_key(run->arena, finding->found.rule->name, marked_text(finding));
            finding->in_baseline =
                take_entry(&unmatched, key) || (run->flags->update_baseline && severity >= run->flags->show);
            if (finding->in_baseline) VEC_PUSH(run->arena, &keys, key);
        }
    }
    /* An entry is mended only if its finding was looked for. */
    for (size_t i = 0; file && i < file->keys.len; i++) {
        Str key = file->keys.items[i];
        if (!take_entry(&unmatched, key)) continue;
        if (!comparison->partial && rule_ran(run, baseline_key_rule(key))) {
            run->totals.mended++;
        } else {
            VEC_PUSH(run->arena, &keys, key);
        }
    }
    if (run->flags->update_baseline) *baseline_file(&run->next_baseline, run->arena, path) = (BaselineFile){keys, true};
}

/* Only below the folders that were searched: elsewhere, a missing file may just not be checked out. */
static void drop_deleted_files(Reporting *run, Str searched) {
    Str prefix = path_from_folder(run->arena, run->baseline_folder, STR_CAT(run->arena, searched, STR("/")));
    for (size_t i = 0; i < run->next_baseline.files.len; i++) {
        Str path = run->next_baseline.files.items[i].key;
        BaselineFile *file = run->next_baseline.files.items[i].value;
        if (file->compared || !str_starts_with(path, prefix) || STR_STARTS(str_from(path, prefix.len), "../")) continue;
        if (!access(path_join(run->arena, run->baseline_folder, path).ptr, F_OK) || errno != ENOENT) continue;
        run->totals.mended += file->keys.len;
        file->keys.len = 0;
    }
}

ExitStatus gate_save(Reporting *run) {
    if (!run->flags->update_baseline) return EXIT_CLEAN;
    for (size_t i = 0; i < run->flags->paths.len; i++)
        if (path_is_folder(run->flags->paths.items[i])) drop_deleted_files(run, run->flags->paths.items[i]);
    const char *path = run->flags->baseline.ptr;
    interrupt_hold();
    int error = file_replace(run->arena, path, baseline_text(&run->next_baseline, run->arena));
    interrupt_release();
    if (error) cli_error("cannot write %s: %s", path, strerror(error));
    return error ? EXIT_TROUBLE : EXIT_CLEAN;
}
