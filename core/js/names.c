/* A reference waits until a scope around it closes, when all that the scope declares is known. */
#include "core/js/names.h"

#include "core/js/scope.h"

typedef struct {
    const JsNode *node;
    Map names;
    uint32_t first_free;
} Scope;

typedef struct {
    JsBinder *binder;
    VEC(Scope) scopes;
    JsNodeVec declared;
} Walk;

bool js_is_written(const JsNode *node) {
    node = js_with_casts(node);
    const JsNode *parent = node->parent;
    switch (parent ? parent->kind : JS_PROGRAM) {
    case JS_ASSIGNMENT:
    case JS_DEFAULTED:
    case JS_FOR_IN:
    case JS_FOR_OF: return node->role == JS_ROLE_LEFT;
    case JS_UPDATE:
    case JS_ARRAY_PATTERN:
    case JS_REST: return node->role == JS_ROLE_VALUE || node->role == JS_ROLE_ITEM;
    case JS_PROPERTY: return node->role == JS_ROLE_VALUE && parent->parent->kind == JS_OBJECT_PATTERN;
    default: return false;
    }
}

static void attach(const JsNode *identifier, const JsName *name) {
    JsNode *node = (JsNode *)identifier;
    node->text.ptr = (const char *)(name + 1);
    node->flags |= JS_BOUND;
}

void js_bind_free(JsBinder *binder, const Map *names, uint32_t start) {
    if (!names->len) return;
    uint32_t kept = start;
    for (uint32_t i = start; i < binder->free.len; i++) {
        const JsNode *reference = binder->free.items[i];
        JsName *name = map_get(names, reference->text);
        if (!name) {
            binder->free.items[kept++] = reference;
            continue;
        }
        attach(reference, name);
        VEC_START(binder->arena, &name->references, 2);
        VEC_PUSH(binder->arena, &name->references, reference);
        name->is_reassigned |= js_is_written(reference);
    }
    binder->free.len = kept;
}

static void declare(Walk *walk, Scope *scope, const JsNode *identifier, JsNameKind kind) {
    if (!js_is(identifier, JS_IDENTIFIER)) return;
    MapEntry *entry = map_entry(walk->binder->scratch, &scope->names, identifier->text, NULL);
    JsName *name = entry->value;
    /* The name of a function expression gives way to its parameters and variables. */
    if (!name || (name->kind == JS_NAME_FUNCTION && name->declaration->parent == scope->node)) {
        entry->value = name = arena_alloc(walk->binder->arena, sizeof *name + identifier->text.len);
        *name = (JsName){.declaration = identifier, .scope = scope->node, .kind = kind};
        memcpy(name + 1, identifier->text.ptr, identifier->text.len);
    } else if (kind != JS_NAME_TYPE) {
        bool had_value = name->kind != JS_NAME_TYPE && !js_is(name->declaration->parent, JS_NAMESPACE) &&
                         !(name->declaration->parent->flags & JS_AMBIENT);
        name->is_reassigned |= had_value;
        if (!had_value) name->declaration = identifier, name->kind = kind;
    }
    attach(identifier, name);
}

static void declare_pattern(Walk *walk, Scope *scope, const JsNode *pattern, JsNameKind kind) {
    walk->declared.len = 0;
    js_bound_names(walk->binder->scratch, pattern->kind == JS_PARAMETER_PROPERTY ? pattern->first : pattern,
                   &walk->declared);
    for (uint32_t i = 0; i < walk->declared.len; i++) declare(walk, scope, walk->declared.items[i], kind);
}

static Scope *open_scope(Walk *walk, const JsNode *node) {
    VEC_PUSH(walk->binder->scratch, &walk->scopes, (Scope){.node = node, .first_free = walk->binder->free.len});
    return &VEC_LAST(&walk->scopes);
}

static Scope *scope_of_variables(Walk *walk, const JsNode *variables) {
    Scope *scope = &VEC_LAST(&walk->scopes);
    if (variables->op != JS_OP_VAR) return scope;
    while (scope != walk->scopes.items && !js_is_function(scope->node) && scope->node->kind != JS_STATIC_BLOCK) scope--;
    return scope;
}

/* A function, a class or a catch clause. */
static void enter_named(Walk *walk, const JsNode *node) {
    const JsNode *own = node->kind == JS_FUNCTION || node->kind == JS_CLASS ? js_child(node, JS_ROLE_NAME) : NULL;
    JsNameKind kind = node->kind == JS_CLASS ? JS_NAME_CLASS : JS_NAME_FUNCTION;
    if (node->flags & JS_DECLARATION) declare(walk, &VEC_LAST(&walk->scopes), own, kind);
    Scope *scope = open_scope(walk, node);
    if (!(node->flags & JS_DECLARATION)) declare(walk, scope, own, kind);
    JS_EACH(parameter, node, JS_ROLE_PARAMETER) declare_pattern(walk, scope, parameter, JS_NAME_PARAMETER);
}

static bool is_reference(const JsNode *identifier) {
    const JsNode *parent = identifier->parent;
    if (!parent) return true;
    if (identifier->role == JS_ROLE_KEY) return parent->flags & JS_COMPUTED;
    switch (parent->kind) {
    case JS_TYPE_REFERENCE: return identifier == parent->first;
    case JS_SPECIFIER: return identifier->role == JS_ROLE_LEFT && !js_is(parent->parent->last, JS_STRING);
    case JS_META_PROPERTY:
    case JS_TYPE_OTHER: return false;
    default: return identifier->role != JS_ROLE_NAME && identifier->role != JS_ROLE_PARAMETER;
    }
}

static void enter(Walk *walk, const JsNode *node) {
    JsBinder *binder = walk->binder;
    switch (node->kind) {
    case JS_IDENTIFIER:
        if (!(node->flags & JS_BOUND) && is_reference(node)) VEC_PUSH(binder->scratch, &binder->free, node);
        return;
    case JS_FUNCTION:
    case JS_ARROW:
    case JS_METHOD:
    case JS_CLASS:
    case JS_CATCH:
    case JS_TYPE_SIGNATURE: enter_named(walk, node); break;
    case JS_BLOCK:
    case JS_STATIC_BLOCK:
    case JS_SWITCH:
    case JS_FOR:
    case JS_FOR_IN:
    case JS_FOR_OF: open_scope(walk, node); break;
    case JS_VARIABLES: declare_pattern(walk, scope_of_variables(walk, node), node, JS_NAME_VARIABLE); break;
    case JS_IMPORT:
        JS_EACH(specifier, node, JS_ROLE_ITEM) declare(walk, &VEC_LAST(&walk->scopes), specifier->last, JS_NAME_IMPORT);
        break;
    case JS_ENUM:
    case JS_NAMESPACE:
    case JS_INTERFACE:
    case JS_TYPE_ALIAS:
        declare(walk, &VEC_LAST(&walk->scopes), node->first, node->kind == JS_ENUM ? JS_NAME_VARIABLE : JS_NAME_TYPE);
        break;
    default: break;
    }
    binder->visit(binder->user, node);
}

Map js_bind(JsBinder *binder, const JsNode *root) {
    Walk walk = {.binder = binder};
    uint32_t first_free = binder->free.len;
    open_scope(&walk, root);
    for (const JsNode *node = root;; node = node->next) {
        for (enter(&walk, node); node->first; enter(&walk, node)) node = node->first;
        for (;; node = node->parent) {
            const Scope *scope = &VEC_LAST(&walk.scopes);
            if (node == root) {
                js_bind_free(binder, &scope->names, first_free);
                return scope->names;
            }
            if (scope->node == node) {
                js_bind_free(binder, &scope->names, scope->first_free);
                walk.scopes.len--;
            }
            if (node->next) break;
        }
    }
}
