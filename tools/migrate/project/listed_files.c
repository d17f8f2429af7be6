/* The files that a bundler lists for require.context() and import.meta.glob(). */
#include "core/base/glob.h"
#include "tools/migrate/project/evaluate.h"

static bool is_module_file(const Document *document) {
    return (document->kind == DOCUMENT_COMPONENT || document->kind == DOCUMENT_SCRIPT) && !document->links->is_test;
}

static void add_file(Graph *graph, RowVec *rows, const Document *file, Str key, bool is_lazy) {
    Origin module = {file, .export = STR("*")};
    VEC_PUSH(graph->arena, rows, (Row){{module, .text = key, .is_file_key = true}, {module, .is_loader = is_lazy}});
}

/* The plain letters at the start of a pattern, as `Base` in /Base[A-Z]\w+\.vue$/, and its one extension. Leaving the
 * rest aside lists a few more files than the bundler does. */
static bool may_match(Str pattern, Str key) {
    size_t end = 1;
    while (end < pattern.len && ascii_is_word(pattern.ptr[end])) end++;
    bool is_plain = end < pattern.len && !str_has_byte(STR("?*|{"), pattern.ptr[end]) && STR_ENDS(pattern, "/");
    if (is_plain && str_find(key, str_slice(pattern, 1, end), 0) == STR_NOT_FOUND) return false;
    return STR_ENDS(pattern, ".vue$/") ? STR_ENDS(key, ".vue") : !STR_ENDS(pattern, ".js$/") || STR_ENDS(key, ".js");
}

static void list_context(Graph *graph, const Document *document, const JsNode *call, RowVec *rows) {
    Arena *arena = graph->arena;
    const JsNode *first = script_argument(call), *descends = first->next, *pattern = descends ? descends->next : NULL;
    Str folder = graph_folder(arena, document, js_string_value(arena, first));
    DocumentVec files = graph_documents_under(graph, folder);
    EACH_DOCUMENT(file, files) {
        Str key = str_from(file->path, folder.len);
        if (!is_module_file(file) || file == document || (js_is(descends, JS_FALSE) && str_has_byte(key, '/')))
            continue;
        if (!js_is(pattern, JS_REGEX) || may_match(pattern->text, key))
            add_file(graph, rows, file, STR_CAT(arena, STR("./"), key), false);
    }
}

static size_t count_slashes(Str text) {
    size_t count = 0;
    for (size_t i = 0; i < text.len; i++) count += text.ptr[i] == '/';
    return count;
}

static void list_glob(Graph *graph, const Document *document, Str glob, bool is_lazy, RowVec *rows) {
    Arena *arena = graph->arena;
    size_t star = str_find_byte(glob, '*', 0);
    if (star == STR_NOT_FOUND || STR_STARTS(glob, "!")) return;
    Str start = folder_of(str_slice(glob, 0, star)), rest = str_from(glob, start.len), name = file_name_of(rest);
    size_t choice = str_find_byte(name, '{', 0);
    if (choice != STR_NOT_FOUND) name = STR_CAT(arena, str_slice(name, 0, choice), STR("*"));
    Str folder = graph_folder(arena, document, start);
    DocumentVec files = graph_documents_under(graph, folder);
    EACH_DOCUMENT(file, files) {
        Str key = str_from(file->path, folder.len);
        bool fits = str_find(rest, STR("**"), 0) != STR_NOT_FOUND || count_slashes(key) == count_slashes(rest);
        if (fits && is_module_file(file) && file != document &&
            name_matches_any_glob(file_name_of(key), &(StrVec){&name, 1, 1}))
            add_file(graph, rows, file, STR_CAT(arena, start, key), is_lazy);
    }
}

const RowVec *listed_files(Graph *graph, const Document *document, const JsNode *call) {
    Arena *arena = graph->arena;
    const JsNode *callee = js_unwrap(call->first), *first = script_argument(call);
    if (callee->kind != JS_MEMBER || !first) return NULL;
    Str name = js_key_text(callee);
    bool is_context = JS_IS_NAMED(js_unwrap(callee->first), "require") && STR_IS(name, "context");
    if (!is_context && !(js_unwrap(callee->first)->kind == JS_META_PROPERTY && STR_STARTS(name, "glob"))) return NULL;
    RowVec *rows = address_get(&graph->listings, call);
    if (rows) return rows;
    address_set(arena, &graph->listings, call, rows = ARENA_NEW(arena, RowVec));
    bool is_lazy = STR_IS(name, "glob") && !js_is(json_value(first->next, STR("eager")), JS_TRUE);
    if (is_context) list_context(graph, document, call, rows);
    for (const JsNode *glob = first->kind == JS_ARRAY ? first->first : first; glob && !is_context;
         glob = glob == first ? NULL : glob->next)
        list_glob(graph, document, js_string_value(arena, glob), is_lazy, rows);
    return rows;
}
