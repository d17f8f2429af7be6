/* From the paths on the command line to the files to work on. */
#ifndef DUOVUE_TOOLS_CLI_INPUTS_H
#define DUOVUE_TOOLS_CLI_INPUTS_H

#include "tools/cli/options.h"
#include "tools/files/search.h"

typedef struct {
    StrVec excludes;
    StrVec preprocessors; /* LANG=COMMAND */
    Str stdin_name;
    int jobs; /* 0 for every core */
    bool follow_links;
} InputFlags;

/* `--exclude`, `--follow-links`, `--jobs`, `--preprocess` and `--stdin-filename`, into an InputFlags. */
extern const Option INPUT_FLAGS[];

/* Lists the files, sorted by path and each once. Reports each path that cannot be searched or that
 * matches nothing, goes on with the others, and then returns EXIT_TROUBLE. */
ExitStatus inputs_collect(Arena *arena, const StrVec *paths, const InputFlags *flags, InputVec *inputs);

#endif
