/* What the rules on Vue Router, vue-i18n and Vuex share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_LIBRARY_COMPANIONS_COMPANIONS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_LIBRARY_COMPANIONS_COMPANIONS_H

#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/routes.h"
#include "tools/migrate/project/store.h"

#define TOPIC_ROUTER "Vue Router"
#define TOPIC_I18N "vue-i18n and Vuex"

static inline bool depends_on(const Document *document, Str package) {
    return package_dependency(document->links->package, package);
}

static inline bool has_router(const Document *document) {
    const Package *package = document->links->package;
    return document->project->routes->routers.len || depends_on(document, STR("vue-router")) ||
           (package && package->is_nuxt);
}

bool is_router(Arena *arena, const Document *document, const JsNode *node);
/* The calls of the router's `push` and `replace`. Each has an argument. */
JsNodeVec navigations_in(Arena *arena, const Document *document);

/* Whether it is `$name` of an instance, or in a template. */
static inline bool is_instance_property(const JsNode *node, Str name) {
    node = script_follow(node);
    return js_is(node, JS_MEMBER) ? str_equal(js_key_text(node), name) : js_is_named(node, name) && !js_name_of(node);
}

/* Turns `new X(` into a call of what the package exports under that name. */
static inline void replace_constructor(Change *change, const Document *document, const JsNode *creation, Str package,
                                       Str name) {
    change_replace(change, document, (Span){creation->span.start, creation->first->span.end},
                   change_import(change, document, package, name, name));
}

static inline Str code_of(const Document *document, const JsNode *node) {
    return str_span(document->text, change_operand_span(document, node));
}

#endif
