/* The ways that `duovue diff` writes its results. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_FORMATS_H
#define DUOVUE_TOOLS_CLI_DIFF_FORMATS_H

#include "tools/cli/diff/run.h"

/* Only `put_file` runs on workers. Each but `end` may be null. */
typedef struct {
    void (*begin)(DiffRun *run);
    void (*put_file)(const DiffRun *run, Job *job, const Comparison *comparison);
    void (*join)(DiffRun *run, Buf *part); /* just before a file's part is written */
    void (*end)(DiffRun *run, bool complete);
} Format;

extern const Format TEXT_FORMAT, JSON_FORMAT, ANNOTATED_FORMAT, HTML_FORMAT, PATCH_FORMAT;

/* Whether the formats that are meant to be short give this finding in full. */
static inline bool finding_is_shown(const DiffRun *run, const Finding *finding) {
    return !finding->in_baseline && (int)finding->found.severity >= run->flags.show;
}

/* A plain scan only marks what `--fix` mends. The reasons for the rest would double its length. */
static inline bool gives_fix_reasons(const DiffRun *run) { return run->flags.fix || run->flags.format == FORMAT_HTML; }

/* Writes `,"findings":[...]`. */
void put_findings_json(Buf *out, const DiffRun *run, const Comparison *comparison);

/* The text report's closing totals. */
void put_totals(Buf *out, const DiffRun *run);

/* Both sides' code, as `,"vue2":...,"vue3":...`, with null for a side that gives none. */
void put_codes_json(Buf *out, const DiffRun *run, Job *job, const Comparison *comparison);
/* The same for a terminal: side by side if it is wide enough. */
void put_codes(Buf *out, const DiffRun *run, Job *job, const Comparison *comparison);

#endif
