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
    PatternId data;
    /* Each is called with the cursor on the markup, and moves it. The first two may read the data
     * pattern's groups. */
    void (*start_tag)(Scanner *scanner);
    void (*end_tag)(Scanner *scanner);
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

/* The attribute that an attribute pattern has just matched. */
duovue_attribute scanner_matched_attribute(const Scanner *scanner);
/* Each reports a tag, moves past it and takes the scan mode that the handler answers with. */
void scanner_emit_start(Scanner *scanner, duovue_tag *tag);
void scanner_emit_end(Scanner *scanner, Span span, Span name);
/* The next `</` from `at` on that is followed by the last start tag's name, or STR_NOT_FOUND. */
size_t scanner_find_raw_end(Scanner *scanner, size_t at);

#endif
