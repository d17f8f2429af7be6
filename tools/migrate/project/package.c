/* Reads manifests: what a package depends on, and which version of Vue that means. */
#include "tools/migrate/project/index.h"

static const Str SECTIONS[] = {STR_INIT("dependencies"), STR_INIT("devDependencies"), STR_INIT("peerDependencies"),
                               STR_INIT("optionalDependencies")};

const JsNode *package_dependency(const Package *package, Str name) {
    for (; package; package = package->outer) {
        const JsNode *entry = map_get(&package->dependencies, name);
        if (entry) return entry;
    }
    return NULL;
}

static int read_number(Str text, size_t *at) {
    enum { LARGEST = 1000000 };
    int number = -1;
    for (; *at < text.len && ascii_is_digit(text.ptr[*at]); ++*at)
        if (number < LARGEST) number = (number < 0 ? 0 : number * 10) + text.ptr[*at] - '0';
    return number;
}

static Version lowest_of(Str range) {
    size_t at = 0;
    while (at < range.len && str_has_byte(STR(" ^~>=v"), range.ptr[at])) at++;
    int major = read_number(range, &at);
    if (major < 0) return (Version){-1, -1};
    at++;
    int minor = read_number(range, &at);
    return (Version){major, minor < 0 ? 0 : minor};
}

/* The range itself, or that of an alias such as `npm:@vue/compat@^3`. */
static Str range_of(const JsNode *entry) {
    const JsNode *value = script_entry_value(entry);
    Str range = js_is(value, JS_STRING) ? value->text : STR_NONE;
    return STR_STARTS(range, "npm:") ? str_from(range, str_find_last_byte(range, '@') + 1) : range;
}

Version package_version(const Package *package, Str name) {
    return lowest_of(range_of(package_dependency(package, name)));
}

/* Of `^2.6 || ^3` the later one, since such a package already works under it. */
static int newest_major(Str range) {
    int newest = lowest_of(range).major;
    for (size_t at = 0; (at = str_find(range, STR("||"), at)) != STR_NOT_FOUND;) {
        at += strlen("||");
        int major = lowest_of(str_from(range, at)).major;
        if (major > newest) newest = major;
    }
    return newest;
}

enum { ALWAYS = 0, NEVER = 1 << 30 };

/* The first major version of each that needs Vue 3. The earlier ones say more. */
static const struct {
    Str name;
    int first_for_vue3;
} TELLING[] = {
    {STR_INIT("vue"), 3},
    {STR_INIT("@nuxt/bridge"), NEVER},
    {STR_INIT("nuxt"), 3},
    {STR_INIT("nuxt-edge"), NEVER},
    {STR_INIT("nuxt3"), ALWAYS},
    {STR_INIT("@vue/compat"), ALWAYS},
    {STR_INIT("@vitejs/plugin-vue"), ALWAYS},
    {STR_INIT("@vitejs/plugin-vue2"), NEVER},
    {STR_INIT("vite-plugin-vue2"), NEVER},
    {STR_INIT("@vue/compiler-sfc"), 3},
    {STR_INIT("vue-template-compiler"), NEVER},
    {STR_INIT("@vue/composition-api"), NEVER},
    {STR_INIT("vue-loader"), 16},
    {STR_INIT("vue-router"), 4},
    {STR_INIT("vuex"), 4},
    {STR_INIT("vue-i18n"), 9},
    {STR_INIT("vuetify"), 3},
    {STR_INIT("quasar"), 2},
    {STR_INIT("element-ui"), NEVER},
    {STR_INIT("element-plus"), ALWAYS},
    {STR_INIT("vuepress"), 2},
    {STR_INIT("vitepress"), ALWAYS},
    {STR_INIT("@nuxt/kit"), ALWAYS},
    {STR_INIT("@nuxt/module-builder"), ALWAYS},
    {STR_INIT("reka-ui"), ALWAYS},
    {STR_INIT("radix-vue"), ALWAYS},
    {STR_INIT("@vue/test-utils"), 2},
};

static Generation generation_of(const Package *package) {
    for (size_t i = 0; i < COUNT_OF(TELLING); i++) {
        const JsNode *entry = map_get(&package->dependencies, TELLING[i].name);
        if (!entry) continue;
        int first = TELLING[i].first_for_vue3;
        if (first == ALWAYS || first == NEVER) return first == ALWAYS ? GENERATION_VUE3 : GENERATION_VUE2;
        Str range = range_of(entry);
        /* Only the newest major version has these tags. */
        if (STR_IS(range, "next") || STR_IS(range, "latest")) return GENERATION_VUE3;
        int major = newest_major(range);
        if (major >= 0) return major >= first ? GENERATION_VUE3 : GENERATION_VUE2;
    }
    return GENERATION_UNDECIDED;
}

static bool is_published(const JsNode *manifest) {
    bool has_entry = script_entry(manifest, STR("main")) || script_entry(manifest, STR("module")) ||
                     script_entry(manifest, STR("exports"));
    bool is_packed = script_entry(manifest, STR("files")) || script_entry(manifest, STR("peerDependencies")) ||
                     script_entry(manifest, STR("module")) || script_entry(manifest, STR("unpkg"));
    return has_entry && is_packed && !js_is(json_value(manifest, STR("private")), JS_TRUE);
}

static Package *read_package(Graph *graph, const Document *document) {
    Arena *arena = graph->arena;
    const JsNode *manifest = document->program.plain.root;
    Package *package = ARENA_NEW(arena, Package);
    *package = (Package){.manifest = document,
                         .folder = folder_of(document->path),
                         .name = js_string_value(arena, json_value(manifest, STR("name"))),
                         .is_library = is_published(manifest)};
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        const JsNode *section = json_value(manifest, SECTIONS[i]);
        JS_EACH(entry, section, JS_ROLE_ITEM) {
            MapEntry *kept = map_entry(arena, &package->dependencies, js_key_text(entry), NULL);
            /* A range such as `catalog:` or `*` gives way to one that names a version. */
            if (!kept->value || lowest_of(range_of(kept->value)).major < 0) kept->value = (void *)entry;
        }
    }
    package->generation = generation_of(package);
    package->is_nuxt =
        map_find(&package->dependencies, STR("nuxt")) || map_find(&package->dependencies, STR("nuxt-edge"));
    return package;
}

const Package *graph_package(const Graph *graph, Str folder) {
    const Package *package = NULL;
    while (graph->packages.len && !(package = map_get(&graph->packages, folder)) && folder_go_up(&folder)) continue;
    return package;
}

void link_packages(Graph *graph) {
    Arena *arena = graph->arena;
    EACH_DOCUMENT(document, graph->documents) {
        if (!STR_IS(file_name_of(document->path), "package.json") || !js_is(document->program.plain.root, JS_OBJECT))
            continue;
        Package *package = read_package(graph, document);
        VEC_PUSH(arena, &graph->project->packages, package);
        map_set(arena, &graph->packages, package->folder, package);
        bool is_new = false;
        MapEntry *named = package->name.len ? map_entry(arena, &graph->workspaces, package->name, &is_new) : NULL;
        if (named) named->value = is_new ? package : NULL;
    }
    for (uint32_t i = 0; i < graph->packages.len; i++) {
        Package *package = graph->packages.items[i].value;
        Str above = package->folder;
        if (folder_go_up(&above)) package->outer = graph_package(graph, above);
    }
    EACH_DOCUMENT(document, graph->documents)
    document->links->package = graph_package(graph, folder_of(document->path));
    for (uint32_t i = 0; i < graph->packages.len; i++) {
        Package *package = graph->packages.items[i].value;
        for (const Package *outer = package->outer; outer && !package->generation; outer = outer->outer)
            package->generation = outer->generation;
    }
}
