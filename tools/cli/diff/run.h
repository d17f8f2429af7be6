/* What the parts of `duovue diff` share: the request, the files, and what is found in each. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_RUN_H
#define DUOVUE_TOOLS_CLI_DIFF_RUN_H

#include "tools/cli/compiler_flags.h"
#include "tools/cli/diff/baseline.h"
#include "tools/cli/report/annotations.h"
#include "tools/cli/report/settings.h"
#include "tools/cli/source.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_GITHUB, FORMAT_HTML, FORMAT_PATCH } DiffFormat;

typedef enum { FIX_NOTHING, FIX_FOR_VUE3, FIX_FOR_BOTH } FixMode;

enum { SEVERITY_COUNT = DUOVUE_SEVERITY_ERROR + 1 };

typedef struct {
    InputFlags input;
    SettingsFlags settings;
    CompilerFlags vue2, vue3;
    StrVec paths, project_folders, ignored_components, disabled_rules, only_rules;
    Str before, baseline, filters_via;
    int format;  /* a DiffFormat */
    int fail_on; /* a severity, or SEVERITY_COUNT for never */
    int show;    /* the lowest severity that is given in full */
    int fix;     /* a FixMode */
    bool code, update_baseline, dry_run;
    duovue_diff_options options; /* for every file, but for the projects and paths */
} DiffFlags;

/* Exits after wrong usage. The flags point into themselves, so do not move them. */
void diff_parse_flags(DiffFlags *flags, Arena *arena, int argc, char **argv);

/* ---- The files ---- */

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

/* ---- What is found ---- */

typedef struct {
    duovue_finding found;
    Str file; /* present when its positions count in another file than the pair's */
    Str text; /* what they count in */
    bool in_baseline;
} Finding;

typedef VEC(const duovue_rule *) RuleVec;

typedef enum { IN_BOTH_TREES, ONLY_BEFORE, ONLY_AFTER } Presence;

/* One pair's result. It lasts as long as its job's `work`, whatever else the job's compiler does. */
typedef struct {
    Str path;
    Presence presence;
    Source *before, *after; /* the same without `--before`; null unless the file is in both trees */
    Str after_text;         /* what positions on the Vue 3 side count in */
    Str after_file;         /* present when that is not the file at `path`, but a template that it names */
    VEC(Finding) findings;  /* after a rewrite, those that are left */
    RuleVec fixed;          /* the rule of each finding that was mended */
    Str rewritten;          /* the real path of the file that was, or would be; lasts until the job is delivered */
    size_t suppressed;
    bool partial; /* a side did not compile, which can hide other findings */
} Comparison;

/* ---- Totals ---- */

typedef struct {
    const duovue_rule *rule;
    duovue_severity severity;
    Str component;
    bool fixable, in_baseline;
} CountedFinding;

/* What a job hands to the main thread. */
typedef struct {
    Presence presence;
    VEC(CountedFinding) findings;
    RuleVec fixed;
    Str rewritten;
    size_t suppressed;
    Str baseline_path;    /* present when there is a baseline and the file was compared */
    StrVec baseline_keys; /* the file's entries, brought up to date */
    size_t mended;        /* entries that no finding matched */
} Outcome;

typedef struct {
    const duovue_rule *rule;
    size_t count;
    Map components; /* a count for each */
} RuleTotal;

typedef struct {
    size_t count, files;
    Map rules; /* of RuleTotal, by name */
} SeverityTotal;

/* Findings in the baseline count only as such. */
typedef struct {
    SeverityTotal severities[SEVERITY_COUNT], fixed;
    size_t compared, unread, only_before, only_after;
    size_t fixable, suppressed, in_baseline, mended;
} Totals;

/* A null outcome stands for a file that could not be read. */
void totals_add(Totals *totals, Arena *arena, const Outcome *outcome);

/* ---- The run ---- */

/* Workers read it, but for the fields after `baseline`, which are the main thread's. */
typedef struct {
    DiffFlags flags;
    PairVec pairs;
    duovue_project *before_project, *after_project;
    bool color;
    size_t columns;    /* of standard output, or 0 */
    Str here;          /* the working directory, as a real folder */
    Map named_folders; /* the same for each PATH, or a file's folder */
    bool patch_is_for_terminal;
    Str baseline_folder;
    Baseline baseline;

    Arena *arena;
    Baseline next_baseline;
    Totals totals;
    Map rewritten; /* real paths */
    AnnotationLog log;
    bool started; /* a file has been written */
} DiffRun;

/* Lists the files into `pairs`, and reads their scripts into the projects, which the caller frees. */
ExitStatus diff_open_trees(DiffRun *run);

/* Reads and compares the job's pair. Returns false, with the reason in the job, when it cannot. */
bool diff_compare_pair(const DiffRun *run, Job *job, Comparison *comparison);

/* For `--fix`. */
void rewrite_open(DiffRun *run);
/* On a worker: writes the new text, or its patch. Returns NULL, or why the file stays as it is. */
const char *rewrite_file(const DiffRun *run, Job *job, Comparison *comparison, const duovue_fix_result *result);

/* The baseline's part in a run. Opening exits when it cannot be used. */
void gate_open(DiffRun *run);
/* On a worker: marks the findings that the baseline holds. */
void gate_match(const DiffRun *run, Job *job, Comparison *comparison, Outcome *outcome);
void gate_record(DiffRun *run, const Outcome *outcome);
ExitStatus gate_save(DiffRun *run);

#endif
