/* A file that is judged, and what is found in it. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_SUBJECT_H
#define DUOVUE_TOOLS_MIGRATE_RUN_SUBJECT_H

#include "tools/migrate/run/tree.h"

/* The new text of a file. Without edits it is unchanged. */
typedef struct {
    const Document *document; /* the old version, which has no project if the file is new */
    Str text;
    PublicEditVec edits; /* they count no byte order mark */
} Outcome;

typedef struct {
    const TreeFile *file, *old_file; /* either may be null when two trees are compared, and both for a new module */
    const Document *document;        /* as it stands; NULL if only the old tree has it */
    PublicFindingVec findings, rest;
    bool is_partial;
    Outcome outcome, template_outcome;
} Subject;

typedef VEC(Subject) SubjectVec;

/* A subject for each judged file of the tree, or of either tree. `old` may be null. Gives none, and adds to the run's
 * faults, if the trees do not belong together. The old tree must be linked, and the new one not yet, because
 * this tells which files are migrated. */
SubjectVec pair_files(Run *run, const Tree *old, const Tree *new);

static inline bool subject_is_rewritten(const Subject *subject) {
    return subject->outcome.edits.len || subject->template_outcome.edits.len;
}

static inline const Document *subject_before(const Subject *subject) {
    return subject->old_file ? subject->old_file->document : NULL;
}

#endif
