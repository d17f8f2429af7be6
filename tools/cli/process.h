/* Runs a command of the user's as a filter. Safe on any thread. */
#ifndef DUOVUE_TOOLS_CLI_PROCESS_H
#define DUOVUE_TOOLS_CLI_PROCESS_H

#include "core/base/buf.h"

typedef struct {
    Str out, err;
    Str failure; /* absent, or such as "exited with status 1" */
} ProcessResult;

/* The shell runs `command`, with `argument` (which may be null) as $1. Writing and reading overlap, so the
 * command may do them in any order. */
ProcessResult process_run(Arena *arena, const char *command, const char *argument, Str input);

#endif
