/* One document, as the families of rules see it. They only read the project, so documents are reviewed on any number
 * of threads. A family starts from an index (program_accesses, definitions, a name's references), since walking every
 * tree in every family would be slow. */
#ifndef DUOVUE_TOOLS_MIGRATE_REVIEW_REVIEW_H
#define DUOVUE_TOOLS_MIGRATE_REVIEW_REVIEW_H

#include "tools/migrate/project/graph.h"
#include "tools/migrate/review/finding.h"

struct Review {
    Arena *arena; /* lasts until the findings have been mended */
    const Document *document;
    /* When two trees are compared: the old project, and the document's version there, which a new file lacks.
     * --fix reviews its own result in this way. */
    const duovue_project *old_project;
    const Document *before;
    const duovue_diff_options *options;
    duovue_compiler *compiler; /* the thread's own; it holds no result that is still needed */
    FindingVec findings;
};

/* The span counts in the review's document; without one it is that of `node`. The findings of an EITHER_WAY rule
 * are dropped if the document is written for Vue 3, and so is its old version if it has one. */
void review_add(Review *review, Finding *finding);

/* What follows the node is the subjects. */
#define REVIEW_FIND(review, rule_, severity_, node_, ...) \
    review_add((review), \
               &(Finding){.rule = &(rule_), .severity = (severity_), .node = (node_), .subjects = {__VA_ARGS__}})

/* Runs every family. */
void review_document(Review *review);

#endif
