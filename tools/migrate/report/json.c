/* Findings and reports as JSON, for the command and for Node. Each file of a report takes one line. */
#include "core/base/json.h"

enum { PIECE_BYTES = 32 << 10 };

typedef struct {
    Arena arena;
    Buf out;
    const duovue_json_options *options;
    const duovue_report *report; /* or null, to write `findings` */
    duovue_findings findings;
} Writer;

static void flush(Writer *writer) {
    writer->options->write(writer->options->user, buf_str(&writer->out));
    writer->out.len = 0;
}

static void put_position(Buf *out, Str opening, duovue_position position) {
    if (position.offset == DUOVUE_NO_OFFSET) return;
    buf_put(out, opening);
    buf_put_int(out, position.column);
    JSON_PUT_NUMBER(out, "line", position.line);
    JSON_PUT_NUMBER(out, "offset", position.utf16_offset);
    buf_put_char(out, '}');
}

static void put_positions(Buf *out, const duovue_finding *found) {
    JSON_PUT_TEXT(out, "side", found->side == DUOVUE_DIALECT_VUE2 ? STR("vue2") : STR("vue3"));
    put_position(out, STR(",\"start\":{\"column\":"), found->start);
    put_position(out, STR(",\"end\":{\"column\":"), found->end);
}

static void put_lines_and_columns(Buf *out, const duovue_finding *found) {
    duovue_position start = found->start.line ? found->start : (duovue_position){.line = 1, .column = 1};
    duovue_position end = found->end.line ? found->end : start;
    JSON_PUT_NUMBER(out, "line", start.line);
    JSON_PUT_NUMBER(out, "column", start.column);
    JSON_PUT_NUMBER(out, "endLine", end.line);
    JSON_PUT_NUMBER(out, "endColumn", end.column);
}

static void put_finding(Buf *out, const duovue_json_options *options, Str path, const duovue_finding *found) {
    BUF_PUT(out, "{\"rule\":");
    json_put_text(out, str_of(found->rule->name));
    JSON_PUT_TEXT(out, "severity", str_of(duovue_severity_name(found->severity)));
    if (found->path.ptr && !str_equal(found->path, path)) JSON_PUT_TEXT(out, "file", found->path);
    (options->with_positions ? put_positions : put_lines_and_columns)(out, found);
    JSON_PUT_TEXT(out, "vue2", found->vue2);
    JSON_PUT_TEXT(out, "vue3", found->vue3);
    JSON_PUT_TEXT(out, "help", found->help);
    if (found->component.ptr) JSON_PUT_TEXT(out, "component", found->component);
    if (found->decided_by.ptr) JSON_PUT_TEXT(out, "decidedBy", found->decided_by);
    if (found->fixed && options->with_marks) BUF_PUT(out, ",\"fixable\":true");
    if (found->not_fixed && options->with_reasons) JSON_PUT_TEXT(out, "notFixed", str_of(found->not_fixed));
    if (found->in_baseline) BUF_PUT(out, ",\"baseline\":true");
    buf_put_char(out, '}');
}

static void put_findings(Writer *writer, Str path, duovue_findings findings) {
    buf_put_char(&writer->out, '[');
    for (size_t i = 0, written = 0; i < findings.count; i++) {
        if (findings.items[i].suppressed) continue;
        if (written++) buf_put_char(&writer->out, ',');
        put_finding(&writer->out, writer->options, path, &findings.items[i]);
        if (writer->out.len > PIECE_BYTES) flush(writer);
    }
    buf_put_char(&writer->out, ']');
}

static void put_file(Writer *writer, const duovue_file_report *file) {
    const duovue_json_options *options = writer->options;
    Buf *out = &writer->out;
    BUF_PUT(out, "\n{\"path\":");
    json_put_text(out, file->path);
    if (file->presence != DUOVUE_IN_BOTH)
        JSON_PUT_TEXT(out, "only", file->presence == DUOVUE_ONLY_BEFORE ? STR("before") : STR("after"));
    if (options->rest && file->is_rewritten) {
        size_t fixed = 0;
        for (size_t i = 0; i < file->findings.count; i++) fixed += file->findings.items[i].fixed;
        JSON_PUT_NUMBER(out, "fixed", fixed);
    }
    BUF_PUT(out, ",\"findings\":");
    put_findings(writer, file->path, options->rest ? file->rest : file->findings);
    if (options->more_members) {
        flush(writer);
        options->write(options->user, options->more_members(options->user, file));
    }
    buf_put_char(out, '}');
}

static void put_package(Buf *out, const duovue_package_report *package) {
    BUF_PUT(out, "{\"manifest\":");
    json_put_text(out, package->manifest);
    if (package->vue) JSON_PUT_NUMBER(out, "vue", package->vue);
    if (package->builder.ptr) JSON_PUT_TEXT(out, "builder", package->builder);
    JSON_PUT_TEXT(out, "vue2Whitespace",
                  package->vue2_whitespace == DUOVUE_WHITESPACE_CONDENSE ? STR("condense") : STR("preserve"));
    buf_put_char(out, '}');
}

static void put_report(Writer *writer) {
    const duovue_report *report = writer->report;
    Buf *out = &writer->out;
    BUF_PUT(out, "{\"version\":1,\"files\":[");
    for (size_t i = 0, written = 0; i < report->file_count; i++) {
        const duovue_file_report *file = &report->files[i];
        if (!file->is_template && !file->is_rewritten && !file->findings.count && !file->rest.count) continue;
        if (written++) buf_put_char(out, ',');
        put_file(writer, file);
    }
    BUF_PUT(out, "\n]");
    for (size_t i = 0; i < report->package_count; i++) {
        buf_put(out, i ? STR(",") : STR(",\"packages\":["));
        put_package(out, &report->packages[i]);
    }
    buf_put(out, report->package_count ? STR("]}\n") : STR("}\n"));
}

static void put_all(void *data) {
    Writer *writer = data;
    writer->out = buf_new(&writer->arena, 1024);
    if (writer->report)
        put_report(writer);
    else
        put_findings(writer, STR_NONE, writer->findings);
    flush(writer);
}

static duovue_status write_json(Writer *writer) {
    duovue_status status = arena_guard(&writer->arena, put_all, writer);
    arena_free(&writer->arena);
    return status;
}

duovue_status duovue_report_json(const duovue_report *report, const duovue_json_options *options) {
    return write_json(&(Writer){.options = options, .report = report});
}

duovue_status duovue_findings_json(duovue_findings findings, const duovue_json_options *options) {
    return write_json(&(Writer){.options = options, .findings = findings});
}
