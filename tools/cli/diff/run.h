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
    duovue_finding found;
    Str file; /* present when its positions count in another file than the comparison's */
    Str text; /* what they count in */
    bool in_baseline;
} Finding;

typedef VEC(const duovue_rule *) RuleVec;

typedef enum { IN_BOTH_TREES, ONLY_BEFORE, ONLY_AFTER, UNREAD } Presence;

/* What `--fix` did to a file, or would do. */
typedef struct {
    Str path;
    Str real_path; /* absent when nothing is rewritten; for a stream, its name */
    Str old_text, new_text;
    const duovue_edit *edits;
    size_t edit_count;
    RuleVec fixed; /* the rule of each finding that was mended */
} Rewrite;

/* One file's result. Each path is followed by a NUL. */
typedef struct {
    Str path;
    Presence presence;
    /* For a file with a template, each side as saved, to compile. They are the same without `--before`. */
    Str before_path, before_source, after_source;
    Str after_text;        /* what positions on the Vue 3 side count in */
    Str after_file;        /* present when that is not the file at `path`, but a template that it names */
    VEC(Finding) findings; /* after a rewrite, those that are left */
    Rewrite rewrite;
    bool partial; /* a side did not compile, which can hide other findings */
} Comparison;

typedef VEC(Comparison) ComparisonVec;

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
