/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_EXPRESSIONS_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_EXPRESSIONS_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

#define TOPIC_EXPRESSIONS "Expressions"

/* ---- differences.c ---- */

extern const Rule RULE_EXPRESSION_DIFFERS;
void check_folded_undefined(Diff *diff, Expr newer, Span span);
void check_indexed_write(Diff *diff, const Meanings *meanings, Span span);

/* ---- filters.c ---- */

extern const Rule RULE_FILTER;
void check_filter_table(Diff *diff, const Meanings *meanings, Span span);
bool explain_by_filter(Diff *diff, const Meanings *meanings, Span span);
Refusal rewrite_filters(Rewrite *rewrite);

/* ---- members.c ---- */

void check_passed_slot(Pair *pair, const Binding *older, const Binding *newer);
void check_splicing(Diff *diff, const Meanings *meanings, Expr older, Expr newer, Span span);
void check_members(Diff *diff, const Meanings *meanings, Expr newer, Span span);
bool explain_by_members(Diff *diff, const Meanings *meanings, Span span);

/* ---- dollar_listeners.c ---- */

bool explain_by_listeners(Diff *diff, const Meanings *meanings, Span span);
bool forwards_listeners(const Diff *diff, const Binding *older);
/* Whether the parent's listeners reach the tag without `$listeners`: with `$attrs`, or by falling through. */
Fact gets_listeners_anyway(Pair *pair);
void report_kept_listeners(Pair *pair, const Binding *newer);

/* ---- dollar_attrs.c ---- */

void check_attrs_contents(Diff *diff, const Meanings *meanings, Span span);
/* For a `v-bind="$attrs"` that has taken the place of `v-on="$listeners"`. */
void report_added_attrs(Diff *diff, const Binding *newer);

/* ---- names.c ---- */

void check_reserved_variable(Diff *diff, const Scope *scope, Span span);
void check_shifted_name(Diff *diff, const Meanings *meanings, Span span);
bool explain_by_names(Diff *diff, const Meanings *meanings, Span span);

#endif
