/* The JavaScript in a template: parsing it, and pointing its names at what they stand for. */
#ifndef DUOVUE_BACKEND_VUE3_EXPRESSION_EXPRESSION_H
#define DUOVUE_BACKEND_VUE3_EXPRESSION_EXPRESSION_H

#include "backend-vue3/nodes.h"
#include "core/base/unicode.h"

typedef enum {
    VUE3_AS_EXPRESSION,
    VUE3_AS_PARAMS,     /* v-slot, and the aliases of a v-for */
    VUE3_AS_STATEMENTS, /* a v-on value with a semicolon in it */
    VUE3_UNPARSED       /* the whole value of a v-for */
} Vue3Syntax;

/* The VUE3_SIMPLE for something the author wrote. When identifiers are prefixed, it is parsed and a syntax error
 * is reported. A static directive argument is a vue3_string() instead. */
Vue3Node *vue3_expression(Vue3Context *context, Str content, Span span, Vue3Syntax syntax);

/* Prefixes the free names of a VUE3_SIMPLE in place, which may make it a VUE3_REWRITTEN. It parses one that has not
 * been, and leaves other kinds alone. */
void vue3_process_expression(Vue3Context *context, Vue3Node *node, Vue3Syntax syntax);

static inline bool vue3_is_blank(Str text) { return js_skip_space(text, 0) == text.len; }

typedef enum { VUE3_SHAPE_OTHER, VUE3_SHAPE_MEMBER, VUE3_SHAPE_FUNCTION } Vue3Shape;

/* A member is anything that can be assigned to, a lone name included. */
Vue3Shape vue3_expression_shape(Vue3Context *context, const Vue3Node *node);

static inline bool vue3_is_member_expression(Vue3Context *context, const Vue3Node *node) {
    return vue3_expression_shape(context, node) == VUE3_SHAPE_MEMBER;
}

static inline bool vue3_is_function_expression(Vue3Context *context, const Vue3Node *node) {
    return vue3_expression_shape(context, node) == VUE3_SHAPE_FUNCTION;
}

/* ---- Template variables ---- */

static inline uint32_t vue3_scope_mark(const Vue3Context *context) { return context->scope->names.len; }
void vue3_scope_declare(Vue3Context *context, Str name);
/* Declares what a processed parameter list binds. `params` may be null. */
void vue3_scope_declare_params(Vue3Context *context, const Vue3Node *params);
/* Forgets what was declared since the mark. */
void vue3_scope_restore(Vue3Context *context, uint32_t mark);

/* The name's outermost place in the scope plus 1, or 0. */
static inline uint32_t vue3_scope_find(const Vue3Context *context, Str name) {
    const MapEntry *entry = map_find(&context->scope->outermost, name);
    return entry ? (uint32_t)entry->number : 0;
}

/* The lower of two such places, where 0 is none. */
static inline uint32_t vue3_outermost(uint32_t a, uint32_t b) { return a - 1 < b - 1 ? a : b; }

/* Whether a transformed node mentions a variable that is in scope now. `node` may be null. */
bool vue3_uses_scope(const Vue3Context *context, Vue3Node *node);

#endif
