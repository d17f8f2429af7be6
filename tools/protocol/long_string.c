#include "tools/protocol/long_string.h"

#include "core/base/json_plain.h"
#include "core/base/unicode.h"

/* The offset past the string that opens at `at`. */
static size_t skip_string(Str json, size_t at) {
    for (at++; at < json.len && json.ptr[at] != '"'; at++)
        if (json.ptr[at] == '\\') at++;
    return at < json.len ? at + 1 : json.len;
}

static size_t skip_space(Str json, size_t at) {
    while (at < json.len && is_html_space(json.ptr[at])) at++;
    return at;
}

/* The offset past the opening quote of the member's value. */
static size_t find_string_member(Str json, Str quoted_key) {
    long depth = 0;
    for (size_t at = 0; at < json.len;) {
        char c = json.ptr[at];
        size_t start = at;
        at = c == '"' ? skip_string(json, at) : at + 1;
        depth += (c == '{' || c == '[') - (c == '}' || c == ']');
        if (depth != 1 || !str_equal(str_slice(json, start, at), quoted_key)) continue;
        at = skip_space(json, at);
        if (at == json.len || json.ptr[at] != ':') continue;
        at = skip_space(json, at + 1);
        if (at < json.len && json.ptr[at] == '"') return at + 1;
    }
    return STR_NOT_FOUND;
}

/* The unit of the `\uXXXX` at `at`, or -1. */
static int32_t escaped_unit(Str json, size_t at) {
    if (json.len - at < 6 || json.ptr[at] != '\\' || json.ptr[at + 1] != 'u') return -1;
    int32_t unit = 0;
    for (size_t i = 2; i < 6; i++) {
        int digit = ascii_hex_value(json.ptr[at + i]);
        if (digit < 0) return -1;
        unit = unit * 16 + digit;
    }
    return unit;
}

/* Reads the escape at `*at`. Returns its code point, or -1. */
static int32_t read_escape(Str json, size_t *at) {
    static const char LETTERS[256] = {
        ['"'] = '"', ['\\'] = '\\', ['/'] = '/', ['b'] = '\b', ['f'] = '\f', ['n'] = '\n', ['r'] = '\r', ['t'] = '\t'};
    int32_t letter = *at + 1 < json.len ? LETTERS[(unsigned char)json.ptr[*at + 1]] : 0;
    if (letter) {
        *at += 2;
        return letter;
    }
    int32_t high = escaped_unit(json, *at);
    if (high < 0) return -1;
    *at += 6;
    if (high < 0xD800 || high > 0xDFFF) return high;
    int32_t low = escaped_unit(json, *at);
    *at += 6;
    return high < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF ? 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF) : -1;
}

Str protocol_take_string(Arena *arena, Str json, Str quoted_key, Str *value) {
    size_t start = find_string_member(json, quoted_key);
    if (start == STR_NOT_FOUND) return json;
    char *decoded = arena_alloc(arena, json.len - start);
    char *out = decoded;
    size_t at = start;
    for (;;) {
        size_t plain = copy_json_plain(out, json.ptr + at, json.len - at);
        out += plain;
        at += plain;
        if (at == json.len) return json;
        if (json.ptr[at] == '"') break;
        int32_t code_point = json.ptr[at] == '\\' ? read_escape(json, &at) : -1;
        if (code_point < 0) return json;
        if (code_point < 0x80)
            *out++ = (char)code_point;
        else
            out += utf8_write(code_point, out);
    }
    *value = (Str){decoded, out - decoded};
    return STR_CAT(arena, str_slice(json, 0, start), str_from(json, at));
}
