#include "core/base/unicode.h"

#include <utf8proc.h>

#include "core/base/buf.h"

enum {
    CAPITAL_I_WITH_DOT = 0x130,
    CAPITAL_SIGMA = 0x3A3,
    FINAL_SIGMA = 0x3C2,
    LONGEST_CASE_EXPANSION = 4,
};

/* Whole files pass through here, so it strides. */
static size_t skip_ascii(Str text, size_t at) {
    for (Block blocks[4]; at + sizeof blocks <= text.len; at += sizeof blocks) {
        memcpy(blocks, text.ptr + at, sizeof blocks);
        if (block_bits(block_is_wide(blocks[0] | blocks[1] | blocks[2] | blocks[3]))) break;
    }
    return str_scan(text, at, block_is_wide);
}

static utf8proc_ssize_t decode(Str text, size_t at, utf8proc_int32_t *code_point) {
    return utf8proc_iterate((const utf8proc_uint8_t *)text.ptr + at, (utf8proc_ssize_t)(text.len - at), code_point);
}

size_t utf8_find_invalid(Str text) {
    for (size_t at = skip_ascii(text, 0); at < text.len;) {
        utf8proc_int32_t code_point = 0;
        utf8proc_ssize_t width = decode(text, at, &code_point);
        if (width < 0) return at;
        at += (size_t)width;
        if (at < text.len && !(text.ptr[at] & 0x80)) at = skip_ascii(text, at);
    }
    return STR_NOT_FOUND;
}

uint32_t utf8_next(Str text, size_t *at) {
    if (!(text.ptr[*at] & 0x80)) return (uint32_t)text.ptr[(*at)++];
    utf8proc_int32_t code_point = 0;
    utf8proc_ssize_t width = decode(text, *at, &code_point);
    *at += width < 0 ? 1 : (size_t)width;
    return width < 0 ? REPLACEMENT_CHARACTER : (uint32_t)code_point;
}

static uint32_t utf8_previous(Str text, size_t *at) {
    do --*at;
    while (*at && utf8_is_continuation(text.ptr[*at]));
    size_t start = *at;
    return utf8_next(text, &start);
}

size_t utf8_write(uint32_t code_point, char bytes[UTF8_MAX_BYTES]) {
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)code_point, (utf8proc_uint8_t *)bytes);
}

bool str_is_ascii(Str text) { return skip_ascii(text, 0) == text.len; }

size_t utf16_length(Str text) {
    size_t at = skip_ascii(text, 0);
    size_t units = at;
    for (; at < text.len; at++) units += !utf8_is_continuation(text.ptr[at]) + ((unsigned char)text.ptr[at] >= 0xF0);
    return units;
}

bool unicode_is_js_space(uint32_t code_point) {
    if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    if (code_point == 0xFEFF) return true;
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

size_t wide_js_space_at(Str text, size_t at) {
    size_t end = at;
    return unicode_is_js_space(utf8_next(text, &end)) ? end - at : 0;
}

size_t js_skip_space_run(Str text, size_t at) {
    for (size_t width; (width = js_space_at(text, at));) at = html_skip_space(text, at + width);
    return at;
}

Str str_trim_end_run(Str text) {
    while (text.len) {
        size_t last = text.len;
        if (!unicode_is_js_space(utf8_previous(text, &last))) break;
        text.len = last;
    }
    return text;
}

static bool is_cased(uint32_t code_point) {
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code_point);
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LT;
}

static bool is_case_ignorable(uint32_t code_point) {
    switch (utf8proc_category((utf8proc_int32_t)code_point)) {
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_SK: return true;
    default: return code_point == '\'' || code_point == '.' || code_point == ':' || code_point == 0xB7;
    }
}

/* Unicode's Final_Sigma condition, for the character in [start, end). */
static bool ends_a_word(Str text, size_t start, size_t end) {
    uint32_t before = '.';
    uint32_t after = '.';
    while (start && is_case_ignorable(before)) before = utf8_previous(text, &start);
    while (end < text.len && is_case_ignorable(after)) after = utf8_next(text, &end);
    return is_cased(before) && !is_cased(after);
}

static void put_lower(Buf *out, Str text, size_t start, size_t end, uint32_t code_point) {
    if (code_point == CAPITAL_I_WITH_DOT)
        BUF_PUT(out, "i\xCC\x87");
    else if (code_point == CAPITAL_SIGMA && ends_a_word(text, start, end))
        buf_put_code_point(out, FINAL_SIGMA);
    else
        buf_put_code_point(out, (uint32_t)utf8proc_tolower((utf8proc_int32_t)code_point));
}

/* The letters whose capital is several characters, such as ß, are those that fold to several. */
static void put_upper(Buf *out, uint32_t code_point) {
    utf8proc_int32_t letter = (utf8proc_int32_t)code_point;
    utf8proc_int32_t parts[LONGEST_CASE_EXPANSION];
    utf8proc_ssize_t count = utf8proc_decompose_char(letter, parts, COUNT_OF(parts), UTF8PROC_CASEFOLD, NULL);
    if (count < 2 || utf8proc_category(letter) == UTF8PROC_CATEGORY_LU) {
        parts[0] = letter;
        count = 1;
    }
    for (utf8proc_ssize_t i = 0; i < count; i++) buf_put_code_point(out, (uint32_t)utf8proc_toupper(parts[i]));
}

static inline Str change_case(Arena *arena, Str text, bool upper) {
    size_t at = 0;
    for (; at < text.len; at++) {
        char byte = text.ptr[at];
        if (byte & 0x80 || (upper ? ascii_is_lower(byte) : ascii_is_upper(byte))) break;
    }
    if (at == text.len) return text;
    Buf out = buf_new(arena, text.len);
    buf_put(&out, str_slice(text, 0, at));
    while (at < text.len) {
        size_t start = at;
        uint32_t code_point = text.ptr[at] & 0x80 ? utf8_next(text, &at) : (uint32_t)text.ptr[at++];
        if (code_point < 0x80)
            buf_put_char(&out, upper ? ascii_upper((char)code_point) : ascii_lower((char)code_point));
        else if (upper)
            put_upper(&out, code_point);
        else
            put_lower(&out, text, start, at, code_point);
    }
    return str_equal(buf_str(&out), text) ? text : buf_str(&out);
}

Str str_lower(Arena *arena, Str text) { return change_case(arena, text, false); }
Str str_upper(Arena *arena, Str text) { return change_case(arena, text, true); }
