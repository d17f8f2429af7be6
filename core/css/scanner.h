/* What the scanner's files share. */
#ifndef DUOVUE_CORE_CSS_SCANNER_H
#define DUOVUE_CORE_CSS_SCANNER_H

#include "core/css/sheet.h"

typedef struct {
    Arena *arena;
    CssSheet *sheet;
    Str text; /* cut at the sheet's end */
    CssSyntax syntax;
    size_t at;
    size_t budget; /* the selectors and parts that may still be made */
} CssScanner;

static inline char css_byte(const CssScanner *scanner, size_t at) {
    return (char)(at < scanner->text.len ? scanner->text.ptr[at] : 0);
}

static inline bool css_is_name_byte(char c) { return ascii_is_word(c) || c == '-' || (unsigned char)c >= 0x80; }

static inline BlockTest css_block_is_not_name(Block block) {
    return (block_is_not_name(block) | (block == '$')) & (block != '-') & ~block_is_wide(block);
}

/* Each gives the end of what starts at `at`, or `at` itself when none does. */
static inline size_t css_skip_name(const CssScanner *scanner, size_t at) {
    return str_scan(scanner->text, at, css_block_is_not_name);
}
size_t css_skip_comment(const CssScanner *scanner, size_t at);
size_t css_skip_interpolation(const CssScanner *scanner, size_t at);
/* A string, an escape, an unquoted url() or an interpolation. */
size_t css_skip_opaque(const CssScanner *scanner, size_t at);

/* `outer` is NULL at the top of a sheet. */
const CssSelector *css_read_selectors(CssScanner *scanner, Span list, const CssSelector *outer);

#endif
