/* The mirrored tree of `--out`. `src/a/B.vue`, found under `src`, becomes `a/B.vue.js`. The two trees may be
 * one, so only files that duovue wrote are ever replaced or removed. */
#ifndef DUOVUE_TOOLS_CLI_OUT_FOLDER_H
#define DUOVUE_TOOLS_CLI_OUT_FOLDER_H

#include "tools/cli/emit.h"
#include "tools/cli/inputs.h"
#include "tools/cli/pool.h"

typedef struct {
    Str path;
    Str extension; /* absent for the usual ones */
    Str real_path; /* set by out_folder_open */
} OutFolder;

/* Makes the folder. Inputs that would share an output are reported and dropped, which gives EXIT_TROUBLE. */
ExitStatus out_folder_open(OutFolder *folder, Arena *arena, InputVec *inputs, EmitKind kind);

/* Each reports a failure in the job. */
void out_folder_write(const OutFolder *folder, Job *job, const Input *input, Emission *emission);
/* Removes what an earlier run made of this input, which would otherwise pass for a result. */
void out_folder_clear(const OutFolder *folder, Job *job, const Input *input, EmitKind kind);

#endif
