/* Holds the findings of a draft against those from before it, and finds out which rewrites are to blame. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_VERIFY_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_VERIFY_H

#include "tools/migrate/edit/template/rewrite.h"

/* For each new finding, the old one that it is, or NULL. A null draft means that the text is the same. */
Tracked **match_findings(Arena *arena, const TrackedVec *old, const TrackedVec *new, const Draft *draft);

/* The attempts of one round. */
typedef struct {
    Round *round;
    RewriteVec rewrites;
    uint32_t attempt;
    Map convictions; /* for each new finding, the rewrite that was refused because of it */
} Trial;

/* Whether the findings show that each rewrite being tried did its job and no harm; `matches` are from
 * match_findings. Those that did not, or may not have, are refused or set to wait. */
bool trial_judge(Trial *trial, const Draft *draft, const TrackedVec *findings, Tracked *const *matches);

#endif
