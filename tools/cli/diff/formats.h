/* The ways that `duovue diff` writes its results. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_FORMATS_H
#define DUOVUE_TOOLS_CLI_DIFF_FORMATS_H

#include "tools/cli/diff/plan.h"
#include "tools/cli/diff/reporting.h"
#include "tools/cli/pool.h"

struct Reporting {
    Arena *arena;
    const DiffFlags *flags;
    duovue_baseline *baseline; /* may be null */
    const duovue_report *report;
    bool after_rewrite;
    bool complete; /* every input could be read, and every file written */
    Totals totals;
    bool color;
    size_t columns; /* of the terminal that the report goes to, or 0 */
};

/* Each writes to standard output. */
typedef ExitStatus Format(Reporting *run);
Format write_text, write_json, write_annotations, write_html, write_patch;

static inline duovue_findings findings_of(const Reporting *run, const duovue_file_report *file) {
    return run->after_rewrite ? file->rest : file->findings;
}

/* The findings that are open work, of these severities and those between them. */
UseVec open_uses(const Reporting *run, int least, int gravest);

/* What was compared and what was detected: a sentence each. */
StrVec describe_run(const Reporting *run);
/* What was compared, in a few words. */
Str describe_subject(const Reporting *run);
/* The options that change the result, as they are typed. May be empty. */
Str describe_options(const Reporting *run);
/* For a file that one tree lacks. */
const char *describe_unpaired(const duovue_file_report *file);
/* The run's result in a sentence, as in "3 files compared: 1 error, 2 change." */
Str describe_totals(const Reporting *run);

/* The parts of the text report before and after the findings. */
void put_plan(Buf *out, const Reporting *run, bool findings_follow);
void put_lesser_severities(Buf *out, const Reporting *run);
void put_totals(Buf *out, const Reporting *run);

#endif
