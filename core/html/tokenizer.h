/* The HTML tokenizer of both dialects. Its events and scan modes are described in duovue.h. */
#ifndef DUOVUE_CORE_HTML_TOKENIZER_H
#define DUOVUE_CORE_HTML_TOKENIZER_H

#include "core/compilation.h"

/* The codes of the `error` event, which are Vue 3's. */
typedef enum {
    TOKEN_EOF_BEFORE_TAG_NAME = 5,
    TOKEN_EOF_IN_CDATA = 6,
    TOKEN_EOF_IN_COMMENT = 7,
    TOKEN_EOF_IN_TAG = 9,
    TOKEN_MISSING_END_TAG_NAME = 14,
    TOKEN_EQUALS_BEFORE_NAME = 19,
    TOKEN_PROCESSING_INSTRUCTION = 21, /* a fault only in HTML, which the tree builder knows */
    TOKEN_STRAY_SLASH = 22,
    TOKEN_UNCLOSED_INTERPOLATION = 25
} TokenError;

typedef struct {
    duovue_dialect dialect;
    Span range;            /* the part of the source to read; events count from the source's start */
    const Str *delimiters; /* null, or a null first string, for {{ }} */
    duovue_scan scan;      /* the mode to begin in */
    const duovue_token_handlers *handlers;
    void *user;
} TokenizeRequest;

/* In the Vue 2 dialect, a raw element gives one DUOVUE_CHARS_RAW event, even when empty, and then an
 * `end` event with the start tag's name. If its end tag is missing, that `end` event comes alone, with an
 * empty span, and the rest of the input follows as DUOVUE_CHARS_UNPARSED. */
void tokenize(Compilation *compilation, const TokenizeRequest *request);

#endif
