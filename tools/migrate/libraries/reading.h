/* Reading the files of installed packages. */
#ifndef DUOVUE_TOOLS_MIGRATE_LIBRARIES_READING_H
#define DUOVUE_TOOLS_MIGRATE_LIBRARIES_READING_H

#include "core/script/shapes.h"
#include "tools/migrate/libraries/packages.h"

/* Whether it is a plain file that no link takes out of the checkout. The path is followed by a NUL. */
bool is_file_within(Arena *arena, Str boundary, Str path);
/* NULL if it cannot be read or parsed. */
const JsNode *read_json(Arena *arena, Str path);

/* `object` may be null. */
static inline const JsNode *json_member(const JsNode *object, Str name) {
    return script_entry_value(script_entry(object, name));
}

#endif
