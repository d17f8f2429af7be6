/* The report for a terminal: the plan, the findings if they are few or were asked for, and the totals. */
#include "tools/cli/diff/code.h"
#include "tools/cli/diff/prose.h"
#include "tools/cli/frame.h"
#include "tools/files/paths.h"

enum { LABEL_WIDTH = 9, FEW_FINDINGS = 12 };

typedef struct {
    const Reporting *run;
    int least; /* the lowest severity that is listed */
    bool lists_findings, lists_unpaired;
} Listing;

static void put_fact(Buf *out, const Reporting *run, Str label, Str text) {
    if (!text.len) return;
    BUF_PUT(out, "  ");
    put_styled(out, run->color, STYLE_BOLD, label);
    buf_put_repeated(out, ' ', LABEL_WIDTH - 2 - label.len);
    put_wrapped(out, text, LABEL_WIDTH, run->columns);
}

static void put_finding(Buf *out, const Reporting *run, const duovue_finding *found) {
    FrameSource source = {found->path, found->text, run->color};
    TextStyle style = severity_style(found->severity);
    put_headline(out, &source, found->start, style, str_of(duovue_severity_name(found->severity)),
                 str_of(found->rule->summary), str_of(found->rule->name));
    put_frame(out, &source, found->start, found->end, style);
    put_fact(out, run, STR("Vue 2"), found->vue2);
    put_fact(out, run, STR("Vue 3"), found->vue3);
    put_fact(out, run, STR("Child"), found->decided_by);
    put_fact(out, run, STR("Mend"), found->help);
    if (found->fixed) put_fact(out, run, STR("--fix"), STR("mends this"));
    /* In a plain scan, the reasons would double the length. */
    if (run->flags->fix) put_fact(out, run, STR("Left"), str_of(found->not_fixed));
    buf_put_char(out, '\n');
}

/* A file or a folder, by its whole path or by how that ends. */
static bool path_is_named(Str path, Str name) {
    for (size_t at = 0; name.len && (at = str_find(path, name, at)) != STR_NOT_FOUND; at++) {
        size_t end = at + name.len;
        bool ends = end == path.len || path.ptr[end] == '/' || STR_ENDS(name, "/");
        if (ends && (!at || path.ptr[at - 1] == '/')) return true;
    }
    return false;
}

static bool is_in_part(const duovue_finding *found, Str part) {
    if (STR_IS(part, "fixable")) return work_kind(found) == WORK_AUTOMATIC;
    if (STR_IS(part, "manual")) return work_kind(found) == WORK_MANUAL;
    if (STR_IS(part, "packages")) return work_kind(found) == WORK_PACKAGE;
    if (duovue_rule_named(part)) return str_equal(part, str_of(found->rule->name));
    part = path_without_dot(part);
    return path_is_named(found->path, part) || path_is_named(found->decided_by, part) ||
           str_equal(found->component, part);
}

static bool is_listed(const Listing *listing, const duovue_finding *found) {
    if (found->suppressed || found->in_baseline || (int)found->severity < listing->least) return false;
    const StrVec *parts = &listing->run->flags->listed_parts;
    for (size_t i = 0; i < parts->len; i++)
        if (is_in_part(found, parts->items[i])) return true;
    return !parts->len;
}

/* Goes below `--show` for a part that has nothing graver. Returns false if it has no finding at all. */
static bool reach_parts(Listing *listing) {
    UseVec uses = open_uses(listing->run, 0, DUOVUE_SEVERITY_ERROR);
    for (; listing->least >= 0; listing->least--)
        for (size_t i = 0; i < uses.len; i++)
            if (is_listed(listing, uses.items[i].found)) return true;
    return false;
}

static void put_file(void *user, Job *job) {
    const Listing *listing = user;
    const Reporting *run = listing->run;
    const duovue_file_report *file = &run->report->files[job->index];
    Buf *out = &job->out;
    if (file->presence != DUOVUE_IN_BOTH && file->is_template && listing->lists_unpaired) {
        put_styled(out, run->color, STYLE_BOLD, file->path);
        buf_printf(out, ": note: %s\n\n", describe_unpaired(file));
    }
    if (run->flags->code && has_code(file)) put_codes(out, run, job, file);
    duovue_findings findings = findings_of(run, file);
    for (size_t i = 0; listing->lists_findings && i < findings.count; i++)
        if (is_listed(listing, &findings.items[i])) put_finding(out, run, &findings.items[i]);
}

static Str file_name(void *user, size_t index) { return ((const Listing *)user)->run->report->files[index].path; }

static Listing choose_listing(const Reporting *run) {
    const DiffFlags *flags = run->flags;
    const Totals *totals = &run->totals;
    size_t shown = 0;
    for (int severity = flags->show; severity < SEVERITY_COUNT; severity++) shown += totals->open[severity];
    bool is_small = !flags->lists_causes && (shown <= FEW_FINDINGS || totals->compared == 1);
    bool few_unpaired = !flags->listed_parts.len && totals->only_before + totals->only_after <= FEW_FINDINGS;
    return (Listing){run, flags->show, flags->lists_all || flags->listed_parts.len || flags->code || is_small,
                     flags->lists_all || few_unpaired};
}

ExitStatus write_text(Reporting *run) {
    Listing listing = choose_listing(run);
    bool only_lists = run->flags->listed_parts.len;
    Buf out = buf_new(run->arena, 4096);
    if (!only_lists) put_plan(&out, run, listing.lists_findings);
    if (only_lists && !reach_parts(&listing)) BUF_PUT(&out, "No finding is in the part that --list names.\n\n");
    terminal_write(STREAM_OUT, buf_str(&out));

    PoolPlan plan = {run->report->file_count, run->flags->input.jobs, put_file, NULL, file_name, &listing};
    ExitStatus status = pool_run(&plan);

    out.len = 0;
    if (!only_lists) put_lesser_severities(&out, run);
    if (!listing.lists_findings)
        put_wrapped(&out,
                    STR("--list all gives every finding in full, and --list RULE or --list PATH some of them. "
                        "--list causes names every cause."),
                    0, run->columns);
    put_totals(&out, run);
    terminal_write(STREAM_OUT, buf_str(&out));
    return status;
}
