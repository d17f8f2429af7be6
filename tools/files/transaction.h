/* Replaces several files so that all change or none does, even if the process is killed.
 *
 * Each new text is first written beside its file. A journal lists the files meanwhile, and is renamed once all texts
 * are on the disk. Only then do they take the files' places. Whoever finds a journal can so either drop the texts or
 * move the rest of them in. */
#ifndef DUOVUE_TOOLS_FILES_TRANSACTION_H
#define DUOVUE_TOOLS_FILES_TRANSACTION_H

#include "core/base/str.h"

typedef struct {
    Str shown, real_path; /* the second is followed by a NUL */
    Str old_text;         /* what the file must still hold; absent if it must not exist */
    Str text;
} Replacement;

/* `folder` is real, and takes the journal. Each of these two gives STR_NONE, or a message that says what went wrong. */
Str transaction_write(Arena *arena, Str folder, const Replacement *files, size_t count);
Str transaction_finish(Arena *arena, Str folder);
bool transaction_is_unfinished(Arena *arena, Str folder);

#endif
