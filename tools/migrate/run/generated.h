/* Tells a project's own scripts and styles from those that were built or copied into it. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_GENERATED_H
#define DUOVUE_TOOLS_MIGRATE_RUN_GENERATED_H

#include "tools/migrate/document/document.h"

/* Ready to use when zeroed. */
typedef struct {
    Map packages; /* the StrVec of the patterns in the .gitignore of each real folder */
} GeneratedPaths;

void generated_note_package(Arena *arena, GeneratedPaths *generated, Str real_folder);
/* For an absolute path. Only what is below `named_folder` can count against it. */
bool is_generated(const GeneratedPaths *generated, Str path, Str named_folder);
/* Whether a minifier wrote it, as it does a bundle in a folder of any name. */
bool is_minified(const Document *document);

#endif
