/* The components that Nuxt and unplugin-vue-components register by where their files stand. */
#include "core/base/buf.h"
#include "tools/migrate/project/index.h"

typedef struct {
    Str folder, prefix;
    bool is_named_by_path; /* form/Knob.vue is FormKnob */
    bool is_nuxt;
} Scan;

/* Adds the words of a name, in lower case: `base`, `URLField` and `my_button` have one, two and two. */
static void add_words(Arena *arena, StrVec *words, Str name) {
    Buf word = buf_new(arena, 0);
    for (size_t i = 0; i <= name.len; i++) {
        bool separates = i == name.len || str_has_byte(STR("-_/. "), name.ptr[i]);
        bool starts = !separates && i && ascii_is_upper(name.ptr[i]) &&
                      (!ascii_is_upper(name.ptr[i - 1]) || (i + 1 < name.len && ascii_is_lower(name.ptr[i + 1])));
        if ((separates || starts) && word.len) {
            VEC_PUSH(arena, words, buf_finish(&word));
            word = buf_new(arena, 0);
        }
        if (!separates) buf_put_char(&word, word.len ? name.ptr[i] : ascii_upper(name.ptr[i]));
    }
}

static bool repeats(const StrVec *folders, uint32_t from, const StrVec *own) {
    for (uint32_t i = from; i < folders->len; i++)
        if (i - from >= own->len || !str_equal_ascii_nocase(folders->items[i], own->items[i - from])) return false;
    return true;
}

/* The words of the folders that the file's name does not begin with, and then its own. */
static Str name_for(Arena *arena, const Scan *scan, Str path) {
    StrVec folders = {0}, own = {0};
    Str stem = without_extension(file_name_of(path)), folder = folder_of(path);
    if (STR_ENDS(stem, ".client") || STR_ENDS(stem, ".server") || STR_ENDS(stem, ".global"))
        stem = without_extension(stem);
    if (str_equal_ascii_nocase(stem, STR("index")))
        stem = scan->is_named_by_path ? STR("") : file_name_of(str_slice(folder, 0, folder.len - !!folder.len));
    add_words(arena, &folders, scan->prefix);
    if (scan->is_named_by_path) add_words(arena, &folders, folder);
    add_words(arena, &own, stem);
    uint32_t kept = 0;
    while (kept < folders.len && !repeats(&folders, kept, &own)) kept++;
    return STR_CAT(arena, str_join(arena, folders.items, kept), str_join(arena, own.items, own.len));
}

static void register_folder(Graph *graph, const Document *settings, const Scan *scan) {
    Arena *arena = graph->arena;
    DocumentVec files = graph_documents_under(graph, scan->folder);
    EACH_DOCUMENT(file, files) {
        if (!file->links->component || file->links->is_test || (file->kind != DOCUMENT_COMPONENT && !scan->is_nuxt))
            continue;
        Str path = str_from(file->path, scan->folder.len);
        if (scan->is_nuxt && STR_STARTS(path, "global/")) path = str_from(path, strlen("global/"));
        Str name = name_for(arena, scan, path);
        Global global = {settings,
                         registered_from(arena, project_export(arena, file, STR("default")), MEMBER_COMPONENT)};
        register_global(graph, MEMBER_COMPONENT, name, global);
        if (scan->is_nuxt) register_global(graph, MEMBER_COMPONENT, STR_CAT(arena, STR("Lazy"), name), global);
    }
}

/* `true`, a list of folders, or `{ dirs }`; each folder is a string or `{ path, prefix, pathPrefix }`. */
static void read_nuxt(Graph *graph, const Document *settings) {
    Arena *arena = graph->arena;
    const JsNode *options = project_export(arena, settings, STR("default")).node;
    if (js_is(options, JS_CALL)) options = script_argument(options);
    if (js_is_function(options)) options = script_returned(options);
    const JsNode *option = json_value(options, STR("components"));
    Version version = package_version(settings->links->package, STR("nuxt"));
    if (js_is(option, JS_FALSE) || (!option && version.major < 3)) return;
    Str sources = nuxt_source_folder(graph, settings);
    const JsNode *folders = js_is(option, JS_OBJECT) ? json_value(option, STR("dirs")) : option;
    Scan scan = {STR_CAT(arena, sources, STR("components/")), .is_named_by_path = true, .is_nuxt = true};
    if (!js_is(folders, JS_ARRAY)) {
        register_folder(graph, settings, &scan);
        /* Folders became part of the name in 2.15, which an earlier range may have installed or not. */
        scan.is_named_by_path = false;
        if (version.major == 2 && version.minor < 15) register_folder(graph, settings, &scan);
        return;
    }
    JS_EACH(item, folders, JS_ROLE_ITEM) {
        Str path = js_string_value(arena, item->kind == JS_OBJECT ? json_value(item, STR("path")) : item);
        bool is_aliased = STR_STARTS(path, "~") || STR_STARTS(path, "@");
        scan.folder = is_aliased ? graph_folder(arena, settings, path) : folder_in(arena, sources, path);
        scan.prefix = js_string_value(arena, json_value(item, STR("prefix")));
        scan.is_named_by_path = !js_is(json_value(item, STR("pathPrefix")), JS_FALSE);
        if (path.len) register_folder(graph, settings, &scan);
    }
}

static void read_unplugin(Graph *graph, const Document *settings, const JsNode *options) {
    Arena *arena = graph->arena;
    const JsNode *folders = json_value(options, STR("dirs"));
    Scan scan = {folder_in(arena, settings_root(settings), STR("src/components")),
                 .is_named_by_path = js_is(json_value(options, STR("directoryAsNamespace")), JS_TRUE)};
    if (!folders) register_folder(graph, settings, &scan);
    for (const JsNode *item = js_is(folders, JS_ARRAY) ? folders->first : folders; item;
         item = item == folders ? NULL : item->next) {
        Str path = js_string_value(arena, item);
        scan.folder = folder_in(arena, settings_root(settings), path);
        if (path.len) register_folder(graph, settings, &scan);
    }
}

void link_auto_imports(Graph *graph) {
    EACH_DOCUMENT(settings, graph->settings) {
        if (STR_STARTS(file_name_of(settings->path), "nuxt.config.")) read_nuxt(graph, settings);
        EACH_SCRIPT_NODE(call, settings) {
            Str package =
                call->kind == JS_CALL ? project_origin(graph->arena, settings, call->first).package : STR_NONE;
            bool is_plugin =
                STR_STARTS(package, "unplugin-vue-components") || STR_IS(package, "vite-plugin-components");
            if (is_plugin && !STR_ENDS(package, "/resolvers"))
                read_unplugin(graph, settings, script_follow(script_argument(call)));
        }
    }
}
