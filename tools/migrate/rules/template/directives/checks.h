/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_DIRECTIVES_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_DIRECTIVES_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

#define TOPIC_DIRECTIVES "Directives"

/* ---- custom_directives.c ---- */

extern const Rule RULE_DIRECTIVE_DIFFERS;
void report_reserved_directive(Diff *diff, const Directive *newer);
void check_custom_directive(Pair *pair, const Directive *newer);

/* ---- content.c ---- */

void report_content_on_component(Pair *pair, const Binding *newer);
Verdict judge_content(const Diff *diff, const Binding *newer);
void check_shown_display(Pair *pair);

#endif
