/* Vue 2 strips a block's common indentation before it compiles it, which shows in kept whitespace. */
#ifndef DUOVUE_CORE_SFC_DEINDENT_H
#define DUOVUE_CORE_SFC_DEINDENT_H

#include "core/base/str.h"

typedef struct {
    uint32_t stripped, original;
} LineStart;

typedef VEC(LineStart) LineStartVec;

/* Text whose first line with content is not indented comes back as it is; otherwise CRLF also becomes LF.
 * `line_starts`, unless null, is filled with where each line of the result came from. */
Str deindent(Arena *arena, Str text, LineStartVec *line_starts);

#endif
