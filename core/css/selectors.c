/* Reads a selector list, and joins each item with each selector of the rule around it. */
#include "core/base/buf.h"
#include "core/css/scanner.h"

typedef struct {
    CssScanner *scanner;
    const CssSelector *outer; /* the one that `&` stands for, or NULL */
    const CssPart *last;
    size_t at, end;
    unsigned depth;
} Reader;

static const CssSelector *read_list(CssScanner *scanner, Span list, const CssSelector *outer, unsigned depth);

static bool spend(CssScanner *scanner, size_t amount) {
    if (amount > scanner->budget)
        scanner->sheet->is_partial = true;
    else
        scanner->budget -= amount;
    return !scanner->sheet->is_partial;
}

static CssPart *add_part(Reader *reader, CssPart part) {
    CssPart *added = ARENA_ARRAY(reader->scanner->arena, CssPart, 1);
    spend(reader->scanner, 1);
    *added = part;
    added->previous = reader->last;
    added->weight = 1 + (reader->last ? reader->last->weight : 0);
    CSS_EACH_SELECTOR(argument, part.arguments)
    if (added->weight <= CSS_MAX_PARTS) added->weight += argument->last->weight;
    if (added->weight > CSS_MAX_PARTS) reader->scanner->sheet->is_partial = true;
    reader->last = added;
    return added;
}

static char peek(const Reader *reader, size_t ahead) {
    return (char)(reader->at + ahead < reader->end ? reader->scanner->text.ptr[reader->at + ahead] : 0);
}

static void move_to(Reader *reader, size_t at) { reader->at = at < reader->end ? at : reader->end; }

/* Passes one byte, or all of a string, comment or interpolation. */
static size_t step(const CssScanner *scanner, size_t at) {
    size_t end = css_byte(scanner, at) == '/' ? css_skip_comment(scanner, at) : css_skip_opaque(scanner, at);
    return end > at ? end : at + 1;
}

static size_t skip_brackets(const CssScanner *scanner, size_t at, size_t end) {
    size_t depth = 0;
    do {
        char c = css_byte(scanner, at);
        depth += c == '(' || c == '[';
        depth -= c == ')' || c == ']';
        at = step(scanner, at);
    } while (depth && at < end);
    return at < end ? at : end;
}

/* Reads a name onto the end of the part's. */
static void read_name(Reader *reader, CssPart *part) {
    CssScanner *scanner = reader->scanner;
    size_t start = reader->at;
    if (start < reader->end) move_to(reader, css_skip_name(scanner, start));
    Str plain = str_slice(scanner->text, start, reader->at);
    bool goes_on = reader->at < reader->end &&
                   (peek(reader, 0) == '\\' || css_skip_interpolation(scanner, reader->at) > reader->at);
    if (!part->name.len && !goes_on) {
        part->name = plain;
    } else if (spend(scanner, part->name.len / sizeof *part)) {
        Buf name = buf_new(scanner->arena, part->name.len + plain.len + 1);
        buf_put(&name, part->name);
        buf_put(&name, plain);
        while (reader->at < reader->end) {
            size_t end = css_skip_interpolation(scanner, reader->at);
            bool is_escape = peek(reader, 0) == '\\' && peek(reader, 1);
            if (end == reader->at && !is_escape && !css_is_name_byte(peek(reader, 0))) break;
            part->is_dynamic |= end > reader->at;
            buf_put_char(&name, (char)(end > reader->at ? '*' : peek(reader, is_escape)));
            move_to(reader, end > reader->at ? end : reader->at + 1 + is_escape);
        }
        part->name = buf_finish(&name);
    }
    part->span.end = (uint32_t)reader->at;
}

/* Continues the selector with the parts from `last` leftwards, which are shared if nothing stands before them. */
static void append_parts(Reader *reader, const CssPart *last) {
    const CssPart *before = reader->last;
    if (!before) reader->last = last;
    CssPart *right = NULL;
    for (const CssPart *part = last; before && part && spend(reader->scanner, 1); part = part->previous) {
        CssPart *copy = ARENA_ARRAY(reader->scanner->arena, CssPart, 1);
        *copy = *part;
        copy->previous = before;
        copy->weight += before->weight;
        if (copy->weight > CSS_MAX_PARTS) reader->scanner->sheet->is_partial = true;
        *(right ? &right->previous : &reader->last) = copy;
        right = copy;
    }
}

static void read_ampersand(Reader *reader, size_t length) {
    static const CssPart UNKNOWN = {.name = STR_INIT("*"), .kind = CSS_UNKNOWN, .is_dynamic = true};
    size_t start = reader->at;
    reader->at += length;
    append_parts(reader, reader->outer ? reader->outer->last : &UNKNOWN);
    CssPart suffixed = *reader->last;
    bool has_suffix = css_is_name_byte(peek(reader, 0)) ||
                      (reader->at < reader->end && css_skip_interpolation(reader->scanner, reader->at) > reader->at);
    if (!has_suffix) return;
    if (suffixed.has_parentheses || suffixed.kind == CSS_COMBINATOR)
        suffixed = (CssPart){.previous = suffixed.previous, .kind = CSS_UNKNOWN};
    suffixed.span.start = (uint32_t)start;
    suffixed.is_suffixed = true;
    read_name(reader, &suffixed);
    reader->last = suffixed.previous;
    add_part(reader, suffixed);
}

static void read_pseudo(Reader *reader, CssPart *part) {
    static const Str WITH_SELECTORS[] = {STR_INIT(":not"),       STR_INIT(":is"),      STR_INIT(":where"),
                                         STR_INIT(":has"),       STR_INIT(":deep"),    STR_INIT(":global"),
                                         STR_INIT(":slotted"),   STR_INIT("::v-deep"), STR_INIT("::v-slotted"),
                                         STR_INIT("::v-global"), STR_INIT(":local"),   STR_INIT(":extend"),
                                         STR_INIT(":matches")};
    reader->at += peek(reader, 1) == ':' ? 2 : 1;
    read_name(reader, part);
    part->name = str_span(reader->scanner->text, part->span);
    if (peek(reader, 0) != '(') return;
    size_t open = reader->at;
    reader->at = skip_brackets(reader->scanner, open, reader->end);
    part->span.end = (uint32_t)reader->at;
    part->has_parentheses = true;
    if (reader->at > open + 2 && STR_IN(part->name, WITH_SELECTORS))
        part->arguments =
            read_list(reader->scanner, span_of(open + 1, reader->at - 1), reader->outer, reader->depth + 1);
}

static size_t combinator_length(const Reader *reader) {
    Str rest = str_slice(reader->scanner->text, reader->at, reader->end);
    if (STR_STARTS(rest, ">>>")) return strlen(">>>");
    if (STR_STARTS(rest, "/deep/")) return strlen("/deep/");
    return peek(reader, 0) == '>' || peek(reader, 0) == '+' || (peek(reader, 0) == '~' && peek(reader, 1) != '"');
}

static void read_part(Reader *reader) {
    CssScanner *scanner = reader->scanner;
    char c = peek(reader, 0);
    CssPart part = {.span = span_of(reader->at, reader->at), .kind = CSS_UNKNOWN};
    bool is_interpolated = css_skip_interpolation(scanner, reader->at) > reader->at;
    size_t combinator = combinator_length(reader);
    if (c == '.' || c == '%' || (c == '#' && !is_interpolated)) {
        if (c != '%') part.kind = c == '.' ? CSS_CLASS : CSS_ID;
        reader->at++;
        read_name(reader, &part);
    } else if (c == ':') {
        part.kind = CSS_PSEUDO;
        read_pseudo(reader, &part);
    } else if (is_interpolated || css_is_name_byte(c)) {
        if (!is_interpolated) part.kind = CSS_TYPE;
        read_name(reader, &part);
    } else {
        if (combinator || c == '*' || c == '[')
            part.kind = combinator ? CSS_COMBINATOR : c == '*' ? CSS_TYPE : CSS_ATTRIBUTE;
        if (c == '[' || c == '(')
            reader->at = skip_brackets(scanner, reader->at, reader->end);
        else
            move_to(reader, combinator ? reader->at + combinator : step(scanner, reader->at));
        part.span.end = (uint32_t)reader->at;
        part.name = str_span(scanner->text, part.span);
    }
    add_part(reader, part);
}

static size_t ampersand_length(const CssScanner *scanner, size_t at) {
    return STR_STARTS(str_from(scanner->text, at), "#{&}") ? strlen("#{&}") : css_byte(scanner, at) == '&';
}

static void read_item(Reader *reader, bool is_spaced) {
    size_t gap = reader->at;
    while (reader->at < reader->end && !reader->scanner->sheet->is_partial) {
        size_t comment_end = peek(reader, 0) == '/' ? css_skip_comment(reader->scanner, reader->at) : reader->at;
        if (comment_end > reader->at || is_html_space(peek(reader, 0))) {
            is_spaced |= comment_end == reader->at;
            move_to(reader, step(reader->scanner, reader->at));
            continue;
        }
        if (is_spaced && reader->last && reader->last->kind != CSS_COMBINATOR && !combinator_length(reader))
            add_part(reader, (CssPart){.name = STR(" "), .span = span_of(gap, reader->at), .kind = CSS_COMBINATOR});
        size_t ampersand = ampersand_length(reader->scanner, reader->at);
        if (ampersand && reader->at + ampersand <= reader->end)
            read_ampersand(reader, ampersand);
        else
            read_part(reader);
        is_spaced = false;
        gap = reader->at;
    }
}

/* The next item of a list, without the spaces and comments around it. `at` moves past its comma. */
static Span next_item(const CssScanner *scanner, size_t *at, size_t end, bool *has_ampersand) {
    Span item = {0};
    size_t depth = 0;
    while (*at < end) {
        size_t start = *at;
        char c = scanner->text.ptr[start];
        bool is_blank = is_html_space(c) || (c == '/' && css_skip_comment(scanner, start) > start);
        *at = css_is_name_byte(c) ? css_skip_name(scanner, start) : step(scanner, start);
        if (!depth && (c == ',' || (c == '\n' && scanner->syntax == CSS_STYLUS))) break;
        if (is_blank) continue;
        if (c == '(' || c == '[') depth++;
        if ((c == ')' || c == ']') && depth) depth--;
        if (c == '&' || c == '#') *has_ampersand |= ampersand_length(scanner, start) > 0;
        item = span_of(item.end ? item.start : start, *at < end ? *at : end);
    }
    return item;
}

/* Inside parentheses (`depth` above 0), `outer` is one selector and is not implied. */
static const CssSelector *read_list(CssScanner *scanner, Span list, const CssSelector *outer, unsigned depth) {
    const CssSelector *first = NULL, **link = &first;
    if (depth > CSS_MAX_DEPTH) scanner->sheet->is_partial = true;
    for (size_t at = list.start; at < list.end && !scanner->sheet->is_partial;) {
        bool has_ampersand = false;
        Span item = next_item(scanner, &at, list.end, &has_ampersand);
        if (!item.end) continue;
        const CssSelector *around = outer;
        do {
            Reader reader = {.scanner = scanner, .outer = around, .at = item.start, .end = item.end, .depth = depth};
            if (around && !depth && !has_ampersand) reader.last = around->last;
            read_item(&reader, true);
            if (!spend(scanner, 1 + ((item.end - item.start) / sizeof(CssPart))) || !reader.last) break;
            CssSelector *selector = ARENA_ARRAY(scanner->arena, CssSelector, 1);
            *selector = (CssSelector){.last = reader.last, .span = item, .has_ampersand = has_ampersand};
            *link = selector;
            link = &selector->next;
        } while (around && !depth && (around = around->next));
    }
    return first;
}

const CssSelector *css_read_selectors(CssScanner *scanner, Span list, const CssSelector *outer) {
    return read_list(scanner, list, outer, 0);
}

bool css_has_suffix(const CssNode *node) {
    CSS_EACH_SELECTOR(selector, node->selectors) {
        if (!selector->has_ampersand) continue;
        CSS_EACH_PART(part, selector) if (part->is_suffixed && css_is_own_part(selector, part)) return true;
    }
    if (node->kind == CSS_AT_RULE) CSS_EACH_CHILD(child, node) if (css_has_suffix(child)) return true;
    return false;
}
