#include "core/js/scope.h"

typedef struct {
    const JsNode *owner;
    uint32_t entry; /* in `locals` */
} Declared;

typedef struct {
    Arena *arena;
    bool vue3;
    Map locals; /* from a name to the number of open scopes that declare it */
    VEC(Declared) declared;
    JsNodeVec names;
    const JsNode *lasting; /* a scope that Vue forgets to close */
    JsNodeVec in_new;      /* the open `new` expressions, and the member accesses directly inside them */
} Walk;

/* Patterns nest no deeper than the parser allows. */
void js_bound_names(Arena *arena, const JsNode *node, JsNodeVec *names) {
    switch (node->kind) {
    case JS_IDENTIFIER: VEC_PUSH(arena, names, node); break;
    case JS_PROPERTY: js_bound_names(arena, node->last, names); break;
    case JS_DEFAULTED:
    case JS_REST:
    case JS_DECLARATOR: js_bound_names(arena, node->first, names); break;
    case JS_OBJECT_PATTERN:
    case JS_ARRAY_PATTERN:
    case JS_VARIABLES: JS_EACH(item, node, JS_ROLE_ITEM) js_bound_names(arena, item, names); break;
    default:
        if (js_is_function(node)) JS_EACH(parameter, node, JS_ROLE_PARAMETER) js_bound_names(arena, parameter, names);
    }
}

static bool is_loop_with_head(const JsNode *node) { return node->kind >= JS_FOR && node->kind <= JS_FOR_OF; }

static void collect_variables(Walk *walk, const JsNode *node, bool hoisted) {
    if (js_is(node, JS_VARIABLES) && (node->op == JS_OP_VAR) == hoisted)
        js_bound_names(walk->arena, node, &walk->names);
}

static void collect_statements(Walk *walk, const JsNode *list) {
    JS_EACH(statement, list, JS_ROLE_ITEM) {
        if (statement->flags & JS_AMBIENT) continue;
        if (statement->kind == JS_VARIABLES) js_bound_names(walk->arena, statement, &walk->names);
        const JsNode *name = statement->flags & JS_DECLARATION ? js_child(statement, JS_ROLE_NAME) : NULL;
        if (name) js_bound_names(walk->arena, name, &walk->names);
        if (!walk->vue3) continue;
        if (is_loop_with_head(statement)) collect_variables(walk, js_child(statement, JS_ROLE_LEFT), true);
        /* Vue 3 lets all that a switch declares leak into the block around it. */
        if (statement->kind == JS_SWITCH) JS_EACH(clause, statement, JS_ROLE_ITEM) collect_statements(walk, clause);
    }
}

static void open_scope(Walk *walk, const JsNode *node) {
    walk->names.len = 0;
    if (js_is_function(node)) {
        js_bound_names(walk->arena, node, &walk->names);
    } else if (node->kind == JS_BLOCK) {
        collect_statements(walk, node);
    } else if (!walk->vue3) {
        return;
    } else if (node->kind == JS_SWITCH) {
        JS_EACH(clause, node, JS_ROLE_ITEM) collect_statements(walk, clause);
    } else if (node->kind == JS_CATCH) {
        js_bound_names(walk->arena, node->first, &walk->names);
    } else {
        collect_variables(walk, js_child(node, JS_ROLE_LEFT), false);
    }
    for (uint32_t i = 0; i < walk->names.len; i++) {
        MapEntry *entry = map_entry(walk->arena, &walk->locals, walk->names.items[i]->text, NULL);
        entry->number++;
        if (node != walk->lasting)
            VEC_PUSH(walk->arena, &walk->declared, (Declared){node, (uint32_t)(entry - walk->locals.items)});
    }
}

static void leave(Walk *walk, const JsNode *node) {
    if (walk->in_new.len && VEC_LAST(&walk->in_new) == node) walk->in_new.len--;
    for (; walk->declared.len && VEC_LAST(&walk->declared).owner == node; walk->declared.len--)
        walk->locals.items[VEC_LAST(&walk->declared).entry].number--;
}

static bool is_pattern(const JsNode *node) { return node->kind >= JS_OBJECT_PATTERN && node->kind <= JS_DEFAULTED; }

static bool is_destructured(const JsNode *parent) {
    if (parent->kind != JS_PROPERTY && parent->kind != JS_ARRAY_PATTERN) return false;
    while (parent && (parent->kind == JS_PROPERTY || is_pattern(parent))) parent = parent->parent;
    return js_is(parent, JS_ASSIGNMENT);
}

static bool is_in_new(const Walk *walk, const JsNode *parent) {
    return walk->in_new.len && VEC_LAST(&walk->in_new) == parent;
}

static bool is_reference(const Walk *walk, const JsNode *node, unsigned flags) {
    const JsNode *parent = node->parent;
    if (STR_IS(node->text, "arguments")) return false;
    switch (node->role) {
    case JS_ROLE_KEY: return parent->flags & JS_COMPUTED;
    case JS_ROLE_NAME:
    case JS_ROLE_PARAMETER: return false;
    default: break;
    }
    switch (parent->kind) {
    case JS_PROPERTY: return !walk->vue3 || parent->parent->kind != JS_OBJECT_PATTERN || flags & JS_ID_DESTRUCTURED;
    case JS_ARRAY_PATTERN: return flags & JS_ID_DESTRUCTURED;
    case JS_REST:
    case JS_META_PROPERTY:
    case JS_SPECIFIER: return false;
    default: return true;
    }
}

static unsigned classify(Walk *walk, const JsNode *node, const JsNode *root) {
    unsigned flags = js_is_local(&walk->locals, node->text) ? JS_ID_LOCAL : 0;
    if (node == root) return flags | JS_ID_REFERENCE;
    const JsNode *parent = node->parent;
    switch (parent->kind) {
    case JS_MEMBER:
    case JS_CALL:
    case JS_NEW:
        if (!(parent->flags & JS_CHAINED)) flags |= JS_ID_ACCESSED;
        if (is_in_new(walk, parent)) flags |= JS_ID_IN_NEW;
        break;
    case JS_PROPERTY:
    case JS_METHOD:
        if (parent->flags & JS_SHORTHAND) flags |= JS_ID_SHORTHAND;
        if (node->role == JS_ROLE_KEY && !(parent->flags & JS_COMPUTED) && !js_is(parent->parent, JS_CLASS))
            flags |= JS_ID_STATIC_KEY;
        break;
    case JS_ASSIGNMENT: flags |= node->role == JS_ROLE_LEFT ? JS_ID_ASSIGNED : 0; break;
    case JS_UPDATE: flags |= JS_ID_UPDATED; break;
    default: break;
    }
    if (is_destructured(parent)) flags |= JS_ID_DESTRUCTURED;
    return is_reference(walk, node, flags) ? flags | JS_ID_REFERENCE : flags;
}

/* Notes what `node` declares, and says whether to look inside it. */
static inline bool enter(Walk *walk, const JsNode *node) {
    switch (node->kind) {
    case JS_FUNCTION:
    case JS_METHOD:
    case JS_ARROW:
        if (node->flags & JS_AMBIENT) return false;
        open_scope(walk, node);
        return true;
    case JS_BLOCK:
    case JS_SWITCH:
    case JS_CATCH:
    case JS_FOR:
    case JS_FOR_IN:
    case JS_FOR_OF: open_scope(walk, node); return true;
    case JS_MEMBER:
    case JS_NEW:
        if (node->kind == JS_NEW || (is_in_new(walk, node->parent) && !(node->flags & JS_CHAINED)))
            VEC_PUSH(walk->arena, &walk->in_new, node);
        return true;
    case JS_SATISFIES:
    case JS_INSTANTIATION: return walk->vue3;
    default: return node->kind < JS_ENUM;
    }
}

static const JsNode *first_expression(const JsNode *program) {
    const JsNode *statement = program->first;
    while (js_is(statement, JS_DIRECTIVE)) statement = statement->next;
    return js_is(statement, JS_EXPRESSION_STATEMENT) ? statement->first : NULL;
}

/* In Babel's tree, and so for Vue 3, `#a` holds the identifier `a`. */
static void visit_private_name(Walk *walk, const JsNode *node, JsVisitor visit, void *user) {
    JsNode *name = ARENA_NEW(walk->arena, JsNode);
    *name = *node;
    name->kind = JS_IDENTIFIER;
    name->span.start++;
    visit(user, &(JsIdentifier){name, 0, &walk->locals});
}

void js_walk_identifiers(Arena *arena, const JsNode *root, duovue_dialect rules, JsVisitor visit, void *user) {
    Walk walk = {.arena = arena, .vue3 = rules == DUOVUE_DIALECT_VUE3};
    if (root->kind == JS_PROGRAM) walk.lasting = first_expression(root);
    for (const JsNode *node = root;; node = node->next) {
        while (node->first && node->kind != JS_IDENTIFIER && enter(&walk, node)) node = node->first;
        if (node->kind == JS_IDENTIFIER) visit(user, &(JsIdentifier){node, classify(&walk, node, root), &walk.locals});
        if (UNLIKELY(node->kind == JS_PRIVATE_NAME) && walk.vue3) visit_private_name(&walk, node, visit, user);
        while (node != root && !node->next) {
            node = node->parent;
            leave(&walk, node);
        }
        if (node == root) return;
    }
}
