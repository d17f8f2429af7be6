#include "core/html/scanner.h"

static duovue_scan ignore_tag(void *user, const duovue_tag *tag) {
    (void)user, (void)tag;
    return 0;
}

static void ignore_chars(void *user, Span text, duovue_chars_kind kind) { (void)user, (void)text, (void)kind; }
static void ignore_spans(void *user, Span whole, Span inner) { (void)user, (void)whole, (void)inner; }
static void ignore_error(void *user, int code, uint32_t offset) { (void)user, (void)code, (void)offset; }

static duovue_token_handlers with_defaults(duovue_token_handlers handlers) {
    if (!handlers.start) handlers.start = ignore_tag;
    if (!handlers.end) handlers.end = ignore_tag;
    if (!handlers.chars) handlers.chars = ignore_chars;
    if (!handlers.comment) handlers.comment = ignore_spans;
    if (!handlers.interpolation) handlers.interpolation = ignore_spans;
    if (!handlers.error) handlers.error = ignore_error;
    return handlers;
}

static void follow(Scanner *scanner, duovue_scan scan, size_t tag_end) {
    scanner->scan = scan;
    scanner_skip_to(scanner, tag_end + (scan & DUOVUE_SCAN_SKIP_NEWLINE && scanner_peek(scanner, tag_end) == '\n'));
}

void scanner_emit_start(Scanner *scanner, duovue_tag *tag) {
    tag->attributes = scanner->attributes.items;
    tag->attribute_count = scanner->attributes.len;
    scanner->open_name = tag->name;
    follow(scanner, scanner->handlers.start(scanner->user, tag), tag->span.end);
}

void scanner_emit_end(Scanner *scanner, Span span, Span name) {
    duovue_scan scan = scanner->handlers.end(scanner->user, &(duovue_tag){.span = span, .name = name});
    follow(scanner, scan & ~(duovue_scan)DUOVUE_SCAN_RAW, span.end);
}

size_t scanner_find_raw_end(Scanner *scanner, size_t at) {
    Str name = str_span(scanner->source, scanner->open_name);
    while (scanner_match(scanner, PATTERN_FIND_END_TAG, at)) {
        at = group_span(scanner->patterns, GROUP_MATCH).end;
        if (name.len > scanner->source.len - at) break;
        if (str_equal_ascii_nocase(str_slice(scanner->source, at, at + name.len), name)) return at - 2;
    }
    return STR_NOT_FOUND;
}

void tokenize(Compilation *compilation, const TokenizeRequest *request) {
    const Dialect *dialect = request->dialect == DUOVUE_DIALECT_VUE2 ? &VUE2_DIALECT : &VUE3_DIALECT;
    bool custom = request->delimiters && request->delimiters[0].len && request->delimiters[1].len;
    Scanner scanner = {
        .compilation = compilation,
        .patterns = compilation->patterns,
        .handlers = with_defaults(*request->handlers),
        .user = request->user,
        .source = str_slice(compilation->source, 0, request->range.end),
        .at = request->range.start,
        .text_start = request->range.start,
        .scan = request->scan,
        .open_delimiter = custom ? request->delimiters[0] : STR("{{"),
        .close_delimiter = custom ? request->delimiters[1] : STR("}}"),
    };
    if (dialect == &VUE3_DIALECT) patterns_stop_text_at(compilation->patterns, scanner.open_delimiter.ptr[0]);

    while (scanner.at < scanner.source.len && !(scanner.scan & DUOVUE_SCAN_STOP)) {
        if (scanner.scan & DUOVUE_SCAN_RAW) {
            dialect->raw_text(&scanner);
            continue;
        }
        if (!scanner_match(&scanner, dialect->find_markup, scanner.at)) {
            scanner.at = (uint32_t)scanner.source.len;
            break;
        }
        Span markup = group_span(scanner.patterns, GROUP_MATCH);
        scanner.at = markup.start;
        if (markup.end - markup.start == 1)
            dialect->other_markup(&scanner);
        else if (scanner.source.ptr[markup.start + 1] == '/')
            dialect->end_tag(&scanner, span_of(markup.start + 2, markup.end));
        else
            dialect->start_tag(&scanner, span_of(markup.start + 1, markup.end));
    }
    scanner_flush(&scanner, scanner.at, DUOVUE_CHARS_TEXT);
}
