/* One version of a project on the disk: the files that were named, and the rest of their packages. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_TREE_H
#define DUOVUE_TOOLS_MIGRATE_RUN_TREE_H

#include "tools/files/search.h"
#include "tools/migrate/run/run.h"

typedef struct {
    Input input;
    Str absolute;
    bool is_judged;
    const duovue_given_file *given; /* NULL for a file on the disk */
    Str path;                       /* in the project */
    Str bytes;
    Document *document; /* NULL if it cannot be read, or is minified */
    int error;          /* why it cannot be read */
} TreeFile;

typedef struct {
    VEC(TreeFile) files;  /* the judged ones first */
    StrVec named_folders; /* real: each named folder, or a named file's folder */
    StrVec roots;         /* real: the package of each, or else itself */
    Str folder;           /* real: the innermost that holds all of the files */
} Tree;

typedef struct {
    StrVec paths, more_folders;
    const duovue_given_file *given;
    size_t given_count;
} TreeRequest;

/* Finds the files. What cannot be searched is added to the run's faults. */
Tree tree_list(Run *run, const TreeRequest *request);
/* Reads and parses them into a project that is not linked yet. */
duovue_project *tree_read(Run *run, Tree *tree);

#endif
