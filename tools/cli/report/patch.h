/* Unified diffs, as `git apply` and `patch -p1` take them. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_PATCH_H
#define DUOVUE_TOOLS_CLI_REPORT_PATCH_H

#include "core/base/buf.h"

typedef struct {
    Str path, old_text, new_text; /* `old_text` is absent for a new file, which needs no edits */
    const duovue_edit *edits;     /* in order, and at least one */
    size_t edit_count;
    bool for_terminal; /* control characters are made visible, so it is only for reading */
    bool color;
} Patch;

void patch_put(Buf *out, Arena *scratch, const Patch *patch);

#endif
