/* The tokenizer's regular expressions, each compiled when it is first used. */
#ifndef DUOVUE_CORE_HTML_PATTERNS_H
#define DUOVUE_CORE_HTML_PATTERNS_H

#include "core/compilation.h"

typedef enum {
    PATTERN_VUE2_ATTRIBUTE,
    PATTERN_VUE2_DYNAMIC_ATTRIBUTE,
    PATTERN_VUE2_UNQUOTED_VALUE,
    PATTERN_VUE2_DECLARATION,
    PATTERN_VUE3_ATTRIBUTE,
    PATTERN_VUE3_UNQUOTED_VALUE,
    PATTERN_VUE3_DECLARATION,
    PATTERN_VUE3_ODD_END_TAG,
    /* These search ahead; the others match only where they are started. */
    PATTERN_FIND_VUE2_MARKUP, /* the first character of any markup, with a tag's name if one follows */
    PATTERN_FIND_VUE3_MARKUP,
    PATTERN_FIND_COMMENT_END,
    PATTERN_FIND_CDATA_END,
    PATTERN_FIND_CONDITIONAL_END,
    PATTERN_FIND_END_TAG,
    PATTERN_FIND_TEMPLATE_TAG, /* the name in `<template` or `</template` */
    PATTERN_COUNT
} PatternId;

/* An attribute's match is what stands between its name and its value, and is empty when it has none. */
enum { GROUP_MATCH, GROUP_UNCLOSED_ARGUMENT = 1, GROUP_END_TAG_NAME = 1, GROUP_COUNT };

/* Ready to use when zeroed. */
struct Patterns {
    struct {
        struct pcre2_real_code_8 *code;
        bool jit;
    } compiled[PATTERN_COUNT];
    struct pcre2_real_match_data_8 *match;
    const size_t *groups; /* the last match: each group's start and end */
    char text_stop;
};

void patterns_free(Patterns *patterns);

/* Makes Vue 3's search for markup stop at this byte, the first of the opening delimiter. */
void patterns_stop_text_at(Patterns *patterns, char byte);

bool pattern_match(Compilation *compilation, PatternId id, Str subject, size_t at);

static inline bool group_matched(const Patterns *patterns, size_t group) {
    return patterns->groups[group * 2] != SIZE_MAX;
}

static inline Span group_span(const Patterns *patterns, size_t group) {
    return span_of(patterns->groups[group * 2], patterns->groups[group * 2 + 1]);
}

#endif
