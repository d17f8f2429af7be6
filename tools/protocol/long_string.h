/* Jansson reads strings a byte at a time, more slowly than we compile them. So the one long string of a
 * request is taken out before Jansson reads the rest. */
#ifndef DUOVUE_TOOLS_PROTOCOL_LONG_STRING_H
#define DUOVUE_TOOLS_PROTOCOL_LONG_STRING_H

#include "core/base/str.h"

/* Finds the string that is the outermost object's member `quoted_key`, decodes it into `value`, and returns
 * the JSON with that string emptied. When there is none, or it is broken, returns the JSON as it is. */
Str protocol_take_string(Arena *arena, Str json, Str quoted_key, Str *value);

#endif
