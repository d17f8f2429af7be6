/* A compiled template as a file that loads as it stands. */
#ifndef DUOVUE_TOOLS_CLI_EMIT_H
#define DUOVUE_TOOLS_CLI_EMIT_H

#include "tools/protocol/answer.h"

typedef enum { EMIT_DEFAULT, EMIT_FUNCTION, EMIT_MODULE, EMIT_JSON, EMIT_AST } EmitKind;

typedef struct {
    EmitKind kind;
    const duovue_options *options;
    const duovue_file_result *compiled;
    Str path;
    MapSource source;
} Emission;

/* Appends the file, which ends with a line feed. Of a template with errors, only EMIT_JSON has anything to say. */
void emit_file(Buf *buf, const Emission *emission);

/* Whether a source map goes beside or into the file. JSON holds its own. */
bool emit_has_map(const Emission *emission);
void emit_map(Buf *buf, const Emission *emission);
/* The comment that leads to the map: by the file's name or, without one, by holding all of it. */
void emit_map_comment(Buf *buf, Arena *scratch, const Emission *emission, Str map_name);

/* Whether the code keeps TypeScript's syntax, as the official compilers leave it for a bundler. */
bool emit_is_typescript(const Emission *emission);

#endif
