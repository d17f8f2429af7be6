/* The syntax tree of JavaScript and TypeScript. Its shape and spans follow Babel's.
 *
 * A node lists its children in source order, each tagged with its role, and knows its parent. So a tree is
 * walked without a stack (js_next), which matters: operator, member, call and else-if chains make trees of
 * any depth. Never recurse into one without a bound of your own. */
#ifndef DUOVUE_CORE_JS_AST_H
#define DUOVUE_CORE_JS_AST_H

#include "core/base/str.h"

/* The comments give the roles of the children; ? marks one that may be absent, and * a list. */
typedef enum {
    JS_IDENTIFIER,   /* `text` is the name, decoded. As a binding, its span takes in `?` and its TYPE? */
    JS_PRIVATE_NAME, /* `text` is the name without # */
    JS_STRING,       /* `text` is what stands between the quotes; see js_string_value */
    JS_NUMBER,       /* `text` is the literal as written, here and in the next two */
    JS_BIGINT,
    JS_REGEX,
    JS_TRUE,
    JS_FALSE,
    JS_NULL,
    JS_THIS,
    JS_SUPER,
    JS_IMPORT_CALLEE,   /* the `import` of import() */
    JS_META_PROPERTY,   /* LEFT . RIGHT: new.target, import.meta */
    JS_TEMPLATE,        /* ITEM*: texts and expressions by turns, a text at each end */
    JS_TEMPLATE_TEXT,   /* `text` is as written; see js_string_value */
    JS_TAGGED_TEMPLATE, /* CALLEE, TYPE_ARGUMENTS?, VALUE */
    JS_ARRAY,           /* ITEM* */
    JS_HOLE,            /* a gap in an array or an array pattern */
    JS_OBJECT,          /* ITEM*: properties, methods and spreads */
    JS_PROPERTY,        /* KEY, VALUE; a shorthand has both, with one span */
    JS_METHOD,          /* of an object or a class: KEY, then a function's children */
    JS_SPREAD,          /* VALUE */
    JS_FUNCTION,        /* NAME?, TYPE_PARAMETERS?, PARAMETER*, TYPE?, BODY? */
    JS_ARROW,           /* as a function; BODY is a block or an expression */
    JS_CLASS,           /* DECORATOR*, NAME?, TYPE_PARAMETERS?, EXTENDS?, TYPE_ARGUMENTS?, TYPE*, ITEM* */
    JS_FIELD,           /* DECORATOR*, KEY, TYPE?, VALUE? */
    JS_STATIC_BLOCK,    /* ITEM* */
    JS_MEMBER,          /* OBJECT, KEY */
    JS_CALL,            /* CALLEE, TYPE_ARGUMENTS?, ARGUMENT* */
    JS_NEW,             /* as a call */
    JS_UNARY,           /* VALUE; `op` */
    JS_UPDATE,          /* VALUE; `op`, JS_PREFIX */
    JS_AWAIT,           /* VALUE */
    JS_YIELD,           /* VALUE? */
    JS_BINARY,          /* LEFT, RIGHT; `op`, the logical ones too */
    JS_ASSIGNMENT,      /* LEFT, RIGHT; `op` is JS_OP_ASSIGN, or JS_OP_ADD for += and so on */
    JS_CONDITIONAL,     /* TEST, THEN, ELSE */
    JS_SEQUENCE,        /* ITEM* */

    /* The CALLEE of an element is a JS_JSX_NAME, as in <div> and <my-list>, or an identifier or a member, as in
     * <List> and <ui.list>. A fragment has none. */
    JS_JSX,           /* CALLEE?, TYPE_ARGUMENTS?, ATTRIBUTE*, ITEM*: texts, containers and elements */
    JS_JSX_NAME,      /* `text` may hold hyphens, a colon and dots */
    JS_JSX_ATTRIBUTE, /* KEY, VALUE?: a string, a container or an element. {...a} is a JS_SPREAD, braces and all. */
    JS_JSX_TEXT,      /* `text` is as written */
    JS_JSX_CONTAINER, /* VALUE?, in braces */

    JS_OBJECT_PATTERN, /* ITEM*, TYPE? */
    JS_ARRAY_PATTERN,  /* ITEM*, TYPE? */
    JS_DEFAULTED,      /* LEFT = RIGHT, in a pattern */
    JS_REST,           /* VALUE, TYPE? */

    JS_PROGRAM,              /* ITEM* */
    JS_BLOCK,                /* ITEM* */
    JS_EXPRESSION_STATEMENT, /* VALUE */
    JS_DIRECTIVE,            /* VALUE: a string that opens a program or a function */
    JS_EMPTY,
    JS_DEBUGGER,
    JS_VARIABLES,  /* ITEM*: declarators; `op` is JS_OP_VAR, JS_OP_LET or JS_OP_CONST */
    JS_DECLARATOR, /* NAME, VALUE? */
    JS_IF,         /* TEST, THEN, ELSE? */
    JS_FOR,        /* LEFT?, TEST?, RIGHT?, BODY */
    JS_FOR_IN,     /* LEFT, RIGHT, BODY */
    JS_FOR_OF,     /* LEFT, RIGHT, BODY */
    JS_WHILE,      /* TEST, BODY */
    JS_DO_WHILE,   /* BODY, TEST */
    JS_SWITCH,     /* TEST, ITEM*: cases */
    JS_CASE,       /* TEST?, ITEM* */
    JS_TRY,        /* BODY, THEN? (a catch), ELSE? (the finally block) */
    JS_CATCH,      /* PARAMETER?, BODY */
    JS_RETURN,     /* VALUE? */
    JS_THROW,      /* VALUE */
    JS_BREAK,      /* NAME? */
    JS_CONTINUE,   /* NAME? */
    JS_LABELED,    /* NAME, BODY */
    JS_WITH,       /* OBJECT, BODY */

    JS_IMPORT,         /* ITEM*: specifiers, SOURCE */
    JS_EXPORT,         /* VALUE (a declaration), or ITEM*: specifiers, SOURCE? */
    JS_EXPORT_DEFAULT, /* VALUE */
    JS_SPECIFIER,      /* LEFT? as RIGHT?; `op` tells a default or a namespace, which have no LEFT */

    /* TypeScript wrappers of an expression, which is their first child, VALUE; see js_unwrap. The one
     * exception to source order: an assertion's TYPE comes second. */
    JS_AS,
    JS_SATISFIES,
    JS_TYPE_ASSERTION,
    JS_NON_NULL,
    JS_INSTANTIATION,

    /* TypeScript declarations and types. */
    JS_ENUM,               /* NAME, ITEM*: properties, whose VALUE may be absent */
    JS_NAMESPACE,          /* NAME*, BODY? */
    JS_INTERFACE,          /* NAME, TYPE_PARAMETERS?, EXTENDS*, BODY (an object type) */
    JS_TYPE_ALIAS,         /* NAME, TYPE_PARAMETERS?, TYPE */
    JS_TYPE_DECLARATION,   /* any other: import x = y, export = x */
    JS_PARAMETER_PROPERTY, /* VALUE: a constructor's parameter with a modifier */
    JS_TYPE_LIST,          /* ITEM*: type arguments or type parameters */
    JS_TYPE_REFERENCE,     /* NAME* (the parts of a dotted name; `string` is one too), TYPE_ARGUMENTS? */
    JS_TYPE_OBJECT,        /* ITEM*: properties and signatures */
    JS_TYPE_PROPERTY,      /* KEY, TYPE?; a method's TYPE is a signature */
    JS_TYPE_SIGNATURE,     /* a function type or a call signature: TYPE_PARAMETERS?, PARAMETER*, TYPE? */
    JS_TYPE_UNION,         /* ITEM* */
    JS_TYPE_INTERSECTION,  /* ITEM* */
    JS_TYPE_LITERAL,       /* VALUE */
    JS_TYPE_OTHER          /* its children have no fixed meaning */
} JsKind;

typedef enum {
    JS_ROLE_ROOT,
    JS_ROLE_ITEM,
    JS_ROLE_VALUE,
    JS_ROLE_KEY,
    JS_ROLE_NAME,
    JS_ROLE_LEFT,
    JS_ROLE_RIGHT,
    JS_ROLE_OBJECT,
    JS_ROLE_CALLEE,
    JS_ROLE_ARGUMENT,
    JS_ROLE_PARAMETER,
    JS_ROLE_BODY,
    JS_ROLE_TEST,
    JS_ROLE_THEN,
    JS_ROLE_ELSE,
    JS_ROLE_EXTENDS,
    JS_ROLE_SOURCE,
    JS_ROLE_DECORATOR,
    JS_ROLE_ATTRIBUTE,
    JS_ROLE_TYPE,
    JS_ROLE_TYPE_ARGUMENTS,
    JS_ROLE_TYPE_PARAMETERS
} JsRole;

typedef enum {
    JS_OP_NONE,
    JS_OP_NULLISH,
    JS_OP_OR,
    JS_OP_AND,
    JS_OP_BIT_OR,
    JS_OP_BIT_XOR,
    JS_OP_BIT_AND,
    JS_OP_EQUAL,
    JS_OP_NOT_EQUAL,
    JS_OP_STRICT_EQUAL,
    JS_OP_STRICT_NOT_EQUAL,
    JS_OP_LESS,
    JS_OP_GREATER,
    JS_OP_LESS_EQUAL,
    JS_OP_GREATER_EQUAL,
    JS_OP_IN,
    JS_OP_INSTANCEOF,
    JS_OP_SHIFT_LEFT,
    JS_OP_SHIFT_RIGHT,
    JS_OP_SHIFT_RIGHT_UNSIGNED,
    JS_OP_ADD,      /* also unary + */
    JS_OP_SUBTRACT, /* also unary - */
    JS_OP_MULTIPLY,
    JS_OP_DIVIDE,
    JS_OP_REMAINDER,
    JS_OP_POWER,
    JS_OP_ASSIGN,
    JS_OP_NOT,
    JS_OP_BIT_NOT,
    JS_OP_TYPEOF,
    JS_OP_VOID,
    JS_OP_DELETE,
    JS_OP_INCREMENT,
    JS_OP_DECREMENT,
    /* Not operators: they tell kinds of declarations, methods and specifiers apart. */
    JS_OP_VAR,
    JS_OP_LET,
    JS_OP_CONST,
    JS_OP_GET,
    JS_OP_SET,
    JS_OP_DEFAULT,
    JS_OP_NAMESPACE
} JsOperator;

enum {
    JS_PARENTHESIZED = 1 << 0, /* the span leaves the parentheses out */
    JS_COMPUTED = 1 << 1,      /* the KEY is in brackets */
    JS_SHORTHAND = 1 << 2,
    JS_OPTIONAL = 1 << 3, /* a member or call written with ?. or a name followed by ? */
    JS_CHAINED = 1 << 4,  /* at or after a ?. : Babel's OptionalMemberExpression and OptionalCallExpression */
    JS_PREFIX = 1 << 5,
    JS_ASYNC = 1 << 6,
    JS_GENERATOR = 1 << 7,
    JS_STATIC = 1 << 8,
    JS_DECLARATION = 1 << 9, /* a function or class that is a statement */
    JS_AMBIENT = 1 << 10,    /* `declare`, or an overload without a body */
    JS_TYPE_ONLY = 1 << 11,  /* `import type`, `export type`, or such a specifier */
    JS_ESCAPED = 1 << 12,    /* the source differs from the value: a backslash, or a template's CR */
    JS_TRAILING_COMMA = 1 << 13,
    JS_PATTERN_ONLY = 1 << 14, /* while parsing: an object such as { a = 1 }, which must turn into a pattern */
    JS_BOUND = 1 << 15         /* an identifier that has a JsName; see names.h */
};

typedef struct JsNode JsNode;
struct JsNode {
    uint8_t kind; /* JsKind */
    uint8_t role; /* JsRole: what it is to its parent */
    uint8_t op;   /* JsOperator */
    uint16_t flags;
    Span span; /* bytes of the parsed text */
    JsNode *parent, *first, *next;
    union {
        Str text;             /* of names and literals */
        struct {              /* of other nodes */
            JsNode *last;     /* child */
            const void *note; /* free for whoever reads the tree */
        };
    };
};

typedef VEC(const JsNode *) JsNodeVec;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define JS_EACH_CHILD(child, node) for (const JsNode *child = (node)->first; child; child = child->next)
/* The children that have one role. `node` may be null. */
#define JS_EACH(child, node, role) \
    for (const JsNode *child = js_child((node), (role)); child; child = js_find_role(child->next, (role)))
// NOLINTEND(bugprone-macro-parentheses)

/* The first of `node` and its later siblings with that role, or NULL. */
static inline const JsNode *js_find_role(const JsNode *node, JsRole role) {
    while (node && node->role != role) node = node->next;
    return node;
}

/* The first child with that role, or NULL. `node` may be null. */
static inline const JsNode *js_child(const JsNode *node, JsRole role) {
    return node ? js_find_role(node->first, role) : NULL;
}

/* The node that follows all of `node`'s descendants in source order, or NULL at the end of `root`. */
static inline const JsNode *js_skip(const JsNode *node, const JsNode *root) {
    while (node != root && !node->next) node = node->parent;
    return node == root ? NULL : node->next;
}

/* Visits a tree, parents first: for (const JsNode *node = root; node; node = js_next(node, root)) */
static inline const JsNode *js_next(const JsNode *node, const JsNode *root) {
    return node->first ? node->first : js_skip(node, root);
}

static inline bool js_is(const JsNode *node, JsKind kind) { return node && node->kind == kind; }
static inline bool js_is_named(const JsNode *node, Str name) {
    return js_is(node, JS_IDENTIFIER) && str_equal(node->text, name);
}
#define JS_IS_NAMED(node, literal) js_is_named((node), STR(literal))

static inline bool js_is_function(const JsNode *node) {
    return node && (node->kind == JS_FUNCTION || node->kind == JS_ARROW || node->kind == JS_METHOD);
}

static inline bool js_is_cast(const JsNode *node) {
    return node && node->kind >= JS_AS && node->kind <= JS_INSTANTIATION;
}

/* The expression inside any TypeScript casts. `node` may be null. */
static inline const JsNode *js_unwrap(const JsNode *node) {
    while (js_is_cast(node)) node = node->first;
    return node;
}

/* The outermost cast of an expression, or itself: its parent tells how the value is used. */
static inline const JsNode *js_with_casts(const JsNode *node) {
    while (js_is_cast(node->parent) && node->role == JS_ROLE_VALUE) node = node->parent;
    return node;
}

/* The value of a JS_STRING, a JS_TEMPLATE_TEXT, or a JS_TEMPLATE without expressions; STR_NONE for any other
 * node or NULL. A lone surrogate takes three bytes, as in WTF-8. */
Str js_string_value(Arena *arena, const JsNode *node);
/* The value of a JS_NUMBER. */
double js_number_value(Arena *arena, const JsNode *node);
/* The name in the KEY of a property, method, field or member, if it is an identifier outside brackets or a
 * string; a number as it is written. Otherwise STR_NONE. */
Str js_key_name(Arena *arena, const JsNode *node);
/* The same two with their escapes left as written, which serves to compare them with known names. `node` may be
 * null. */
Str js_string_text(const JsNode *node);
Str js_key_text(const JsNode *node);
/* As written in source, such as "===" or "typeof". */
Str js_operator_text(JsOperator op);

#endif
