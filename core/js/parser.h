/* The JavaScript and TypeScript parser. It stops at the first fault. */
#ifndef DUOVUE_CORE_JS_PARSER_H
#define DUOVUE_CORE_JS_PARSER_H

#include "core/js/ast.h"

/* The official compilers wrap a text before they parse it, and so `a) + (b` passes while `a // note` fails.
 * The forms do the same wrapping. Spans still count in the text itself, and stay inside it. */
typedef enum {
    JS_FORM_EXPRESSION,         /* TEXT */
    JS_FORM_PARENTHESIZED,      /* (TEXT) */
    JS_FORM_ARROW_PARAMETERS,   /* (TEXT)=>{}; the root is normally that JS_ARROW */
    JS_FORM_PROGRAM,            /* statements: a handler, or a script; the root is a JS_PROGRAM */
    JS_FORM_FUNCTION_BODY,      /* new Function(TEXT); the root is a JS_PROGRAM */
    JS_FORM_RETURNED,           /* new Function("return " + TEXT); the root is a JS_PROGRAM */
    JS_FORM_FUNCTION_PARAMETERS /* new Function(TEXT, ""); the root is a JS_FUNCTION */
} JsForm;

/* With no flag, the verdict is Babel's for a sloppy script. Vue 3 parses templates with JS_TYPESCRIPT, and what
 * its transforms make up later with JS_MODULE; Vue 2's error detector asks JS_V8. */
enum {
    JS_TYPESCRIPT = 1 << 0,
    JS_MODULE = 1 << 1,    /* strict, with import, export and await at the top */
    JS_V8 = 1 << 2,        /* V8's verdict: regular expressions are checked */
    JS_WITH_JSX = 1 << 3,  /* JSX, in place of <T>x assertions */
    JS_TOLERANT = 1 << 4,  /* for reading scripts: decorators pass, and declared names go unchecked */
    JS_GENERATED = 1 << 5, /* for a render function: the depth limit leaves room for nested elements */
};
typedef unsigned JsSyntax;

typedef struct {
    const JsNode *root; /* NULL on failure */
    const char *error;  /* a constant phrase in lower case without a full stop, such as "a `)` is missing" */
    uint32_t error_offset;
    bool too_deep; /* the failure is nesting past DUOVUE_MAX_EXPRESSION_DEPTH */
} JsParse;

/* Whether the text is one name in ASCII that is no keyword of any kind, and so needs no parse. */
bool js_is_plain_name(Str text);

/* The tree lives in the arena, and does not borrow `text`. */
JsParse js_parse(Arena *arena, Str text, JsForm form, JsSyntax syntax);

typedef VEC(Span) JsComments;

/* Parses a part of a file, so that every offset counts in the file, which the tree borrows. Appends to `comments`,
 * which may be null. */
JsParse js_parse_part(Arena *arena, Str file, Span part, JsForm form, JsSyntax syntax, JsComments *comments);

#endif
