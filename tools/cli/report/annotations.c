#include "tools/cli/report/annotations.h"

#include "tools/cli/report/sarif.h"
#include "tools/cli/terminal.h"
#include "tools/files/paths.h"
#include "tools/files/template_file.h"
#include "tools/migrate/report/baseline.h"

static const char *const GITHUB_LEVELS[] = {"notice", "warning", "error"};

AnnotationLevel annotation_level_of(duovue_severity severity) {
    if (severity >= DUOVUE_SEVERITY_CHANGE) return LEVEL_ERROR;
    return severity == DUOVUE_SEVERITY_DEPENDS ? LEVEL_WARNING : LEVEL_NOTE;
}

Annotation annotation_of_diagnostic(Arena *arena, Str path, Str text, const duovue_diagnostic *diagnostic,
                                    bool is_tip) {
    return (Annotation){str_copy(arena, path),
                        diagnostic->name,
                        is_tip ? LEVEL_WARNING : LEVEL_ERROR,
                        str_copy(arena, diagnostic->message),
                        diagnostic->start,
                        diagnostic->end,
                        .key = baseline_key(arena, diagnostic->name, text, diagnostic->start, diagnostic->end)};
}

void annotation_log_add(AnnotationLog *log, Arena *arena, const Annotation *annotation) {
    Annotation placed = *annotation;
    /* A preprocessor's HTML is no file that a reviewer has, and its lines are not the template's. */
    if (STR_ENDS(placed.path, PREPROCESSED_SUFFIX)) {
        placed.path.len -= sizeof PREPROCESSED_SUFFIX - 1;
        placed.start = placed.end = (duovue_position){0};
    }
    Str *texts[] = {&placed.path, &placed.message, &placed.key};
    for (size_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = str_copy(arena, *texts[i]);
    VEC_PUSH(arena, &log->levels[placed.level], placed);
}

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

/* GitHub shows ten annotations of each level for a step, and the rest only in its log. So the totals are a notice. */
static void write_github_commands(Arena *arena, AnnotationVec annotations, Str totals) {
    Buf line = buf_new(arena, 1024);
    for (size_t i = 0; i < annotations.len; i++) {
        put_github_command(&line, &annotations.items[i]);
        terminal_write(STREAM_OUT, buf_str(&line));
        line.len = 0;
    }
    if (annotations.len) buf_printf(&line, "::notice title=duovue::%.*s\n", STR_ARG(totals));
    terminal_write(STREAM_OUT, buf_str(&line));
}

void annotation_log_write(const AnnotationLog *log, Arena *arena, Str totals, bool complete) {
    AnnotationVec all = {0};
    for (int level = LEVEL_ERROR; level >= 0; level--)
        for (size_t i = 0; i < log->levels[level].len; i++) VEC_PUSH(arena, &all, log->levels[level].items[i]);
    if (log->format == ANNOTATE_SARIF)
        sarif_write(arena, all, complete);
    else
        write_github_commands(arena, all, totals);
}
