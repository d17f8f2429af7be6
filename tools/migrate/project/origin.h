/* Follows names from file to file. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_ORIGIN_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_ORIGIN_H

#include "core/base/fact.h"
#include "tools/migrate/document/document.h"

/* Where a value comes from: an expression of the project, or an export of a package. Zeroed when not known. */
typedef struct {
    const Document *document;
    const JsNode *node; /* NULL for a .vue file without a default export, and for a whole module, with export "*" */
    Str package;        /* the specifier, such as "vue" or "lodash/debounce"; then there is no document */
    Str export;         /* "default", "*" or a name; `Vue.set` of the default export gives "default.set" */
} Origin;

/* Follows constants, imports, require, barrels and the members of literal objects, as far as it can. An expression
 * that leads nowhere else, such as a call or a parameter, is its own origin. `node` may be null. */
Origin project_origin(Arena *arena, const Document *document, const JsNode *node);
/* The same for what a module exports under a name, and for a property of a value. */
Origin project_export(Arena *arena, const Document *document, Str name);
Origin project_member(Arena *arena, Origin object, Str name);

static inline bool origin_is(Origin origin, Str package, Str export) {
    return str_equal(origin.package, package) && str_equal(origin.export, export);
}
#define ORIGIN_IS(origin, package, export) origin_is((origin), STR(package), STR(export))

/* The text of an expression that is a constant string, in any file; otherwise STR_NONE. */
Str project_string(Arena *arena, const Document *document, const JsNode *node);

/* The document that a specifier names, or NULL. */
const Document *project_import(Arena *arena, const Document *from, Str specifier);
/* Whether it is Vue 2's constructor: the import, the global, or the parameter of a plugin's `install`. */
Fact project_is_vue(Arena *arena, const Document *document, const JsNode *node);

#endif
