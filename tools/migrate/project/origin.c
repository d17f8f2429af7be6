#include "tools/migrate/project/index.h"

/* Names can refer to each other in circles, or fan out without end. */
enum { MOST_STEPS = 256, DEEPEST = 64 };

typedef struct {
    Arena *arena;
    int steps, depth;
} Search;

static Origin follow(Search *search, const Document *document, const JsNode *node);
static Origin member_of(Search *search, Origin object, Str name);

static bool is_known(Origin origin) { return origin.document || origin.package.len; }
static bool is_module(Origin origin) { return !origin.node && STR_IS(origin.export, "*"); }

/* The file that has a name which a barrel passes on with `export *`, or else a package that may have it. */
static Origin starred_module(Arena *arena, const Document *barrel, Str name) {
    Origin foreign = {0};
    DocumentVec pending = {0};
    Map seen = {0};
    for (uint32_t next = 0;; barrel = pending.items[next++]) {
        const DocumentLinks *links = barrel->links;
        const Document *holder = map_get(&links->starred, name);
        if (holder) return (Origin){holder, .export = STR("*")};
        if (links->foreign_star.len) foreign = (Origin){.package = links->foreign_star, .export = STR("*")};
        EACH_DOCUMENT(inner, links->inner_barrels) {
            if (map_add(arena, &seen, inner->path)) VEC_PUSH(arena, &pending, inner);
        }
        if (next == pending.len) return foreign;
    }
}

/* What a specifier of an import, or of an export with a source, takes from that module. */
static Origin specified(Search *search, const Document *document, const JsNode *specifier) {
    Str source = js_string_value(search->arena, js_child(specifier->parent, JS_ROLE_SOURCE));
    Origin module = origin_of_module(search->arena, document, source);
    if (specifier->op == JS_OP_NAMESPACE) return module;
    return member_of(search, module, specifier->op == JS_OP_DEFAULT ? STR("default") : specifier->first->text);
}

static Origin export_of(Search *search, const Document *document, Str name) {
    const JsNode *node = map_get(&document->program.exports, name);
    bool is_default = STR_IS(name, "default");
    if (is_default && document->kind == DOCUMENT_COMPONENT) {
        const Component *component = document->links ? document->links->component : NULL;
        bool is_own = component && component->definition && component->document == document;
        if (!node || !is_own) return (Origin){.document = document};
    }
    if (node) return follow(search, document, node);
    if (is_default || !document->links) return (Origin){0};
    Arena before = *search->arena;
    Origin module = starred_module(search->arena, document, name);
    arena_rewind(search->arena, &before);
    /* With `module.exports = { name }` it is a property. */
    return member_of(search, is_known(module) ? module : export_of(search, document, STR("default")), name);
}

static Origin entry_of(Search *search, Origin object, Str name) {
    const JsNode *found = NULL;
    JS_EACH(entry, object.node, JS_ROLE_ITEM) {
        if (entry->kind != JS_SPREAD && str_equal(js_key_text(entry), name)) found = entry;
    }
    Origin origin = {0};
    for (const JsNode *entry = found ? found->next : object.node->first; entry; entry = entry->next) {
        if (entry->kind != JS_SPREAD) continue;
        Origin spread = member_of(search, follow(search, object.document, entry->first), name);
        if (is_known(spread)) origin = spread;
    }
    if (is_known(origin) || !found || found->op == JS_OP_GET || found->op == JS_OP_SET) return origin;
    return follow(search, object.document, found->kind == JS_METHOD ? found : js_child(found, JS_ROLE_VALUE));
}

/* The object that a call of a project's function gives, as a composable's does. */
static Origin returned_by(Search *search, Origin call) {
    Origin function = follow(search, call.document, call.node->first);
    bool is_plain = js_is_function(function.node) && !(function.node->flags & (JS_ASYNC | JS_GENERATOR));
    const JsNode *returned = is_plain ? script_returned(function.node) : NULL;
    return js_is(returned, JS_OBJECT) ? (Origin){function.document, .node = returned} : (Origin){0};
}

static Origin member_of(Search *search, Origin object, Str name) {
    if (!name.ptr || !is_known(object) || ++search->steps > MOST_STEPS) return (Origin){0};
    if (object.package.len) {
        if (STR_IS(object.export, "default") && STR_IS(name, "default")) return object;
        object.export = is_module(object) ? name : STR_CAT(search->arena, object.export, STR("."), name);
        return object;
    }
    if (is_module(object)) return export_of(search, object.document, name);
    Origin found = {0};
    if (js_is(object.node, JS_CALL)) found = member_of(search, returned_by(search, object), name);
    if (js_is(object.node, JS_OBJECT) || js_is(object.node, JS_ENUM)) found = entry_of(search, object, name);
    if (is_known(found) || !object.document || !object.document->links) return found;
    const Map *statics = address_get(&object.document->project->graph->statics, origin_address(object));
    const Origin *assigned = statics ? map_get(statics, name) : NULL;
    return assigned ? follow(search, assigned->document, assigned->node) : found;
}

/* The value that a declaration's pattern, or a part of it, is given. */
static Origin bound_to(Search *search, const Document *document, const JsNode *target) {
    const JsNode *parent = target->parent;
    if (parent->kind == JS_DECLARATOR) return follow(search, document, js_child(parent, JS_ROLE_VALUE));
    if (parent->kind != JS_PROPERTY || ++search->steps > MOST_STEPS) return (Origin){0};
    return member_of(search, bound_to(search, document, parent->parent), js_key_text(parent));
}

static Origin follow_name(Search *search, const Document *document, const JsNode *identifier) {
    const JsName *name = js_name_of(identifier);
    if (!name || name->is_reassigned || name->kind == JS_NAME_PARAMETER) return (Origin){document, .node = identifier};
    const JsNode *holder = name->declaration->parent;
    if (holder->kind == JS_SPECIFIER) return specified(search, document, holder);
    if (holder->kind == JS_FUNCTION || holder->kind == JS_CLASS || holder->kind == JS_ENUM)
        return (Origin){document, .node = holder};
    Origin value = bound_to(search, document, name->declaration);
    return is_known(value) ? value : (Origin){document, .node = identifier};
}

static Origin follow_call(Search *search, const Document *document, const JsNode *call) {
    const JsNode *callee = call->first, *argument = script_argument(call);
    if (JS_IS_NAMED(callee, "require") && js_string_value(search->arena, argument).ptr) {
        Origin module = origin_of_module(search->arena, document, js_string_value(search->arena, argument));
        return module.package.len ? member_of(search, module, STR("default")) : module;
    }
    /* Babel's output gives a module that is required a `default`. */
    if (JS_IS_NAMED(callee, "_interopRequireDefault") && argument) return follow(search, document, argument);
    bool freezes =
        callee->kind == JS_MEMBER && JS_IS_NAMED(callee->first, "Object") && STR_IS(js_key_text(callee), "freeze");
    return freezes && argument ? follow(search, document, argument) : (Origin){document, .node = call};
}

static Origin follow_once(Search *search, const Document *document, const JsNode *node) {
    switch (node->kind) {
    case JS_IDENTIFIER: return follow_name(search, document, node);
    case JS_CALL: return follow_call(search, document, node);
    case JS_SPECIFIER:
        return js_child(node->parent, JS_ROLE_SOURCE) ? specified(search, document, node)
                                                      : follow(search, document, node->first);
    case JS_MEMBER: {
        Str name = js_key_text(node);
        Origin member = name.ptr ? member_of(search, follow(search, document, node->first), name) : (Origin){0};
        return is_known(member) ? member : (Origin){document, .node = node};
    }
    case JS_AWAIT: {
        const JsNode *call = js_unwrap(node->first);
        if (call->kind != JS_CALL || call->first->kind != JS_IMPORT_CALLEE) break;
        return origin_of_module(search->arena, document, js_string_value(search->arena, script_argument(call)));
    }
    default: break;
    }
    return (Origin){document, .node = node};
}

static Origin follow(Search *search, const Document *document, const JsNode *node) {
    if (!node || ++search->steps > MOST_STEPS || search->depth == DEEPEST) return (Origin){0};
    search->depth++;
    Origin origin = follow_once(search, document, js_unwrap(node));
    search->depth--;
    return origin;
}

Origin project_origin(Arena *arena, const Document *document, const JsNode *node) {
    return follow(&(Search){.arena = arena}, document, node);
}

Origin project_export(Arena *arena, const Document *document, Str name) {
    return export_of(&(Search){.arena = arena}, document, name);
}

Origin project_member(Arena *arena, Origin object, Str name) {
    return member_of(&(Search){.arena = arena}, object, name);
}

Str project_string(Arena *arena, const Document *document, const JsNode *node) {
    return js_string_value(arena, project_origin(arena, document, node).node);
}

/* `Button.Group = Group` at the top of a module gives a value one more property. */
void link_statics(Graph *graph) {
    Arena *arena = graph->arena;
    EACH_DOCUMENT(document, graph->documents) {
        JS_EACH(statement, document->program.plain.root, JS_ROLE_ITEM) {
            const JsNode *assignment = statement->kind == JS_EXPRESSION_STATEMENT ? statement->first : NULL;
            if (!js_is(assignment, JS_ASSIGNMENT) || assignment->op != JS_OP_ASSIGN) continue;
            const JsNode *target = js_unwrap(assignment->first);
            Str name = target->kind == JS_MEMBER ? js_key_text(target) : STR_NONE;
            Origin owner = name.ptr ? project_origin(arena, document, target->first) : (Origin){0};
            if (!owner.document || document->links->is_test) continue;
            Map *statics = address_get(&graph->statics, origin_address(owner));
            if (!statics) address_set(arena, &graph->statics, origin_address(owner), statics = ARENA_NEW(arena, Map));
            Origin *value = ARENA_NEW(arena, Origin);
            *value = (Origin){document, .node = assignment->last};
            map_set(arena, statics, name, value);
        }
    }
}
