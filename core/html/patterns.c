#include "core/html/patterns.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdio.h>

/* Every repeat is possessive and no group repeats, so a match never backtracks and needs no stack.
 * A capture group costs as much as several bytes of input, so `\K` marks a boundary where it can. A repeat
 * takes one byte a step, so the long runs (text, indentation, quoted values) are left to searches. An optional
 * ending is an alternative with an empty last branch, which costs PCRE2's interpreter half of what `?+` does. */

/* Vue 2 uses JavaScript's \s and XML's names. */
#define JS_SPACES "\\t-\\r \\xA0\\x{1680}\\x{2000}-\\x{200A}\\x{2028}\\x{2029}\\x{202F}\\x{205F}\\x{3000}\\x{FEFF}"
#define VUE2_GAP "[" JS_SPACES "]*+"
#define VUE2_NAME_PART \
    "[a-zA-Z_][-.0-9_a-zA-Z\\xB7\\xC0-\\xD6\\xD8-\\xF6\\xF8-\\x{37D}\\x{37F}-\\x{1FFF}\\x{200C}\\x{200D}" \
    "\\x{203F}\\x{2040}\\x{2070}-\\x{218F}\\x{2C00}-\\x{2FEF}\\x{3001}-\\x{D7FF}\\x{F900}-\\x{FDCF}" \
    "\\x{FDF0}-\\x{FFFD}]*+"
#define VUE2_ATTRIBUTE_CHAR "[^" JS_SPACES "\"'<>/=]"
#define VUE2_EQUALS "\\K(?:" VUE2_GAP "=" VUE2_GAP "|)"

#define HTML_SPACES "\\t\\n\\f\\r "
#define VUE3_GAP "[" HTML_SPACES "]*+"
#define VUE3_END_TAG_NAME "[a-zA-Z][^" HTML_SPACES ">]*+"
/* A printf format: the byte that also ends text goes in. */
#define VUE3_MARKUP "<[a-zA-Z][^" HTML_SPACES "/>]*+|</" VUE3_END_TAG_NAME "|[<\\x%02x]"

#define HERE (PCRE2_ANCHORED | PCRE2_NO_START_OPTIMIZE | PCRE2_DOTALL)

static const struct {
    const char *text;
    uint32_t options;
} SOURCES[PATTERN_COUNT] = {
    [PATTERN_VUE2_ATTRIBUTE] = {VUE2_ATTRIBUTE_CHAR "++" VUE2_EQUALS, HERE | PCRE2_UTF},
    /* A dynamic argument may hold spaces. When it has no `]`, the group marks how far the search for one went. */
    [PATTERN_VUE2_DYNAMIC_ATTRIBUTE] = {"(?:[@:#]|v-[-\\w]++:)\\[[^=][^=\\]]*+"
                                        "(?:\\]" VUE2_ATTRIBUTE_CHAR "*+" VUE2_EQUALS "|())",
                                        HERE | PCRE2_UTF},
    [PATTERN_VUE2_UNQUOTED_VALUE] = {"[^" JS_SPACES "\"'=<>`]++", HERE | PCRE2_UTF},
    [PATTERN_VUE2_DECLARATION] = {"(?i)<!doctype [^>]++>", HERE},
    [PATTERN_VUE3_ATTRIBUTE] = {".[^" HTML_SPACES "/>=]*+\\K(?:" VUE3_GAP "=" VUE3_GAP "|)", HERE},
    [PATTERN_VUE3_UNQUOTED_VALUE] = {"[^" HTML_SPACES ">]*+", HERE},
    /* The character after `<!` or `<!-` is skipped unseen, even a `>`. */
    [PATTERN_VUE3_DECLARATION] = {"<(?:\\?|!-?+.)[^>]*+>", HERE},
    [PATTERN_VUE3_ODD_END_TAG] = {"</" VUE3_GAP "\\K(?:(" VUE3_END_TAG_NAME ")|[^>]*+)", HERE},
    [PATTERN_FIND_VUE2_MARKUP] = {"</?+" VUE2_NAME_PART "(?::" VUE2_NAME_PART "|)|<", PCRE2_UTF},
    [PATTERN_FIND_VUE3_MARKUP] = {NULL, 0},
    [PATTERN_FIND_COMMENT_END] = {"-->", 0},
    [PATTERN_FIND_CDATA_END] = {"]]>", 0},
    [PATTERN_FIND_CONDITIONAL_END] = {"]>", 0},
    [PATTERN_FIND_END_TAG] = {"</", 0},
    [PATTERN_FIND_TEMPLATE_TAG] = {"(?i)(?<=<|</)template(?![-.:\\w])", 0},
};

static void forget(Patterns *patterns, PatternId id) {
    pcre2_code_free(patterns->compiled[id].code);
    patterns->compiled[id].code = NULL;
    patterns->compiled[id].jit = false;
}

void patterns_free(Patterns *patterns) {
    for (PatternId id = 0; id < PATTERN_COUNT; id++) forget(patterns, id);
    pcre2_match_data_free(patterns->match);
    patterns->match = NULL;
}

void patterns_stop_text_at(Patterns *patterns, char byte) {
    if (patterns->text_stop != byte) forget(patterns, PATTERN_FIND_VUE3_MARKUP);
    patterns->text_stop = byte;
}

static void compile(Compilation *compilation, PatternId id) {
    Patterns *patterns = compilation->patterns;
    if (!patterns->match) {
        patterns->match = pcre2_match_data_create(GROUP_COUNT, NULL);
        if (!patterns->match) arena_abandon(compilation->arena, DUOVUE_NO_MEMORY);
        patterns->groups = pcre2_get_ovector_pointer(patterns->match);
    }
    const char *text = SOURCES[id].text;
    char formatted[sizeof VUE3_MARKUP];
    if (id == PATTERN_FIND_VUE3_MARKUP) {
        snprintf(formatted, sizeof formatted, VUE3_MARKUP, (unsigned char)patterns->text_stop);
        text = formatted;
    }
    int error = 0;
    PCRE2_SIZE error_offset = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, SOURCES[id].options, &error, &error_offset, NULL);
    if (!code) arena_abandon(compilation->arena, DUOVUE_NO_MEMORY);
    patterns->compiled[id].code = code;
#ifndef DUOVUE_NO_JIT
    patterns->compiled[id].jit = pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) == 0;
#endif
}

bool pattern_match(Compilation *compilation, PatternId id, Str subject, size_t at) {
    Patterns *patterns = compilation->patterns;
    if (UNLIKELY(!patterns->compiled[id].code)) compile(compilation, id);
    int outcome = (patterns->compiled[id].jit ? pcre2_jit_match : pcre2_match)(
        patterns->compiled[id].code, (PCRE2_SPTR)subject.ptr, subject.len, at, PCRE2_NO_UTF_CHECK, patterns->match,
        NULL);
    if (UNLIKELY(outcome < PCRE2_ERROR_NOMATCH)) arena_abandon(compilation->arena, DUOVUE_NO_MEMORY);
    return outcome > 0;
}
