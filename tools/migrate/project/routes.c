#include "tools/migrate/project/routes.h"

enum { DEEPEST = 32 };

/* ---- Calls of a package ---- */

static void add_calls(Arena *arena, const JsName *name, JsNodeVec *calls) {
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *callee = js_with_casts(name->references.items[i]);
        if (callee->role == JS_ROLE_OBJECT) callee = js_with_casts(callee->parent);
        if (callee->role == JS_ROLE_CALLEE) VEC_PUSH(arena, calls, callee->parent);
    }
}

JsNodeVec calls_of_package(Arena *arena, const Document *document, Str package) {
    JsNodeVec calls = {0};
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        if (!str_equal(import->specifier, package)) continue;
        if (js_is(import->node->parent, JS_DECLARATOR))
            add_calls(arena, js_name_of(import->node->parent->first), &calls);
        JS_EACH(specifier, import->node, JS_ROLE_ITEM)
        add_calls(arena, js_name_of(specifier->last), &calls);
    }
    return calls;
}

JsNodeVec calls_of_export(Arena *arena, const Document *document, Str package, Str export) {
    JsNodeVec all = calls_of_package(arena, document, package), calls = {0};
    for (uint32_t i = 0; i < all.len; i++)
        if (origin_is(project_origin(arena, document, all.items[i]->first), package, export))
            VEC_PUSH(arena, &calls, all.items[i]);
    return calls;
}

bool is_made_by(Arena *arena, Origin value, Str package, Str export) {
    return (js_is(value.node, JS_CALL) || js_is(value.node, JS_NEW)) &&
           origin_is(project_origin(arena, value.document, value.node->first), package, export);
}

/* ---- Routes ---- */

typedef struct {
    Arena *arena;
    RouteIndex *index;
    Map visited; /* the addresses of the arrays and objects */
} Indexing;

static Str entry_text(Arena *arena, const Route *route, Str name) {
    return project_string(arena, route->document, script_entry_value(script_entry(route->object, name)));
}

static Str joined_path(Arena *arena, const Route *route) {
    Str own = entry_text(arena, route, STR("path"));
    if (!own.ptr || !route->parent || STR_STARTS(own, "/")) return own;
    Str outer = route->parent->path;
    return !outer.ptr || !own.len ? outer : STR_CAT(arena, outer, STR_ENDS(outer, "/") ? STR("") : STR("/"), own);
}

static bool is_nested_in(const Route *route, Str path) {
    for (route = route->parent; route; route = route->parent)
        if (!route->path.ptr || str_equal(route->path, path)) return true;
    return false;
}

static void note_route(const Indexing *indexing, const Route *route) {
    Arena *arena = indexing->arena;
    RouteIndex *index = indexing->index;
    VEC_PUSH(arena, &index->routes, route);
    Str name = entry_text(arena, route, STR("name"));
    if (name.ptr) map_set(arena, &index->by_name, name, (void *)route);
    MapEntry *entry = map_entry(arena, &index->by_document, route->document->path, NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, RouteVec);
    VEC_PUSH(arena, (RouteVec *)entry->value, route);
    for (size_t slash = 0, depth = 0;
         depth++ < DEEPEST && (slash = str_find_byte(route->path, '/', slash)) != STR_NOT_FOUND; slash++) {
        Str above = str_slice(route->path, 0, slash ? slash : 1);
        if (slash + 1 < route->path.len && !script_entry(route->object, STR("redirect")) && !is_nested_in(route, above))
            map_set(arena, &index->strays, above, (void *)route);
    }
}

static void read_routes(Indexing *indexing, Origin value, const Route *parent, int depth) {
    Arena *arena = indexing->arena;
    if (!value.node || depth == DEEPEST) return;
    if (!map_add(arena, &indexing->visited, str_copy(arena, (Str){(const char *)&value.node, sizeof(JsNode *)})))
        return;
    if (value.node->kind == JS_ARRAY) {
        JS_EACH_CHILD(item, value.node)
        read_routes(indexing, project_origin(arena, value.document, item->kind == JS_SPREAD ? item->first : item),
                    parent, depth + 1);
    } else if (value.node->kind == JS_CALL && STR_IS(js_key_text(value.node->first), "concat")) {
        JS_EACH_CHILD(part, value.node)
        read_routes(indexing, project_origin(arena, value.document, part->role == JS_ROLE_CALLEE ? part->first : part),
                    parent, depth + 1);
    } else if (script_entry(value.node, STR("path"))) {
        Route *route = ARENA_NEW(arena, Route);
        *route = (Route){value.document, value.node, .parent = parent};
        route->path = joined_path(arena, route);
        note_route(indexing, route);
        read_routes(indexing, project_member(arena, value, STR("children")), route, depth + 1);
    }
}

static void read_routers(Indexing *indexing, const Document *document, Str export) {
    Arena *arena = indexing->arena;
    JsNodeVec calls = calls_of_export(arena, document, STR("vue-router"), export);
    for (uint32_t i = 0; i < calls.len; i++) {
        VEC_PUSH(arena, &indexing->index->routers, (Site){document, calls.items[i]});
        Origin options = project_origin(arena, document, script_argument(calls.items[i]));
        indexing->index->styles_active_links |= script_entry(options.node, STR("linkActiveClass")) != NULL;
        if (options.node) read_routes(indexing, project_member(arena, options, STR("routes")), NULL, 0);
    }
}

static bool styles_active_links(const CssSheet *sheet) {
    CSS_EACH_NODE(node, sheet)
    CSS_EACH_SELECTOR(selector, node->selectors)
    CSS_EACH_PART(part, selector)
    if (STR_IS(part->name, "router-link-active")) return true;
    return false;
}

const RouteIndex *index_routes(Arena *arena, const DocumentVec *documents) {
    Indexing indexing = {arena, .index = ARENA_NEW(arena, RouteIndex)};
    RouteIndex *index = indexing.index;
    for (uint32_t i = 0; i < documents->len; i++) {
        if (documents->items[i]->links->is_test) continue;
        read_routers(&indexing, documents->items[i], STR("default"));
        read_routers(&indexing, documents->items[i], STR("createRouter"));
    }
    for (uint32_t i = 0; index->routers.len && i < documents->len; i++) {
        const Document *document = documents->items[i];
        const Program *program = &document->program;
        index->waits_for_router |=
            program_accesses(program, STR("isReady")).len || program_accesses(program, STR("onReady")).len;
        index->reads_path_match |= program_accesses(program, STR("pathMatch")).len > 0;
        for (uint32_t j = 0; !index->styles_active_links && j < document->styles.len; j++)
            index->styles_active_links = styles_active_links(&document->styles.items[j].sheet);
    }
    return index;
}
