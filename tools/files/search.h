/* From the paths that a user names to the files to work on. */
#ifndef DUOVUE_TOOLS_FILES_SEARCH_H
#define DUOVUE_TOOLS_FILES_SEARCH_H

#include "core/base/str.h"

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
/* For text without a file name: a component has a script, a style or a plain <template> at its root. */
bool input_looks_like_component(duovue_compiler *compiler, Str text);

static inline Str input_relative_path(const Input *input) { return str_from(input->path, input->relative); }

typedef struct {
    StrVec excludes;
    bool follow_links;
    Str stdin_name;               /* what to call the path `-` */
    bool (*also_wants)(Str name); /* tells the files to list beside the components; may be null */
} SearchRules;

/* Lists the files, sorted by path and each once. It adds a message to `faults` for each path that cannot be searched
 * or that matches nothing, and goes on with the others. Each path must be followed by a NUL. */
InputVec search_files(Arena *arena, const StrVec *paths, const SearchRules *rules, StrVec *faults);

/* Whether the glob matches the path, or a folder that it is in. `anywhere` stands for a leading `**`. */
bool glob_covers(Str glob, Str path, bool anywhere);

#endif
