/* Which expressions are instances of Vue, and where an instance's members are used. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_INSTANCE_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_INSTANCE_H

#include "tools/migrate/project/graph.h"

typedef struct {
    Fact is_instance;           /* `this`, `$parent`, `$root`, a component's ref, `new Vue()`, an injected one... */
    const Component *component; /* when that is known too */
    bool is_own;                /* it is the instance whose code this is */
    Origin creation;            /* the `new` expression that makes it, when that is known; so it tells buses apart */
} Instance;

Instance project_instance(Arena *arena, const Document *document, const JsNode *node);
/* The same for the object of an access; see program_accesses. */
Instance project_receiver(Arena *arena, const Document *document, const JsNode *access);

/* The first component from index `*at` on that the document's own script defines, or NULL. */
static inline const Component *next_own_component(const Document *document, uint32_t *at) {
    while (*at < document->links->components.len) {
        const Component *component = document->links->components.items[(*at)++];
        if (component->definition && component->document == document && component->is_vue != FACT_NO) return component;
    }
    return NULL;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define EACH_OWN_COMPONENT(component, document) \
    for (uint32_t own_ = 0, once_ = 1; once_; once_ = 0) \
        for (const Component *component; (component = next_own_component((document), &own_));)
// NOLINTEND(bugprone-macro-parentheses)

/* A node with its file. */
typedef struct {
    const Document *document;
    const JsNode *node;
} Site;
typedef VEC(Site) SiteVec;

/* The accesses of a name on the component's own instance: in its scripts and template, and in those of its mixins and
 * heirs. */
SiteVec component_accesses(Arena *arena, const Component *component, Str name);
/* Whether that code writes members without naming them, as this[key] = value and Object.assign(this, a) do. */
bool component_is_written_blindly(Arena *arena, const Component *component);
/* The components whose code shares an instance with this one: its parts, its heirs and their parts. */
ComponentVec component_family(Arena *arena, const Component *component);
/* For linking: what one part adds to component_is_written_blindly. */
bool part_writes_blindly(Arena *arena, const Component *part);
/* The attribute in whose value a node of the template stands, or NULL. `tag` may be null, and gets its element. */
const Attribute *attribute_of_code(const Document *document, const JsNode *node, const Node **tag);

/* What the project hands to any of its components. Each map leads from a name to a SiteVec of values. */
typedef struct {
    Map on_prototype; /* Vue.prototype.$a = b, and Nuxt's inject('a', b) */
    Map on_window;
    Map provided;       /* by `provide` */
    DocumentVec stores; /* the scripts that may hold mutations of Vuex */
} SharedValues;

/* The last step of linking. */
void link_shared_values(duovue_project *project);

#endif
