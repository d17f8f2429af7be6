/* Vue 3's markup: close to the HTML standard's, with interpolations found before tags. */
#include "core/base/unicode.h"
#include "core/html/scanner.h"

static void fail(Scanner *scanner, TokenError error, size_t offset) {
    scanner->handlers.error(scanner->user, (int)error, (uint32_t)offset);
}

/* The input ends inside markup, and what there is of it from `start` on becomes text. */
static void rest_is_text(Scanner *scanner, size_t start) {
    scanner_skip_to(scanner, start);
    scanner_flush(scanner, scanner->source.len, DUOVUE_CHARS_UNPARSED);
}

static size_t common_prefix(Str text, Str prefix) {
    size_t length = 0;
    while (length < text.len && length < prefix.len && text.ptr[length] == prefix.ptr[length]) length++;
    return length;
}

/* A delimiter that matches in part is retried from the byte that broke it, not from its second byte. */
static size_t find_delimiter(Str text, Str delimiter, size_t at) {
    while ((at = str_find_byte(text, delimiter.ptr[0], at)) != STR_NOT_FOUND) {
        size_t matched = common_prefix(str_from(text, at), delimiter);
        if (matched == delimiter.len) break;
        at += matched;
    }
    return at;
}

/* The cursor is on the opening delimiter's first byte. */
static void interpolation(Scanner *scanner, duovue_chars_kind text_kind) {
    size_t start = scanner->at;
    size_t matched = common_prefix(scanner_rest(scanner), scanner->open_delimiter);
    if (scanner->scan & DUOVUE_SCAN_VERBATIM || matched < scanner->open_delimiter.len) {
        scanner->at += scanner->scan & DUOVUE_SCAN_VERBATIM ? 1 : (uint32_t)matched;
        return;
    }
    scanner_flush(scanner, start, text_kind);
    size_t closer = find_delimiter(scanner->source, scanner->close_delimiter, start + matched);
    if (closer == STR_NOT_FOUND) {
        rest_is_text(scanner, start);
        fail(scanner, TOKEN_UNCLOSED_INTERPOLATION, start);
        return;
    }
    scanner_skip_to(scanner, closer + scanner->close_delimiter.len);
    scanner->handlers.interpolation(scanner->user, span_of(start, scanner->at), span_of(start + matched, closer));
}

static bool is_cut_off(const Scanner *scanner, const duovue_attribute *attribute) {
    size_t end = attribute->value.end;
    return (attribute->quote == DUOVUE_NO_VALUE ? html_skip_space(scanner->source, end) : end) == scanner->source.len;
}

/* Each of these reads the part of a start tag that begins at `at`, and says whether the tag is over. */

static bool attribute_part(Scanner *scanner, duovue_tag *tag, size_t at) {
    char first = scanner->source.ptr[at];
    if (UNLIKELY(first == '<') && scanner_peek(scanner, at + 1) == '/') {
        /* An end tag also ends this tag, except right after a name that could still get a value. */
        const duovue_attribute *last = scanner->attributes.len ? &VEC_LAST(&scanner->attributes) : NULL;
        if (!last || last->quote != DUOVUE_NO_VALUE || last->end != tag->span.end) {
            tag->span.end = (uint32_t)at;
            return true;
        }
    }
    if (UNLIKELY(first == '=')) fail(scanner, TOKEN_EQUALS_BEFORE_NAME, at);
    scanner_match(scanner, PATTERN_VUE3_ATTRIBUTE, at);
    duovue_attribute attribute = scanner_matched_name(scanner, at);
    size_t value_start = group_span(scanner->patterns, GROUP_MATCH).end;
    if (value_start > attribute.end) scanner_read_value(scanner, &attribute, value_start, PATTERN_VUE3_UNQUOTED_VALUE);
    tag->span.end = attribute.end;
    if (is_cut_off(scanner, &attribute)) attribute.end = DUOVUE_NO_OFFSET;
    VEC_PUSH(scanner->compilation->arena, &scanner->attributes, attribute);
    return false;
}

static bool stray_slash_part(Scanner *scanner, duovue_tag *tag, size_t at) {
    fail(scanner, TOKEN_STRAY_SLASH, at);
    size_t next = html_skip_space(scanner->source, at + 1);
    tag->self_closing = scanner_peek(scanner, next) == '>';
    tag->span.end = (uint32_t)next + tag->self_closing;
    return tag->self_closing;
}

static bool any_part(Scanner *scanner, duovue_tag *tag, size_t at) {
    if (at == scanner->source.len) {
        tag->span.end = (uint32_t)at;
        return tag->unfinished = true;
    }
    if (scanner_close_tag(scanner, tag, at)) return true;
    return scanner->source.ptr[at] == '/' ? stray_slash_part(scanner, tag, at) : attribute_part(scanner, tag, at);
}

static void start_tag(Scanner *scanner, Span name) {
    duovue_tag tag = scanner_open_tag(scanner, name);
    while (!any_part(scanner, &tag, html_skip_space(scanner->source, tag.span.end))) continue;
    scanner_emit_start(scanner, &tag);
    if (tag.unfinished) fail(scanner, TOKEN_EOF_IN_TAG, scanner->source.len);
}

static void finish_end_tag(Scanner *scanner, Span name) {
    size_t start = scanner->at;
    size_t end = scanner->source.len;
    if (name.end == end) {
        scanner_skip_to(scanner, end);
        fail(scanner, TOKEN_EOF_IN_TAG, end);
        return;
    }
    size_t last = scanner->source.ptr[name.end] == '>' ? name.end : str_find_byte(scanner->source, '>', name.end);
    scanner_emit_end(scanner, span_of(start, last == STR_NOT_FOUND ? end : last + 1), name);
    if (last != STR_NOT_FOUND) return;
    /* Without its `>`, the tag still counts, and its last character shows as text. */
    do end--;
    while (utf8_is_continuation(scanner->source.ptr[end]));
    rest_is_text(scanner, end);
}

static void end_tag(Scanner *scanner, Span name) {
    scanner_flush(scanner, scanner->at, DUOVUE_CHARS_TEXT);
    finish_end_tag(scanner, name);
}

/* `</` with no letter right after it. */
static void odd_end_tag(Scanner *scanner) {
    size_t start = scanner->at;
    scanner_match(scanner, PATTERN_VUE3_ODD_END_TAG, start);
    Span inside = group_span(scanner->patterns, GROUP_MATCH);
    if (group_matched(scanner->patterns, GROUP_END_TAG_NAME)) {
        finish_end_tag(scanner, inside);
    } else if (inside.start == scanner->source.len) {
        rest_is_text(scanner, start);
        fail(scanner, TOKEN_EOF_BEFORE_TAG_NAME, inside.start);
    } else if (inside.end == scanner->source.len) {
        rest_is_text(scanner, inside.start);
    } else {
        scanner_skip_to(scanner, inside.end + 1);
        if (inside.start == inside.end)
            fail(scanner, TOKEN_MISSING_END_TAG_NAME, inside.end);
        else
            scanner->handlers.comment(scanner->user, span_of(start, scanner->at), inside);
    }
}

static void comment(Scanner *scanner) {
    size_t start = scanner->at;
    size_t opened = start + strlen("<!--");
    /* The opening dashes may also close, as in `<!-->`. */
    bool closed = scanner_match(scanner, PATTERN_FIND_COMMENT_END, opened - 2);
    Span ending =
        closed ? group_span(scanner->patterns, GROUP_MATCH) : span_of(scanner->source.len, scanner->source.len);
    scanner_skip_to(scanner, ending.end);
    if (closed || opened < ending.end)
        scanner->handlers.comment(scanner->user, span_of(start, ending.end),
                                  span_of(opened, ending.start > opened ? ending.start : opened));
    if (!closed) fail(scanner, TOKEN_EOF_IN_COMMENT, ending.end);
}

static void cdata(Scanner *scanner) {
    size_t opened = scanner->at + strlen("<![CDATA[");
    bool closed = scanner_match(scanner, PATTERN_FIND_CDATA_END, opened);
    Span ending =
        closed ? group_span(scanner->patterns, GROUP_MATCH) : span_of(scanner->source.len, scanner->source.len);
    scanner_skip_to(scanner, ending.end);
    if (closed || opened < ending.end)
        scanner->handlers.chars(scanner->user, span_of(opened, ending.start), DUOVUE_CHARS_CDATA);
    if (!closed) fail(scanner, TOKEN_EOF_IN_CDATA, ending.end);
}

static void declaration(Scanner *scanner) {
    size_t start = scanner->at;
    if (!scanner_match(scanner, PATTERN_VUE3_DECLARATION, start)) {
        rest_is_text(scanner, start + 2);
        return;
    }
    scanner_skip_to(scanner, group_span(scanner->patterns, GROUP_MATCH).end);
    if (scanner->source.ptr[start + 1] == '?') fail(scanner, TOKEN_PROCESSING_INSTRUCTION, start + 1);
}

static void other_markup(Scanner *scanner) {
    Str rest = scanner_rest(scanner);
    if (rest.ptr[0] != '<') {
        interpolation(scanner, DUOVUE_CHARS_TEXT);
        return;
    }
    int second = scanner_peek(scanner, scanner->at + 1);
    if (second != '/' && second != '!' && second != '?') {
        scanner->at++;
        if (second < 0) fail(scanner, TOKEN_EOF_BEFORE_TAG_NAME, scanner->at);
        return;
    }
    scanner_flush(scanner, scanner->at, DUOVUE_CHARS_TEXT);
    if (second == '/')
        odd_end_tag(scanner);
    else if (STR_STARTS(rest, "<!--"))
        comment(scanner);
    else if (STR_STARTS(rest, "<![CDATA["))
        cdata(scanner);
    else
        declaration(scanner);
}

static size_t find_raw_end(Scanner *scanner, size_t at) {
    size_t name_length = scanner->open_name.end - scanner->open_name.start;
    for (; (at = scanner_find_raw_end(scanner, at)) != STR_NOT_FOUND; at++) {
        int after = scanner_peek(scanner, at + 2 + name_length);
        if (after == '>' || is_html_space(after)) return at;
    }
    return scanner->source.len;
}

/* The character that breaks off the beginning of an end tag is plain text: it opens neither an
 * interpolation nor, as the text is cut after it, an entity. */
static void false_raw_end(Scanner *scanner) {
    Str name = str_span(scanner->source, scanner->open_name);
    size_t matched = 0;
    scanner->at++;
    if (scanner_peek(scanner, scanner->at) == '/') {
        scanner->at++;
        for (; matched < name.len && (scanner_peek(scanner, scanner->at) | 0x20) == ascii_lower(name.ptr[matched]);
             matched++)
            scanner->at++;
    }
    int breaker = scanner_peek(scanner, scanner->at);
    if (matched == name.len || breaker == '<' || breaker < 0) return;
    scanner->at++;
    if (breaker == '&') scanner_flush(scanner, scanner->at, DUOVUE_CHARS_RAW);
}

static bool has_entities(const Scanner *scanner) {
    Str name = str_span(scanner->source, scanner->open_name);
    return str_equal_ascii_nocase(name, STR("textarea")) || str_equal_ascii_nocase(name, STR("title"));
}

static void raw_text(Scanner *scanner) {
    size_t closer = find_raw_end(scanner, scanner->at);
    bool looks_inside = !(scanner->scan & DUOVUE_SCAN_VERBATIM) || has_entities(scanner);
    while (looks_inside && scanner->at < closer) {
        char byte = scanner->source.ptr[scanner->at];
        if (byte == '<')
            false_raw_end(scanner);
        else if (byte == scanner->open_delimiter.ptr[0])
            interpolation(scanner, DUOVUE_CHARS_RAW);
        else
            scanner->at++;
        /* An interpolation hides an end tag inside it. */
        if (scanner->at > closer) closer = find_raw_end(scanner, scanner->at);
    }
    scanner_flush(scanner, closer, DUOVUE_CHARS_RAW);
    size_t name_end = closer + 2 + (scanner->open_name.end - scanner->open_name.start);
    if (closer < scanner->source.len) finish_end_tag(scanner, span_of(closer + 2, name_end));
}

const Dialect VUE3_DIALECT = {PATTERN_FIND_VUE3_MARKUP, start_tag, end_tag, other_markup, raw_text};
