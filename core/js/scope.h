/* Finds the identifiers of a tree, and tells which of them the tree itself declares.
 *
 * Generated code has to match the official compilers, so the rules are Vue's and not quite the language's: a
 * `var` in a nested block is unknown outside it, and a function expression does not declare its own name. */
#ifndef DUOVUE_CORE_JS_SCOPE_H
#define DUOVUE_CORE_JS_SCOPE_H

#include "core/base/map.h"
#include "core/js/ast.h"

enum {
    JS_ID_REFERENCE = 1 << 0,    /* reads or writes a variable */
    JS_ID_LOCAL = 1 << 1,        /* its name is declared by an enclosing part of the tree */
    JS_ID_STATIC_KEY = 1 << 2,   /* the key of an object's property or method, outside brackets */
    JS_ID_SHORTHAND = 1 << 3,    /* its parent is a shorthand property: { name } */
    JS_ID_ASSIGNED = 1 << 4,     /* the LEFT of a JS_ASSIGNMENT */
    JS_ID_UPDATED = 1 << 5,      /* the VALUE of a JS_UPDATE */
    JS_ID_DESTRUCTURED = 1 << 6, /* in a property or array pattern that belongs to an assignment */
    JS_ID_IN_NEW = 1 << 7,       /* in a `new`, with nothing but plain member accesses in between */
    JS_ID_ACCESSED = 1 << 8      /* its parent is a `new`, or a call or member access that is not JS_CHAINED */
};

typedef struct {
    const JsNode *node; /* has the name, span and parent */
    unsigned flags;
    const Map *locals; /* valid during the visit; see js_is_local */
} JsIdentifier;

typedef void (*JsVisitor)(void *user, const JsIdentifier *identifier);

/* Visits every identifier outside types, in source order: keys, member names and parameters too. Vue 2.7's rules
 * know fewer scopes (no loop, switch or catch), take the values of an object pattern for references, and do not
 * look inside `satisfies` or f<T>. */
void js_walk_identifiers(Arena *arena, const JsNode *root, duovue_dialect rules, JsVisitor visit, void *user);

static inline bool js_is_local(const Map *locals, Str name) {
    const MapEntry *entry = locals->len ? map_find(locals, name) : NULL;
    return entry && entry->number;
}

/* Appends the identifiers that a pattern binds, in source order. For a function they are those of its parameters,
 * which is what a v-slot or v-for alias declares; for JS_VARIABLES, those of its declarators. */
void js_bound_names(Arena *arena, const JsNode *node, JsNodeVec *names);

#endif
