#include "core/html/entities.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"
#include "core/base/words.h"

#include "core/html/entities.inc"

enum { LARGEST_CODE_POINT = 0x10FFFF, FIRST_REMAPPED = 0x80 };

/* Each of these readers takes the text after an `&`. It writes the reference's meaning and returns the
 * reference's length, or returns 0. */

static size_t read_numeric(Buf *out, Str text) {
    size_t at = 1;
    uint32_t base = text.len > 1 && ascii_lower(text.ptr[1]) == 'x' ? 16 : 10;
    size_t first_digit = at += base == 16;
    uint32_t code_point = 0;
    for (int digit; at < text.len && (digit = ascii_hex_value(text.ptr[at])) >= 0 && (uint32_t)digit < base; at++)
        if (code_point <= LARGEST_CODE_POINT) code_point = code_point * base + (uint32_t)digit;
    if (at == first_digit) return 0;
    if (!code_point || code_point > LARGEST_CODE_POINT || (code_point >= 0xD800 && code_point <= 0xDFFF))
        code_point = REPLACEMENT_CHARACTER;
    else if (code_point - FIRST_REMAPPED < COUNT_OF(WINDOWS_1252))
        code_point = WINDOWS_1252[code_point - FIRST_REMAPPED];
    buf_put_code_point(out, code_point);
    return at + (at < text.len && text.ptr[at] == ';');
}

static bool put_named(Buf *out, Str name) {
    uint32_t found = word_value(&ENTITY_NAMES, name);
    if (found) buf_put(out, str_of(ENTITY_TEXTS[found - 1]));
    return found;
}

static size_t read_named(Buf *out, Str text, bool in_attribute) {
    size_t length = 0;
    while (length < text.len && (ascii_is_letter(text.ptr[length]) || ascii_is_digit(text.ptr[length]))) length++;
    int next = length < text.len ? text.ptr[length] : 0;
    if (next == ';' && put_named(out, str_slice(text, 0, length + 1))) return length + 1;
    /* Some old names need no semicolon. In an attribute, `?a=1&copy=2` must stay as it is. */
    if (in_attribute) return next != '=' && put_named(out, str_slice(text, 0, length)) ? length : 0;
    if (length > LONGEST_LEGACY_ENTITY) length = LONGEST_LEGACY_ENTITY;
    while (length && !put_named(out, str_slice(text, 0, length))) length--;
    return length;
}

static size_t read_fixed(Buf *out, Str text, bool newlines) {
    static const struct {
        Str name;
        char meaning;
    } FIXED[] = {{STR_INIT("lt;"), '<'},   {STR_INIT("gt;"), '>'},   {STR_INIT("quot;"), '"'}, {STR_INIT("amp;"), '&'},
                 {STR_INIT("#39;"), '\''}, {STR_INIT("#10;"), '\n'}, {STR_INIT("#9;"), '\t'}};
    for (size_t i = 0; i < COUNT_OF(FIXED); i++) {
        if (!str_starts_with(text, FIXED[i].name) || (!newlines && is_html_space(FIXED[i].meaning))) continue;
        buf_put_char(out, FIXED[i].meaning);
        return FIXED[i].name.len;
    }
    return 0;
}

static size_t read_reference(Buf *out, Str text, EntityRules rules) {
    if (rules == ENTITIES_VUE2_ATTRIBUTE || rules == ENTITIES_VUE2_ATTRIBUTE_NEWLINES)
        return read_fixed(out, text, rules == ENTITIES_VUE2_ATTRIBUTE_NEWLINES);
    return STR_STARTS(text, "#") ? read_numeric(out, text) : read_named(out, text, rules == ENTITIES_VUE3_ATTRIBUTE);
}

Str decode_entities(Arena *arena, Str text, EntityRules rules) {
    size_t ampersand = str_find_byte(text, '&', 0);
    if (ampersand == STR_NOT_FOUND) return text;
    Buf out = buf_new(arena, text.len);
    size_t at = 0;
    bool changed = false;
    for (; ampersand != STR_NOT_FOUND; ampersand = str_find_byte(text, '&', at)) {
        buf_put(&out, str_slice(text, at, ampersand));
        size_t length = read_reference(&out, str_from(text, ampersand + 1), rules);
        if (!length) buf_put_char(&out, '&');
        changed |= length > 0;
        at = ampersand + 1 + length;
    }
    if (!changed) return text;
    buf_put(&out, str_from(text, at));
    return buf_finish(&out);
}
