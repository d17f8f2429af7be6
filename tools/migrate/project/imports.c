/* Finds the file that a specifier names. */
#include "core/base/unicode.h"
#include "tools/migrate/project/index.h"

/* Where files compete for a path, as a.js, a.vue and a/index.js do for `a`, the one with the lowest rank has it. */
static size_t rank_for(const Document *document, Str path) {
    bool is_index = without_extension(document->path).len != path.len;
    return (is_index ? DOCUMENT_JSON + 1 : 0) + (document->kind == DOCUMENT_SCRIPT ? 0 : document->kind + 1);
}

static void claim_path(Graph *graph, Str path, Document *document) {
    MapEntry *entry = map_entry(graph->arena, &graph->modules, path, NULL);
    if (!entry->value || rank_for(document, path) < rank_for(entry->value, path)) entry->value = document;
    map_set(graph->arena, &graph->folded_modules, str_lower(graph->arena, path), entry->value);
}

void link_modules(Graph *graph) {
    EACH_DOCUMENT(document, graph->project->documents) {
        if (document->kind != DOCUMENT_SCRIPT && document->kind != DOCUMENT_COMPONENT) continue;
        Str stem = without_extension(document->path), folder = folder_of(stem);
        claim_path(graph, stem, document);
        map_set(graph->arena, &graph->folded_modules, str_lower(graph->arena, document->path), document);
        if (STR_IS(file_name_of(stem), "index"))
            claim_path(graph, str_slice(folder, 0, folder.len - !!folder.len), document);
    }
}

const Document *graph_module(const Graph *graph, Str path) {
    const Document *document = map_get(&graph->by_path, path);
    /* TypeScript imports a.ts as a.js. */
    if (!document) document = map_get(&graph->modules, STR_ENDS(path, ".js") ? without_extension(path) : path);
    return document;
}

/* On macOS and Windows, `./card` builds although the file is Card.vue. */
static const Document *module_in_any_case(Arena *arena, const Graph *graph, Str path) {
    const Document *document = graph_module(graph, path);
    return document ? document : map_get(&graph->folded_modules, str_lower(arena, path));
}

/* `name` or `@scope/name`; empty for what no package can be called. */
static Str package_name_in(Str specifier) {
    if (!specifier.len || !(ascii_is_word(specifier.ptr[0]) || specifier.ptr[0] == '@') || STR_STARTS(specifier, "@/"))
        return STR_NONE;
    size_t end = str_find_byte(specifier, '/', 0);
    if (specifier.ptr[0] == '@' && end == STR_NOT_FOUND) return STR_NONE;
    if (specifier.ptr[0] == '@') end = str_find_byte(specifier, '/', end + 1);
    return end == STR_NOT_FOUND ? specifier : str_slice(specifier, 0, end);
}

/* Its sources come first, since the entry that it publishes is often built from them. */
static const Document *in_workspace(Arena *arena, const Graph *graph, const Package *package, Str rest) {
    static const Str ENTRIES[] = {STR_INIT("source"), STR_INIT("exports"), STR_INIT("module"), STR_INIT("main")};
    const Document *found = rest.len ? graph_module(graph, path_in(arena, package->folder, rest)) : NULL;
    if (!found) found = graph_module(graph, path_in(arena, package->folder, STR_CAT(arena, STR("src"), rest)));
    for (size_t i = 0; !found && i < COUNT_OF(ENTRIES); i++) {
        const JsNode *entry = json_value(package->manifest->program.plain.root, ENTRIES[i]);
        const JsNode *subpath = json_value(entry, STR_CAT(arena, STR("."), rest));
        if (subpath || rest.len) entry = subpath;
        if (js_is(entry, JS_OBJECT))
            entry = json_value(entry, script_entry(entry, STR("import")) ? STR("import") : STR("default"));
        if (js_is(entry, JS_STRING)) found = graph_module(graph, path_in(arena, package->folder, entry->text));
    }
    return found || rest.len ? found : graph_module(graph, path_in(arena, package->folder, STR("index")));
}

/* The settings that give an alias may be out of sight, or not literal. So `@/a/b`, `~/a/b`, `@name/a/b` and `a/b` are
 * looked for in each folder above the importer, and in its `src`. */
static const Document *by_convention(Arena *arena, const Document *from, Str specifier) {
    const Graph *graph = from->project->graph;
    size_t slash = str_find_byte(specifier, '/', 0);
    if (slash == STR_NOT_FOUND) return NULL;
    bool is_alias = !ascii_is_letter(specifier.ptr[0]);
    Str rest = project_normal_path(arena, is_alias ? str_from(specifier, slash + 1) : specifier);
    /* `@scope/name` alone is a package. */
    if (is_alias && slash > 2 && !str_has_byte(rest, '/')) return NULL;
    for (Str folder = folder_of(from->path);; folder = folder_of(str_slice(folder, 0, folder.len - 1))) {
        const Document *found = module_in_any_case(arena, graph, STR_CAT(arena, folder, STR("src/"), rest));
        if (!found) found = module_in_any_case(arena, graph, STR_CAT(arena, folder, rest));
        if (found || !folder.len || map_find(&graph->packages, folder)) return found;
    }
}

static const Document *resolve(Arena *arena, const Document *from, Str specifier) {
    const Graph *graph = from->project->graph;
    if (STR_STARTS(specifier, "."))
        return module_in_any_case(arena, graph, path_in(arena, folder_of(from->path), specifier));
    Str name = package_name_in(specifier);
    const Package *workspace = name.len ? map_get(&graph->workspaces, name) : NULL;
    bool is_dependency = name.len && package_dependency(from->links->package, name);
    /* With a base URL, a file of the project called `vue.js` must not be taken for the package. */
    if (is_dependency && !workspace && name.len == specifier.len) return NULL;
    const Document *found = graph_aliased(arena, from, specifier);
    if (!found && workspace) found = in_workspace(arena, graph, workspace, str_from(specifier, name.len));
    return found || is_dependency ? found : by_convention(arena, from, specifier);
}

const Document *project_import(Arena *arena, const Document *from, Str specifier) {
    if (!from->links || !specifier.len) return NULL;
    const MapEntry *known = map_find(&from->links->imports, specifier);
    if (known) return known->value;
    Arena before = *arena;
    const Document *found = resolve(arena, from, specifier);
    arena_rewind(arena, &before);
    return found;
}

Origin origin_of_module(Arena *arena, const Document *from, Str specifier) {
    const Document *document = project_import(arena, from, specifier);
    if (document) return (Origin){document, .export = STR("*")};
    return package_name_in(specifier).len ? (Origin){.package = specifier, .export = STR("*")} : (Origin){0};
}

static Str edge_text(Arena *arena, const JsNode *node, bool is_start) {
    while (js_is(node, JS_TEMPLATE) || (js_is(node, JS_BINARY) && node->op == JS_OP_ADD))
        node = is_start ? node->first : node->last;
    return js_string_value(arena, node);
}

DocumentVec graph_imports_like(Arena *arena, const Document *from, const JsNode *specifier) {
    Str start = edge_text(arena, specifier, true), end = edge_text(arena, specifier, false);
    DocumentVec found = {0};
    if (!folder_of(start).len) return found;
    Str folder = graph_folder(arena, from, folder_of(start));
    DocumentVec files = graph_documents_under(from->project->graph, folder);
    EACH_DOCUMENT(file, files) {
        bool fits = str_starts_with(str_from(file->path, folder.len), file_name_of(start)) &&
                    (str_ends_with(file->path, end) || str_ends_with(without_extension(file->path), end));
        if (fits && file != from) VEC_PUSH(arena, &found, file);
    }
    return found;
}

static void link_import(Graph *graph, Document *from, Str specifier) {
    if (!specifier.len || map_find(&from->links->imports, specifier)) return;
    const Document *document = project_import(graph->arena, from, specifier);
    map_set(graph->arena, &from->links->imports, specifier, (void *)document);
    DocumentVec *importers = document ? &document->links->importers : NULL;
    if (importers && (!importers->len || VEC_LAST(importers) != from)) VEC_PUSH(graph->arena, importers, from);
    if (!document && package_name_in(specifier).len) map_add(graph->arena, &graph->foreign, package_name_in(specifier));
}

/* One level is indexed. All levels would take the square of a chain's length. */
static void link_star_exports(Graph *graph, Document *barrel) {
    Arena *arena = graph->arena;
    DocumentLinks *links = barrel->links;
    for (uint32_t i = 0; i < barrel->program.star_exports.len; i++) {
        Str specifier = js_string_value(arena, js_child(barrel->program.star_exports.items[i], JS_ROLE_SOURCE));
        Origin module = origin_of_module(arena, barrel, specifier);
        if (module.package.len) links->foreign_star = module.package;
        if (!module.document) continue;
        const Program *program = &module.document->program;
        if (program->star_exports.len) VEC_PUSH(arena, &links->inner_barrels, (Document *)module.document);
        for (uint32_t j = 0; j < program->exports.len; j++)
            if (!STR_IS(program->exports.items[j].key, "default"))
                map_set(arena, &links->starred, program->exports.items[j].key, (void *)module.document);
    }
}

static void link_style_sources(Graph *graph, Document *document) {
    for (uint32_t i = 0; i < document->styles.len; i++) {
        const Style *style = &document->styles.items[i];
        const Document *sheet = style->is_scoped ? project_import(graph->arena, document, style->src) : NULL;
        if (sheet) VEC_PUSH(graph->arena, &sheet->links->scoped_by, document);
        if (!style->is_scoped) link_import(graph, document, style->src);
    }
}

void link_imports(Graph *graph) {
    EACH_DOCUMENT(document, graph->documents) {
        for (uint32_t i = 0; i < document->program.imports.len; i++)
            link_import(graph, document, document->program.imports.items[i].specifier);
        link_import(graph, document, document->script_src);
        link_style_sources(graph, document);
        link_star_exports(graph, document);
    }
}
