/* What the files of the parser share. It descends recursively, and a fault unwinds to js_parse or to the innermost
 * js_attempt. Arrow parameters and assignment patterns are read as expressions and converted afterwards, so only
 * TypeScript's types are ever read twice. */
#ifndef DUOVUE_CORE_JS_GRAMMAR_H
#define DUOVUE_CORE_JS_GRAMMAR_H

#include <setjmp.h>

#include "core/base/map.h"
#include "core/js/lexer.h"
#include "core/js/parser.h"

/* What the surrounding code allows. */
enum {
    IN_STRICT = 1 << 0,
    IN_ASYNC = 1 << 1,
    IN_GENERATOR = 1 << 2,
    IN_FUNCTION = 1 << 3,    /* return */
    IN_OWN_THIS = 1 << 4,    /* new.target */
    IN_METHOD = 1 << 5,      /* super.x */
    IN_CONSTRUCTOR = 1 << 6, /* super() */
    IN_INITIALIZER = 1 << 7, /* of a field, or a static block: no `arguments` */
    IN_LOOP = 1 << 8,
    IN_SWITCH = 1 << 9,
    IN_FOR_HEAD = 1 << 10, /* `in` is not an operator */
    IN_AMBIENT = 1 << 11,
    IN_EXTENDS_TYPE = 1 << 12, /* `extends` does not start a conditional type */
    IN_CONSEQUENT = 1 << 13,   /* between a conditional's ? and : */
    IN_STATIC_BLOCK = 1 << 14  /* `await` is reserved */
};

typedef struct JsScope JsScope;
struct JsScope {
    JsScope *parent;
    Map names;
    bool holds_vars;
};

typedef struct JsLabel JsLabel;
typedef struct JsPrivateNames JsPrivateNames;

/* The guesses that js_attempt remembers, so that none fails twice at one place. */
typedef enum {
    GUESS_TYPE_ARGUMENTS = 1 << 0,
    GUESS_TYPE_PARAMETERS = 1 << 1,
    GUESS_ARROW_RESULT = 1 << 2,
    GUESS_PATTERN = 1 << 3,
    GUESS_CONSTRAINT = 1 << 4,
    GUESS_PARENTHESIZED_TYPE = 1 << 5
} JsGuess;

/* All that a failed attempt has to put back. */
typedef struct {
    uint32_t context, depth;
    uint32_t pattern_only_count; /* objects flagged JS_PATTERN_ONLY */
    uint32_t arrow_start;        /* an arrow function may begin only where an assignment expression does */
    uint32_t suspension_end;     /* of this function's latest `await` or `yield`, which parameters may not hold */
    uint32_t await_name_end;     /* of its latest name `await`, which an async arrow's parameters may not hold */
    JsScope *scope;
    JsLabel *labels;
    JsPrivateNames *private_names;
    jmp_buf *on_failure;
} JsPlace;

struct JsParser {
    Str text; /* followed by a NUL, and a block of readable bytes */
    JsToken token;
    uint32_t previous_end;
    Arena *arena;
    JsForm form;
    JsSyntax syntax;
    uint32_t max_depth;
    JsPlace place;
    uint8_t *failed_guesses;       /* a set of JsGuess for each offset; made on first use */
    VEC(uint32_t) open_type_lists; /* where the type arguments now being read begin */
    size_t last_greater;           /* the offset of the last `>`, found on first use: no type arguments open later */
    JsNodeVec names;               /* scratch */
    JsComments *comments;          /* or NULL */
    JsParse result;
};

/* ---- parser.c ---- */

_Noreturn void js_fail_at(JsParser *p, uint32_t offset, const char *message);
_Noreturn void js_fail(JsParser *p, const char *message);
_Noreturn void js_fail_expecting(JsParser *p, JsTokenType type);
_Noreturn void js_fail_unexpected(JsParser *p);
_Noreturn void js_fail_too_deep(JsParser *p);
/* Runs `parse`. If that fails or gives NULL, nothing is consumed and the result is NULL. */
JsNode *js_attempt(JsParser *p, JsGuess guess, JsNode *(*parse)(JsParser *p));

void js_rule_out(JsParser *p, uint32_t offset, JsGuess guess);

static inline bool js_is_ruled_out(const JsParser *p, JsGuess guess) {
    return p->failed_guesses && p->failed_guesses[p->token.start] & guess;
}

/* Text that was looked at ahead is read again, and perhaps in another way. */
static inline void js_forget_comments(JsParser *p, uint32_t from) {
    while (p->comments && p->comments->len && VEC_LAST(p->comments).start >= from) p->comments->len--;
}

static inline bool js_has(const JsParser *p, JsSyntax syntax) { return p->syntax & syntax; }
static inline bool js_in(const JsParser *p, uint32_t context) { return p->place.context & context; }
static inline bool js_at(const JsParser *p, JsTokenType type) { return p->token.type == type; }
static inline bool js_at_op(const JsParser *p, JsOperator op) { return p->token.op == op; }
static inline bool js_on_new_line(const JsParser *p) { return token_on_new_line(p->token); }
static inline Str js_token_text(const JsParser *p) {
    return (Str){p->text.ptr + p->token.start, p->token.end - p->token.start};
}

static inline bool js_eat(JsParser *p, JsTokenType type) {
    if (!js_at(p, type)) return false;
    js_advance(p);
    return true;
}

static inline bool js_eat_op(JsParser *p, JsOperator op) {
    if (!js_at_op(p, op)) return false;
    js_advance(p);
    return true;
}

static inline void js_expect(JsParser *p, JsTokenType type) {
    if (UNLIKELY(!js_at(p, type))) js_fail_expecting(p, type);
    js_advance(p);
}

/* After an item of a list: passes the comma, which only the last item may lack. */
static inline void js_end_item(JsParser *p, JsTokenType closer) {
    if (!js_at(p, closer) && !js_eat(p, T_COMMA)) js_fail_expecting(p, closer);
}

static inline bool js_at_statement_end(const JsParser *p) {
    return js_at(p, T_SEMICOLON) || js_at(p, T_CLOSE_BRACE) || js_at(p, T_END) || js_on_new_line(p);
}

static inline void js_end_statement(JsParser *p) {
    if (!js_at_statement_end(p)) js_fail_unexpected(p);
    js_eat(p, T_SEMICOLON);
}

/* Returns the context to put back afterwards. */
static inline uint32_t js_change_context(JsParser *p, uint32_t removed, uint32_t added) {
    uint32_t outer = p->place.context;
    p->place.context = (outer & ~removed) | added;
    return outer;
}

/* Every cycle of the grammar passes through this pair. */
static inline void js_descend(JsParser *p) {
    if (UNLIKELY(++p->place.depth > p->max_depth)) js_fail_too_deep(p);
}
static inline void js_ascend(JsParser *p) { p->place.depth--; }

static inline JsNode *js_node_at(JsParser *p, JsKind kind, uint32_t start) {
    JsNode *node = arena_alloc(p->arena, sizeof(JsNode));
    *node = (JsNode){.kind = kind, .span = {start, start}};
    return node;
}

static inline JsNode *js_node(JsParser *p, JsKind kind) { return js_node_at(p, kind, p->token.start); }

/* Starts a node at the current token, and passes that. */
static inline JsNode *js_open(JsParser *p, JsKind kind) {
    JsNode *node = js_node(p, kind);
    js_advance(p);
    return node;
}

static inline JsNode *js_finish(const JsParser *p, JsNode *node) {
    node->span.end = p->previous_end;
    return node;
}

static inline JsNode *js_add(JsNode *parent, JsRole role, JsNode *child) {
    child->role = role;
    child->parent = parent;
    *(parent->first ? &parent->last->next : &parent->first) = child;
    return parent->last = child;
}

static inline void js_prepend(JsNode *parent, JsRole role, JsNode *child) {
    child->role = role;
    child->parent = parent;
    child->next = parent->first;
    if (!parent->first) parent->last = child;
    parent->first = child;
}

/* Starts a node whose first child has been read. */
static inline JsNode *js_wrap(JsParser *p, JsKind kind, uint32_t start, JsRole role, JsNode *child) {
    JsNode *node = js_node_at(p, kind, start);
    js_add(node, role, child);
    return node;
}

static inline bool js_is_bare(const JsNode *node, JsKind kind) {
    return node->kind == kind && !(node->flags & JS_PARENTHESIZED);
}

/* ---- operators.c ---- */

/* These two keep the context, for a `for` loop's head and an arrow's body. */
JsNode *js_parse_assignment_here(JsParser *p);
JsNode *js_parse_expression_here(JsParser *p);
JsNode *js_parse_assignment(JsParser *p);
JsNode *js_parse_expression(JsParser *p);
JsNode *js_parse_unary(JsParser *p);
bool js_starts_expression(JsToken token);

/* ---- accesses.c ---- */

/* An operand with its member accesses and calls. */
JsNode *js_parse_accesses(JsParser *p);
JsNode *js_parse_new(JsParser *p);
JsNode *js_parse_element(JsParser *p); /* an expression or a spread */
JsNode *js_parse_decorator(JsParser *p);

/* ---- operands.c ---- */

JsNode *js_parse_operand(JsParser *p);
JsNode *js_parse_word(JsParser *p); /* any word, as after a dot */
JsNode *js_parse_identifier(JsParser *p);
void js_check_identifier(JsParser *p, const JsNode *name, JsTokenType type);
JsNode *js_parse_literal(JsParser *p);
JsNode *js_parse_string(JsParser *p);
JsNode *js_parse_template(JsParser *p, bool tagged, JsNode *(*parse_part)(JsParser *p));
bool js_starts_key(JsToken token);
/* Reads `async`, `*`, `get` or `set` into `member`. True if there was any. */
bool js_parse_method_prefix(JsParser *p, JsNode *member);
void js_parse_key(JsParser *p, JsNode *member);
/* Makes `property`, whose key was the token `key`, a shorthand with any default. */
void js_finish_shorthand(JsParser *p, JsNode *property, JsToken key);

/* ---- patterns.c ---- */

JsNode *js_parse_binding(JsParser *p);
/* Reads what may follow a parameter's pattern: `?`, a type and a default. */
JsNode *js_finish_parameter(JsParser *p, JsNode *pattern);
JsNode *js_parse_parameter(JsParser *p);
void js_parse_annotation(JsParser *p, JsNode *node);
void js_convert_to_binding(JsParser *p, JsNode *node);
/* The left side of `=`, `in` or `of`. */
void js_convert_to_target(JsParser *p, JsNode *node);
/* The operand of += or ++. */
void js_check_simple_target(JsParser *p, const JsNode *node, bool call_passes);
void js_check_bound_name(JsParser *p, const JsNode *name);

/* ---- functions.c ---- */

/* A parenthesized expression or an arrow function; after `async`, a call or an arrow function. */
JsNode *js_parse_parenthesized(JsParser *p, JsNode *async, JsNode *type_parameters);
JsNode *js_parse_async(JsParser *p);
JsNode *js_parse_short_arrow(JsParser *p, uint32_t start, JsNode *parameter, unsigned flags);
/* At `function` or `async`. `flags` may hold JS_DECLARATION. */
JsNode *js_parse_function(JsParser *p, unsigned flags, bool needs_name);
/* From the type parameters to the end of the body. */
JsNode *js_parse_function_rest(JsParser *p, JsNode *function, uint32_t context);
void js_parse_parameters(JsParser *p, JsNode *function);

/* ---- classes.c ---- */

/* At `class`, `abstract` or a decorator. */
JsNode *js_parse_class(JsParser *p, unsigned flags, bool needs_name);
JsNode *js_parse_private_reference(JsParser *p);

/* ---- declared_names.c ---- */

typedef enum { DECLARED_VAR = 1, DECLARED_LEXICAL = 2, DECLARED_FUNCTION = 4, DECLARED_CAUGHT = 8 } JsDeclared;

/* Checks the names of a pattern against those that its scope has already. */
void js_declare(JsParser *p, const JsNode *pattern, JsDeclared how);
/* Returns a parameter whose name is repeated, or NULL. */
const JsNode *js_declare_parameters(JsParser *p, const JsNode *function);
void js_open_scope(JsParser *p, bool holds_vars);
void js_close_scope(JsParser *p);

/* ---- statements.c, modules.c ---- */

JsNode *js_parse_statement(JsParser *p);
/* Directives and statements, up to `closer`. True if one directive is "use strict". */
bool js_parse_body(JsParser *p, JsNode *parent, JsTokenType closer);
JsNode *js_parse_import(JsParser *p);
JsNode *js_parse_export(JsParser *p);

/* ---- types.c, type_members.c, type_declarations.c ---- */

JsNode *js_parse_type(JsParser *p);
JsNode *js_parse_type_reference(JsParser *p);
JsNode *js_parse_type_arguments(JsParser *p);
JsNode *js_parse_type_parameters(JsParser *p);
/* After the colon or arrow: a type, or a predicate such as `x is T`. */
JsNode *js_parse_result_type(JsParser *p);
/* In an expression: the type arguments at the current `<`, or NULL if it is an operator. */
JsNode *js_attempt_type_arguments(JsParser *p);
/* An expression that starts with `<`: an assertion, a generic arrow function or JSX. */
JsNode *js_parse_angled(JsParser *p);
JsNode *js_attempt_arrow_type_parameters(JsParser *p);
JsNode *js_parse_signature(JsParser *p, JsTokenType before_result);
JsNode *js_parse_object_type(JsParser *p);
JsNode *js_parse_tuple_type(JsParser *p);
/* An index signature at the current `[`, or NULL. */
JsNode *js_parse_index_signature(JsParser *p);
/* The TypeScript declaration that starts here, or NULL. */
JsNode *js_parse_type_declaration(JsParser *p);

/* ---- jsx.c ---- */

JsNode *js_parse_jsx(JsParser *p);

#endif
