/* Tells which dependency each tag comes from, where the project does not have it. */
#include "core/script/shapes.h"
#include "tools/migrate/libraries/packages.h"
#include "tools/migrate/project/store.h"

/* Those of Vue, and of the packages that have rules of their own. */
#define CORE_TAGS \
    "component slot template transition transition-group keep-alive teleport suspense router-* nuxt* n-link " \
    "client-only no-ssr i18n*"

/* One dependency, read when a tag first needs it. */
typedef struct {
    Str name;
    const Installed *installed;
    Map tags, sources;
    bool has_sources;
} Supplier;

typedef struct {
    Arena *arena;
    const duovue_project *project;
    Package *package;
    Map suppliers;
    bool is_surveyed;
    ListedVec listed;
    Map plugins; /* the dependencies that are given to `use`, and have no table */
} Survey;

bool is_core_package(Str name) {
    return has_word(STR("vue vue-router vuex pinia vue-i18n nuxt @vue/composition-api"), name);
}

static bool matches_any(Str name, Str globs) {
    while (globs.len)
        if (matches_glob(name, take_until(&globs, ' '))) return true;
    return false;
}

/* The dependency that a specifier names, unless it has rules or a table. */
static Str dependency_of(const Package *package, Str specifier) {
    size_t end = str_find_byte(specifier, '/', 0);
    if (STR_STARTS(specifier, "@") && end != STR_NOT_FOUND) end = str_find_byte(specifier, '/', end + 1);
    Str name = end == STR_NOT_FOUND ? specifier : str_slice(specifier, 0, end);
    for (const Library *library = LIBRARIES; library->table.ptr; library++)
        if (library_is_package(library, name) && library_generation(library, package)) return STR_NONE;
    return package_dependency(package, name) && !is_core_package(name) ? name : STR_NONE;
}

static Supplier *supplier_named(Survey *survey, Str name) {
    Supplier *supplier = map_get(&survey->suppliers, name);
    if (supplier) return supplier;
    supplier = ARENA_NEW(survey->arena, Supplier);
    *supplier = (Supplier){name, .installed = installed_package(survey->arena, survey->package, name)};
    if (supplier->installed) supplier->tags = published_tags(survey->arena, supplier->installed);
    map_set(survey->arena, &survey->suppliers, name, supplier);
    return supplier;
}

static void survey_plugins(Survey *survey) {
    survey->is_surveyed = true;
    survey->listed = listed_packages(survey->arena, survey->package);
    const DocumentVec *documents = &survey->project->documents;
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        if (!document->links || document->links->package != survey->package || document->links->is_test) continue;
        JsNodeVec uses = program_accesses(&document->program, STR("use"));
        for (uint32_t j = 0; j < uses.len; j++) {
            const JsNode *plugin = script_argument(access_call(uses.items[j]));
            if (!plugin || project_is_vue(survey->arena, document, access_object(uses.items[j])) == FACT_NO) continue;
            Str name = dependency_of(survey->package, project_origin(survey->arena, document, plugin).package);
            if (name.len) map_add(survey->arena, &survey->plugins, name);
        }
    }
}

/* For a tag that nothing in the project registers. */
static Supplier *global_supplier(Survey *survey, Str tag) {
    if (!survey->is_surveyed) survey_plugins(survey);
    for (uint32_t i = 0; i < survey->listed.len; i++)
        if (matches_any(tag, survey->listed.items[i].tags)) return supplier_named(survey, survey->listed.items[i].name);
    const Map *dependencies = &survey->package->dependencies;
    for (uint32_t i = 0; i < dependencies->len; i++) {
        Str name = dependency_of(survey->package, dependencies->items[i].key);
        if (name.len && map_find(&supplier_named(survey, name)->tags, tag)) return supplier_named(survey, name);
    }
    /* Of the plugins, one that lists its tags and lacks this one is out. Of several others, the name has to tell. */
    Supplier *sole = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < survey->plugins.len; i++) {
        Supplier *supplier = supplier_named(survey, survey->plugins.items[i].key);
        if (supplier->tags.len) continue;
        if (str_ends_with(supplier->name, STR_STARTS(tag, "v-") ? str_from(tag, 1) : tag)) return supplier;
        sole = supplier, count++;
    }
    return count == 1 ? sole : NULL;
}

static Str line_for(Survey *survey, Supplier *supplier, Str tag, Origin origin) {
    Arena *arena = survey->arena;
    const Installed *installed = supplier->installed;
    if (!installed || !range_allows(installed->vue_range, 3)) return STR_NONE;
    bool is_default = STR_IS(origin.export, "default");
    Str name = !origin.package.ptr ? tag
               : is_default        ? source_name(arena, origin.package)
                                   : str_hyphenate(arena, origin.export);
    const Str *line = map_get(&supplier->tags, name);
    if (!line && is_default && supplier->tags.len == 1) line = supplier->tags.items[0].value;
    if (line) return *line;
    if (!supplier->has_sources) supplier->sources = published_sources(arena, installed);
    supplier->has_sources = true;
    const Str *path = map_get(&supplier->sources, name);
    if (!path && is_default && supplier->sources.len == 1) path = supplier->sources.items[0].value;
    return path ? published_source_line(arena, *path) : STR_NONE;
}

const LibraryTag *tabled_tag(Arena *arena, const Package *package, Str name) {
    const MapEntry *known = map_find(&package->tabled_tags, name);
    if (known) return known->value;
    for (const Library *library = LIBRARIES; library->table.ptr; library++) {
        const LibraryTag *tag = library_generation(library, package) ? library_tag(arena, library, name) : NULL;
        if (tag) return tag;
    }
    return NULL;
}

static ForeignTag *trace(Survey *survey, Str name, Origin origin) {
    Arena *arena = survey->arena;
    if (!origin.package.ptr && (matches_any(name, STR(CORE_TAGS)) || tabled_tag(arena, survey->package, name)))
        return NULL;
    Str imported = origin.package.ptr ? dependency_of(survey->package, origin.package) : STR_NONE;
    Supplier *supplier = imported.len         ? supplier_named(survey, imported)
                         : origin.package.ptr ? NULL
                                              : global_supplier(survey, name);
    if (!supplier) return NULL;
    ForeignTag *tag = ARENA_NEW(arena, ForeignTag);
    *tag = (ForeignTag){name, .package = supplier->name};
    Str line = line_for(survey, supplier, name, origin);
    if (!line.ptr) return tag;
    LibraryTag *described = ARENA_NEW(arena, LibraryTag);
    *described = (LibraryTag){NULL,
                              STR_CAT(arena, supplier->name, STR(" for Vue 2")),
                              STR_CAT(arena, STR("the installed "), supplier->name),
                              name,
                              name,
                              .new_line = line};
    tag->described = described;
    return tag;
}

/* STR_NONE for a name that the project has a use for. */
static Str key_of(Arena *arena, const Registered *registered, Str name) {
    bool is_taken = registered->is_global || registered->is_local == FACT_YES;
    if (registered->component || registered->is_custom_element == FACT_YES ||
        (is_taken && !registered->origin.package.ptr))
        return STR_NONE;
    return is_taken ? STR_CAT(arena, name, STR(" "), registered->origin.package, STR(" "), registered->origin.export)
                    : name;
}

void link_foreign_tags(duovue_project *project) {
    Arena *arena = &project->arena;
    Map surveys = {0};
    for (uint32_t i = 0; i < project->documents.len; i++) {
        const Document *template = project->documents.items[i]->template;
        Package *package = template && template->links ? (Package *)template->links->package : NULL;
        if (!package) continue;
        MapEntry *entry = map_entry(arena, &surveys, package->manifest->path, NULL);
        if (!entry->value)
            *(Survey *)(entry->value = ARENA_NEW(arena, Survey)) = (Survey){arena, project, .package = package};
        const Map *tags = &template->links->tags;
        for (uint32_t j = 0; j < tags->len; j++) {
            const Registered *registered = tags->items[j].value;
            if (registered->component) continue;
            Str name = str_hyphenate(arena, tags->items[j].key), key = key_of(arena, registered, name);
            map_set(arena, &package->tabled_tags, name, (void *)tabled_tag(arena, package, name));
            if (key.ptr && !map_find(&package->foreign_tags, key))
                map_set(arena, &package->foreign_tags, key, trace(entry->value, name, registered->origin));
        }
    }
}

const ForeignTag *foreign_tag(Arena *arena, const Document *template, Str name) {
    const Package *package = template ? template->links->package : NULL;
    if (!package || !package->foreign_tags.len) return NULL;
    Registered registered = project_registered(arena, template, MEMBER_COMPONENT, name);
    Str key = key_of(arena, &registered, name);
    return key.ptr ? map_get(&package->foreign_tags, key) : NULL;
}
