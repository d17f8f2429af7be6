/* What can be told of a value without parsing it. */
#include "backend-vue2/syntax.h"
#include "core/js/lexer.h"

static const uint8_t CLASSES[256] = {
    [' '] = VUE2_HOLDS_SPACE,
    ['|'] = VUE2_HOLDS_BAR,
    ['('] = VUE2_HOLDS_PARENTHESIS,
    ['{'] = VUE2_HOLDS_BRACE,
    [';'] = VUE2_HOLDS_SEMICOLON_OR_SLASH,
    ['/'] = VUE2_HOLDS_SEMICOLON_OR_SLASH,
    [0 ... 0x1F] = VUE2_HOLDS_JSON_ESCAPE,
    ['"'] = VUE2_HOLDS_JSON_ESCAPE,
    ['\\'] = VUE2_HOLDS_JSON_ESCAPE,
    [0x80 ... 0xFF] = VUE2_HOLDS_NON_ASCII,
};

static unsigned class_of(char c) { return CLASSES[(unsigned char)c]; }

static unsigned classes_of_four(const char *c) {
    return class_of(c[0]) | class_of(c[1]) | class_of(c[2]) | class_of(c[3]);
}

/* Looking at a byte twice does no harm, so the last step overlaps the one before it. */
unsigned vue2_characters_in(Str text) {
    if (!text.len) return 0;
    const char *first = text.ptr, *end = first + text.len;
    unsigned classes;
    if (text.len < 4) {
        classes = class_of(first[0]) | class_of(first[text.len / 2]) | class_of(end[-1]);
    } else {
        classes = classes_of_four(end - 4);
        for (const char *c = first; c < end - 4; c += 4) classes |= classes_of_four(c);
    }
    return classes;
}

static bool is_integer(Str code) {
    size_t at = 0;
    while (at < code.len && ascii_is_digit(code.ptr[at])) at++;
    return at && at == code.len && (at == 1 || code.ptr[0] != '0');
}

bool vue2_is_simple_operand(Str code) {
    size_t start = STR_STARTS(code, "!"), first_end = vue2_skip_name(code, start), at = first_end;
    if (at == start) return is_integer(code);
    while (at < code.len) {
        if (code.ptr[at] != '.') return false;
        size_t end = vue2_skip_name(code, at + 1);
        if (end == at + 1) return false;
        at = end;
    }
    JsTokenType word = js_word_type(str_slice(code, start, first_end));
    return word < T_ARGUMENTS || word == T_TRUE || word == T_FALSE || word == T_NULL || word == T_THIS;
}

bool vue2_is_variable_name(Str code) {
    return code.len && vue2_skip_name(code, 0) == code.len && js_word_type(code) < T_ARGUMENTS;
}
