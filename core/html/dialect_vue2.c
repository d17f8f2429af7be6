/* Vue 2's markup. Where one piece of text ends and the next begins shows in the compiled code, so the
 * odd boundaries here are deliberate. */
#include "core/base/unicode.h"
#include "core/html/scanner.h"

static void give_up(Scanner *scanner) { scanner_flush(scanner, scanner->source.len, DUOVUE_CHARS_UNPARSED); }

static size_t find_tag_end(Scanner *scanner, size_t from) {
    size_t found = scanner->no_more_tag_ends ? STR_NOT_FOUND : str_find_byte(scanner->source, '>', from);
    scanner->no_more_tag_ends = found == STR_NOT_FOUND;
    return found;
}

/* The cursor is on a `<` that opens nothing. It joins the text around it, unless it is the last `<`. */
static void stray_bracket(Scanner *scanner) {
    size_t next = str_find_byte(scanner->source, '<', scanner->at + 1);
    if (next != STR_NOT_FOUND)
        scanner->at = (uint32_t)next;
    else if (scanner->at > scanner->text_start)
        scanner_flush(scanner, scanner->at, DUOVUE_CHARS_TEXT);
    else
        give_up(scanner);
}

static inline BlockTest is_bracket(Block block) { return block == '['; }

static bool match_attribute(Scanner *scanner, size_t at) {
    if (!scanner_match(scanner, PATTERN_VUE2_ATTRIBUTE, at)) return false;
    Str name = str_slice(scanner->source, at, group_span(scanner->patterns, GROUP_MATCH).start);
    if (LIKELY(str_scan(name, 0, is_bracket) == name.len) || at < scanner->no_bracket_before) return true;
    if (scanner_match(scanner, PATTERN_VUE2_DYNAMIC_ATTRIBUTE, at)) {
        if (!group_matched(scanner->patterns, GROUP_UNCLOSED_ARGUMENT)) return true;
        scanner->no_bracket_before = group_span(scanner->patterns, GROUP_UNCLOSED_ARGUMENT).end;
    }
    return scanner_match(scanner, PATTERN_VUE2_ATTRIBUTE, at);
}

/* A value that is missing or never closed is not read, and a doubled closing quote is swallowed. */
static duovue_attribute matched_attribute(Scanner *scanner, size_t at) {
    duovue_attribute bare = scanner_matched_name(scanner, at);
    duovue_attribute attribute = bare;
    size_t value_start = group_span(scanner->patterns, GROUP_MATCH).end;
    if (value_start == bare.end || !scanner_read_value(scanner, &attribute, value_start, PATTERN_VUE2_UNQUOTED_VALUE))
        return bare;
    if (attribute.quote == DUOVUE_UNQUOTED) return attribute;
    if (attribute.end == attribute.value.end) return bare;
    while (scanner_peek(scanner, attribute.end) == scanner->source.ptr[value_start]) attribute.end++;
    return attribute;
}

/* What was read of a tag that never ends is lost, and text begins where reading stopped: even a doctype
 * there is text. */
static void drop_broken_tag(Scanner *scanner, size_t stopped_at) {
    scanner_skip_to(scanner, stopped_at);
    Str rest = scanner_rest(scanner);
    if (STR_STARTS(rest, "<!") && !STR_STARTS(rest, "<!--") && !STR_STARTS(rest, "<![") &&
        str_has_byte(str_from(rest, 1), '<'))
        scanner->at++;
}

static inline size_t skip_gap(const Scanner *scanner, size_t at) {
    return js_skip_space(scanner->source, html_skip_space(scanner->source, at));
}

static void start_tag(Scanner *scanner, Span name) {
    duovue_tag tag = scanner_open_tag(scanner, name);
    for (size_t at; !scanner_close_tag(scanner, &tag, at = skip_gap(scanner, tag.span.end));) {
        if (!match_attribute(scanner, at)) {
            drop_broken_tag(scanner, tag.span.end);
            return;
        }
        VEC_PUSH(scanner->compilation->arena, &scanner->attributes, matched_attribute(scanner, at));
        tag.span.end = VEC_LAST(&scanner->attributes).end;
    }
    scanner_emit_start(scanner, &tag);
}

static void end_tag(Scanner *scanner, Span name) {
    size_t start = scanner->at;
    size_t last = scanner_peek(scanner, name.end) == '>' ? name.end : find_tag_end(scanner, name.end);
    if (last == STR_NOT_FOUND) {
        stray_bracket(scanner);
        return;
    }
    scanner_flush(scanner, start, DUOVUE_CHARS_TEXT);
    scanner_emit_end(scanner, span_of(start, last + 1), name);
}

/* A comment or a `<![...]>` section. */
static void enclosed_markup(Scanner *scanner, bool is_comment) {
    uint32_t start = scanner->at;
    scanner_flush(scanner, start, DUOVUE_CHARS_TEXT);
    if (!scanner_match(scanner, is_comment ? PATTERN_FIND_COMMENT_END : PATTERN_FIND_CONDITIONAL_END, start)) {
        give_up(scanner);
        return;
    }
    Span ending = group_span(scanner->patterns, GROUP_MATCH);
    scanner_skip_to(scanner, ending.end);
    if (!is_comment) return;
    /* In `<!-->` the two ends overlap, and the overlap is the text. */
    uint32_t opened = start + 4;
    Span text = ending.start < opened ? span_of(ending.start, opened) : span_of(opened, ending.start);
    scanner->handlers.comment(scanner->user, span_of(start, ending.end), text);
}

static void other_markup(Scanner *scanner) {
    Str rest = scanner_rest(scanner);
    if (STR_STARTS(rest, "<!--") || STR_STARTS(rest, "<!["))
        enclosed_markup(scanner, rest.ptr[2] == '-');
    else if (scanner->at == scanner->text_start && STR_STARTS(rest, "<!") &&
             scanner_match(scanner, PATTERN_VUE2_DECLARATION, scanner->at))
        scanner_skip_to(scanner, group_span(scanner->patterns, GROUP_MATCH).end);
    else
        stray_bracket(scanner);
}

/* The end tag need only begin with the name: `</textareas>` closes a textarea. */
static void raw_text(Scanner *scanner) {
    uint32_t start = scanner->at;
    size_t closer = scanner_find_raw_end(scanner, start);
    size_t last = closer == STR_NOT_FOUND ? STR_NOT_FOUND : find_tag_end(scanner, closer);
    if (last == STR_NOT_FOUND) {
        scanner_emit_end(scanner, span_of(start, start), scanner->open_name);
        give_up(scanner);
        return;
    }
    scanner->handlers.chars(scanner->user, span_of(start, closer), DUOVUE_CHARS_RAW);
    scanner_emit_end(scanner, span_of(closer, last + 1), scanner->open_name);
}

const Dialect VUE2_DIALECT = {PATTERN_FIND_VUE2_MARKUP, start_tag, end_tag, other_markup, raw_text};
