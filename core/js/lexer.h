/* Tokens, read one at a time. What a `/`, a backtick or a `}` starts depends on the grammar, so the parser asks for
 * regular expressions and template texts itself. */
#ifndef DUOVUE_CORE_JS_LEXER_H
#define DUOVUE_CORE_JS_LEXER_H

#include "core/js/ast.h"

// clang-format off
typedef enum {
    T_END, T_STRING, T_NUMBER, T_BIGINT, T_PRIVATE_NAME, T_BACKTICK,
    T_OPEN_PAREN, T_CLOSE_PAREN, T_OPEN_BRACKET, T_CLOSE_BRACKET, T_OPEN_BRACE, T_CLOSE_BRACE,
    T_COMMA, T_SEMICOLON, T_COLON, T_QUESTION, T_QUESTION_DOT, T_DOT, T_ELLIPSIS, T_ARROW, T_AT,
    T_OPERATOR, T_ASSIGN, T_COMPOUND_ASSIGN,

    /* Words that can always name a variable, */
    T_NAME, T_ABSTRACT, T_ACCESSOR, T_AS, T_ASSERTS, T_ASYNC, T_DECLARE, T_FROM, T_GET, T_GLOBAL, T_INFER, T_IS,
    T_KEYOF, T_MODULE, T_NAMESPACE, T_OF, T_OVERRIDE, T_READONLY, T_SATISFIES, T_SET, T_TYPE, T_UNIQUE, T_USING,
    /* those that can in some places, */
    T_ARGUMENTS, T_AWAIT, T_YIELD,
    /* those that can in sloppy code, */
    T_IMPLEMENTS, T_INTERFACE, T_LET, T_PACKAGE, T_PRIVATE, T_PROTECTED, T_PUBLIC, T_STATIC,
    /* and those that never can. */
    T_BREAK, T_CASE, T_CATCH, T_CLASS, T_CONST, T_CONTINUE, T_DEBUGGER, T_DEFAULT, T_DELETE, T_DO, T_ELSE, T_ENUM,
    T_EXPORT, T_EXTENDS, T_FALSE, T_FINALLY, T_FOR, T_FUNCTION, T_IF, T_IMPORT, T_IN, T_INSTANCEOF, T_NEW, T_NULL,
    T_RETURN, T_SUPER, T_SWITCH, T_THIS, T_THROW, T_TRUE, T_TRY, T_TYPEOF, T_VAR, T_VOID, T_WHILE, T_WITH
} JsTokenType;
// clang-format on

enum {
    TOKEN_ON_NEW_LINE = 1 << 0,
    TOKEN_ESCAPED = 1 << 1,   /* a name with an escape is always a T_NAME */
    TOKEN_OCTAL = 1 << 2,     /* 010 or "\1", which only sloppy code allows */
    TOKEN_BAD_ESCAPE = 1 << 3 /* in a template text, where a tag makes it legal */
};

typedef struct {
    uint8_t type;       /* JsTokenType */
    uint8_t op;         /* the JsOperator of a T_OPERATOR, or of a word such as `typeof` */
    uint8_t assigns_op; /* that of a T_COMPOUND_ASSIGN */
    uint8_t flags;
    uint32_t start, end;
} JsToken;

typedef struct JsParser JsParser;

static inline bool token_is_word(JsToken token) { return token.type >= T_NAME; }
static inline bool token_is_identifier(JsToken token) { return token.type >= T_NAME && token.type < T_BREAK; }
static inline bool token_on_new_line(JsToken token) { return token.flags & TOKEN_ON_NEW_LINE; }

/* Moves to the next token. */
void js_advance(JsParser *p);
/* The token after the current one. */
JsToken js_peek(JsParser *p);
/* The type that a word has when written without escapes. */
JsTokenType js_word_type(Str word);
bool js_is_name_character(uint32_t code_point, bool first);

/* Each makes the current token the literal that starts at `at`, and returns its end. */
uint32_t js_scan_string(JsParser *p, uint32_t at);
uint32_t js_scan_number(JsParser *p, uint32_t at);
/* Stretches the current `/` or `/=` over a regular expression. */
void js_scan_regex(JsParser *p);
/* Reads the text after the current backtick or `}`. The token then spans it and the backtick or `${` after it. */
Span js_scan_template_text(JsParser *p);

/* The byte length of the line break at `at`, or 0. */
static inline uint32_t js_line_break_at(const char *at) {
    if (*at == '\n' || *at == '\r') return 1;
    return at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9') ? 3 : 0;
}

/* The radix that the letter after a number's leading zero announces. */
static inline int js_radix_of(char letter) {
    char lower = ascii_lower(letter);
    return lower == 'x' ? 16 : lower == 'o' ? 8 : lower == 'b' ? 2 : 10;
}

/* Reads the XXXX or {X} of a \u escape and moves past it. Returns -1 if it is malformed. */
int32_t js_read_unicode_escape(Str text, size_t *at);
/* Resolves the escapes of a string, template text or name that the lexer has accepted. */
Str js_decode(Arena *arena, Str raw);

/* Why V8 refuses the pattern of a regular expression, or NULL. */
const char *js_check_regex(Arena *arena, Str pattern, Str flags);

#endif
