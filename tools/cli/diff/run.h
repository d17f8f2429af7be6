/* What the parts of `duovue diff` that find things share: the request and the files. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_RUN_H
#define DUOVUE_TOOLS_CLI_DIFF_RUN_H

#include "tools/cli/diff/reporting.h"
#include "tools/cli/source.h"

typedef struct {
    const Input *input; /* null where only the other tree has the file */
    Str bytes;          /* present when kept from the reading of the project */
    Str project_path;
} TreeFile;

/* Without `--before`, `after` is the one file and `before` is empty. */
typedef struct {
    TreeFile before, after;
} Pair;

typedef VEC(Pair) PairVec;

static inline Str pair_path(const Pair *pair) { return (pair->after.input ? pair->after : pair->before).input->path; }

typedef struct {
    DiffFlags flags;
    PairVec pairs;
    duovue_project *before_project, *after_project;
    Map named_folders; /* the real folder of each PATH */
    Arena *arena;      /* the main thread's */
    ComparisonVec comparisons;
} DiffRun;

/* Lists the files into `pairs`, and reads their scripts into the projects, which the caller frees. */
ExitStatus diff_open_trees(DiffRun *run);

/* Reads and compares the job's pair. Returns false, with the reason in the job, when it cannot. */
bool diff_compare_pair(const DiffRun *run, Job *job, Comparison *comparison);

/* For `--fix`. */
void rewrite_open(DiffRun *run);
/* On a worker: writes the new text, unless the run is dry. Returns NULL, or why the file stays as it is. */
const char *rewrite_file(const DiffRun *run, Job *job, const Source *source, const duovue_fix_result *result,
                         Rewrite *rewrite);

#endif
