/* A checkout may be a stranger's, as in a pull request. What it holds, such as links and settings, must not
 * lead the command to the other files of the machine. */
#ifndef DUOVUE_TOOLS_FILES_BOUNDARY_H
#define DUOVUE_TOOLS_FILES_BOUNDARY_H

#include "core/base/buf.h"

/* The real path, with a final slash, of the nearest folder at or above `folder` that has a `.git`; or absent. */
Str boundary_repository(Arena *arena, Str folder);
/* The repository or, without one, the working directory if that holds the folder, or else the folder itself. */
Str boundary_of(Arena *arena, Str folder);
/* Whether the path leads inside. A file that does not exist yet is judged by its folder. */
bool boundary_holds(Arena *arena, Str boundary, Str path);

/* Each returns NULL, or why the path must not be followed. */
const char *boundary_check_link(Arena *arena, Str boundary, Str link);
/* For a path that the user gave, which may still pass through the checkout's links. */
const char *boundary_check_path(Arena *arena, Str path);

#endif
