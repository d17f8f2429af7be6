/* Comments that switch findings off:
 *
 *     <!-- duovue-disable-next-line RULE... -- reason -->
 *     <!-- duovue-disable RULE... -->  and  <!-- duovue-enable RULE... -->
 *
 * The first covers the next line, and all of a start tag that opens on it, since no comment can stand inside
 * a tag. They are found with the tokenizer, so they work when the build drops comments. */
#include "core/html/tokenizer.h"
#include "tools/migrate/compare/diff.h"

typedef enum { SWITCH_NONE, SWITCH_NEXT_LINE, SWITCH_OFF, SWITCH_ON } SwitchKind;

typedef struct {
    SwitchKind kind;
    Span span; /* in the file: the comment's end, or what a SWITCH_NEXT_LINE covers */
    Str rules;
} Switch;

typedef struct {
    Diff *diff;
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

static void on_comment(void *user, Span whole, Span inside) {
    Scan *scan = user;
    Str text = str_span(scan->text, inside);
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
    VEC_PUSH(scan->diff->arena, &scan->switches, found);
}

static duovue_scan on_start(void *user, const duovue_tag *tag) {
    Scan *scan = user;
    while (scan->open < scan->switches.len && scan->switches.items[scan->open].span.end <= tag->span.start)
        scan->open++;
    bool leaves_line = tag->span.start < scan->next_line_end && tag->span.end > scan->next_line_end;
    for (uint32_t i = scan->open; leaves_line && i < scan->switches.len; i++)
        if (scan->switches.items[i].kind == SWITCH_NEXT_LINE) scan->switches.items[i].span.end = tag->span.end;
    return 0;
}

void apply_suppressions(Diff *diff, duovue_finding *findings, size_t count) {
    static const duovue_token_handlers HANDLERS = {.start = on_start, .comment = on_comment};
    const TemplateSource *source = &diff->newer.source;
    size_t comment = find_rare(source->text, STR("!--"), 0);
    if (comment == STR_NOT_FOUND || str_find(source->text, STR("duovue-disable"), comment) == STR_NOT_FOUND) return;
    Scan scan = {diff, .text = source->text};
    Compilation compilation = diff->newer.compilation;
    compilation.source = source->text;
    tokenize(&compilation, &(TokenizeRequest){DUOVUE_DIALECT_VUE3, span_of(0, source->text.len),
                                              diff->newer.options.delimiters, .handlers = &HANDLERS, .user = &scan});
    Setting all = {0};
    Map by_rule = {0};
    for (size_t i = 0, next = 0; i < count && findings[i].side == DUOVUE_DIALECT_VUE3; i++) {
        if (findings[i].start.offset < source->span.start) continue;
        uint32_t offset = findings[i].start.offset - source->span.start;
        for (; next < scan.switches.len && scan.switches.items[next].span.start <= offset; next++)
            pass_switch(diff->arena, &scan.switches.items[next], &all, &by_rule);
        const Setting *own = map_get(&by_rule, str_of(findings[i].rule->name));
        if (!own) own = &all;
        const Setting *latest = own->switched_at > all.switched_at ? own : &all;
        findings[i].suppressed = latest->is_off || offset < own->until || offset < all.until;
    }
}
