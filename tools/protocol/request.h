/* One line of the batch protocol in, one line out. */
#ifndef DUOVUE_TOOLS_PROTOCOL_REQUEST_H
#define DUOVUE_TOOLS_PROTOCOL_REQUEST_H

#include "core/base/buf.h"

/* Room for the largest template, with its escapes. */
#define PROTOCOL_MAX_LINE_BYTES (DUOVUE_MAX_SOURCE_BYTES * 4)

/* Answers any line, however broken, even when memory runs out. The answer ends with a line feed, and lasts
 * until the arena is reset. The arena needs no guard. */
Str protocol_answer(duovue_compiler *compiler, Arena *arena, Str line);

/* The answer to a request or a result that is too large. */
extern const Str PROTOCOL_LIMIT_ANSWER;

#endif
