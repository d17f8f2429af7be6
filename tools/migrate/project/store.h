/* What holds a project's documents and its links. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_STORE_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_STORE_H

#include <pthread.h>

#include "tools/migrate/project/instance.h"

typedef struct Shelf Shelf;

struct duovue_project {
    Arena arena; /* for the links */
    DocumentVec documents;
    PackageVec packages;
    ComponentVec components;
    Graph *graph;
    SharedValues shared;
    const struct StyleIndex *styles;
    const struct TransitionIndex *transitions;
    const struct DirectiveIndex *directives;
    const struct RouteIndex *routes;
    /* The real folder that the documents' paths count from, with a final slash. Absent unless read from the disk. */
    Str folder;
    bool is_old_tree; /* the user has said that it is written for Vue 2 */

    pthread_mutex_t lock;
    Shelf *idle_shelves; /* the memory of the documents that duovue_project_add has read */
    _Atomic bool is_linked;
};

/* Links the project unless that is done, from any thread. If memory runs out, it abandons `arena`. */
void project_make_ready(Arena *arena, const duovue_project *shared);

#endif
