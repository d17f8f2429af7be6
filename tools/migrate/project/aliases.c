/* The short names that a project gives to its folders, in tsconfig.json, package.json and its build settings. */
#include "core/base/buf.h"
#include "tools/migrate/project/index.h"

enum { MOST_EXTENDS = 8, DEEPEST_PATH = 8 };

/* In both, one `*` stands for the same text. */
typedef struct {
    Str pattern, target;
} Alias;
typedef VEC(Alias) AliasVec;

static void add_alias(Graph *graph, Str folder, Str pattern, Str target) {
    MapEntry *entry = map_entry(graph->arena, &graph->aliases, folder, NULL);
    if (!entry->value) entry->value = ARENA_NEW(graph->arena, AliasVec);
    VEC_PUSH(graph->arena, (AliasVec *)entry->value, (Alias){pattern, target});
}

/* As a bundler has them: the name alone, or what is under it. */
static void add_folder_alias(Graph *graph, Str folder, Str name, Str target) {
    Arena *arena = graph->arena;
    bool is_exact = STR_ENDS(name, "$");
    if (is_exact || STR_ENDS(name, "/")) name.len--;
    add_alias(graph, folder, name, project_normal_path(arena, target));
    if (!is_exact)
        add_alias(graph, folder, STR_CAT(arena, name, STR("/*")),
                  target.len ? STR_CAT(arena, target, STR("/*")) : STR("*"));
}

/* Gives the path that an alias makes of a specifier, and how much of it is spelled out; or else -1. */
static int apply_alias(Arena *arena, const Alias *alias, Str specifier, Str *path) {
    size_t star = str_find_byte(alias->pattern, '*', 0), place = str_find_byte(alias->target, '*', 0);
    *path = alias->target;
    if (star == STR_NOT_FOUND) return str_equal(alias->pattern, specifier) ? (int)specifier.len + 1 : -1;
    Str suffix = str_from(alias->pattern, star + 1);
    if (specifier.len < star + suffix.len || !str_starts_with(specifier, str_slice(alias->pattern, 0, star)) ||
        !str_ends_with(specifier, suffix))
        return -1;
    if (place != STR_NOT_FOUND)
        *path = project_normal_path(arena, STR_CAT(arena, str_slice(alias->target, 0, place),
                                                   str_slice(specifier, star, specifier.len - suffix.len),
                                                   str_from(alias->target, place + 1)));
    return (int)star;
}

/* The nearest settings decide, and among their aliases the longest that leads somewhere. */
static Str aliased_path(Arena *arena, const Document *from, Str specifier, bool is_folder) {
    const Graph *graph = from->project->graph;
    Str folder = folder_of(from->path), best = STR_NONE;
    do {
        const AliasVec *aliases = map_get(&graph->aliases, folder);
        int longest = -1;
        for (uint32_t i = 0; aliases && i < aliases->len; i++) {
            Str path;
            int length = apply_alias(arena, &aliases->items[i], specifier, &path);
            if (length <= longest) continue;
            if (is_folder) path = folder_in(arena, STR(""), path);
            if (is_folder ? graph_documents_under(graph, path).len : graph_module(graph, path) != NULL)
                longest = length, best = path;
        }
    } while (!best.ptr && graph->aliases.len && folder_go_up(&folder));
    return best;
}

const Document *graph_aliased(Arena *arena, const Document *from, Str specifier) {
    Str path = aliased_path(arena, from, specifier, false);
    return path.ptr ? graph_module(from->project->graph, path) : NULL;
}

Str graph_folder(Arena *arena, const Document *from, Str specifier) {
    if (STR_STARTS(specifier, ".")) return folder_in(arena, folder_of(from->path), specifier);
    Str folder = aliased_path(arena, from, specifier, true);
    if (folder.ptr) return folder;
    if (STR_STARTS(specifier, "@/") || STR_STARTS(specifier, "~/"))
        specifier = STR_CAT(arena, STR("src"), str_from(specifier, 1));
    return folder_in(arena, settings_root(from), specifier);
}

/* ---- JSON ---- */

/* A compiler option, and the file that gives it. */
static Origin compiler_option(Graph *graph, const Document *config, Str name, int *budget) {
    Arena *arena = graph->arena;
    if (!config || --*budget < 0) return (Origin){0};
    const JsNode *root = config->program.plain.root, *bases = json_value(root, STR("extends"));
    Origin found = {config, .node = json_value(json_value(root, STR("compilerOptions")), name)};
    if (found.node) return found;
    for (const JsNode *base = js_is(bases, JS_ARRAY) ? bases->first : bases; base;
         base = base == bases ? NULL : base->next) {
        Str path = path_in(arena, folder_of(config->path), js_string_value(arena, base));
        if (!STR_ENDS(path, ".json")) path = STR_CAT(arena, path, STR(".json"));
        Origin inherited = compiler_option(graph, map_get(&graph->by_path, path), name, budget);
        if (inherited.node) found = inherited;
    }
    return found;
}

static void read_tsconfig(Graph *graph, const Document *config) {
    Arena *arena = graph->arena;
    Origin base = compiler_option(graph, config, STR("baseUrl"), &(int){MOST_EXTENDS});
    Origin paths = compiler_option(graph, config, STR("paths"), &(int){MOST_EXTENDS});
    Str folder = folder_of(config->path), root = paths.node ? folder_of(paths.document->path) : folder;
    if (base.node) root = folder_in(arena, folder_of(base.document->path), js_string_value(arena, base.node));
    JS_EACH(entry, paths.node, JS_ROLE_ITEM) {
        JS_EACH(target, script_entry_value(entry), JS_ROLE_ITEM)
        add_alias(graph, folder, js_key_text(entry), path_in(arena, root, js_string_value(arena, target)));
    }
    if (base.node) add_alias(graph, folder, STR("*"), STR_CAT(arena, root, STR("*")));
}

static void read_manifest(Graph *graph, const Package *package) {
    Arena *arena = graph->arena;
    JS_EACH(entry, json_value(package->manifest->program.plain.root, STR("imports")), JS_ROLE_ITEM) {
        Str target = js_string_value(arena, script_entry_value(entry));
        if (target.len) add_alias(graph, package->folder, js_key_text(entry), path_in(arena, package->folder, target));
    }
}

/* ---- Build settings ---- */

Str settings_root(const Document *settings) {
    const Package *package = settings->links->package;
    return package ? package->folder : folder_of(settings->path);
}

/* However a path is put together, as by path.resolve(__dirname, 'src') or new URL('./src', import.meta.url), its
 * strings are the steps from where it starts. */
static void put_steps(Buf *path, const JsNode *expression, int depth) {
    for (const JsNode *node = expression; node && depth < DEEPEST_PATH; node = js_next(node, expression)) {
        const JsNode *value =
            node->kind == JS_IDENTIFIER && node->role != JS_ROLE_OBJECT && node->role != JS_ROLE_CALLEE
                ? script_follow(node)
                : node;
        if (value != node) put_steps(path, value, depth + DEEPEST_PATH / 2);
        if ((node->kind != JS_STRING && node->kind != JS_TEMPLATE_TEXT) ||
            STR_IS(script_called(node->parent), "require"))
            continue;
        buf_put(path, node->text);
        buf_put_char(path, '/');
    }
}

static Str steps_of(Arena *arena, const JsNode *expression) {
    Buf path = buf_new(arena, 0);
    put_steps(&path, expression, 0);
    return buf_finish(&path);
}

/* A path starts at the settings' folder or at the package's. The one that has the file is meant. */
static void add_bundler_alias(Graph *graph, const Document *settings, Str name, const JsNode *target) {
    Arena *arena = graph->arena;
    if (!name.len || !target) return;
    Str steps = steps_of(arena, target), root = settings_root(settings), own = folder_of(settings->path);
    add_folder_alias(graph, root, name, path_in(arena, own, steps));
    if (!str_equal(root, own)) add_folder_alias(graph, root, name, path_in(arena, root, steps));
}

/* The text that /^text/ stands for, or a string's. */
static Str found_name(Arena *arena, const JsNode *find) {
    if (!js_is(find, JS_REGEX)) return js_string_value(arena, find);
    Buf name = buf_new(arena, find->text.len);
    Str pattern = str_slice(find->text, 1, str_find_last_byte(find->text, '/'));
    for (size_t i = STR_STARTS(pattern, "^"); i < pattern.len && pattern.ptr[i] != '('; i++)
        if (pattern.ptr[i] != '\\') buf_put_char(&name, pattern.ptr[i]);
    return buf_finish(&name);
}

static void read_alias_table(Graph *graph, const Document *settings, const JsNode *table) {
    Arena *arena = graph->arena;
    if (!js_is(table, JS_OBJECT) && !js_is(table, JS_ARRAY)) return;
    JS_EACH(item, table, JS_ROLE_ITEM) {
        if (item->kind == JS_PROPERTY) add_bundler_alias(graph, settings, js_key_text(item), script_entry_value(item));
        if (item->kind == JS_OBJECT)
            add_bundler_alias(graph, settings, found_name(arena, json_value(item, STR("find"))),
                              json_value(item, STR("replacement")));
    }
}

/* alias.set('@', path).set(...), alias['@'] = path, Object.assign(alias, table), and Mix's alias(table). */
static void read_alias_use(Graph *graph, const Document *settings, const JsNode *access) {
    Arena *arena = graph->arena;
    if (access->role == JS_ROLE_ARGUMENT) read_alias_table(graph, settings, access->next);
    if (access_call(access)) read_alias_table(graph, settings, script_argument(access_call(access)));
    for (const JsNode *node = access; node->role == JS_ROLE_OBJECT; node = node->parent->parent) {
        const JsNode *member = node->parent, *name = script_argument(member->parent);
        if (member->role == JS_ROLE_LEFT && member->parent->kind == JS_ASSIGNMENT)
            add_bundler_alias(graph, settings, js_key_text(member), member->next);
        if (member->role != JS_ROLE_CALLEE) break;
        if (name && STR_IS(js_key_text(member), "set"))
            add_bundler_alias(graph, settings, js_string_value(arena, name), name->next);
    }
}

Str nuxt_source_folder(Graph *graph, const Document *settings) {
    Arena *arena = graph->arena;
    Str root = folder_of(settings->path), app = STR_CAT(arena, root, STR("app/"));
    EACH_SCRIPT_NODE(node, settings) {
        const JsNode *folder = setting_value(node, STR("srcDir"));
        if (folder) return folder_in(arena, root, steps_of(arena, folder));
    }
    return graph_documents_under(graph, STR_CAT(arena, app, STR("components/"))).len ? app : root;
}

static void read_settings(Graph *graph, const Document *settings) {
    Arena *arena = graph->arena;
    EACH_SCRIPT_NODE(node, settings) {
        const JsNode *table = setting_value(node, STR("alias"));
        if (table) read_alias_table(graph, settings, script_follow(table));
        if (node->kind == JS_MEMBER && STR_IS(js_key_text(node), "alias")) read_alias_use(graph, settings, node);
    }
    if (!STR_STARTS(file_name_of(settings->path), "nuxt.config.")) return;
    Str root = folder_of(settings->path), sources = project_normal_path(arena, nuxt_source_folder(graph, settings));
    add_folder_alias(graph, root, STR("~"), sources);
    add_folder_alias(graph, root, STR("@"), sources);
    add_folder_alias(graph, root, STR("~~"), project_normal_path(arena, root));
    add_folder_alias(graph, root, STR("@@"), project_normal_path(arena, root));
}

void link_aliases(Graph *graph) {
    EACH_DOCUMENT(settings, graph->settings) read_settings(graph, settings);
    EACH_DOCUMENT(document, graph->documents) {
        Str name = file_name_of(document->path);
        if (document->kind == DOCUMENT_JSON && (STR_STARTS(name, "tsconfig") || STR_STARTS(name, "jsconfig")))
            read_tsconfig(graph, document);
    }
    for (uint32_t i = 0; i < graph->packages.len; i++) read_manifest(graph, graph->packages.items[i].value);
}
