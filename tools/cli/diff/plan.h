/* Findings as a plan of work: counted, and grouped by their cause. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_PLAN_H
#define DUOVUE_TOOLS_CLI_DIFF_PLAN_H

#include "tools/cli/diff/flags.h"

typedef struct {
    size_t open[SEVERITY_COUNT]; /* neither suppressed nor in the baseline */
    size_t fixable, suppressed, in_baseline;
    size_t templates, compared, only_before, only_after;
} Totals;

Totals totals_of(const duovue_report *report, bool after_rewrite);

typedef enum { WORK_AUTOMATIC, WORK_MANUAL, WORK_PACKAGE, WORK_KINDS } WorkKind;

WorkKind work_kind(const duovue_finding *found);

/* A finding, with the index of the report's file that lists it. */
typedef struct {
    const duovue_finding *found;
    size_t file;
} Use;

typedef VEC(Use) UseVec;

/* The findings of one rule that one child or package causes, or else the rest of that rule's. */
typedef struct {
    WorkKind kind;
    const duovue_rule *rule;
    Str subject;              /* the child's path or the package's name, or absent */
    duovue_severity severity; /* the gravest */
    UseVec uses;              /* in order of file */
} Cause;

typedef VEC(Cause) CauseVec;

/* Takes uses in order of file. The cause that settles the most comes first. */
CauseVec causes_of(Arena *arena, UseVec uses);
/* The same with one cause for each rule. */
CauseVec causes_by_rule(Arena *arena, UseVec uses);

size_t count_files(UseVec uses);

#endif
