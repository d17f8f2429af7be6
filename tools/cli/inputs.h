/* From the paths on the command line to the files to work on. */
#ifndef DUOVUE_TOOLS_CLI_INPUTS_H
#define DUOVUE_TOOLS_CLI_INPUTS_H

#include "tools/cli/options.h"

typedef struct {
    StrVec excludes;
    StrVec preprocessors; /* LANG=COMMAND */
    Str stdin_name;
    int jobs; /* 0 for every core */
    bool follow_links;
} InputFlags;

/* `--exclude`, `--follow-links`, `--jobs`, `--preprocess` and `--stdin-filename`, into an InputFlags. */
extern const Option INPUT_FLAGS[];

typedef struct {
    Str path;          /* as it is shown and opened; followed by a NUL */
    uint32_t relative; /* where the part below the folder that was named begins, or else the file's own name */
    bool named;        /* given itself, not found in a folder */
    bool regular;      /* known to be no pipe or device */
    bool is_stdin;
} Input;

typedef VEC(Input) InputVec;

typedef enum { INPUT_UNKNOWN, INPUT_COMPONENT, INPUT_BARE } InputKind;

/* By the extension, in any letter case. */
InputKind input_kind(Str path);

static inline Str input_relative_path(const Input *input) { return str_from(input->path, input->relative); }

/* Lists the files, sorted by path and each once. Reports each path that cannot be searched or that
 * matches nothing, goes on with the others, and then returns EXIT_TROUBLE. */
ExitStatus inputs_collect(Arena *arena, const StrVec *paths, const InputFlags *flags, InputVec *inputs);
/* The same walk also lists the JavaScript and TypeScript files in the folders. */
ExitStatus inputs_collect_with_scripts(Arena *arena, const StrVec *paths, const InputFlags *flags, InputVec *inputs,
                                       InputVec *scripts);

#endif
