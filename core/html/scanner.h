/* The tokenizer's state, shared by its loop and the two dialects. */
#ifndef DUOVUE_CORE_HTML_SCANNER_H
#define DUOVUE_CORE_HTML_SCANNER_H

#include "core/html/patterns.h"
#include "core/html/tokenizer.h"

typedef struct {
    Compilation *compilation;
    const Patterns *patterns;
    duovue_token_handlers handlers;
    void *user;
    Str source;          /* up to the end of the range */
    uint32_t at;         /* the cursor */
    uint32_t text_start; /* text from here to the cursor is not reported yet */
    duovue_scan scan;
    Span open_name; /* of the last start tag */
    Str open_delimiter, close_delimiter;
    VEC(duovue_attribute) attributes;
    /* Searches that failed, kept so that none is repeated. */
    bool no_more_tag_ends;
    uint32_t no_bracket_before;
} Scanner;

typedef struct {
    PatternId find_markup;
    /* Each is called with the cursor on the markup, and moves it. */
    void (*start_tag)(Scanner *scanner, Span name);
    void (*end_tag)(Scanner *scanner, Span name);
    void (*other_markup)(Scanner *scanner);
    void (*raw_text)(Scanner *scanner);
} Dialect;

extern const Dialect VUE2_DIALECT, VUE3_DIALECT;

static inline bool scanner_match(Scanner *scanner, PatternId id, size_t at) {
    return pattern_match(scanner->compilation, id, scanner->source, at);
}

/* The byte at `at`, or -1 past the end. */
static inline int scanner_peek(const Scanner *scanner, size_t at) {
    return at < scanner->source.len ? (unsigned char)scanner->source.ptr[at] : -1;
}

static inline Str scanner_rest(const Scanner *scanner) { return str_from(scanner->source, scanner->at); }

/* Moves the cursor past markup, leaving no text pending. */
static inline void scanner_skip_to(Scanner *scanner, size_t at) { scanner->at = scanner->text_start = (uint32_t)at; }

/* Reports the pending text, up to `end`. */
static inline void scanner_flush(Scanner *scanner, size_t end, duovue_chars_kind kind) {
    if (end > scanner->text_start) scanner->handlers.chars(scanner->user, span_of(scanner->text_start, end), kind);
    scanner_skip_to(scanner, end);
}

/* Reports the text before a start tag, and gives the tag as far as its name. */
static inline duovue_tag scanner_open_tag(Scanner *scanner, Span name) {
    duovue_tag tag = {.span = {scanner->at, name.end}, .name = name};
    scanner_flush(scanner, scanner->at, DUOVUE_CHARS_TEXT);
    scanner->attributes.len = 0;
    return tag;
}

/* Ends the tag, if `>` or `/>` stands at `at`. */
static inline bool scanner_close_tag(const Scanner *scanner, duovue_tag *tag, size_t at) {
    bool slash = scanner_peek(scanner, at) == '/';
    if (scanner_peek(scanner, at + slash) != '>') return false;
    tag->self_closing = slash;
    tag->span.end = (uint32_t)(at + slash + 1);
    return true;
}

/* The attribute that an attribute pattern has just matched at `start`, without its value. */
static inline duovue_attribute scanner_matched_name(const Scanner *scanner, size_t start) {
    uint32_t end = group_span(scanner->patterns, GROUP_MATCH).start;
    return (duovue_attribute){span_of(start, end), span_of(end, end), end, DUOVUE_NO_VALUE};
}

/* Reads the value at `start`: up to the closing quote, or the end of the input, or by the pattern for unquoted
 * ones. Returns false if that does not match. */
static inline bool scanner_read_value(Scanner *scanner, duovue_attribute *attribute, size_t start, PatternId unquoted) {
    int quote = scanner_peek(scanner, start);
    if (LIKELY(quote == '"' || quote == '\'')) {
        size_t closer = str_find_byte(scanner->source, (char)quote, start + 1);
        attribute->quote = quote == '"' ? DUOVUE_DOUBLE_QUOTED : DUOVUE_SINGLE_QUOTED;
        attribute->value = span_of(start + 1, closer == STR_NOT_FOUND ? scanner->source.len : closer);
        attribute->end = attribute->value.end + (closer != STR_NOT_FOUND);
        return true;
    }
    if (!scanner_match(scanner, unquoted, start)) return false;
    attribute->quote = DUOVUE_UNQUOTED;
    attribute->value = group_span(scanner->patterns, GROUP_MATCH);
    attribute->end = attribute->value.end;
    return true;
}

/* Each reports a tag, moves past it and takes the scan mode that the handler answers with. */
void scanner_emit_start(Scanner *scanner, duovue_tag *tag);
void scanner_emit_end(Scanner *scanner, Span span, Span name);
/* The next `</` from `at` on that is followed by the last start tag's name, or STR_NOT_FOUND. */
size_t scanner_find_raw_end(Scanner *scanner, size_t at);

#endif
