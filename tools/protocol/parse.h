/* JSON, read into an arena. Jansson alone passes over some failed allocations, and then gives a wrong string. */
#ifndef DUOVUE_TOOLS_PROTOCOL_PARSE_H
#define DUOVUE_TOOLS_PROTOCOL_PARSE_H

#include <jansson.h>

#include "core/base/str.h"

/* As json_loadb. The arena must be guarded and owns the result, which must be neither changed nor released. */
json_t *protocol_parse(Arena *arena, Str text, size_t flags, json_error_t *error);

#endif
