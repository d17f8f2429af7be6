#include "tools/migrate/review/suppressions.h"

typedef enum { SWITCH_NONE, SWITCH_NEXT_LINE, SWITCH_OFF, SWITCH_ON } SwitchKind;

typedef struct {
    SwitchKind kind;
    Span span; /* in the file: the comment's end, or what a SWITCH_NEXT_LINE covers */
    Str rules;
} Switch;

typedef struct {
    Arena *arena;
    Str text;
    VEC(Switch) switches;
    uint32_t open; /* the first switch that a start tag may still extend */
    size_t line_end, next_line_end;
} Scan;

static Str next_word(Str *text) {
    size_t start = 0;
    while (start < text->len && (is_html_space(text->ptr[start]) || text->ptr[start] == ',')) start++;
    size_t end = start;
    while (end < text->len && !is_html_space(text->ptr[end]) && text->ptr[end] != ',') end++;
    Str word = str_slice(*text, start, end);
    *text = str_from(*text, end);
    return word;
}

static SwitchKind take_kind(Str *text) {
    Str word = next_word(text);
    if (STR_IS(word, "duovue-disable-next-line")) return SWITCH_NEXT_LINE;
    return STR_IS(word, "duovue-disable") ? SWITCH_OFF : STR_IS(word, "duovue-enable") ? SWITCH_ON : SWITCH_NONE;
}

bool is_suppression_comment(Str text) { return take_kind(&text) != SWITCH_NONE; }

/* What the comments so far say about one rule, or about all. */
typedef struct {
    uint32_t switched_at, until; /* `until` is where its next-line switches end */
    bool is_off;
} Setting;

static void apply_switch(Setting *setting, const Switch *passed) {
    if (passed->kind == SWITCH_NEXT_LINE)
        setting->until = passed->span.end;
    else
        *setting = (Setting){passed->span.start, setting->until, passed->kind == SWITCH_OFF};
}

/* A name that is no rule switches nothing, so a misspelled one leaves its finding in sight. */
static void pass_switch(Arena *arena, const Switch *passed, Setting *all, Map *by_rule) {
    Str text = passed->rules, word = next_word(&text);
    if (!word.len || STR_STARTS(word, "--")) apply_switch(all, passed);
    for (; word.len && !STR_STARTS(word, "--"); word = next_word(&text)) {
        MapEntry *entry = map_entry(arena, by_rule, word, NULL);
        if (!entry->value) entry->value = ARENA_NEW(arena, Setting);
        apply_switch(entry->value, passed);
    }
}

/* The offset of the last byte of the line break, which is LF, CRLF or a lone CR. */
static size_t end_of_line(Str text, size_t from) {
    for (; from < text.len; from++)
        if (text.ptr[from] == '\n' || (text.ptr[from] == '\r' && !STR_STARTS(str_from(text, from), "\r\n")))
            return from;
    return text.len;
}

static void note_comment(Scan *scan, Span whole, Str text) {
    Switch found = {.kind = take_kind(&text), .span = {whole.end, whole.end}};
    if (!found.kind) return;
    found.rules = text;
    if (found.kind == SWITCH_NEXT_LINE) {
        if (whole.end > scan->line_end) {
            scan->line_end = end_of_line(scan->text, whole.end);
            scan->next_line_end = end_of_line(scan->text, scan->line_end + 1);
        }
        found.span.end = (uint32_t)scan->next_line_end;
    }
    VEC_PUSH(scan->arena, &scan->switches, found);
}

static void note_start_tag(Scan *scan, Span tag) {
    while (scan->open < scan->switches.len && scan->switches.items[scan->open].span.end <= tag.start) scan->open++;
    bool leaves_line = tag.start < scan->next_line_end && tag.end > scan->next_line_end;
    for (uint32_t i = scan->open; leaves_line && i < scan->switches.len; i++)
        if (scan->switches.items[i].kind == SWITCH_NEXT_LINE) scan->switches.items[i].span.end = tag.end;
}

static void mark_findings(const Scan *scan, Span block, duovue_finding *findings, size_t count) {
    Setting all = {0};
    Map by_rule = {0};
    for (size_t i = 0, next = 0; scan->switches.len && i < count && findings[i].side == DUOVUE_DIALECT_VUE3; i++) {
        uint32_t offset = findings[i].start.offset;
        if (offset < block.start || offset > block.end) continue;
        for (; next < scan->switches.len && scan->switches.items[next].span.start <= offset; next++)
            pass_switch(scan->arena, &scan->switches.items[next], &all, &by_rule);
        const Setting *own = map_get(&by_rule, str_of(findings[i].rule->name));
        if (!own) own = &all;
        const Setting *latest = own->switched_at > all.switched_at ? own : &all;
        findings[i].suppressed = latest->is_off || offset < own->until || offset < all.until;
    }
}

static Str without_marks(Str comment, Str closing, size_t opening_length) {
    comment = str_from(comment, opening_length < comment.len ? opening_length : comment.len);
    return str_ends_with(comment, closing) ? str_slice(comment, 0, comment.len - closing.len) : comment;
}

void suppress_in_markup(Arena *arena, const Markup *markup, duovue_finding *findings, size_t count) {
    Scan scan = {arena, .text = markup->text};
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        if (node->kind == NODE_ELEMENT) note_start_tag(&scan, node->start_tag);
        if (node->kind == NODE_COMMENT)
            note_comment(&scan, node->span, without_marks(str_span(scan.text, node->span), STR("-->"), strlen("<!--")));
    }
    mark_findings(&scan, markup->root.span, findings, count);
}

static void suppress_in_code(Scan scan, Span block, const Span *comments, size_t comment_count,
                             duovue_finding *findings, size_t count) {
    for (size_t i = 0; i < comment_count; i++) {
        if (comments[i].start < block.start || comments[i].end > block.end) continue;
        Str text = without_marks(str_span(scan.text, comments[i]), STR("*/"), strlen("//"));
        note_comment(&scan, comments[i], str_from(text, STR_STARTS(text, "*")));
    }
    mark_findings(&scan, block, findings, count);
}

void suppress_in_document(Arena *arena, const Document *document, duovue_finding *findings, size_t count) {
    Scan scan = {arena, .text = document->text};
    const Program *program = &document->program;
    if (document->markup) suppress_in_markup(arena, document->markup, findings, count);
    suppress_in_code(scan, program->plain.span, program->comments.items, program->comments.len, findings, count);
    suppress_in_code(scan, program->setup.span, program->comments.items, program->comments.len, findings, count);
    for (uint32_t i = 0; i < document->styles.len; i++) {
        const CssSheet *sheet = &document->styles.items[i].sheet;
        suppress_in_code(scan, sheet->span, sheet->comments.items, sheet->comments.len, findings, count);
    }
}
