/* The routes that a project gives to Vue Router, as far as they are literal. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_ROUTES_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_ROUTES_H

#include "tools/migrate/project/instance.h"

typedef struct Route Route;
struct Route {
    const Document *document;
    const JsNode *object;
    const Route *parent;
    Str path; /* joined to its parent's; STR_NONE if that is not known */
};

typedef VEC(const Route *) RouteVec;

typedef struct RouteIndex {
    SiteVec routers; /* each `new Router()` or `createRouter()` */
    RouteVec routes;
    Map by_name;     /* of Route */
    Map by_document; /* of RouteVec, by its path */
    /* For each path: a Route that lies under it by its own path, and yet is not nested in a route of that path. */
    Map strays;
    bool styles_active_links; /* a style sheet or the router names a class for them */
    bool waits_for_router;    /* something calls isReady() or onReady() */
    bool reads_path_match;
} RouteIndex;

const RouteIndex *index_routes(Arena *arena, const DocumentVec *documents);

/* The calls and `new` expressions whose callee is a name that the document imports from a package, or a member of one.
 */
JsNodeVec calls_of_package(Arena *arena, const Document *document, Str package);
/* The calls and `new` expressions in a document whose callee is that export of a package, as Origin spells it. */
JsNodeVec calls_of_export(Arena *arena, const Document *document, Str package, Str export);
/* Whether a value comes from such a call, in any file. */
bool is_made_by(Arena *arena, Origin value, Str package, Str export);

#endif
