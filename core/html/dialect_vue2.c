/* Vue 2's markup. Where one piece of text ends and the next begins shows in the compiled code, so the
 * odd boundaries here are deliberate. */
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

static bool match_attribute(Scanner *scanner, size_t at) {
    if (at >= scanner->no_bracket_before) {
        if (!scanner_match(scanner, PATTERN_VUE2_ATTRIBUTE, at)) return false;
        if (!group_matched(scanner->patterns, GROUP_UNCLOSED_ARGUMENT)) return true;
        scanner->no_bracket_before = group_span(scanner->patterns, GROUP_UNCLOSED_ARGUMENT).end;
    }
    return scanner_match(scanner, PATTERN_VUE2_PLAIN_ATTRIBUTE, at);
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

static void start_tag(Scanner *scanner) {
    const Patterns *patterns = scanner->patterns;
    duovue_tag tag = {.span = group_span(patterns, GROUP_MATCH), .name = group_span(patterns, GROUP_NAME)};
    bool ended = group_matched(patterns, GROUP_TAG_END);
    Span ending = group_span(patterns, GROUP_TAG_END);
    scanner_flush(scanner, tag.span.start, DUOVUE_CHARS_TEXT);
    scanner->attributes.len = 0;
    while (!ended) {
        if (!match_attribute(scanner, tag.span.end)) {
            drop_broken_tag(scanner, tag.span.end);
            return;
        }
        VEC_PUSH(scanner->compilation->arena, &scanner->attributes, scanner_matched_attribute(scanner));
        tag.span.end = group_span(patterns, GROUP_MATCH).end;
        ended = group_matched(patterns, GROUP_ATTRIBUTE_TAG_END);
        ending = group_span(patterns, GROUP_ATTRIBUTE_TAG_END);
    }
    tag.self_closing = ending.end - ending.start > 1 && scanner->source.ptr[ending.end - 2] == '/';
    scanner_emit_start(scanner, &tag);
}

static void end_tag(Scanner *scanner) {
    Span span = group_span(scanner->patterns, GROUP_MATCH);
    Span name = group_span(scanner->patterns, GROUP_NAME);
    if (!group_matched(scanner->patterns, GROUP_TAG_END)) {
        size_t last = find_tag_end(scanner, span.end);
        if (last == STR_NOT_FOUND) {
            stray_bracket(scanner);
            return;
        }
        span.end = (uint32_t)last + 1;
    }
    scanner_flush(scanner, span.start, DUOVUE_CHARS_TEXT);
    scanner_emit_end(scanner, span, name);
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
    if (!rest.len) return;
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

const Dialect VUE2_DIALECT = {PATTERN_VUE2_DATA, start_tag, end_tag, other_markup, raw_text};
