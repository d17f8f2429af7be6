/* What both sides compile to, laid out for reading. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_CODE_H
#define DUOVUE_TOOLS_CLI_DIFF_CODE_H

#include "tools/cli/diff/formats.h"

static inline bool has_code(const duovue_file_report *file) {
    return file->is_template && file->presence != DUOVUE_ONLY_BEFORE;
}

typedef struct {
    Str code;   /* absent for a side that gives none */
    Str reason; /* why not */
} SideCode;

typedef struct {
    SideCode vue2, vue3;
} BothCodes;

enum { PAGE_WIDTH = 72 };

/* In the job's scratch arena. */
BothCodes compile_both(const Reporting *run, Job *job, const duovue_file_report *file, size_t width);
/* For a terminal: side by side if it is wide enough. */
void put_codes(Buf *out, const Reporting *run, Job *job, const duovue_file_report *file);

#endif
