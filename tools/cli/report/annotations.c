#include "tools/cli/report/annotations.h"

#include "tools/cli/report/json.h"
#include "tools/cli/source.h"
#include "tools/cli/terminal.h"
#include "tools/files/paths.h"

static const char *const SARIF_LEVELS[] = {"note", "warning", "error"};
static const char *const GITHUB_LEVELS[] = {"notice", "warning", "error"};

AnnotationLevel annotation_level_of(duovue_severity severity) {
    if (severity >= DUOVUE_SEVERITY_CHANGE) return LEVEL_ERROR;
    return severity == DUOVUE_SEVERITY_DEPENDS ? LEVEL_WARNING : LEVEL_NOTE;
}

/* ---- SARIF ---- */

/* In a SARIF message, braces make placeholders and `[a](b)` makes a link. */
static void put_sarif_message(Buf *buf, Str text) {
    bool looks_like_link = str_find(text, STR("]("), 0) != STR_NOT_FOUND;
    if (looks_like_link || str_has_byte(text, '{') || str_has_byte(text, '}')) {
        Buf literal = buf_new(buf->arena, 2 * text.len);
        for (size_t i = 0; i < text.len; i++) {
            char c = text.ptr[i];
            if (c == '{' || c == '}') buf_put_char(&literal, c);
            if (looks_like_link && (c == '[' || c == ']')) buf_put_char(&literal, '\\');
            buf_put_char(&literal, c);
        }
        text = buf_str(&literal);
    }
    BUF_PUT(buf, "{\"text\":");
    json_put_text(buf, text);
    buf_put_char(buf, '}');
}

static bool is_plain_in_uri(unsigned char byte) {
    return ascii_is_word(byte) || byte == '/' || byte == '.' || byte == '-' || byte == '~' || byte == '@';
}

static void put_sarif_result(Buf *buf, const Annotation *annotation) {
    BUF_PUT(buf, ",\n{\"ruleId\":");
    json_put_text(buf, str_of(annotation->rule));
    JSON_PUT_TEXT(buf, "level", str_of(SARIF_LEVELS[annotation->level]));
    BUF_PUT(buf, ",\"message\":");
    put_sarif_message(buf, annotation->message);
    BUF_PUT(buf, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    if (STR_STARTS(annotation->path, "/")) BUF_PUT(buf, "file://");
    put_percent_encoded(buf, path_without_dot(annotation->path), is_plain_in_uri);
    BUF_PUT(buf, "\"},\"region\":{\"startLine\":");
    /* GitHub needs a line, even for what concerns the whole file. */
    buf_put_int(buf, annotation->start.line ? annotation->start.line : 1);
    if (annotation->start.line) JSON_PUT_NUMBER(buf, "startColumn", annotation->start.column);
    if (annotation->start.line && annotation->end.line) {
        JSON_PUT_NUMBER(buf, "endLine", annotation->end.line);
        JSON_PUT_NUMBER(buf, "endColumn", annotation->end.column);
    }
    BUF_PUT(buf, "}}}]}");
}

static void put_sarif_rule(Buf *buf, const duovue_rule *rule) {
    BUF_PUT(buf, "\n{\"id\":");
    json_put_text(buf, str_of(rule->name));
    BUF_PUT(buf, ",\"shortDescription\":");
    put_sarif_message(buf, str_of(rule->summary));
    BUF_PUT(buf, ",\"fullDescription\":");
    put_sarif_message(buf, str_of(rule->explanation));
    BUF_PUT(buf, ",\"help\":");
    put_sarif_message(
        buf, STR_CAT(buf->arena, STR("Vue 2:\n"), str_of(rule->before), STR("\n\nVue 3:\n"), str_of(rule->after)));
    buf_printf(buf, ",\"defaultConfiguration\":{\"level\":\"%s\"}}", SARIF_LEVELS[annotation_level_of(rule->severity)]);
}

/* ---- GitHub ---- */

static bool is_plain_in_message(unsigned char byte) { return byte != '%' && byte != '\n'; }
static bool is_plain_in_property(unsigned char byte) { return byte != '%' && byte != ':' && byte != ','; }

static void put_github_command(Buf *buf, const Annotation *annotation) {
    duovue_position start = annotation->start, end = annotation->end;
    Buf visible = buf_new(buf->arena, annotation->message.len + annotation->path.len);
    put_visible(&visible, path_without_dot(annotation->path));
    buf_printf(buf, "::%s file=", GITHUB_LEVELS[annotation->level]);
    put_percent_encoded(buf, buf_str(&visible), is_plain_in_property);
    if (start.line) buf_printf(buf, ",line=%u,endLine=%u", start.line, end.line ? end.line : start.line);
    /* GitHub takes columns only within one line. */
    if (start.line && end.line == start.line) buf_printf(buf, ",col=%u,endColumn=%u", start.column, end.column);
    buf_printf(buf, ",title=%s::", annotation->rule);
    visible.len = 0;
    put_visible_lines(&visible, annotation->message);
    put_percent_encoded(buf, buf_str(&visible), is_plain_in_message);
    buf_put_char(buf, '\n');
}

/* ---- Both ---- */

void annotation_put(Buf *part, AnnotationFormat format, const Annotation *annotation) {
    Annotation placed = *annotation;
    /* A preprocessor's HTML is no file that a reviewer has, and its lines are not the template's. */
    if (STR_ENDS(placed.path, PREPROCESSED_SUFFIX)) {
        placed.path.len -= sizeof PREPROCESSED_SUFFIX - 1;
        placed.start = placed.end = (duovue_position){0};
    }
    if (format == ANNOTATE_SARIF) {
        put_sarif_result(part, &placed);
    } else {
        put_github_command(part, &placed);
    }
}

void annotation_put_diagnostic(Buf *part, AnnotationFormat format, Str path, const duovue_diagnostic *diagnostic,
                               bool is_tip) {
    annotation_put(part, format,
                   &(Annotation){path, diagnostic->name, is_tip ? LEVEL_WARNING : LEVEL_ERROR, diagnostic->message,
                                 diagnostic->start, diagnostic->end});
}

void annotation_log_begin(AnnotationLog *log, Arena *arena) {
    if (log->format != ANNOTATE_SARIF) return;
    Buf head = buf_new(arena, 1024);
    BUF_PUT(&head, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\",\"runs\":[{"
                   "\"tool\":{\"driver\":{\"name\":\"duovue\",\"version\":\"" DUOVUE_VERSION "\",\"rules\":[");
    for (size_t i = 0; log->describes_rules && i < duovue_rule_count(); i++) {
        if (i) buf_put_char(&head, ',');
        put_sarif_rule(&head, duovue_rule_at(i));
    }
    BUF_PUT(&head, "]}},\"columnKind\":\"utf16CodeUnits\",\"results\":[");
    terminal_write(STREAM_OUT, buf_str(&head));
}

void annotation_log_join(AnnotationLog *log, Buf *part) {
    if (log->format == ANNOTATE_SARIF) json_join_items(part, &log->started);
}

void annotation_log_end(AnnotationLog *log, bool complete) {
    if (log->format != ANNOTATE_SARIF) return;
    terminal_write(STREAM_OUT, STR("\n],\"invocations\":[{\"executionSuccessful\":"));
    terminal_write(STREAM_OUT, complete ? STR("true}]}]}\n") : STR("false}]}]}\n"));
}
