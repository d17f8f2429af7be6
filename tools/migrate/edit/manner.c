#include "tools/migrate/edit/manner.h"

#include "core/base/buf.h"

/* Looking back is bounded, so that a file of one long line stays linear. A few samples tell a file's habits. */
enum { LONGEST_LINE = 4096, MOST_NODES_SAMPLED = 2000 };

uint32_t line_start_at(Str text, uint32_t at) {
    uint32_t start = at;
    while (start && at - start < LONGEST_LINE && !is_line_end_at(text, start - 1)) start--;
    return start;
}

uint32_t skip_blanks(Str text, uint32_t at) {
    while (at < text.len && (text.ptr[at] == ' ' || text.ptr[at] == '\t')) at++;
    return at;
}

Str indentation_at(Str text, uint32_t at) {
    uint32_t start = line_start_at(text, at);
    return str_slice(text, start, skip_blanks(text, start));
}

bool starts_line(Str text, uint32_t at) { return skip_blanks(text, line_start_at(text, at)) == at; }

static uint32_t next_line_start(Str text, uint32_t line_end) {
    return line_end + (STR_STARTS(str_from(text, line_end), "\r\n") ? 2 : line_end < text.len);
}

/* Whether the line before a line's start is blank, or opens a block. */
static bool follows_break(Str text, uint32_t start) {
    uint32_t feeds = 0;
    for (; start && is_html_space(text.ptr[start - 1]); start--) feeds += text.ptr[start - 1] == '\n';
    return !start || feeds > 1 || text.ptr[start - 1] == '{' || text.ptr[start - 1] == '>';
}

Span span_of_own_lines(Str text, Span span) {
    uint32_t end = skip_blanks(text, span.end);
    if (!starts_line(text, span.start) || !is_line_end_at(text, end)) return (Span){span.start, end};
    Span lines = {line_start_at(text, span.start), next_line_start(text, end)};
    uint32_t next = skip_blanks(text, lines.end);
    if (is_line_end_at(text, next) && follows_break(text, lines.start)) lines.end = next_line_start(text, next);
    return lines;
}

/* ---- Habits ---- */

const Manner DEFAULT_MANNER = {STR_INIT("\n"), STR_INIT("  "), FACT_NO, FACT_NO, FACT_YES};

typedef struct {
    int double_quotes, semicolons, trailing_commas; /* the cases for, less those against */
    Str level;
} Tally;

static Fact verdict(int balance) { return balance > 0 ? FACT_YES : balance < 0 ? FACT_NO : FACT_UNKNOWN; }

static void note_level(Tally *tally, Str text, uint32_t outer_at, uint32_t inner_at) {
    Str outer = indentation_at(text, outer_at), inner = indentation_at(text, inner_at);
    if (inner.len > outer.len) tally->level = str_from(inner, outer.len);
}

static void tally_node(Tally *tally, Str text, const JsNode *node) {
    switch (node->kind) {
    case JS_STRING: tally->double_quotes += text.ptr[node->span.start] == '"' ? 1 : -1; break;
    case JS_IMPORT:
    case JS_EXPRESSION_STATEMENT:
    case JS_RETURN: tally->semicolons += text.ptr[node->span.end - 1] == ';' ? 1 : -1; break;
    case JS_OBJECT:
    case JS_BLOCK:
        if (!node->first || !starts_line(text, node->first->span.start)) break;
        if (!tally->level.ptr) note_level(tally, text, node->span.start, node->first->span.start);
        if (node->kind == JS_OBJECT) tally->trailing_commas += node->flags & JS_TRAILING_COMMA ? 1 : -1;
        break;
    default: break;
    }
}

Manner manner_of(const Document *document) {
    Str text = document->text;
    Tally tally = {0};
    const JsNode *roots[] = {document->program.plain.root, document->program.setup.root};
    for (size_t i = 0; document->kind != DOCUMENT_JSON && i < COUNT_OF(roots); i++) {
        size_t budget = MOST_NODES_SAMPLED;
        for (const JsNode *node = roots[i]; node && budget--; node = js_next(node, roots[i]))
            tally_node(&tally, text, node);
    }
    size_t feed = str_find_byte(text, '\n', 0);
    Str line_end = feed == STR_NOT_FOUND ? STR_NONE : feed && text.ptr[feed - 1] == '\r' ? STR("\r\n") : STR("\n");
    return (Manner){line_end, tally.level, verdict(tally.double_quotes), verdict(tally.semicolons),
                    verdict(tally.trailing_commas)};
}

bool manner_complete(Manner *manner, const Manner *other) {
    if (!manner->line_end.ptr) manner->line_end = other->line_end;
    if (!manner->level.ptr) manner->level = other->level;
    if (!manner->double_quotes) manner->double_quotes = other->double_quotes;
    if (!manner->semicolons) manner->semicolons = other->semicolons;
    if (!manner->trailing_commas) manner->trailing_commas = other->trailing_commas;
    return manner->line_end.ptr && manner->level.ptr && manner->double_quotes && manner->semicolons &&
           manner->trailing_commas;
}

/* ---- Writing ---- */

Setting setting_in_new_script(const Manner *manner) {
    return (Setting){*manner, STR(""), manner->double_quotes == FACT_YES ? '"' : '\''};
}

static char quote_at(const Manner *manner, const Document *document, uint32_t at) {
    const Markup *markup = document->markup;
    if (!markup || at < markup->root.span.start || at > markup->root.span.end)
        return setting_in_new_script(manner).quote;
    const Attribute *attribute = markup_attribute_at(markup_node_at(markup, at), at);
    return attribute && attribute->quote == DUOVUE_SINGLE_QUOTED ? '"' : '\'';
}

Setting setting_at(const Manner *manner, const Document *document, uint32_t at) {
    return (Setting){*manner, indentation_at(document->text, at), quote_at(manner, document, at)};
}

static bool is_placeholder(const char *at) { return at[0] == '%' && ascii_is_digit(at[1]); }

size_t format_argument_count(const char *format) {
    size_t count = 0;
    for (; *format; format++)
        if (is_placeholder(format) && (size_t)(format[1] - '0') >= count) count = (size_t)(format[1] - '0') + 1;
    return count;
}

static bool closes_bracket_next(const char *after_comma) {
    if (*after_comma != '\n') return false;
    char next = after_comma[strspn(after_comma, "\n\t")];
    return next == '}' || next == ']' || next == ')';
}

Str setting_format(Arena *arena, const Setting *setting, const char *format, const Str *arguments) {
    const Manner *manner = &setting->manner;
    Buf out = buf_new(arena, 2 * strlen(format));
    bool in_comment = false;
    for (const char *at = format; *at; at++) {
        in_comment = (in_comment && *at != '\n') || (at[0] == '/' && at[1] == '/');
        if (is_placeholder(at)) {
            buf_put(&out, arguments[*++at - '0']);
        } else if (*at == '\n') {
            buf_put(&out, manner->line_end);
            if (at[1] != '\n') buf_put(&out, setting->indentation);
        } else if (in_comment) {
            buf_put_char(&out, *at);
        } else if (*at == '\t') {
            buf_put(&out, manner->level);
        } else if (*at == ';' && (!at[1] || at[1] == '\n')) {
            if (manner->semicolons == FACT_YES) buf_put_char(&out, ';');
        } else if (*at != ',' || manner->trailing_commas == FACT_YES || !closes_bracket_next(at + 1)) {
            buf_put_char(&out, *at == '\'' ? setting->quote : *at);
        }
    }
    return buf_finish(&out);
}
