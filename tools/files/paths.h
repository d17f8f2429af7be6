/* Paths as reports and stored files spell them. */
#ifndef DUOVUE_TOOLS_FILES_PATHS_H
#define DUOVUE_TOOLS_FILES_PATHS_H

#include "core/base/buf.h"

static inline Str path_without_dot(Str path) {
    while (STR_STARTS(path, "./")) path = str_from(path, 2);
    return path;
}

/* The longest start of both paths that ends in a slash. */
Str path_common_folder(Str a, Str b);

bool path_is_folder(Str path);

/* The folder's absolute path, without symbolic links and with a final slash; absent when there is no such
 * folder. The empty path is the working directory. */
Str path_real_folder(Arena *arena, Str folder);

/* The way from a real folder to a file, which is the same from every working directory. Followed by a NUL. */
Str path_from_folder(Arena *arena, Str real_folder, Str file);

/* Writes each byte that is not plain as %XX. */
void put_percent_encoded(Buf *buf, Str text, bool (*is_plain)(unsigned char byte));
/* Followed by a NUL. */
Str percent_decoded(Arena *arena, Str text);

#endif
