/* Every file and every finding, for programs. Each file takes one line. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/report/json.h"
#include "tools/cli/terminal.h"

static void put_finding(Buf *out, const Reporting *run, const Finding *finding) {
    const duovue_finding *found = &finding->found;
    duovue_position start = found->start.line ? found->start : (duovue_position){.line = 1, .column = 1};
    duovue_position end = found->end.line ? found->end : start;
    BUF_PUT(out, "{\"rule\":");
    json_put_text(out, str_of(found->rule->name));
    JSON_PUT_TEXT(out, "severity", str_of(duovue_severity_name(found->severity)));
    if (finding->file.ptr) JSON_PUT_TEXT(out, "file", finding->file);
    JSON_PUT_NUMBER(out, "line", start.line);
    JSON_PUT_NUMBER(out, "column", start.column);
    JSON_PUT_NUMBER(out, "endLine", end.line);
    JSON_PUT_NUMBER(out, "endColumn", end.column);
    JSON_PUT_TEXT(out, "vue2", found->vue2);
    JSON_PUT_TEXT(out, "vue3", found->vue3);
    JSON_PUT_TEXT(out, "help", found->help);
    if (found->component.ptr) JSON_PUT_TEXT(out, "component", found->component);
    if (found->decided_by.ptr) JSON_PUT_TEXT(out, "decidedBy", found->decided_by);
    if (found->fixed) BUF_PUT(out, ",\"fixable\":true");
    if (found->not_fixed && gives_fix_reasons(run)) JSON_PUT_TEXT(out, "notFixed", str_of(found->not_fixed));
    if (finding->in_baseline) BUF_PUT(out, ",\"baseline\":true");
    buf_put_char(out, '}');
}

void put_findings_json(Buf *out, const Reporting *run, const Comparison *comparison) {
    BUF_PUT(out, ",\"findings\":[");
    for (size_t i = 0; i < comparison->findings.len; i++) {
        if (i) buf_put_char(out, ',');
        put_finding(out, run, &comparison->findings.items[i]);
    }
    buf_put_char(out, ']');
}

static void begin(Reporting *run) {
    (void)run;
    terminal_write(STREAM_OUT, STR("{\"version\":1,\"files\":["));
}

static void put_file(const Reporting *run, Job *job, const Comparison *comparison) {
    Buf *out = &job->out;
    BUF_PUT(out, ",\n{\"path\":");
    json_put_text(out, comparison->path);
    if (comparison->presence != IN_BOTH_TREES)
        JSON_PUT_TEXT(out, "only", comparison->presence == ONLY_BEFORE ? STR("before") : STR("after"));
    if (comparison->rewrite.real_path.ptr) JSON_PUT_NUMBER(out, "fixed", comparison->rewrite.fixed.len);
    put_findings_json(out, run, comparison);
    if (run->flags->code && comparison->presence == IN_BOTH_TREES) put_codes_json(out, run, job, comparison);
    buf_put_char(out, '}');
}

static void join(Reporting *run, Buf *part) { json_join_items(part, &run->started); }

static void end(Reporting *run, bool complete) {
    (void)run, (void)complete;
    terminal_write(STREAM_OUT, STR("\n]}\n"));
}

const Format JSON_FORMAT = {begin, put_file, join, end};
