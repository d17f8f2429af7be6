/* Counts of findings by severity, rule and component. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_TOTALS_H
#define DUOVUE_TOOLS_CLI_DIFF_TOTALS_H

#include "tools/cli/diff/reporting.h"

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

void totals_add(Totals *totals, Arena *arena, const Comparison *comparison);

#endif
