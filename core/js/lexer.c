/* Blanks, comments, words and punctuation. The text ends in a NUL, so scanning needs no bounds checks. */
#include <utf8proc.h>

#include "core/base/unicode.h"
#include "core/base/words.h"
#include "core/js/grammar.h"

#include "core/js/keywords.words.inc"

/* C_OTHER may start a comment or a wide blank. The classes that can continue a name come last. */
enum { C_OTHER, C_BLANK, C_NEWLINE, C_SINGLE, C_OPERATOR, C_MIXED, C_QUOTE, C_DIGIT, C_LOWER, C_NAME };

static const uint8_t CLASSES[256] = {
    [' '] = C_BLANK,    ['\t'] = C_BLANK,   ['\v'] = C_BLANK,        ['\f'] = C_BLANK,        ['\n'] = C_NEWLINE,
    ['\r'] = C_NEWLINE, ['('] = C_SINGLE,   [')'] = C_SINGLE,        ['['] = C_SINGLE,        [']'] = C_SINGLE,
    ['{'] = C_SINGLE,   ['}'] = C_SINGLE,   [','] = C_SINGLE,        [';'] = C_SINGLE,        [':'] = C_SINGLE,
    ['`'] = C_SINGLE,   ['@'] = C_SINGLE,   ['+'] = C_OPERATOR,      ['*'] = C_OPERATOR,      ['%'] = C_OPERATOR,
    ['&'] = C_OPERATOR, ['|'] = C_OPERATOR, ['^'] = C_OPERATOR,      ['~'] = C_OPERATOR,      ['>'] = C_OPERATOR,
    ['"'] = C_QUOTE,    ['\''] = C_QUOTE,   ['0' ... '9'] = C_DIGIT, ['a' ... 'z'] = C_LOWER, ['A' ... 'Z'] = C_NAME,
    ['_'] = C_NAME,     ['$'] = C_NAME,     ['.'] = C_MIXED,         ['='] = C_MIXED,         ['!'] = C_MIXED,
    ['?'] = C_MIXED,    [0] = C_MIXED,
};

static const uint8_t SINGLES[128] = {
    ['('] = T_OPEN_PAREN, [')'] = T_CLOSE_PAREN, ['['] = T_OPEN_BRACKET, [']'] = T_CLOSE_BRACKET,
    ['{'] = T_OPEN_BRACE, ['}'] = T_CLOSE_BRACE, [','] = T_COMMA,        [';'] = T_SEMICOLON,
    [':'] = T_COLON,      ['`'] = T_BACKTICK,    ['@'] = T_AT,           ['.'] = T_DOT,
};

/* What a character means alone, and doubled. */
static const uint8_t OPERATORS[128][2] = {
    ['+'] = {JS_OP_ADD, JS_OP_INCREMENT},
    ['-'] = {JS_OP_SUBTRACT, JS_OP_DECREMENT},
    ['*'] = {JS_OP_MULTIPLY, JS_OP_POWER},
    ['/'] = {JS_OP_DIVIDE},
    ['%'] = {JS_OP_REMAINDER},
    ['&'] = {JS_OP_BIT_AND, JS_OP_AND},
    ['|'] = {JS_OP_BIT_OR, JS_OP_OR},
    ['^'] = {JS_OP_BIT_XOR},
    ['~'] = {JS_OP_BIT_NOT},
    ['<'] = {JS_OP_LESS, JS_OP_SHIFT_LEFT},
    ['>'] = {JS_OP_GREATER, JS_OP_SHIFT_RIGHT},
    ['?'] = {JS_OP_NONE, JS_OP_NULLISH},
};

static inline unsigned class_of(char c) { return CLASSES[(unsigned char)c]; }

JsTokenType js_word_type(Str word) {
    uint8_t type = (uint8_t)word_value(&JS_KEYWORDS, word);
    return type ? type : T_NAME;
}

bool js_is_plain_name(Str text) {
    return text.len && !ascii_is_digit(text.ptr[0]) && str_scan(text, 0, block_is_not_name) == text.len &&
           js_word_type(text) == T_NAME;
}

/* Unicode's ID_Start and ID_Continue are general categories, with a few exceptions. */
bool js_is_name_character(uint32_t c, bool first) {
    if (c < 0x80) return CLASSES[c] >= (first ? C_LOWER : C_DIGIT);
    if (c == 0x1885 || c == 0x1886 || c == 0x2118 || c == 0x212E || c == 0x309B || c == 0x309C) return true;
    if (c == 0xB7 || c == 0x387 || (c >= 0x1369 && c <= 0x1371) || c == 0x19DA || c == 0x200C || c == 0x200D ||
        c == 0x30FB || c == 0xFF65)
        return !first;
    switch (utf8proc_category((utf8proc_int32_t)c)) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_NL: return c != 0x2E2F;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_PC: return !first;
    default: return false;
    }
}

/* A name with escapes or letters beyond ASCII. Returns `start` if none begins there. */
static uint32_t scan_wide_name(JsParser *p, uint32_t start) {
    size_t at = start;
    while (at < p->text.len) {
        size_t next = at;
        if (p->text.ptr[at] == '\\') {
            next += 2;
            int32_t escaped = p->text.ptr[at + 1] == 'u' ? js_read_unicode_escape(p->text, &next) : -1;
            if (escaped < 0 || !js_is_name_character((uint32_t)escaped, at == start))
                js_fail_at(p, (uint32_t)at, "this backslash does not escape a letter");
            p->token.flags |= TOKEN_ESCAPED;
        } else if (!js_is_name_character(utf8_next(p->text, &next), at == start)) {
            break;
        }
        at = next;
    }
    if (at == start) js_fail_at(p, start, "this character has no meaning in JavaScript");
    return (uint32_t)at;
}

static uint32_t scan_operator(JsParser *p, uint32_t at) {
    const char *text = p->text.ptr;
    unsigned char first = (unsigned char)text[at++];
    JsOperator op = OPERATORS[first][0];
    if (text[at] == (char)first && OPERATORS[first][1]) {
        op = OPERATORS[first][1];
        at++;
        if (first == '>' && text[at] == '>') op = JS_OP_SHIFT_RIGHT_UNSIGNED, at++;
    }
    if (text[at] == '=' && op <= JS_OP_POWER) {
        at++;
        if (op != JS_OP_LESS && op != JS_OP_GREATER) {
            p->token.type = T_COMPOUND_ASSIGN;
            p->token.assigns_op = op;
            return at;
        }
        op = op == JS_OP_LESS ? JS_OP_LESS_EQUAL : JS_OP_GREATER_EQUAL;
    }
    p->token.type = T_OPERATOR;
    p->token.op = op;
    return at;
}

static uint32_t take(JsParser *p, JsTokenType type, JsOperator op, uint32_t end) {
    p->token.type = type;
    p->token.op = op;
    return end;
}

/* Tokens whose first character does not settle what they are. */
static uint32_t scan_other(JsParser *p, uint32_t at) {
    const char *c = p->text.ptr + at;
    switch (*c) {
    case '.':
        if (ascii_is_digit(c[1])) return js_scan_number(p, at);
        return c[1] == '.' && c[2] == '.' ? take(p, T_ELLIPSIS, 0, at + 3) : take(p, T_DOT, 0, at + 1);
    case '=':
        if (c[1] == '>') return take(p, T_ARROW, 0, at + 2);
        if (c[1] != '=') return take(p, T_ASSIGN, 0, at + 1);
        return c[2] == '=' ? take(p, T_OPERATOR, JS_OP_STRICT_EQUAL, at + 3) : take(p, T_OPERATOR, JS_OP_EQUAL, at + 2);
    case '!':
        if (c[1] != '=') return take(p, T_OPERATOR, JS_OP_NOT, at + 1);
        return c[2] == '=' ? take(p, T_OPERATOR, JS_OP_STRICT_NOT_EQUAL, at + 3)
                           : take(p, T_OPERATOR, JS_OP_NOT_EQUAL, at + 2);
    case '?':
        if (c[1] == '?') return scan_operator(p, at);
        return c[1] == '.' && !ascii_is_digit(c[2]) ? take(p, T_QUESTION_DOT, 0, at + 2)
                                                    : take(p, T_QUESTION, 0, at + 1);
    case '/':
    case '-':
    case '<': return scan_operator(p, at);
    case '#': return take(p, T_PRIVATE_NAME, 0, scan_wide_name(p, at + 1));
    default: return at >= p->text.len ? take(p, T_END, 0, at) : take(p, T_NAME, 0, scan_wide_name(p, at));
    }
}

static uint32_t skip_line(const JsParser *p, uint32_t at) {
    while (at < p->text.len) {
        at += (uint32_t)strcspn(p->text.ptr + at, "\n\r\xE2");
        if (at == p->text.len || js_line_break_at(p->text.ptr + at)) break;
        at++;
    }
    return at;
}

static uint32_t skip_block_comment(JsParser *p, uint32_t start, uint8_t *flags) {
    size_t end = start + 2;
    do {
        end = str_find_byte(p->text, '/', end + 1);
        if (end == STR_NOT_FOUND) js_fail_at(p, start, "this comment is never closed");
    } while (p->text.ptr[end - 1] != '*');
    for (size_t at = start; at < end && !(*flags & TOKEN_ON_NEW_LINE); at++)
        if (js_line_break_at(p->text.ptr + at)) *flags |= TOKEN_ON_NEW_LINE;
    return (uint32_t)end + 1;
}

/* Passes a comment, or a blank beyond ASCII. Scripts that are not modules also have HTML's comment marks. */
static inline uint32_t skip_trivia(JsParser *p, uint32_t at, uint8_t *flags) {
    const char *c = p->text.ptr + at;
    switch (*c) {
    case '/': return c[1] == '/' ? skip_line(p, at) : c[1] == '*' ? skip_block_comment(p, at, flags) : at;
    case '<': return c[1] == '!' && c[2] == '-' && c[3] == '-' && !js_has(p, JS_MODULE) ? skip_line(p, at) : at;
    case '-': {
        bool starts_line = *flags & TOKEN_ON_NEW_LINE || (p->token.type == T_END && !p->token.end);
        return c[1] == '-' && c[2] == '>' && starts_line && !js_has(p, JS_MODULE) ? skip_line(p, at) : at;
    }
    case '#': return at == 0 && c[1] == '!' && js_has(p, JS_TOLERANT) ? skip_line(p, at) : at;
    default:
        if (!(*c & 0x80)) return at;
        if (js_line_break_at(c)) *flags |= TOKEN_ON_NEW_LINE;
        return at + (uint32_t)wide_js_space_at(p->text, at);
    }
}

/* The common tokens are read without a stack frame, so whatever needs one is kept out of line. */
#define OUT_OF_LINE __attribute__((noinline))

static inline void read_keyword(JsParser *p, Str word) {
    uint32_t keyword = word_value(&JS_KEYWORDS, word);
    if (keyword) take(p, (uint8_t)keyword, keyword >> 8, 0);
}

OUT_OF_LINE static void read_wide_word(JsParser *p) {
    p->token.end = scan_wide_name(p, p->token.start);
    read_keyword(p, js_token_text(p));
}

static inline void read_word(JsParser *p, const char *word) {
    const char *end = word;
    for (size_t run = BLOCK_BYTES; run == BLOCK_BYTES; end += run) run = block_first(block_is_not_name(block_at(end)));
    p->token.type = T_NAME;
    p->token.end = (uint32_t)(end - p->text.ptr);
    if (UNLIKELY(*end & 0x80 || *end == '\\'))
        read_wide_word(p);
    else
        read_keyword(p, (Str){word, (size_t)(end - word)});
}

OUT_OF_LINE static void read_other(JsParser *p, uint32_t at, unsigned class) {
    p->token.end = class == C_QUOTE      ? js_scan_string(p, at)
                   : class == C_DIGIT    ? js_scan_number(p, at)
                   : class == C_OPERATOR ? scan_operator(p, at)
                                         : scan_other(p, at);
}

__attribute__((always_inline)) static inline void read_token(JsParser *p, uint32_t at, uint8_t flags) {
    const char *c = p->text.ptr + at;
    unsigned class = class_of(*c);
    p->token = (JsToken){.flags = flags, .start = at};
    if (class >= C_LOWER)
        read_word(p, c);
    else if (class == C_SINGLE || (*c == '.' && class_of(c[1]) >= C_LOWER))
        p->token.end = take(p, SINGLES[(unsigned char)*c], 0, at + 1);
    else
        read_other(p, at, class);
}

static inline uint32_t skip_blanks(const JsParser *p, uint32_t at, uint8_t *flags) {
    const char *c = p->text.ptr + at;
    c += *c == ' '; /* one or none is the rule, and this takes no branch */
    while (class_of(*c) == C_BLANK || class_of(*c) == C_NEWLINE) {
        if (class_of(*c++) == C_NEWLINE) *flags |= TOKEN_ON_NEW_LINE;
        c += block_first(block_at(c) != ' ');
    }
    return (uint32_t)(c - p->text.ptr);
}

OUT_OF_LINE static void read_after_trivia(JsParser *p, uint32_t at, uint8_t flags) {
    for (uint32_t next; (next = skip_trivia(p, at, &flags)) != at; at = skip_blanks(p, next, &flags)) {
        if (!p->comments || p->text.ptr[at] != '/') continue;
        js_forget_comments(p, at);
        VEC_PUSH(p->arena, p->comments, (Span){at, next});
    }
    read_token(p, at, flags);
}

void js_advance(JsParser *p) {
    uint8_t flags = 0;
    p->previous_end = p->token.end;
    uint32_t at = skip_blanks(p, p->token.end, &flags);
    if (class_of(p->text.ptr[at]) == C_OTHER)
        read_after_trivia(p, at, flags);
    else
        read_token(p, at, flags);
}

JsToken js_peek(JsParser *p) {
    JsToken current = p->token;
    uint32_t previous_end = p->previous_end;
    js_advance(p);
    JsToken next = p->token;
    p->token = current;
    p->previous_end = previous_end;
    return next;
}
