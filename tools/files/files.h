/* Reading and writing whole files. Each function returns 0 or an errno value, and is safe on any thread. */
#ifndef DUOVUE_TOOLS_FILES_FILES_H
#define DUOVUE_TOOLS_FILES_FILES_H

#include "core/base/buf.h"

/* Reading stops a little past DUOVUE_MAX_SOURCE_BYTES, which is enough for the library to refuse the text.
 * `regular` promises a regular file, whose first short read is its last. */
int file_read(Arena *arena, const char *path, bool regular, Str *text);
int file_read_descriptor(Arena *arena, int descriptor, bool regular, Str *text);

/* Both leave the file wholly old or wholly new, whenever the process ends.
 * For generated files: makes missing folders. */
int file_write(Arena *arena, const char *path, Str text);
/* For the user's own files, new or not: follows a symbolic link, keeps the mode, and reaches the disk before
 * it takes the old file's place. A pipe or a device is simply written to. */
int file_replace(Arena *arena, const char *path, Str text);
/* Writes a file that does not exist yet, with the mode and owner of `like` if that is given. It leaves none on failure.
 */
struct stat;
int file_create(const char *path, Str text, const struct stat *like, bool durable);
/* Makes each missing folder up to the path's last slash. */
int file_make_folders(Arena *arena, Str path);

static inline Str file_without_bom(Str text) { return STR_STARTS(text, "\xEF\xBB\xBF") ? str_from(text, 3) : text; }

/* Ignores letter case. */
bool path_has_extension(Str path, Str extension);
/* With its final slash; empty for a bare name. */
Str path_folder(Str path);
/* Followed by a NUL. An absolute `name` stands alone. */
Str path_join(Arena *arena, Str folder, Str name);

#endif
