/* What the rules on the application and on Vue's global API share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_APPLICATION_GLOBAL_API_H
#define DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_APPLICATION_GLOBAL_API_H

#include "tools/migrate/edit/change.h"

#define TOPIC_APPLICATION "The application and the global API"

#define NOT_IMPORTED "`Vue` is a global here, so there is no import to change"
#define IN_NUXT "Nuxt 3 has its own way to set up the application"

/* How code comes by the constructor. */
typedef enum { VUE_IS_NOT, VUE_IMPORTED, VUE_GLOBAL, VUE_PARAMETER } VueSource;
VueSource vue_source(Arena *arena, const Document *document, const JsNode *node);
/* The name of the default import from "vue", or NULL. */
const JsName *imported_vue(const Document *document);
/* The members `Vue.name` in a document's scripts. */
JsNodeVec vue_members(Arena *arena, const Document *document, Str name);

/* The member that is taken of a node, or NULL. */
static inline const JsNode *member_taken(const JsNode *node) {
    node = js_with_casts(node);
    return node->role == JS_ROLE_OBJECT && node->parent->kind == JS_MEMBER ? node->parent : NULL;
}

/* The call `node.name()`, or NULL. */
static inline const JsNode *method_call(const JsNode *node, Str name) {
    const JsNode *member = member_taken(node);
    return member && str_equal(js_key_text(member), name) ? access_call(member) : NULL;
}

static inline Str source_of(const Document *document, const JsNode *node) {
    return str_span(document->text, change_operand_span(document, node));
}

static inline bool is_in_nuxt(const Document *document) {
    return document->links->package && document->links->package->is_nuxt;
}

/* The name that a declarator gives to a value, or NULL. */
const JsName *name_given_to(const JsNode *value);
/* The statement that a node is all of, or NULL. */
const JsNode *statement_of(const JsNode *node);
/* The statement at the top of its script that holds a node. */
const JsNode *top_statement(const JsNode *node);
/* Whether any variable of the document has that name. */
bool is_name_in_use(const Document *document, Str name);

/* ---- root.c ---- */

/* A `new Vue()` that is mounted in the page. */
typedef struct {
    const JsNode *options; /* NULL unless they are a literal */
    const JsNode *target;  /* what it is mounted on; NULL if it is no root */
    const JsNode *mount;   /* the call of $mount, or NULL with `el` */
} Root;
Root root_of(Arena *arena, const Document *document, const JsNode *creation);
/* `document` may be null. */
bool has_root(Arena *arena, const Document *document);
/* The one createApp() of a document that is mounted in the page, or NULL. */
const JsNode *application_of(Arena *arena, const Document *document);

/* ---- registrations.c ---- */

/* The members of `Vue` that belong to an application under Vue 3, in source order. */
JsNodeVec registration_sites(Arena *arena, const Document *document);
/* Why the application cannot take the place of `Vue` there, or NULL. */
Refusal refuse_registration(Arena *arena, const Document *document, const JsNode *site);
/* Makes the sites use the application. `level` is the indentation that their lines gain. */
void move_to_application(Change *change, const Document *document, JsNodeVec sites, Str application, Str level);
/* Whether it is `Vue.use(Vuex)` or the like, which only taught Vue 2 an option of the root instance. */
bool is_obsolete_plugin(Arena *arena, const Document *document, const JsNode *site);
/* Whether it only reads a property that all instances have, in a function. */
bool reads_global_property(const JsNode *site);

/* ---- entry.c and plugins.c ---- */

Refusal mend_in_entry(Change *change, const Document *document, const JsNode *site);
/* Whether a module has sites to mend that this entry file cannot hand the application to directly. */
bool needs_shared_application(Arena *arena, const Document *module, const Document *entry);
Refusal mend_in_plugin(Change *change, const Document *document, const JsNode *site);

/* ---- named_exports.c ---- */

/* Whether it reads `Vue.$name` in a function, and a plugin gives that value to all instances too. `known` keeps the
 * answers for one package. */
bool reads_plugin_static(Arena *arena, Map *known, const Document *document, const JsNode *member);

/* ---- helpers.c ---- */

extern const Helper HELPER_SHARE_APP, HELPER_WITH_APP, HELPER_GLOBAL_PROPERTIES, HELPER_CREATE_INSTANCE,
    HELPER_MOUNT_INSTANCE, HELPER_DESTROY_INSTANCE, HELPER_PROTOTYPE_OF;

/* Whether the package registers anything for all components. */
bool package_has_globals(Arena *arena, const Document *document);
/* Whether code outside its application will need those through the helpers. */
bool package_shares_application(Arena *arena, const Document *document);

/* Whether an earlier round or run has made it so. */
bool is_application_shared(Change *change, const Document *document);
#define NOT_SHARED "it needs the application, and no entry file or plugin could be made to share that"

/* ---- by_hand.c ---- */

/* Whether a construction is neither a root nor a mere bus for events. */
bool is_made_by_hand(Arena *arena, const Document *document, const JsNode *creation);

#endif
