/* The text report's opening plan and closing totals. Each part names its largest causes and counts the others. */
#include <stdlib.h>

#include "tools/cli/diff/formats.h"
#include "tools/cli/diff/prose.h"

enum { COUNT_WIDTH = 7, INDENT = COUNT_WIDTH + 2, NAMED_COMPONENTS = 4, NAMED_RULES = 4 };

typedef struct {
    const char *title, *list; /* the heading, and the word that `--list` takes */
    TextStyle style;
    size_t named_causes;
} Part;

static const Part PARTS[WORK_KINDS] = {
    [WORK_AUTOMATIC] = {"--fix mends", "fixable", STYLE_GREEN, 5},
    [WORK_MANUAL] = {"Needs a person", "manual", STYLE_YELLOW, 8},
    [WORK_PACKAGE] = {"Packages to change", "packages", STYLE_CYAN, 6},
};

static void put_heading(Buf *out, const Reporting *run, TextStyle style, const char *title, UseVec uses) {
    size_t files = count_files(uses);
    put_styled(out, run->color, style, str_of(title));
    buf_printf(out, ": %u in %zu file%s", uses.len, files, plural(files));
}

static void put_note(Buf *out, const Reporting *run, const Buf *note) {
    buf_put_repeated(out, ' ', INDENT);
    put_style(out, run->color, STYLE_DIM);
    put_wrapped(out, buf_str(note), INDENT, run->columns);
    put_style(out, run->color, STYLE_PLAIN);
}

static void put_cause(Buf *out, const Reporting *run, const Cause *cause) {
    Buf line = buf_new(out->arena, 256);
    if (cause->subject.ptr) buf_printf(&line, "%.*s: ", STR_ARG(cause->subject));
    bool is_error = cause->severity == DUOVUE_SEVERITY_ERROR;
    buf_printf(&line, "%s [%s%s]", cause->rule->summary, cause->rule->name, is_error ? ", error" : "");
    put_style(out, run->color, STYLE_BOLD);
    buf_printf(out, "%*u  ", COUNT_WIDTH, cause->uses.len);
    put_style(out, run->color, STYLE_PLAIN);
    put_wrapped(out, buf_str(&line), INDENT, run->columns);
}

static int compare_counts(const void *left, const void *right) {
    const MapEntry *a = left, *b = right;
    if (a->number != b->number) return a->number > b->number ? -1 : 1;
    return str_compare(a->key, b->key);
}

static void put_components(Buf *out, const Reporting *run, const Cause *cause) {
    Map counts = {0};
    for (size_t i = 0; i < cause->uses.len; i++) {
        Str component = cause->uses.items[i].found->component;
        if (component.len) map_entry(out->arena, &counts, component, NULL)->number++;
    }
    if (!counts.len) return;
    qsort(counts.items, counts.len, sizeof(MapEntry), compare_counts);
    Buf note = buf_new(out->arena, 256);
    for (size_t i = 0; i < counts.len && i < NAMED_COMPONENTS; i++)
        buf_printf(&note, "%s<%.*s> %zu", i ? ", " : "on ", STR_ARG(counts.items[i].key), counts.items[i].number);
    if (counts.len > NAMED_COMPONENTS) buf_printf(&note, ", and %u more", counts.len - NAMED_COMPONENTS);
    put_note(out, run, &note);
}

static void put_advice(Buf *out, const Reporting *run, const Cause *cause) {
    const duovue_finding *first = cause->uses.items[0].found;
    size_t files = count_files(cause->uses);
    Buf note = buf_new(out->arena, 256);
    if (cause->kind == WORK_MANUAL && cause->subject.ptr) {
        buf_printf(&note, "one cause, %u uses in %zu file%s: ", cause->uses.len, files, plural(files));
    } else if (cause->kind == WORK_MANUAL) {
        if (cause->uses.len > 1) buf_printf(&note, "in %zu file%s, as ", files, plural(files));
        buf_printf(&note, "at %.*s, line %u: ", STR_ARG(first->path), first->start.line ? first->start.line : 1);
    }
    buf_put(&note, first->help);
    put_note(out, run, &note);
    if (!cause->subject.ptr && cause->uses.len > NAMED_COMPONENTS) put_components(out, run, cause);
}

typedef void NoteWriter(Buf *out, const Reporting *run, const Cause *cause);

static void put_causes(Buf *out, const Reporting *run, CauseVec causes, size_t named, NoteWriter *put_its_note) {
    if (run->flags->lists_causes || causes.len == named + 1) named = causes.len;
    size_t others = 0;
    for (size_t i = 0; i < causes.len; i++) {
        if (i >= named) {
            others += causes.items[i].uses.len;
            continue;
        }
        put_cause(out, run, &causes.items[i]);
        if (put_its_note) put_its_note(out, run, &causes.items[i]);
    }
    if (others) buf_printf(out, "%*zu  from %zu more causes\n", COUNT_WIDTH, others, causes.len - named);
    buf_put_char(out, '\n');
}

static void put_work(Buf *out, const Reporting *run, WorkKind kind, UseVec shown, bool findings_follow) {
    UseVec uses = {0};
    for (size_t i = 0; i < shown.len; i++)
        if (work_kind(shown.items[i].found) == kind) VEC_PUSH(out->arena, &uses, shown.items[i]);
    if (!uses.len) return;
    const Part *part = &PARTS[kind];
    put_heading(out, run, part->style, part->title, uses);
    if (!findings_follow) buf_printf(out, " (--list %s)", part->list);
    buf_put_char(out, '\n');
    put_causes(out, run, causes_of(out->arena, uses), part->named_causes,
               kind == WORK_AUTOMATIC || findings_follow ? NULL : put_advice);
}

static void put_fixed(Buf *out, const Reporting *run) {
    UseVec uses = {0};
    for (size_t file = 0; file < run->report->file_count; file++) {
        duovue_findings findings = run->report->files[file].findings;
        for (size_t i = 0; i < findings.count; i++)
            if (findings.items[i].fixed) VEC_PUSH(out->arena, &uses, (Use){&findings.items[i], file});
    }
    if (!uses.len) return;
    put_heading(out, run, STYLE_GREEN, run->flags->dry_run ? "would fix" : "fixed", uses);
    buf_put_char(out, '\n');
    put_causes(out, run, causes_by_rule(out->arena, uses), PARTS[WORK_AUTOMATIC].named_causes, NULL);
}

void put_plan(Buf *out, const Reporting *run, bool findings_follow) {
    UseVec shown = open_uses(run, run->flags->show, DUOVUE_SEVERITY_ERROR);
    bool has_plan = shown.len > (findings_follow ? 1 : 0);
    if (has_plan || run->report->package_count) {
        StrVec sentences = describe_run(run);
        for (size_t i = 0; i < sentences.len; i++) put_wrapped(out, sentences.items[i], 0, run->columns);
        buf_put_char(out, '\n');
    }
    if (run->after_rewrite) put_fixed(out, run);
    for (WorkKind kind = 0; has_plan && kind < WORK_KINDS; kind++) put_work(out, run, kind, shown, findings_follow);
}

void put_lesser_severities(Buf *out, const Reporting *run) {
    for (int severity = run->flags->show - 1; severity >= 0; severity--) {
        UseVec uses = open_uses(run, severity, severity);
        if (!uses.len) continue;
        put_heading(out, run, severity_style(severity), duovue_severity_name(severity), uses);
        buf_printf(out, " (--show %s lists them)\n", duovue_severity_name(severity));
        put_causes(out, run, causes_by_rule(out->arena, uses), NAMED_RULES,
                   severity == DUOVUE_SEVERITY_COSMETIC ? NULL : put_components);
    }
}

static void put_count(Buf *out, const char *label, size_t count) {
    if (count) buf_printf(out, "%s: %zu\n", label, count);
}

void put_totals(Buf *out, const Reporting *run) {
    const Totals *totals = &run->totals;
    bool updated = run->flags->update_baseline;
    put_count(out, "Files only in the old tree", totals->only_before);
    put_count(out, "Files only in the new tree", totals->only_after);
    put_count(out, "Files that could not be read", run->report->unread_count);
    put_count(out, "Suppressed by comments", totals->suppressed);
    put_count(out, updated ? "Now in the baseline" : "In the baseline", totals->in_baseline);
    put_count(out, updated ? "Dropped from the baseline" : "Mended since the baseline (--update-baseline drops them)",
              run->baseline ? run->baseline->mended_count : 0);
    if (totals->fixable) {
        UseVec lesser = open_uses(run, 0, run->flags->show - 1);
        size_t unshown = 0;
        for (size_t i = 0; i < lesser.len; i++) unshown += lesser.items[i].found->fixed;
        buf_printf(out, "Fixable with --fix: %zu", totals->fixable);
        if (unshown) buf_printf(out, ", of which %zu below %s", unshown, duovue_severity_name(run->flags->show));
        buf_put_char(out, '\n');
    }
    put_styled(out, run->color, STYLE_BOLD, describe_totals(run));
    buf_put_char(out, '\n');
}
