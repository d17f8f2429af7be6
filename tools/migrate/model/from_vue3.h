/* What the two halves of the Vue 3 lowering share. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_FROM_VUE3_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_FROM_VUE3_H

#include "backend-vue3/nodes.h"
#include "tools/migrate/model/builder.h"

/* An expression before its names were prefixed. `node` may be null. */
static inline Expr written_expr(const Vue3Node *node, const Scope *scope) {
    if (!node || (node->kind != VUE3_SIMPLE && node->kind != VUE3_REWRITTEN)) return (Expr){0};
    const Vue3Expression *expression = as_expression(node);
    if (node->is_static) return expr_literal(expression->content);
    return expr_code(expression->script ? expression->script->source : expression->content, scope);
}

/* The value of an attribute or a v-bind. */
static inline Expr written_value(const Vue3Prop *prop, const Scope *scope) {
    if (prop->kind == VUE3_ATTRIBUTE) return expr_literal(prop->value);
    return prop->exp ? written_expr(prop->exp, scope) : expr_code(STR(""), scope);
}

/* The `is` that chooses the element's component, or did under Vue 2. NULL if there is none. */
const Vue3Prop *vue3_choosing_prop(const Vue3Element *element);
void vue3_lower_props(Vue3Context *context, const Vue3Element *element, const Vue3Prop *is, Tag *tag, Place place);

#endif
