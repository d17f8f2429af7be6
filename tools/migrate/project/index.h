/* What the steps of linking share. Nothing outside this folder includes it. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_INDEX_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_INDEX_H

#include "tools/migrate/project/child.h"
#include "tools/migrate/project/store.h"

/* A name that the project registers for all templates. */
typedef struct {
    const Document *registrar;
    Registered registered;
} Global;
typedef VEC(Global) GlobalVec;

enum { REGISTERED_KINDS = 3 };
static inline size_t registered_index(MemberKind kind) { return kind - MEMBER_FILTER; }

struct Graph {
    Arena *arena;
    duovue_project *project;
    DocumentVec documents; /* the project's, and the templates that hang on them */
    DocumentVec settings;  /* the scripts that configure a build */
    Map by_path;           /* of Document */
    Map modules;           /* of Document, by each shorter path that imports it */
    Map folded_modules;    /* of Document, by those paths and the whole one in lower case */
    Map packages;          /* of Package, by folder */
    Map workspaces;        /* of Package, by name; null where several have it */
    Map aliases;           /* of AliasVec, by the folder that they hold in */
    Map foreign;           /* the names of the packages that are imported */
    Map statics;           /* of Map, by the address of a value: the Origin of each property assigned to it */

    Map globals[REGISTERED_KINDS]; /* of GlobalVec, by name in kebab case */
    Map named;                     /* of Component, by its `name` in kebab case; null where several have it */
    Map registering;               /* the addresses of the expressions that hand a component to a registration */
    Map loaders;                   /* the addresses of those that are listed in their documents */
    Map callers;                   /* of OriginVec, by the address of a function; see evaluate.c */
    Map listings;                  /* of RowVec, by the address of a call that lists files */
    bool has_callers;
    Map global_members[MEMBER_KINDS]; /* by name, the first Component of the mixins for all that has the member */

    StrVec custom_elements; /* globs */
    bool has_unread_custom_elements;
};

/* The steps, in their order. */
void link_packages(Graph *graph);
void link_generations(Graph *graph);
void link_prevailing_generation(Graph *graph);
void link_modules(Graph *graph);
void link_aliases(Graph *graph);
void link_imports(Graph *graph);
void link_builds(Graph *graph);
void link_components(Graph *graph);
void link_registrations(Graph *graph);
void link_auto_imports(Graph *graph);
void link_custom_elements(Graph *graph);
void link_uses(Graph *graph);
void link_conduct(Graph *graph);
void link_passages(Graph *graph);

/* Parts of those steps. */
void link_statics(Graph *graph);
void register_global(Graph *graph, MemberKind kind, Str name, Global global);
void note_loader(Graph *graph, Origin loader);
Registered registered_from(Arena *arena, Origin origin, MemberKind kind);
/* Notes that it and its mixins are seen to be used as components. `component` may be null. */
void component_confirm(const Component *component);
const Component *component_at(Arena *arena, Origin origin);
/* Whether it is a function that loads a module or promises a component. */
bool origin_is_loader(Arena *arena, Origin origin);
/* Whether it is a call such as Vue.extend(), which gives the component that it is handed. */
bool call_wraps_component(const JsNode *call);
static inline Conduct *conduct_of(const Component *component) { return (Conduct *)component->conduct; }
Fact graph_is_custom_element(const Graph *graph, Str tag);

const Document *graph_module(const Graph *graph, Str path);
/* The document that an alias leads to, or NULL. */
const Document *graph_aliased(Arena *arena, const Document *from, Str specifier);
/* The folder that a path or an alias names, with its slash. */
Str graph_folder(Arena *arena, const Document *from, Str specifier);
/* The nearest package at or above a folder, or NULL. */
const Package *graph_package(const Graph *graph, Str folder);
/* The folder that a build is run in, and for Nuxt the one that holds its pages and components. */
Str settings_root(const Document *settings);
Str nuxt_source_folder(Graph *graph, const Document *settings);
/* The module that a specifier names, whole. */
Origin origin_of_module(Arena *arena, const Document *from, Str specifier);
/* The files that a bundler takes for import(`./pages/${name}.vue`) and the like. */
DocumentVec graph_imports_like(Arena *arena, const Document *from, const JsNode *specifier);
/* The documents under a folder. */
DocumentVec graph_documents_under(const Graph *graph, Str folder);

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define EACH_DOCUMENT(document, documents) \
    for (Document **each_ = (documents).items, *document; \
         each_ && each_ < (documents).items + (documents).len && (document = *each_); each_++)
/* Every node of a document's scripts. */
#define EACH_SCRIPT_NODE(node, document) \
    for (const JsNode *node = script_first_node(&(document)->program); node; \
         node = script_next_node(&(document)->program, node))
// NOLINTEND(bugprone-macro-parentheses)

static inline const JsNode *script_first_node(const Program *program) {
    return program->plain.root ? program->plain.root : program->setup.root;
}

static inline const JsNode *script_next_node(const Program *program, const JsNode *node) {
    if (node->first) return node->first;
    while (node->parent && !node->next) node = node->parent;
    return node->parent ? node->next : node == program->plain.root ? program->setup.root : NULL;
}

/* Maps by address. */
static inline void *address_get(const Map *map, const void *address) {
    return map_get(map, (Str){(const char *)&address, sizeof address});
}

static inline void address_set(Arena *arena, Map *map, const void *address, const void *value) {
    map_set(arena, map, str_copy(arena, (Str){(const char *)&address, sizeof address}), (void *)value);
}

static inline const void *origin_address(Origin origin) {
    return origin.node ? (const void *)origin.node : origin.document;
}

/* With its slash. */
static inline Str folder_of(Str path) {
    size_t slash = str_find_last_byte(path, '/');
    return str_slice(path, 0, slash == STR_NOT_FOUND ? 0 : slash + 1);
}

static inline Str file_name_of(Str path) { return str_from(path, folder_of(path).len); }

static inline Str without_extension(Str path) {
    size_t dot = str_find_last_byte(path, '.');
    return dot == STR_NOT_FOUND || dot <= folder_of(path).len ? path : str_slice(path, 0, dot);
}

/* Steps to the folder above, and says whether there is one. Above the base come `../`, `../../` and so on. */
bool folder_go_up(Str *folder);
Str path_in(Arena *arena, Str folder, Str path);
/* The same as a folder: empty, or with its slash. */
Str folder_in(Arena *arena, Str folder, Str path);

/* The value of `name: value` or of `a.name = value`, if the node is one of those. */
static inline const JsNode *setting_value(const JsNode *node, Str name) {
    if (node->kind == JS_PROPERTY || node->kind == JS_METHOD)
        return str_equal(js_key_text(node), name) ? script_entry_value(node) : NULL;
    bool assigns = node->kind == JS_ASSIGNMENT && node->first->kind == JS_MEMBER;
    return assigns && str_equal(js_key_text(node->first), name) ? js_unwrap(node->last) : NULL;
}

static inline const JsNode *json_value(const JsNode *object, Str name) {
    return script_entry_value(script_entry(object, name));
}

#endif
