/* Borrowed strings. A null `ptr` stands for "absent"; it otherwise behaves as the empty string. */
#ifndef DUOVUE_CORE_BASE_STR_H
#define DUOVUE_CORE_BASE_STR_H

#include "core/base/block.h"
#include "core/base/vec.h"

typedef duovue_string Str;
typedef duovue_span Span;
typedef VEC(Str) StrVec;

#define STR_NOT_FOUND SIZE_MAX
#define STR_NONE ((Str){NULL, 0})
#define SPAN_NONE ((Span){DUOVUE_NO_OFFSET, DUOVUE_NO_OFFSET})
/* STR_INIT is for static initializers. */
#define STR_INIT(literal) \
    { "" literal, sizeof(literal) - 1 }
#define STR(literal) ((Str)STR_INIT(literal))
#define STR_IS(text, literal) str_equal((text), STR(literal))
#define STR_STARTS(text, literal) str_starts_with((text), STR(literal))
#define STR_ENDS(text, literal) str_ends_with((text), STR(literal))
/* For printf's %.*s. */
#define STR_ARG(text) (int)(text).len, (text).ptr ? (text).ptr : ""

static inline bool ascii_is_digit(int c) { return (unsigned)(c - '0') < 10; }
static inline bool ascii_is_upper(int c) { return (unsigned)(c - 'A') < 26; }
static inline bool ascii_is_lower(int c) { return (unsigned)(c - 'a') < 26; }
static inline bool ascii_is_letter(int c) { return ascii_is_lower(c | 0x20); }
/* A regular expression's \w. */
static inline bool ascii_is_word(int c) { return ascii_is_letter(c) || ascii_is_digit(c) || c == '_'; }
static inline char ascii_lower(char c) { return (char)(ascii_is_upper(c) ? c | 0x20 : c); }
static inline char ascii_upper(char c) { return (char)(ascii_is_lower(c) ? c & ~0x20 : c); }
static inline bool is_html_space(int c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f'; }

/* The value of a hexadecimal digit, or -1. */
static inline int ascii_hex_value(int c) {
    if (ascii_is_digit(c)) return c - '0';
    return (unsigned)((c | 0x20) - 'a') < 6 ? (c | 0x20) - 'a' + 10 : -1;
}

static inline Str str_of(const char *text) { return (Str){text, text ? strlen(text) : 0}; }

static inline Str str_slice(Str text, size_t start, size_t end) {
    return (Str){start ? text.ptr + start : text.ptr, end - start};
}

static inline Str str_from(Str text, size_t start) { return str_slice(text, start, text.len); }
static inline Str str_span(Str text, Span span) { return str_slice(text, span.start, span.end); }
static inline Span span_of(size_t start, size_t end) { return (Span){(uint32_t)start, (uint32_t)end}; }
static inline bool span_is_empty(Span span) { return span.start == span.end; }

static inline bool str_equal(Str a, Str b) { return a.len == b.len && (!b.len || !memcmp(a.ptr, b.ptr, b.len)); }

static inline bool str_equal_ascii_nocase(Str a, Str b) {
    if (a.len != b.len) return false;
    for (size_t i = 0; i < b.len; i++)
        if (ascii_lower(a.ptr[i]) != ascii_lower(b.ptr[i])) return false;
    return true;
}

static inline bool str_starts_with(Str text, Str prefix) {
    return text.len >= prefix.len && (!prefix.len || !memcmp(text.ptr, prefix.ptr, prefix.len));
}

static inline bool str_ends_with(Str text, Str suffix) {
    return text.len >= suffix.len && str_starts_with(str_from(text, text.len - suffix.len), suffix);
}

static inline size_t str_find_byte(Str text, char byte, size_t from) {
    const char *found = from < text.len ? memchr(text.ptr + from, byte, text.len - from) : NULL;
    return found ? (size_t)(found - text.ptr) : STR_NOT_FOUND;
}

/* For a word that starts with a rare byte, which is far quicker to look for than the whole. */
static inline size_t find_rare(Str text, Str word, size_t from) {
    for (; (from = str_find_byte(text, word.ptr[0], from)) != STR_NOT_FOUND; from++)
        if (str_starts_with(str_from(text, from), word)) break;
    return from;
}

/* The offset of the first byte from `at` on that passes the test, or the end. */
__attribute__((always_inline)) static inline size_t str_scan(Str text, size_t at, BlockTester test) {
    while (at < text.len) {
        ByteWindow window = window_at(text.ptr + at, text.len - at);
        size_t run = window_first(&window, test(window.low), test(window.high));
        if (LIKELY((run < window.len) | (at + window.len == text.len))) return at + run;
        at += window.len;
    }
    return at;
}

static inline bool str_has_byte(Str text, char byte) { return str_find_byte(text, byte, 0) != STR_NOT_FOUND; }

/* Whether a path, such as `a.b` or `a/b`, is that head or goes on from it. */
static inline bool str_is_under(Str path, Str head, char separator) {
    return str_starts_with(path, head) && (path.len == head.len || path.ptr[head.len] == separator);
}

/* The offset of the first other byte from `at` on. */
static inline size_t str_skip_byte(Str text, char byte, size_t at) {
    while (at < text.len) {
        ByteWindow window = window_at(text.ptr + at, text.len - at);
        size_t run = window_first(&window, window.low != (unsigned char)byte, window.high != (unsigned char)byte);
        if (run < window.len) return at + run;
        at += window.len;
    }
    return at;
}

static inline size_t html_skip_space(Str text, size_t at) { return str_scan(text, at, block_is_not_html_space); }

/* Sixteen bits from a few bytes of a word that is not empty, whatever their case.
 * tools/dev/tables/words.js has the same hash. */
static inline uint32_t word_hash(Str word) {
    const unsigned char *bytes = (const unsigned char *)word.ptr;
    uint32_t packed = bytes[0] | bytes[word.len / 2] << 8 | bytes[word.len - 1] << 16 | (uint32_t)word.len << 24;
    return (packed | 0x202020) * 0x9E3779B1U >> 16;
}

/* The OR of these over a few names tells at once that most others are not among them. */
static inline uint64_t str_filter_bit(Str name) { return (uint64_t)1 << (name.len ? word_hash(name) >> 10 : 0); }

/* For a handful of words. A long or hot list belongs in a word table. */
static inline bool str_in(Str text, const Str *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (str_equal(text, words[i])) return true;
    return false;
}
#define STR_IN(text, words) str_in((text), (words), COUNT_OF(words))

size_t str_find(Str text, Str needle, size_t from);
size_t str_find_last_byte(Str text, char byte);
/* Byte order, as strcmp. */
int str_compare(Str a, Str b);
void str_sort(Str *texts, size_t count);
Str str_trim_html(Str text);

/* The copy is followed by a NUL that its length does not count. */
Str str_copy(Arena *arena, Str text);
Str str_join(Arena *arena, const Str *parts, size_t count);
#define STR_CAT(arena, ...) str_join((arena), (const Str[]){__VA_ARGS__}, COUNT_OF(((const Str[]){__VA_ARGS__})))

/* Vue's name conversions. Each returns its argument when there is nothing to change. */
Str str_camelize(Arena *arena, Str name);
Str str_hyphenate(Arena *arena, Str name);
Str str_capitalize(Arena *arena, Str name);

#endif
