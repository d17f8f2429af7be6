#include <errno.h>

#include "tools/cli/diff/formats.h"
#include "tools/cli/interrupt.h"
#include "tools/cli/terminal.h"
#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

static duovue_baseline *open_baseline(Arena *arena, const DiffFlags *flags) {
    Str path = flags->baseline, text = STR_NONE;
    const char *refusal = flags->input.follow_links ? NULL : boundary_check_path(arena, path);
    if (refusal) cli_die("%s: %s", path.ptr, refusal);
    int error = file_read(arena, path.ptr, false, &text);
    bool is_new = error == ENOENT && path_real_folder(arena, path_folder(path)).ptr;
    if (is_new && !flags->update_baseline)
        cli_die("%s: there is no such baseline; add --update-baseline to write it", path.ptr);
    if (error && !is_new) cli_die("%s: %s", path.ptr, strerror(error));
    duovue_baseline *baseline = duovue_baseline_read(is_new ? STR_NONE : text, path_folder(path));
    if (!baseline) arena_abandon(arena, DUOVUE_NO_MEMORY);
    if (!baseline->fault) return baseline;
    duovue_baseline refused = *baseline;
    duovue_baseline_free(baseline);
    cli_die("%s:%u: %s", path.ptr, refused.fault_line, refused.fault);
}

Reporting *reporting_open(Arena *arena, const DiffFlags *flags) {
    Reporting *run = ARENA_NEW(arena, Reporting);
    *run = (Reporting){arena, flags, flags->baseline.ptr ? open_baseline(arena, flags) : NULL,
                       .color = terminal_has_color(STREAM_OUT), .columns = (size_t)terminal_columns(STREAM_OUT)};
    return run;
}

void reporting_close(Reporting *run) { duovue_baseline_free(run->baseline); }

static ExitStatus apply_baseline(Reporting *run, const duovue_migration *migration, duovue_report *report) {
    const DiffFlags *flags = run->flags;
    duovue_baseline_options options = {run->after_rewrite, flags->update_baseline, flags->show};
    duovue_status status = duovue_baseline_apply(run->baseline, migration, report, &options);
    if (status != DUOVUE_OK) arena_abandon(run->arena, status);
    if (!flags->update_baseline) return EXIT_CLEAN;
    interrupt_hold();
    int error = file_replace(run->arena, flags->baseline.ptr, run->baseline->text);
    interrupt_release();
    if (error) cli_error("cannot write %s: %s", flags->baseline.ptr, strerror(error));
    return error ? EXIT_TROUBLE : EXIT_CLEAN;
}

UseVec open_uses(const Reporting *run, int least, int gravest) {
    UseVec uses = {0};
    for (size_t file = 0; file < run->report->file_count; file++) {
        duovue_findings findings = findings_of(run, &run->report->files[file]);
        for (size_t i = 0; i < findings.count; i++) {
            const duovue_finding *found = &findings.items[i];
            bool is_wanted = (int)found->severity >= least && (int)found->severity <= gravest;
            if (is_wanted && !found->suppressed && !found->in_baseline) VEC_PUSH(run->arena, &uses, (Use){found, file});
        }
    }
    return uses;
}

static bool fails(const Reporting *run) {
    for (int severity = run->flags->fail_on; severity < SEVERITY_COUNT; severity++)
        if (run->totals.open[severity]) return true;
    return false;
}

ExitStatus reporting_write(Reporting *run, const duovue_migration *migration, duovue_report *report, bool after_rewrite,
                           ExitStatus status) {
    static Format *const formats[] = {
        [FORMAT_TEXT] = write_text,          [FORMAT_JSON] = write_json, [FORMAT_SARIF] = write_annotations,
        [FORMAT_GITHUB] = write_annotations, [FORMAT_HTML] = write_html, [FORMAT_PATCH] = write_patch,
    };
    run->report = report;
    run->after_rewrite = after_rewrite;
    if (run->baseline) status = exit_worst(status, apply_baseline(run, migration, report));
    run->complete = status != EXIT_TROUBLE;
    run->totals = totals_of(report, after_rewrite);
    if (fails(run)) status = exit_worst(status, EXIT_FINDINGS);
    return exit_worst(status, formats[run->flags->format](run));
}
