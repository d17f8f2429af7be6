/* What is known of a project's dependencies: from the list in packages.txt, and from what is installed. */
#ifndef DUOVUE_TOOLS_MIGRATE_LIBRARIES_PACKAGES_H
#define DUOVUE_TOOLS_MIGRATE_LIBRARIES_PACKAGES_H

#include "tools/migrate/libraries/library.h"
#include "tools/migrate/project/graph.h"

/* ---- packages.c ---- */

/* A line of the list. */
typedef struct {
    Str name;
    Str tags; /* globs for those that it registers for all, with spaces between */
    Str advice;
    bool is_tool;
} ListedPackage;

typedef VEC(ListedPackage) ListedVec;

/* The lines that the package's dependencies fit. */
ListedVec listed_packages(Arena *arena, const Package *package);
/* The nearest package whose own manifest has the dependency, or NULL. */
const Package *declaring_package(const Package *package, Str name);
/* Whether a range of versions, as npm writes them, has any of that major version. */
bool range_allows(Str range, int major);

/* ---- installed.c ---- */

typedef struct {
    Str folder;   /* with its final slash */
    Str boundary; /* of the checkout */
    const JsNode *manifest;
    Str vue_range; /* the versions of Vue that it asks for, or STR_NONE */
} Installed;

/* A dependency as Node would find it. NULL if it is missing, or is of another major version than the manifest names. */
const Installed *installed_package(Arena *arena, const Package *package, Str name);

static inline bool is_only_for_vue2(const Installed *installed) {
    return installed && installed->vue_range.len && range_allows(installed->vue_range, 2) &&
           !range_allows(installed->vue_range, 3);
}

/* ---- published.c ---- */

/* Each tag in the package's web-types.json, with a line like those of a table. */
Map published_tags(Arena *arena, const Installed *installed);
/* The paths of its .vue files, by their names in kebab case; null for a name that several have. */
Map published_sources(Arena *arena, const Installed *installed);
/* The name that a file or a specifier goes by among those. */
Str source_name(Arena *arena, Str path);
/* Such a line for a .vue file, or STR_NONE if that does not show all of its props. */
Str published_source_line(Arena *arena, Str path);

/* ---- foreign.c ---- */

/* A component that comes from a dependency which has no table. */
typedef struct {
    Str name, package;
    const LibraryTag *described; /* by the package itself, for Vue 3; or NULL */
} ForeignTag;

/* Whether it is Vue, or a package that has rules of its own. */
bool is_core_package(Str name);
/* The tag of that name in a library that the package uses, or NULL. */
const LibraryTag *tabled_tag(Arena *arena, const Package *package, Str name);
/* Fills each package's `tabled_tags` and `foreign_tags`. */
void link_foreign_tags(duovue_project *project);
/* NULL for any other tag. The name is in kebab case, and `template` may be null. */
const ForeignTag *foreign_tag(Arena *arena, const Document *template, Str name);

#endif
