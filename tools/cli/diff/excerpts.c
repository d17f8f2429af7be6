#include "tools/cli/diff/excerpts.h"

#include <stdlib.h>

#include "core/base/json.h"
#include "core/base/map.h"
#include "tools/files/search.h"

enum { CONTEXT_LINES = 2, MOST_MARKED_LINES = 8 };

typedef VEC(Span) SpanVec;

static bool ends_line(Str text, size_t at) {
    return text.ptr[at] == '\n' || (text.ptr[at] == '\r' && (at + 1 == text.len || text.ptr[at + 1] != '\n'));
}

static uint32_t count_line_ends(Str text, size_t start, size_t end) {
    uint32_t count = 0;
    for (size_t at = start; at < end; at++) count += ends_line(text, at);
    return count;
}

static size_t line_start(Str text, size_t at, uint32_t lines_back) {
    while (at && !(ends_line(text, at - 1) && !lines_back--)) at--;
    return at;
}

static size_t line_end(Str text, size_t at, uint32_t lines_on) {
    while (at < text.len && !(ends_line(text, at) && !lines_on--)) at++;
    return at;
}

/* From the start of the block's first line. Empty when the text has no template. */
static Span template_span(Job *job, const duovue_file_report *file, const duovue_finding *found) {
    Str text = found->text;
    bool is_own = str_equal(found->path, file->path) || str_equal(found->path, file->old_path);
    InputKind kind = input_kind(found->path);
    if (!file->is_template) return span_of(0, 0);
    if (!is_own || kind == INPUT_BARE || (kind == INPUT_UNKNOWN && !input_looks_like_component(job->compiler, text)))
        return span_of(0, text.len);
    const duovue_blocks *split = duovue_split(job->compiler, text, DUOVUE_DIALECT_VUE3);
    for (size_t i = 0; i < split->block_count; i++) {
        const duovue_block *block = &split->blocks[i];
        if (!STR_IS(block->type, "template")) continue;
        size_t end = str_find_byte(text, '>', block->content.end);
        return span_of(line_start(text, block->start_tag.start, 0), end == STR_NOT_FOUND ? text.len : end + 1);
    }
    return span_of(0, 0);
}

static Span context_of(const duovue_finding *found) {
    uint32_t marked = found->end.line > found->start.line ? found->end.line - found->start.line : 0;
    if (marked > MOST_MARKED_LINES) marked = MOST_MARKED_LINES;
    return span_of(line_start(found->text, found->start.offset, CONTEXT_LINES),
                   line_end(found->text, found->start.offset, marked + CONTEXT_LINES));
}

static int compare_starts(const void *left, const void *right) {
    const Span *a = left, *b = right;
    return (a->start > b->start) - (a->start < b->start);
}

static SpanVec shown_spans(Arena *arena, duovue_findings findings, Str path, Span template) {
    SpanVec spans = {0};
    if (!span_is_empty(template)) VEC_PUSH(arena, &spans, template);
    uint32_t last_line = 0;
    for (size_t i = 0; i < findings.count; i++) {
        const duovue_finding *found = &findings.items[i];
        uint32_t at = found->start.offset;
        if (found->suppressed || at > found->text.len || !str_equal(found->path, path)) continue;
        if ((at >= template.start && at < template.end) || found->start.line == last_line) continue;
        last_line = found->start.line;
        VEC_PUSH(arena, &spans, context_of(found));
    }
    if (spans.len) qsort(spans.items, spans.len, sizeof(Span), compare_starts);
    return spans;
}

static void put_excerpt(Buf *out, Job *job, const duovue_file_report *file, duovue_findings findings,
                        const duovue_finding *first) {
    Str text = first->text;
    Span template = template_span(job, file, first);
    BUF_PUT(out, "{\"path\":");
    json_put_text(out, first->path);
    if (!span_is_empty(template)) {
        JSON_PUT_NUMBER(out, "templateStart", 1 + count_line_ends(text, 0, template.start));
        JSON_PUT_NUMBER(out, "templateEnd", 1 + count_line_ends(text, 0, template.end));
    }
    BUF_PUT(out, ",\"parts\":[");
    SpanVec spans = shown_spans(job->scratch, findings, first->path, template);
    for (uint32_t i = 0, line = 1, counted = 0; i < spans.len;) {
        if (i) buf_put_char(out, ',');
        Span part = spans.items[i++];
        for (; i < spans.len && spans.items[i].start <= part.end; i++)
            if (spans.items[i].end > part.end) part.end = spans.items[i].end;
        line += count_line_ends(text, counted, part.start);
        counted = part.start;
        BUF_PUT(out, "{\"text\":");
        json_put_text(out, str_span(text, part));
        JSON_PUT_NUMBER(out, "line", line);
        buf_put_char(out, '}');
    }
    BUF_PUT(out, "]}");
}

void put_excerpts(Buf *out, Job *job, const duovue_file_report *file, duovue_findings findings) {
    Map written = {0};
    buf_put_char(out, '[');
    for (size_t i = 0; i < findings.count; i++) {
        if (findings.items[i].suppressed || !map_add(job->scratch, &written, findings.items[i].path)) continue;
        if (written.len > 1) buf_put_char(out, ',');
        put_excerpt(out, job, file, findings, &findings.items[i]);
    }
    buf_put_char(out, ']');
}
