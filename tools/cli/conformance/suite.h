/* Finds and loads the fixture files. */
#ifndef DUOVUE_TOOLS_CLI_CONFORMANCE_SUITE_H
#define DUOVUE_TOOLS_CLI_CONFORMANCE_SUITE_H

#include "tools/cli/cli.h"
#include "tools/cli/conformance/fixture.h"

typedef struct {
    Str path;
    FixtureRunVec runs;
} FixtureFile;

typedef VEC(FixtureFile) Suite;

/* ./fixtures, or else the copy that came with this program. Exits when there is neither. */
Str suite_default_folder(Arena *arena);

/* Adds one file, or a folder's .fixture files by name. Reports those that it cannot read. */
ExitStatus suite_load(Arena *arena, Str path, Suite *suite);

#endif
