/* Finds `delete(...)` and its like in a handler, outside strings. */
#include "backend-vue2/syntax.h"
#include "core/base/unicode.h"

typedef struct {
    size_t stop;         /* the closing quote, or where the search for one gave up */
    size_t substitution; /* just past the last `${` before that, or 0 */
} QuoteSearch;

static QuoteSearch search_quote(Str code, size_t at, char quote) {
    QuoteSearch search = {0};
    for (; at < code.len && code.ptr[at] != quote; at++) {
        if (STR_STARTS(str_from(code, at), "${")) search.substitution = at + 2;
        if (code.ptr[at] != '\\') continue;
        if (at + 1 == code.len || vue2_line_break_at(code, at + 1)) break;
        at++;
    }
    search.stop = at;
    return search;
}

/* Copies all but strings and the text of template literals, which any `}` is taken to resume. */
static void put_without_strings(Buf *out, Str code) {
    static const Str OPENERS = STR_INIT("'\"`}");
    /* A search that failed would fail again from any later opener that it passed. */
    size_t failed_until[4] = {0};
    for (size_t at = 0; at < code.len;) {
        char c = code.ptr[at++];
        size_t opener = ascii_is_word(c) ? STR_NOT_FOUND : str_find_byte(OPENERS, c, 0);
        if (opener != STR_NOT_FOUND && at > failed_until[opener]) {
            char quote = c == '}' ? '`' : c;
            QuoteSearch search = search_quote(code, at, quote);
            bool closed = search.stop < code.len && code.ptr[search.stop] == quote;
            if (closed || (c == '`' && search.substitution)) {
                at = c == '`' && search.substitution ? search.substitution : search.stop + 1;
                continue;
            }
            failed_until[opener] = search.stop;
        }
        buf_put_char(out, c);
    }
}

Str vue2_called_operator(Buf *scratch, Str code) {
    static const Str OPERATORS[] = {STR_INIT("delete"), STR_INIT("typeof"), STR_INIT("void")};
    if (str_has_byte(code, '\'') || str_has_byte(code, '"') || str_has_byte(code, '`')) {
        scratch->len = 0;
        put_without_strings(scratch, code);
        code = buf_str(scratch);
    }
    for (size_t open = 0; (open = str_find_byte(code, '(', open)) != STR_NOT_FOUND; open++) {
        Str before = str_trim_end(str_slice(code, 0, open));
        for (size_t i = 0; i < COUNT_OF(OPERATORS); i++) {
            if (!str_ends_with(before, OPERATORS[i])) continue;
            char previous = before.len > OPERATORS[i].len ? before.ptr[before.len - OPERATORS[i].len - 1] : ' ';
            if (ascii_is_word(previous)) continue;
            /* Only the first counts, and `$delete` is Vue's own method. */
            return previous != '$' && str_find_byte(code, ')', open) != STR_NOT_FOUND ? OPERATORS[i] : STR_NONE;
        }
    }
    return STR_NONE;
}
