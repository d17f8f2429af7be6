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

/* Copies a comparison's findings out of the compiler, and tells them their files. `text` is what those of the Vue 3
 * side count in. */
PublicFindingVec keep_findings(Arena *arena, const Versions *versions, const duovue_diff_result *result, Str text);
PublicFindingVec compare_template(const Run *run, Worker *worker, const Versions *versions, bool *is_partial);

typedef struct {
    PublicFindingVec findings; /* those in a loaded template first */
    FindingVec sources;        /* of each of them, for its mend */
} Reviewed;

Reviewed review_file(const Run *run, Worker *worker, const Versions *versions);

/* Both lists as one, in the order of a report. */
PublicFindingVec merge_findings(Arena *arena, const Document *document, const PublicFindingVec *a,
                                const PublicFindingVec *b);
/* All of it. */
PublicFindingVec judge_file(const Run *run, Worker *worker, const Versions *versions, bool *is_partial);

static inline bool has_unparsed_code(const Document *document) {
    return document->is_unreadable || document->program.plain.error || document->program.setup.error;
}

#endif
