/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_COMPILING_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_COMPILING_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

#define TOPIC_COMPILING "Compiling"

/* ---- errors.c ---- */

extern const Rule RULE_UNREADABLE_TEMPLATE, RULE_VUE2_ERROR;
/* Turns a side's errors into findings. `in_file` is for those whose spans already count in the file. */
void report_diagnostics(Diff *diff, Side *side, bool in_file);
/* Makes errors of the complaints about an old tree, once its code turns out not to parse. */
void grade_old_errors(Diff *diff);

/* ---- malformed_markup.c ---- */

extern const Rule RULE_MALFORMED_MARKUP;
Refusal rewrite_markup_as_read(Rewrite *rewrite);
Refusal rewrite_malformed_markup(Rewrite *rewrite);

/* ---- functional_template.c ---- */

void report_functional_template(Diff *diff);

#endif
