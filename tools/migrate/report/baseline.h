/* The findings that a project has accepted for now, as a text file of one line each:
 *
 *     # duovue baseline 1
 *     src/Login.vue<tab>native-key-listener<tab>@keyup.enter.native="submit"
 *
 * A line has no position, so it outlives edits around the finding. A finding that repeats has a line each time. */
#ifndef DUOVUE_TOOLS_MIGRATE_REPORT_BASELINE_H
#define DUOVUE_TOOLS_MIGRATE_REPORT_BASELINE_H

#include "core/base/buf.h"
#include "core/base/map.h"

typedef struct {
    StrVec keys;   /* each line, without its path */
    bool compared; /* in this run */
} BaselineFile;

/* Ready to use when zeroed. */
typedef struct {
    Map files; /* of BaselineFile, by path from the baseline's folder */
} Baseline;

typedef struct {
    const char *message; /* null when all is well */
    uint32_t line;
} BaselineFault;

/* Adds the entries of `text`, which it borrows. They may come in any order. */
BaselineFault baseline_parse(Baseline *baseline, Arena *arena, Str text);
/* Sorted, so that equal baselines give equal text. */
Str baseline_text(const Baseline *baseline, Arena *arena);

/* Finds the file's entries, or adds it with none. Borrows the path. */
BaselineFile *baseline_file(Baseline *baseline, Arena *arena, Str path);

/* What identifies a finding within its file. */
Str baseline_key(Arena *arena, const char *rule, Str text, duovue_position start, duovue_position end);
Str baseline_key_of(Arena *arena, const duovue_finding *found);
Str baseline_key_rule(Str key);

#endif
