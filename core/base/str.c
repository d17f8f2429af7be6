#include "core/base/str.h"

#include <stdlib.h>

#include "core/base/buf.h"
#include "core/base/unicode.h"

size_t str_find(Str text, Str needle, size_t from) {
    if (from > text.len || needle.len > text.len - from) return STR_NOT_FOUND;
    if (!needle.len) return from;
    const char *found = memmem(text.ptr + from, text.len - from, needle.ptr, needle.len);
    return found ? (size_t)(found - text.ptr) : STR_NOT_FOUND;
}

size_t str_find_last_byte(Str text, char byte) {
    for (size_t at = text.len; at-- > 0;)
        if (text.ptr[at] == byte) return at;
    return STR_NOT_FOUND;
}

int str_compare(Str a, Str b) {
    size_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.ptr, b.ptr, shared) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

static int in_byte_order(const void *a, const void *b) { return str_compare(*(const Str *)a, *(const Str *)b); }

void str_sort(Str *texts, size_t count) {
    if (count) qsort(texts, count, sizeof *texts, in_byte_order);
}

Str str_trim_html(Str text) {
    size_t start = html_skip_space(text, 0);
    size_t end = text.len;
    while (end > start && is_html_space(text.ptr[end - 1])) end--;
    return str_slice(text, start, end);
}

Str str_copy(Arena *arena, Str text) { return str_join(arena, &text, 1); }

Str str_join(Arena *arena, const Str *parts, size_t count) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) total += parts[i].len;
    if (total > DUOVUE_MAX_OUTPUT_BYTES) arena_abandon(arena, DUOVUE_LIMIT);
    Buf joined = buf_new(arena, total + 1);
    for (size_t i = 0; i < count; i++) buf_put(&joined, parts[i]);
    joined.ptr[total] = '\0';
    return buf_str(&joined);
}

Str str_camelize(Arena *arena, Str name) {
    if (!str_has_byte(name, '-')) return name;
    char *camel = arena_alloc(arena, name.len);
    size_t len = 0;
    for (size_t i = 0; i < name.len; i++) {
        bool joins = name.ptr[i] == '-' && i + 1 < name.len && ascii_is_word(name.ptr[i + 1]);
        camel[len++] = joins ? ascii_upper(name.ptr[++i]) : name.ptr[i];
    }
    return (Str){camel, len};
}

static inline BlockTest block_is_upper(Block block) { return block_between(block, 'A', 'Z'); }

Str str_hyphenate(Arena *arena, Str name) {
    if (str_scan(name, 0, block_is_upper) == name.len) return str_lower(arena, name);
    Buf split = buf_new(arena, name.len * 2);
    for (size_t i = 0; i < name.len; i++) {
        if (i && ascii_is_upper(name.ptr[i]) && ascii_is_word(name.ptr[i - 1])) buf_put_char(&split, '-');
        buf_put_char(&split, ascii_lower(name.ptr[i]));
    }
    return str_lower(arena, buf_finish(&split));
}

Str str_capitalize(Arena *arena, Str name) {
    if (!name.len) return name;
    size_t width = 0;
    /* JavaScript takes the first UTF-16 unit, and half a surrogate pair has no case. */
    if (utf8_next(name, &width) > 0xFFFF) return name;
    Str first = str_upper(arena, str_slice(name, 0, width));
    return first.ptr == name.ptr ? name : STR_CAT(arena, first, str_from(name, width));
}
