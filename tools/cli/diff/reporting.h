/* The second half of `duovue diff`: from what was found to the baseline, the report and the exit status. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_REPORTING_H
#define DUOVUE_TOOLS_CLI_DIFF_REPORTING_H

#include "tools/cli/cli.h"
#include "tools/cli/diff/flags.h"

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
    size_t suppressed;
    bool partial; /* a side did not compile, which can hide other findings */
} Comparison;

typedef VEC(Comparison) ComparisonVec;

typedef struct Reporting Reporting;

/* Reads the baseline, and exits when it cannot be used: so call it before any file is rewritten. */
Reporting *reporting_open(Arena *arena, const DiffFlags *flags);
/* Takes every file, in order of path, and the status so far. Returns the status of the run. */
ExitStatus reporting_write(Reporting *reporting, ComparisonVec files, ExitStatus status);

#endif
