/* Finds the differences in one file: by comparing its template, and by reviewing all of it. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_JUDGE_H
#define DUOVUE_TOOLS_MIGRATE_RUN_JUDGE_H

#include "tools/migrate/run/run.h"

/* `before` is the file's version in `old_project`. Both are null for a scan of one tree, and `before` for a new file.
 */
typedef struct {
    const duovue_project *old_project;
    const Document *before, *document;
} Versions;

/* The run's options for one file. They keep suppressed findings. */
duovue_fix_options options_for(const Run *run, const Versions *versions);

/* Tells a comparison's findings their files, where they are. `text` is what those of the Vue 3 side count in. */
PublicFindingVec placed_findings(Arena *arena, const Versions *versions, const duovue_diff_result *result, Str text);
/* The findings last until the worker's compiler is used again. */
PublicFindingVec compare_template(const Run *run, Worker *worker, const Versions *versions, bool *is_partial);

typedef struct {
    PublicFindingVec findings; /* those in a loaded template first */
    FindingVec sources;        /* of each of them, for its mend */
} Reviewed;

/* The result is in the worker's scratch arena. */
Reviewed review_file(const Run *run, Worker *worker, const Versions *versions);

/* A copy that lasts as long as the report. */
PublicFindingVec keep_findings(Worker *worker, const PublicFindingVec *findings);
/* The same of both lists as one, in the order of a report, and with `decided_by` spelled as reports spell paths. */
PublicFindingVec report_findings(Worker *worker, const Versions *versions, const PublicFindingVec *a,
                                 const PublicFindingVec *b);
/* All of it. It clears the worker's scratch arena. */
PublicFindingVec judge_file(const Run *run, Worker *worker, const Versions *versions, bool *is_partial);

static inline bool has_unparsed_code(const Document *document) {
    return document->is_unreadable || document->program.plain.error || document->program.setup.error;
}

#endif
