/* The ways that `duovue diff` writes its results. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_FORMATS_H
#define DUOVUE_TOOLS_CLI_DIFF_FORMATS_H

#include "tools/cli/diff/baseline.h"
#include "tools/cli/diff/totals.h"
#include "tools/cli/report/annotations.h"
#include "tools/cli/source.h"

struct Reporting {
    Arena *arena;
    const DiffFlags *flags;
    ComparisonVec files;
    bool color;
    size_t columns; /* of standard output, or 0 */
    Str baseline_folder;
    Baseline baseline, next_baseline;
    Totals totals;
    AnnotationLog log;
    bool started; /* a file has been written */
};

void gate_open(Reporting *run);
/* Marks the findings that the baseline holds. */
void gate_match(Reporting *run, Comparison *comparison);
ExitStatus gate_save(Reporting *run);

/* Only `put_file` runs on workers. Each but `end` may be null. */
typedef struct {
    void (*begin)(Reporting *run);
    void (*put_file)(const Reporting *run, Job *job, const Comparison *comparison);
    void (*join)(Reporting *run, Buf *part); /* just before a file's part is written */
    void (*end)(Reporting *run, bool complete);
} Format;

extern const Format TEXT_FORMAT, JSON_FORMAT, ANNOTATED_FORMAT, HTML_FORMAT, PATCH_FORMAT;

/* Whether the formats that are meant to be short give this finding in full. */
static inline bool finding_is_shown(const Reporting *run, const Finding *finding) {
    return !finding->in_baseline && (int)finding->found.severity >= run->flags->show;
}

/* A plain scan only marks what `--fix` mends. The reasons for the rest would double its length. */
static inline bool gives_fix_reasons(const Reporting *run) {
    return run->flags->fix || run->flags->format == FORMAT_HTML;
}

/* Writes `,"findings":[...]`. */
void put_findings_json(Buf *out, const Reporting *run, const Comparison *comparison);

/* The text report's closing totals. */
void put_totals(Buf *out, const Reporting *run);

/* Both sides' code, as `,"vue2":...,"vue3":...`, with null for a side that gives none. */
void put_codes_json(Buf *out, const Reporting *run, Job *job, const Comparison *comparison);
/* The same for a terminal: side by side if it is wide enough. */
void put_codes(Buf *out, const Reporting *run, Job *job, const Comparison *comparison);

#endif
