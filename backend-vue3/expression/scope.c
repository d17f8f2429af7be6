/* The variables of v-for and v-slot.
 *
 * Scopes nest, so a subtree's use of them comes down to one number: the place of the outermost variable that it
 * mentions. That answers for every ancestor too, and so no subtree is searched twice. */
#include "backend-vue3/expression/expression.h"

void vue3_scope_declare(Vue3Context *context, Str name) {
    Vue3Scope *scope = context->scope;
    VEC_PUSH(context->arena, &scope->names, name);
    MapEntry *entry = map_entry(context->arena, &scope->outermost, name, NULL);
    if (!entry->number) entry->number = scope->names.len;
}

void vue3_scope_declare_params(Vue3Context *context, const Vue3Node *params) {
    if (!params || !context->options.prefix_identifiers) return;
    const Vue3Script *script = as_expression(params)->script;
    if (script && script->declared)
        for (uint32_t i = 0; i < script->declared->len; i++) vue3_scope_declare(context, script->declared->items[i]);
    else if (vue3_is_simple_identifier(vue3_content(params)))
        vue3_scope_declare(context, vue3_content(params));
}

void vue3_scope_restore(Vue3Context *context, uint32_t mark) {
    Vue3Scope *scope = context->scope;
    if (!mark) {
        scope->names.len = 0;
        map_clear(&scope->outermost);
    }
    for (; scope->names.len > mark; scope->names.len--) {
        MapEntry *entry = map_find(&scope->outermost, VEC_LAST(&scope->names));
        if (entry->number == scope->names.len) entry->number = 0;
    }
}

static uint32_t scope_use(const Vue3Context *context, Vue3Node *node);

static uint32_t list_scope_use(const Vue3Context *context, const Vue3List *list, uint32_t use) {
    for (uint32_t i = 0; i < list->len && use != 1; i++) use = vue3_outermost(use, scope_use(context, list->items[i]));
    return use;
}

static uint32_t element_scope_use(const Vue3Context *context, Vue3Element *element) {
    if (element->has_scope_use) return element->scope_use;
    uint32_t use = 0;
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE) continue;
        use = vue3_outermost(use, vue3_outermost(scope_use(context, prop->arg), scope_use(context, prop->exp)));
    }
    element->scope_use = list_scope_use(context, element->children, use);
    element->has_scope_use = true;
    return element->scope_use;
}

static uint32_t scope_use(const Vue3Context *context, Vue3Node *node) {
    if (!node || node->is_static) return 0;
    switch (node->kind) {
    case VUE3_SIMPLE: return vue3_scope_find(context, vue3_content(node));
    case VUE3_REWRITTEN: return as_expression(node)->scope_use;
    case VUE3_ELEMENT: return element_scope_use(context, as_element(node));
    case VUE3_INTERPOLATION:
    case VUE3_TEXT_CALL: return scope_use(context, as_wrapper(node)->content);
    case VUE3_COMPOUND:
    case VUE3_ARRAY: return list_scope_use(context, as_list(node), 0);
    case VUE3_IF: return list_scope_use(context, as_if(node)->children, 0);
    case VUE3_BRANCH:
        return list_scope_use(context, as_branch(node)->children, scope_use(context, as_branch(node)->condition));
    case VUE3_FOR:
        return list_scope_use(context, as_for(node)->children, scope_use(context, as_for(node)->loop->source));
    default: return 0;
    }
}

bool vue3_uses_scope(const Vue3Context *context, Vue3Node *node) {
    uint32_t declared = context->scope->names.len;
    if (!declared) return false;
    uint32_t use = scope_use(context, node);
    return use && use <= declared;
}
