/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_TEXT_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_TEXT_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

#define TOPIC_TEXT "Text and whitespace"

typedef enum { TEXT_SAME, TEXT_RUNS_DIFFER, TEXT_SPACES_DIFFER, TEXT_DIFFERS } TextDifference;

/* ---- text.c ---- */

extern const Rule RULE_TEXT_DIFFERS;
void compare_comments(Diff *diff);

/* ---- condensed_strings.c ---- */

/* Gives the code of an interpolation as it is left to compare. */
Expr check_condensed_strings(Diff *diff, const Frame *frame, Expr older, const TextPart *newer);

/* ---- whitespace.c ---- */

void check_indented_value(Diff *diff, const Binding *newer);
void report_wide_space(Diff *diff, Span span);
void set_whitespace_context(Frame *inside, const Tag *tag);
/* `index` is that of the gap in the Vue 3 list. */
void compare_gaps(Diff *diff, Frame *frame, Gap older, Gap newer, uint32_t index);
/* Whether it is text of nothing but spaces that HTML does not collapse, which Vue 2 drops. */
bool is_wide_space(const ModelNode *node);
TextDifference text_difference(const Frame *frame, Str older, Str newer);
void report_text_spaces(Diff *diff, const Frame *frame, TextDifference worst, bool vue2_has_more, Span span);

#endif
