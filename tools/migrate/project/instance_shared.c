/* Indexes what a project hands to any of its components. */
#include "tools/migrate/project/index.h"

static void share(Arena *arena, Map *table, Str name, const Document *document, const JsNode *value) {
    if (!name.ptr || !value) return;
    MapEntry *entry = map_entry(arena, table, name, NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, SiteVec);
    SiteVec *sites = entry->value;
    VEC_PUSH(arena, sites, (Site){document, value});
}

/* holder.name = value, and Object.defineProperty(holder, 'name', descriptor). */
static void share_written(Arena *arena, Map *table, const Document *document, const JsNode *holder) {
    holder = js_with_casts(holder);
    const JsNode *parent = holder->parent;
    if (holder->role == JS_ROLE_OBJECT && parent->role == JS_ROLE_LEFT && parent->parent->kind == JS_ASSIGNMENT)
        share(arena, table, js_key_text(parent), document, parent->next);
    if (!STR_IS(script_called(parent), "defineProperty") || script_argument(parent) != holder) return;
    const JsNode *value = script_entry_value(script_entry(parent->last, STR("value")));
    if (!value) value = script_returned(script_entry_value(script_entry(parent->last, STR("get"))));
    share(arena, table, js_string_text(holder->next), document, value);
}

/* A Nuxt plugin's second parameter puts a value on every instance. */
static void share_injected(Arena *arena, Map *table, const Document *document) {
    const JsNode *plugin = script_follow(map_get(&document->program.exports, STR("default")));
    if (js_is(plugin, JS_CALL)) plugin = script_argument(plugin);
    const JsNode *context = js_is_function(plugin) ? js_child(plugin, JS_ROLE_PARAMETER) : NULL;
    const JsName *inject = context ? js_name_of(context->next) : NULL;
    for (uint32_t i = 0; inject && i < inject->references.len; i++) {
        const JsNode *name = script_argument(access_call(inject->references.items[i]));
        if (js_is(name, JS_STRING)) share(arena, table, STR_CAT(arena, STR("$"), name->text), document, name->next);
    }
}

static void share_provided(Arena *arena, Map *table, const Component *component) {
    const JsNode *provided = script_entry_value(definition_option(component->definition, STR("provide")));
    if (js_is_function(provided)) provided = script_returned(provided);
    if (js_is(provided, JS_OBJECT)) JS_EACH_CHILD(entry, provided)
    share(arena, table, js_key_text(entry), component->document, script_entry_value(entry));
}

/* Vuex has no mark of its own on a module, so it goes by the names that Vuex and Nuxt ask for. */
static bool may_hold_mutations(const Document *document) {
    if (document->kind != DOCUMENT_SCRIPT) return false;
    if (map_find(&document->program.exports, STR("mutations"))) return true;
    for (uint32_t i = 0; i < document->program.imports.len; i++)
        if (STR_IS(document->program.imports.items[i].specifier, "vuex")) return true;
    const JsNode *exported = script_follow(map_get(&document->program.exports, STR("default")));
    return script_entry(exported, STR("mutations")) ||
           STR_IS(without_extension(file_name_of(document->path)), "mutations");
}

void link_shared_values(duovue_project *project) {
    Arena *arena = &project->arena;
    SharedValues *shared = &project->shared;
    *shared = (SharedValues){0};
    EACH_DOCUMENT(document, project->documents) {
        if (document->links->is_test) continue;
        if (may_hold_mutations(document)) VEC_PUSH(arena, &shared->stores, document);
        JsNodeVec prototypes = program_accesses(&document->program, STR("prototype"));
        for (uint32_t i = 0; i < prototypes.len; i++)
            if (project_is_vue(arena, document, access_object(prototypes.items[i])) == FACT_YES)
                share_written(arena, &shared->on_prototype, document, prototypes.items[i]);
        JsNodeVec properties = program_accesses(&document->program, STR("globalProperties"));
        for (uint32_t i = 0; i < properties.len; i++)
            share_written(arena, &shared->on_prototype, document, properties.items[i]);
        JsNodeVec windows = program_globals(&document->program, STR("window"));
        for (uint32_t i = 0; i < windows.len; i++) share_written(arena, &shared->on_window, document, windows.items[i]);
        if (document->links->package && document->links->package->is_nuxt)
            share_injected(arena, &shared->on_prototype, document);
    }
    for (uint32_t i = 0; i < project->components.len; i++)
        if (project->components.items[i]->definition)
            share_provided(arena, &shared->provided, project->components.items[i]);
}
