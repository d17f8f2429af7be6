/* The second half of `duovue diff`: from what was found to the baseline, the report and the exit status. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_REPORTING_H
#define DUOVUE_TOOLS_CLI_DIFF_REPORTING_H

#include "tools/cli/cli.h"
#include "tools/cli/diff/flags.h"

typedef struct Reporting Reporting;

/* Reads the baseline, and exits when it cannot be used: so call it before any file is rewritten. */
Reporting *reporting_open(Arena *arena, const DiffFlags *flags);
void reporting_close(Reporting *run);
/* Takes the status so far, and returns that of the run. With `after_rewrite`, the report is of the files as they are
 * once rewritten, on the disk or by the patch. */
ExitStatus reporting_write(Reporting *run, const duovue_migration *migration, duovue_report *report, bool after_rewrite,
                           ExitStatus status);

#endif
