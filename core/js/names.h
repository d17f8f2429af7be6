/* The language's own bindings: which declaration each identifier of a tree refers to. scope.h has Vue's rules,
 * which generated code must follow. */
#ifndef DUOVUE_CORE_JS_NAMES_H
#define DUOVUE_CORE_JS_NAMES_H

#include "core/base/map.h"
#include "core/js/ast.h"

typedef enum {
    JS_NAME_VARIABLE,
    JS_NAME_FUNCTION,
    JS_NAME_CLASS,
    JS_NAME_PARAMETER,
    JS_NAME_IMPORT,
    JS_NAME_TYPE
} JsNameKind;

typedef struct {
    const JsNode *declaration; /* the identifier that declares it; its parents tell how */
    const JsNode *scope;       /* the program, function, block or loop that it lives in */
    JsNodeVec references;      /* in source order, without the declaration; those in types too */
    JsNameKind kind;
    bool is_reassigned;
} JsName;

/* What a declaring or referring identifier is bound to. NULL for a global, a key, and any other node. */
static inline const JsName *js_name_of(const JsNode *identifier) {
    /* The text of a bound identifier is stored right after its JsName, which keeps the nodes small. */
    return identifier && identifier->flags & JS_BOUND ? (const JsName *)(const void *)identifier->text.ptr - 1 : NULL;
}

/* Whether an expression is what an assignment, ++, --, a loop or a destructuring assignment writes to. */
bool js_is_written(const JsNode *node);

typedef struct {
    Arena *arena;                                  /* for the names */
    Arena *scratch;                                /* for all else */
    void (*visit)(void *user, const JsNode *node); /* sees each node but the identifiers, parents first */
    void *user;
    JsNodeVec free; /* the references that are not bound yet */
} JsBinder;

/* Binds a tree, and adds to `free`. Returns the JsName of each name that the root itself declares. */
Map js_bind(JsBinder *binder, const JsNode *root);
/* Binds the free references from index `start` on to the names of a scope around them. */
void js_bind_free(JsBinder *binder, const Map *names, uint32_t start);

#endif
