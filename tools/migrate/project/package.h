/* A package.json, with the build settings beside it. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_PACKAGE_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_PACKAGE_H

#include "tools/migrate/document/document.h"

typedef struct Package Package;
struct Package {
    const Document *manifest;
    const Package *outer; /* the nearest one in a folder above, or NULL */
    Str folder;           /* empty, or with a slash at its end */
    Str name;
    Generation generation;        /* by Vue, Nuxt or what else it depends on */
    duovue_whitespace whitespace; /* of its Vue 2 build; the default when nothing tells */
    Str builder;                  /* such as "Vue CLI 5", "Nuxt 2" or "Vite"; STR_NONE when not known */
    bool drops_whitespace;        /* `preserveWhitespace: false`, as in Vue CLI 3 */
    Map dependencies;             /* of JsNode, its own entries by name */
    Map tabled_tags;              /* of LibraryTag, or null, for the names that its templates use */
    Map foreign_tags;             /* of ForeignTag, or null; see libraries/foreign.c */
    bool is_nuxt;
    bool is_library; /* it is published for others to use, who may render any component that it exports */
};

/* The entry of a dependency in this manifest or one around it, or NULL. `package` may be null. */
const JsNode *package_dependency(const Package *package, Str name);

/* The lowest version that the range of a dependency allows. Both parts are -1 if it is absent or names none. */
typedef struct {
    int major, minor;
} Version;
Version package_version(const Package *package, Str name);

#endif
