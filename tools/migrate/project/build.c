/* Which tool builds a package, and what that does with the whitespace of Vue 2's templates. */
#include "core/base/buf.h"
#include "tools/migrate/project/index.h"

typedef enum { KEEPS, CONDENSES, DROPS } Spacing;

/* The first that a package depends on, in at least that major version, is its builder. */
static const struct {
    Str dependency;
    int since;
    const char *name;
    bool has_version;
    Spacing spacing;
} BUILDERS[] = {
    {STR_INIT("nuxt"), -1, "Nuxt", true, KEEPS},
    {STR_INIT("nuxt-edge"), -1, "Nuxt", true, KEEPS},
    {STR_INIT("@quasar/app"), -1, "Quasar CLI", true, DROPS},
    {STR_INIT("@vue/cli-service"), 4, "Vue CLI", true, CONDENSES},
    {STR_INIT("@vue/cli-service"), 0, "Vue CLI", true, DROPS},
    {STR_INIT("@vue/cli-service"), -1, "Vue CLI", true, CONDENSES},
    {STR_INIT("@vitejs/plugin-vue2"), -1, "Vite", false, CONDENSES},
    {STR_INIT("vite-plugin-vue2"), -1, "Vite", false, CONDENSES},
    {STR_INIT("laravel-mix"), -1, "Laravel Mix", false, KEEPS},
    {STR_INIT("vue-loader"), -1, "webpack", false, KEEPS},
    {STR_INIT("vite"), -1, "Vite", false, CONDENSES},
};

static bool read_builder(Arena *arena, Package *package, const Package *holder) {
    for (size_t i = 0; i < COUNT_OF(BUILDERS); i++) {
        int major = package_version(holder, BUILDERS[i].dependency).major;
        if (!map_find(&holder->dependencies, BUILDERS[i].dependency) || major < BUILDERS[i].since) continue;
        Buf name = buf_new(arena, 0);
        buf_put(&name, str_of(BUILDERS[i].name));
        if (BUILDERS[i].has_version && major > 0) buf_printf(&name, " %d", major);
        package->builder = buf_finish(&name);
        package->whitespace = BUILDERS[i].spacing == CONDENSES ? DUOVUE_WHITESPACE_CONDENSE : DUOVUE_WHITESPACE_DEFAULT;
        package->drops_whitespace = BUILDERS[i].spacing == DROPS;
        return true;
    }
    return false;
}

static void read_settings(Arena *arena, Package *package, const Document *settings) {
    EACH_SCRIPT_NODE(node, settings) {
        Str whitespace = project_string(arena, settings, setting_value(node, STR("whitespace")));
        const JsNode *preserves = setting_value(node, STR("preserveWhitespace"));
        if (STR_IS(whitespace, "condense")) package->whitespace = DUOVUE_WHITESPACE_CONDENSE;
        if (STR_IS(whitespace, "preserve")) package->whitespace = DUOVUE_WHITESPACE_PRESERVE;
        if (js_is(preserves, JS_TRUE) || js_is(preserves, JS_FALSE))
            package->drops_whitespace = js_is(preserves, JS_FALSE);
    }
    /* The compiler looks at the older option only without the newer one. */
    package->drops_whitespace &= package->whitespace == DUOVUE_WHITESPACE_DEFAULT;
}

void link_builds(Graph *graph) {
    for (uint32_t i = 0; i < graph->packages.len; i++) {
        Package *package = graph->packages.items[i].value;
        for (const Package *holder = package; holder && !read_builder(graph->arena, package, holder);)
            holder = holder->outer;
    }
    EACH_DOCUMENT(settings, graph->settings) {
        if (settings->links->package) read_settings(graph->arena, (Package *)settings->links->package, settings);
    }
}
