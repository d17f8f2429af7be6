/* The report for people: grave findings in full, and the rest summed up at the end. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/diff/prose.h"
#include "tools/cli/frame.h"

enum { LABEL_WIDTH = 9 };

static void put_fact(Buf *out, const Reporting *run, Str label, Str text) {
    if (!text.len) return;
    BUF_PUT(out, "  ");
    put_styled(out, run->color, STYLE_BOLD, label);
    buf_put_repeated(out, ' ', LABEL_WIDTH - 2 - label.len);
    put_wrapped(out, text, LABEL_WIDTH, run->columns);
}

static void put_finding(Buf *out, const Reporting *run, Str path, const Finding *finding) {
    const duovue_finding *found = &finding->found;
    FrameSource source = {finding->file.ptr ? finding->file : path, finding->text, run->color};
    TextStyle style = severity_style(found->severity);
    put_headline(out, &source, found->start, style, str_of(duovue_severity_name(found->severity)),
                 str_of(found->rule->summary), str_of(found->rule->name));
    put_frame(out, &source, found->start, found->end, style);
    put_fact(out, run, STR("Vue 2"), found->vue2);
    put_fact(out, run, STR("Vue 3"), found->vue3);
    put_fact(out, run, STR("Child"), found->decided_by);
    put_fact(out, run, STR("Mend"), found->help);
    if (found->fixed) put_fact(out, run, STR("--fix"), STR("mends this"));
    if (gives_fix_reasons(run)) put_fact(out, run, STR("Left"), str_of(found->not_fixed));
    buf_put_char(out, '\n');
}

static void put_file(const Reporting *run, Job *job, const Comparison *comparison) {
    Buf *out = &job->out;
    if (comparison->presence != IN_BOTH_TREES) {
        put_styled(out, run->color, STYLE_BOLD, comparison->path);
        buf_printf(out, ": note: only in the %s tree, so not compared\n\n",
                   comparison->presence == ONLY_BEFORE ? "old" : "new");
        return;
    }
    if (run->flags->code) put_codes(out, run, job, comparison);
    for (size_t i = 0; i < comparison->findings.len; i++)
        if (finding_is_shown(run, &comparison->findings.items[i]))
            put_finding(out, run, comparison->path, &comparison->findings.items[i]);
}

static void end(Reporting *run, bool complete) {
    (void)complete;
    Buf out = buf_new(run->arena, 4096);
    put_totals(&out, run);
    terminal_write(STREAM_OUT, buf_str(&out));
}

const Format TEXT_FORMAT = {.put_file = put_file, .end = end};
