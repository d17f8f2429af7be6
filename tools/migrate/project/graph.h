/* A project's documents, linked: imports, components, registrations, children and parents. Once linked it is only
 * read, by any number of threads. A function that takes an arena uses it for scratch and for its answer. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_GRAPH_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_GRAPH_H

#include "tools/migrate/project/component.h"
#include "tools/migrate/project/package.h"

typedef VEC(Document *) DocumentVec;
typedef VEC(const Package *) PackageVec;
typedef struct Graph Graph;

/* Every document of a linked project has these, loaded templates too. */
struct DocumentLinks {
    const Package *package;     /* the nearest, or NULL */
    const Component *component; /* of a .vue file or its template, or the default export; or NULL */
    ComponentVec components;    /* all that it defines, mixins too */
    DocumentVec importers;
    DocumentVec scoped_by;         /* of a style sheet: the components that load it by <style scoped src> */
    const DocumentVec *neighbours; /* the documents of its package, tests aside */
    JsNodeVec constructions;       /* each `new` of Vue or of a component */
    JsNodeVec loaders;             /* each expression that gives a bare function to load a component with */
    bool is_test;                  /* a spec, a story or a mock, whose registrations count for no other file */

    Map imports;               /* of Document, by specifier; null for one that names no file of the project */
    Map definitions;           /* of Component, by the address of its definition's node */
    Map tags;                  /* of Registered, by each name that its markup gives to a component */
    Map starred;               /* of Document, by each name that its `export *` pass on */
    DocumentVec inner_barrels; /* those among them that have `export *` too */
    Str foreign_star;          /* a package that it passes on with `export *`, or STR_NONE */
};

/* Builds every link, in the project's arena and under its guard. The order of adding does not change them. */
void project_link(duovue_project *project);
/* NULL when there is no such file. The path is as project_normal_path gives it. */
Document *project_document(const duovue_project *project, Str path);
/* The path without `.` and `..` parts. */
Str project_normal_path(Arena *arena, Str path);

#endif
