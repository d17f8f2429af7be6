/* Tells the files that `compile --out` wrote from the user's own. They bear no mark, so this goes by their exact
 * forms, and has to know those of every release. */
#ifndef DUOVUE_TOOLS_CLI_OWN_OUTPUT_H
#define DUOVUE_TOOLS_CLI_OWN_OUTPUT_H

#include "core/base/buf.h"

bool is_own_output(Arena *arena, Str text);

#endif
