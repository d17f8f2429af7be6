/* Finds where strings, templates, numbers and regular expressions end, and whether they are well formed. */
#include "core/base/unicode.h"
#include "core/js/grammar.h"

/* `at` is the offset of a backslash. Notes the escape's faults in the token, and returns its end. */
static uint32_t scan_escape(JsParser *p, uint32_t at) {
    const char *c = p->text.ptr + at + 1;
    size_t end = at + 2;
    p->token.flags |= TOKEN_ESCAPED;
    if (end > p->text.len) return at + 1;
    if (*c == '\r' && c[1] == '\n') end++;
    if (ascii_is_digit(*c) && (*c != '0' || ascii_is_digit(c[1]))) p->token.flags |= TOKEN_OCTAL;
    if ((*c == 'x' && (ascii_hex_value(c[1]) < 0 || ascii_hex_value(c[2]) < 0)) ||
        (*c == 'u' && js_read_unicode_escape(p->text, &end) < 0))
        p->token.flags |= TOKEN_BAD_ESCAPE;
    return (uint32_t)end;
}

static inline BlockTest may_end_string(Block block) {
    return (block <= '\r') | (block == '\\') | (block == '"') | (block == '\'');
}

uint32_t js_scan_string(JsParser *p, uint32_t at) {
    const char *text = p->text.ptr;
    const char quote = text[at++];
    for (;;) {
        at = (uint32_t)str_scan(p->text, at, may_end_string);
        if (text[at] == quote) break;
        if (text[at] == '\n' || text[at] == '\r' || at >= p->text.len) js_fail(p, "this string is never closed");
        at = text[at] == '\\' ? scan_escape(p, at) : at + 1;
    }
    if (p->token.flags & TOKEN_BAD_ESCAPE) js_fail(p, "this string has a malformed \\x or \\u escape");
    p->token.type = T_STRING;
    return at + 1;
}

Span js_scan_template_text(JsParser *p) {
    const char *text = p->text.ptr;
    uint32_t start = p->token.end, at = start;
    p->token.flags = 0;
    while (text[at] != '`' && (text[at] != '$' || text[at + 1] != '{')) {
        if (at >= p->text.len) js_fail(p, "this template literal is never closed");
        if (text[at] == '\r') p->token.flags |= TOKEN_ESCAPED;
        at = text[at] == '\\' ? scan_escape(p, at) : at + 1;
    }
    p->token.end = at + (text[at] == '`' ? 1 : 2);
    return (Span){start, at};
}

static bool is_digit_of(char c, int radix) { return (unsigned)ascii_hex_value(c) < (unsigned)radix; }

/* One digit or more, with single underscores between them. */
static uint32_t scan_digits(JsParser *p, uint32_t at, int radix) {
    const char *text = p->text.ptr;
    for (;; at++) {
        if (!is_digit_of(text[at], radix)) js_fail_at(p, at, "a digit is missing from this number");
        while (is_digit_of(text[at], radix)) at++;
        if (text[at] != '_') return at;
    }
}

static uint32_t scan_fraction_and_exponent(JsParser *p, uint32_t at) {
    const char *text = p->text.ptr;
    if (text[at] == '.' && ascii_is_digit(text[++at])) at = scan_digits(p, at, 10);
    if ((text[at] | 0x20) != 'e') return at;
    return scan_digits(p, at + (text[at + 1] == '+' || text[at + 1] == '-' ? 2 : 1), 10);
}

uint32_t js_scan_number(JsParser *p, uint32_t at) {
    const char *text = p->text.ptr;
    int radix = text[at] == '0' ? js_radix_of(text[at + 1]) : 10;
    p->token.type = T_NUMBER;
    if (text[at] == '0' && ascii_is_digit(text[at + 1])) {
        bool decimal = false;
        for (; ascii_is_digit(text[at]); at++) decimal |= text[at] >= '8';
        if (decimal) at = scan_fraction_and_exponent(p, at);
        p->token.flags |= TOKEN_OCTAL;
    } else {
        if (radix != 10)
            at = scan_digits(p, at + 2, radix);
        else if (text[at] != '.')
            at = text[at] == '0' ? at + 1 : scan_digits(p, at, 10);
        if (text[at] == 'n')
            p->token.type = T_BIGINT, at++;
        else if (radix == 10)
            at = scan_fraction_and_exponent(p, at);
    }
    size_t next = at;
    bool joined = text[at] & 0x80 ? js_is_name_character(utf8_next(p->text, &next), true)
                                  : ascii_is_word(text[at]) || text[at] == '$' || text[at] == '\\';
    if (joined) js_fail_at(p, at, "a name cannot start with a digit");
    return at;
}

static uint32_t scan_regex_flags(JsParser *p, uint32_t start) {
    uint32_t at = start;
    Str seen = str_slice(p->text, start, start);
    for (char flag; ascii_is_word(flag = p->text.ptr[at]) || flag == '$'; at++, seen.len++)
        if (!strchr("dgimsuvy", flag) || str_has_byte(seen, flag))
            js_fail_at(p, at, "this regular expression flag is unknown or repeated");
    if (str_has_byte(seen, 'u') && str_has_byte(seen, 'v')) js_fail_at(p, start, "the flags u and v cannot combine");
    return at;
}

void js_scan_regex(JsParser *p) {
    const char *text = p->text.ptr;
    uint32_t at = p->token.start + 1;
    for (bool in_class = false, escaped = false; in_class || escaped || text[at] != '/'; at++) {
        if (at >= p->text.len || js_line_break_at(text + at)) js_fail(p, "this regular expression is never closed");
        if (!escaped && (text[at] == '[' || text[at] == ']')) in_class = text[at] == '[';
        escaped = !escaped && text[at] == '\\';
    }
    p->token.end = scan_regex_flags(p, at + 1);
    if (!js_has(p, JS_V8)) return;
    const char *fault =
        js_check_regex(p->arena, str_slice(p->text, p->token.start + 1, at), str_slice(p->text, at + 1, p->token.end));
    if (fault) js_fail(p, fault);
}
