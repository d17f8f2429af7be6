/* The values of literals, and the spelling of operators. */
#include <stdlib.h>

#include "core/base/buf.h"
#include "core/js/lexer.h"

enum { MAX_CODE_POINT = 0x10FFFF };

int32_t js_read_unicode_escape(Str text, size_t *at) {
    bool braced = *at < text.len && text.ptr[*at] == '{';
    size_t start = *at + braced, end = start;
    int32_t value = 0;
    for (; end < text.len && (braced || end < start + 4) && ascii_hex_value(text.ptr[end]) >= 0; end++)
        if ((value = value * 16 + ascii_hex_value(text.ptr[end])) > MAX_CODE_POINT) return -1;
    if (braced ? end == start || end == text.len || text.ptr[end] != '}' : end != start + 4) return -1;
    *at = end + braced;
    return value;
}

/* Joins a low surrogate with a high one that was written just before it. */
static void put_unit(Buf *out, uint32_t unit) {
    const unsigned char *end = (const unsigned char *)out->ptr + out->len;
    if (unit >= 0xDC00 && unit <= 0xDFFF && out->len >= 3 && end[-3] == 0xED && (end[-2] & 0xF0) == 0xA0) {
        unit = 0x10000 + ((end[-2] & 0x0FU) << 16 | (end[-1] & 0x3FU) << 10 | (unit - 0xDC00));
        out->len -= 3;
    }
    buf_put_code_point(out, unit);
}

/* `at` is just past the backslash. Returns the end of the escape. */
static size_t decode_escape(Buf *out, Str raw, size_t at) {
    static const char CONTROLS[128] = {
        ['b'] = '\b', ['f'] = '\f', ['n'] = '\n', ['r'] = '\r', ['t'] = '\t', ['v'] = '\v'};
    char c = raw.ptr[at];
    if (c == '\r' && at + 1 < raw.len && raw.ptr[at + 1] == '\n') return at + 2;
    if (js_line_break_at(raw.ptr + at)) return at + js_line_break_at(raw.ptr + at);
    at++;
    int32_t value = -1;
    if (c == 'u') {
        value = js_read_unicode_escape(raw, &at);
    } else if (c == 'x' && at + 2 <= raw.len &&
               (ascii_hex_value(raw.ptr[at]) | ascii_hex_value(raw.ptr[at + 1])) >= 0) {
        value = ascii_hex_value(raw.ptr[at]) * 16 + ascii_hex_value(raw.ptr[at + 1]);
        at += 2;
    } else if (c >= '0' && c <= '7') {
        size_t end = at + (c <= '3' ? 2 : 1);
        for (value = c - '0'; at < end && at < raw.len && raw.ptr[at] >= '0' && raw.ptr[at] <= '7'; at++)
            value = value * 8 + raw.ptr[at] - '0';
    }
    if (value >= 0)
        put_unit(out, (uint32_t)value);
    else
        buf_put_char(out, ascii_is_lower(c) && CONTROLS[(int)c] ? CONTROLS[(int)c] : c);
    return at;
}

Str js_decode(Arena *arena, Str raw) {
    Buf out = buf_new(arena, raw.len);
    for (size_t at = 0; at < raw.len;) {
        char c = raw.ptr[at++];
        if (c == '\\' && at < raw.len)
            at = decode_escape(&out, raw, at);
        else if (c != '\r')
            buf_put_char(&out, c);
        else if (at == raw.len || raw.ptr[at] != '\n')
            buf_put_char(&out, '\n');
    }
    return buf_finish(&out);
}

Str js_string_value(Arena *arena, const JsNode *node) {
    if (js_is(node, JS_TEMPLATE) && !node->first->next) node = node->first;
    if (!js_is(node, JS_STRING) && !js_is(node, JS_TEMPLATE_TEXT)) return STR_NONE;
    return node->flags & JS_ESCAPED ? js_decode(arena, node->text) : node->text;
}

/* Rewrites binary or octal digits in hexadecimal, which strtod reads with the right rounding. */
static void put_as_hexadecimal(Buf *out, Str digits, unsigned digit_bits) {
    unsigned pending = 0, pending_bits = (unsigned)((4 - digits.len * digit_bits % 4) % 4);
    BUF_PUT(out, "0x");
    for (size_t i = 0; i < digits.len; i++) {
        pending = pending << digit_bits | (unsigned)(digits.ptr[i] - '0');
        for (pending_bits += digit_bits; pending_bits >= 4; pending_bits -= 4)
            buf_put_char(out, "0123456789abcdef"[pending >> (pending_bits - 4) & 15]);
    }
}

/* Rewrites 1.5e3 as 15e2, since strtod takes its decimal point from the locale. */
static void put_without_point(Buf *out, Str number) {
    enum { FAR_PAST_ANY_DOUBLE = 1 << 30 };
    int64_t exponent = 0;
    size_t at = 0;
    for (bool in_fraction = false; at < number.len && ascii_lower(number.ptr[at]) != 'e'; at++) {
        if (number.ptr[at] != '.') buf_put_char(out, number.ptr[at]);
        exponent -= in_fraction;
        in_fraction |= number.ptr[at] == '.';
    }
    int64_t written = 0;
    for (size_t i = at; i < number.len && written < FAR_PAST_ANY_DOUBLE; i++)
        if (ascii_is_digit(number.ptr[i])) written = written * 10 + number.ptr[i] - '0';
    buf_put_char(out, 'e');
    buf_put_int(out, exponent + (str_has_byte(number, '-') ? -written : written));
}

double js_number_value(Arena *arena, const JsNode *node) {
    Buf written = buf_new(arena, node->text.len);
    for (size_t i = 0; i < node->text.len; i++)
        if (node->text.ptr[i] != '_') buf_put_char(&written, node->text.ptr[i]);
    Str number = buf_str(&written);
    bool leading_zero = number.len > 1 && number.ptr[0] == '0';
    int radix = leading_zero ? js_radix_of(number.ptr[1]) : 10;
    size_t octal_digits = 0;
    while (octal_digits < number.len && (unsigned)(number.ptr[octal_digits] - '0') < 8) octal_digits++;

    Buf out = buf_new(arena, number.len + 16);
    if (radix == 16)
        buf_put(&out, number);
    else if (radix != 10)
        put_as_hexadecimal(&out, str_from(number, 2), radix == 8 ? 3 : 1);
    else if (leading_zero && octal_digits == number.len)
        put_as_hexadecimal(&out, number, 3);
    else
        put_without_point(&out, number);
    buf_put_char(&out, '\0');
    return strtod(out.ptr, NULL);
}

Str js_key_name(Arena *arena, const JsNode *node) {
    const JsNode *key = js_child(node, JS_ROLE_KEY);
    return js_is(key, JS_STRING) || js_is(key, JS_TEMPLATE) ? js_string_value(arena, key) : js_key_text(node);
}

Str js_string_text(const JsNode *node) {
    if (js_is(node, JS_TEMPLATE) && !node->first->next) node = node->first;
    return js_is(node, JS_STRING) || js_is(node, JS_TEMPLATE_TEXT) ? node->text : STR_NONE;
}

Str js_key_text(const JsNode *node) {
    const JsNode *key = js_child(node, JS_ROLE_KEY);
    if (js_is(key, JS_IDENTIFIER)) return node->flags & JS_COMPUTED ? STR_NONE : key->text;
    return js_is(key, JS_NUMBER) || js_is(key, JS_JSX_NAME) ? key->text : js_string_text(key);
}

Str js_operator_text(JsOperator op) {
    // clang-format off
    static const char *const TEXTS[JS_OP_NAMESPACE + 1] = {
        "", "??", "||", "&&", "|", "^", "&", "==", "!=", "===", "!==", "<", ">", "<=", ">=", "in", "instanceof",
        "<<", ">>", ">>>", "+", "-", "*", "/", "%", "**", "=", "!", "~", "typeof", "void", "delete", "++", "--",
        "var", "let", "const", "get", "set", "default", "*"};
    // clang-format on
    return str_of(TEXTS[op]);
}
