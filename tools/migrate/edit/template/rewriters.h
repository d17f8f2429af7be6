/* Has the rules propose their rewrites. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_REWRITERS_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_REWRITERS_H

#include "tools/migrate/edit/template/rewrite.h"

/* Why a finding is left whatever the markup around it, or NULL. It costs next to nothing. */
Refusal rewriters_refuse(const duovue_fix_options *options, const duovue_finding *finding);

/* Whether a build that the result is for renders a line break between two tags as a space. */
static inline bool build_keeps_spaces(const duovue_fix_options *options) {
    return options->diff.vue3.options.whitespace == DUOVUE_WHITESPACE_PRESERVE ||
           (options->both && options->diff.vue2.options.whitespace != DUOVUE_WHITESPACE_CONDENSE);
}

/* Makes a rewrite for each finding that is wanted, and notes on the others why they are left. */
RewriteVec rewriters_propose(Round *round);
/* Gives a refused rewrite its other way, if it has one. */
void rewriters_try_again(Rewrite *rewrite);

#endif
