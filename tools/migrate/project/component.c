/* Finds the component that an expression stands for, and asks its parts. */
#include "tools/migrate/project/index.h"

enum { MOST_WRAPPERS = 12 };

const Component *project_component_of(const Document *document, const Definition *definition) {
    return definition && document->links ? address_get(&document->links->definitions, definition->node) : NULL;
}

static bool is_import_call(const JsNode *node) { return js_is(node, JS_CALL) && node->first->kind == JS_IMPORT_CALLEE; }

static Origin imported_by(Arena *arena, const Document *document, const JsNode *specifier) {
    Str text = project_string(arena, document, specifier);
    DocumentVec files = text.ptr ? (DocumentVec){0} : graph_imports_like(arena, document, specifier);
    return files.len == 1 ? (Origin){files.items[0], .export = STR("*")} : origin_of_module(arena, document, text);
}

/* import('./a').then(module => module.B) */
static Origin picked_from(Arena *arena, const Document *document, const JsNode *call) {
    const JsNode *promise = js_unwrap(js_unwrap(call->first)->first), *pick = script_argument(call);
    if (!is_import_call(promise)) return (Origin){0};
    const JsNode *picked = js_is_function(pick) ? script_returned(pick) : NULL;
    if (js_is(picked, JS_BINARY)) picked = picked->first;
    const JsName *name = js_is(picked, JS_IDENTIFIER) ? js_name_of(picked) : NULL;
    if (name) picked = name->declaration->parent;
    bool has_key = js_is(picked, JS_MEMBER) || js_is(picked, JS_PROPERTY);
    Origin module = imported_by(arena, document, script_argument(promise));
    if (has_key) return project_member(arena, module, js_key_text(picked));
    return picked && picked == pick ? module : (Origin){0};
}

/* What a function of the project gives back: options that it makes, or the component that it is handed. */
static Origin result_of(Arena *arena, const Document *document, const JsNode *call) {
    Origin function = project_origin(arena, document, call->first);
    if (!js_is_function(function.node)) return (Origin){0};
    Origin result = project_origin(arena, function.document, script_returned(function.node));
    const JsName *name = js_is(result.node, JS_IDENTIFIER) ? js_name_of(result.node) : NULL;
    bool is_handed_back = name && name->declaration == js_child(function.node, JS_ROLE_PARAMETER);
    return is_handed_back ? project_origin(arena, document, script_argument(call)) : result;
}

bool call_wraps_component(const JsNode *call) {
    static const Str WRAPPERS[] = {STR_INIT("extend"), STR_INIT("defineComponent"), STR_INIT("defineNuxtComponent"),
                                   STR_INIT("markRaw"), STR_INIT("defineAsyncComponent")};
    return STR_IN(script_called(call), WRAPPERS);
}

static Origin inside_call(Arena *arena, const Document *document, const JsNode *call) {
    const JsNode *argument = script_argument(call), *callee = js_unwrap(call->first);
    Str name = script_called(call);
    bool is_method = callee->kind == JS_MEMBER;
    if (is_import_call(call)) return imported_by(arena, document, argument);
    if (is_method && STR_IS(name, "then")) return picked_from(arena, document, call);
    if (is_method && STR_IS(name, "component") && argument) return project_origin(arena, document, argument->next);
    if (is_method && STR_IS(name, "extend") && !argument) return project_origin(arena, document, callee->first);
    if (STR_IS(name, "require")) return imported_by(arena, document, js_child(argument, JS_ROLE_ITEM));
    bool resolves = is_method && STR_IS(name, "resolve") && JS_IS_NAMED(callee->first, "Promise");
    if (resolves || call_wraps_component(call)) return project_origin(arena, document, argument);
    return result_of(arena, document, call);
}

/* One step from a wrapper or a loader towards its component. */
static Origin inside(Arena *arena, Origin origin) {
    const JsNode *node = origin.node;
    if (node->kind == JS_CALL) return inside_call(arena, origin.document, node);
    if (js_is_function(node)) {
        const JsNode *body = js_child(node, JS_ROLE_BODY), *returned = script_returned(node);
        /* resolve => { require(['./a'], resolve) } */
        if (!returned && js_is(body, JS_BLOCK) && js_is(body->first, JS_EXPRESSION_STATEMENT) &&
            STR_IS(script_called(body->first->first), "require"))
            returned = body->first->first;
        return project_origin(arena, origin.document, returned);
    }
    const JsNode *loader = json_value(node, STR("loader"));
    return project_origin(arena, origin.document, loader ? loader : json_value(node, STR("component")));
}

/* Where the wrappers and loaders around a component end. */
static Origin innermost(Arena *arena, Origin origin, const Component **component) {
    for (int i = 0; i < MOST_WRAPPERS && origin.document && origin.document->links; i++) {
        const DocumentLinks *links = origin.document->links;
        if (!origin.node && origin.document->kind != DOCUMENT_COMPONENT) {
            origin = project_export(arena, origin.document, STR("default"));
            continue;
        }
        *component = origin.node ? address_get(&links->definitions, origin.node) : links->component;
        if (*component || !origin.node) break;
        /* Only a loader's options lead on; a route has a `component` too. */
        if (!i && origin.node->kind == JS_OBJECT) break;
        origin = inside(arena, origin);
    }
    return origin;
}

const Component *component_at(Arena *arena, Origin origin) {
    const Component *component = NULL;
    innermost(arena, origin, &component);
    return component;
}

const Component *project_component(Arena *arena, const Document *document, const JsNode *node) {
    return component_at(arena, project_origin(arena, document, node));
}

bool origin_is_loader(Arena *arena, Origin origin) {
    if (!js_is_function(origin.node)) return false;
    for (const JsNode *node = origin.node; node; node = js_next(node, origin.node))
        if (node->kind == JS_IMPORT_CALLEE || JS_IS_NAMED(node, "require") || JS_IS_NAMED(node, "Promise")) return true;
    return component_at(arena, origin) != NULL;
}

Registered registered_from(Arena *arena, Origin origin, MemberKind kind) {
    Registered registered = {.origin = origin, .is_custom_element = FACT_NO, .is_local = FACT_NO};
    if (kind != MEMBER_COMPONENT) return registered;
    Origin end = innermost(arena, origin, &registered.component);
    if (end.package.len) registered.origin = STR_IS(end.export, "*") ? project_member(arena, end, STR("default")) : end;
    registered.is_lazy = origin_is_loader(arena, origin);
    component_confirm(registered.component);
    return registered;
}

/* ---- Members ---- */

static const Member *member_among(const ComponentVec *parts, MemberKind kind, Str name, const Component **owner) {
    for (uint32_t i = 0; i < parts->len; i++) {
        const Component *part = parts->items[i];
        const Member *member = part->definition ? definition_member(part->definition, kind, name) : NULL;
        if (member && owner) *owner = part;
        if (member) return member;
    }
    return NULL;
}

const Member *component_member(const Component *component, MemberKind kind, Str name, const Component **owner) {
    if (!component) return NULL;
    const Member *member = member_among(&component->parts, kind, name, owner);
    if (member) return member;
    const Component *mixin = map_get(&component->document->project->graph->global_members[kind], name);
    return mixin ? member_among(&(ComponentVec){&mixin, 1, 1}, kind, name, owner) : NULL;
}

Fact component_has(const Component *component, MemberKind kind, Str name) {
    if (!component) return FACT_UNKNOWN;
    if (component_member(component, kind, name, NULL)) return FACT_YES;
    for (uint32_t i = 0; i < component->parts.len; i++) {
        const Definition *definition = component->parts.items[i]->definition;
        if (definition && (definition->incomplete | component->parts.items[i]->conduct->patched) & 1U << kind)
            return FACT_UNKNOWN;
    }
    return component->is_whole ? FACT_NO : FACT_UNKNOWN;
}

const Member *instance_member(const Component *component, Str name, const Component **owner) {
    const Member *member = component_member(component, MEMBER_SETUP, name, owner);
    for (MemberKind kind = MEMBER_PROP; !member && kind < MEMBER_SETUP; kind++)
        member = component_member(component, kind, name, owner);
    return member;
}

Fact instance_has(const Component *component, Str name) {
    Fact has = FACT_NO;
    for (MemberKind kind = MEMBER_PROP; kind <= MEMBER_SETUP && has != FACT_YES; kind++)
        has = fact_or(has, component_has(component, kind, name));
    return has;
}

const JsNode *component_option(const Component *component, Str name, const Component **owner) {
    for (uint32_t i = 0; component && i < component->parts.len; i++) {
        const Component *part = component->parts.items[i];
        const JsNode *entry = part->definition ? definition_option(part->definition, name) : NULL;
        if (entry && owner) *owner = part;
        if (entry) return entry;
    }
    return NULL;
}
