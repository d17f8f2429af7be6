/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_STRUCTURE_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_STRUCTURE_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"
#include "tools/migrate/edit/template/rewrite.h"

#define TOPIC_STRUCTURE "Structure"

#define KEYS_DIFFER_BY_VERSION "Vue 2 and Vue 3 want the key on different tags"

/* ---- mismatches.c ---- */

extern const Rule RULE_STRUCTURE_DIFFERS;
/* Either node may be null. */
void report_mismatch(Diff *diff, const Frame *frame, const ModelNode *older, const ModelNode *newer);
void check_forwarded_outlet(Pair *pair);

/* ---- leftovers.c ---- */

extern const Rule RULE_BARE_TEMPLATE;
void report_leftovers(Diff *diff);
void check_inline_template(Pair *pair);

/* ---- if_with_for.c ---- */

void report_swapped_loop(Diff *diff, const Loop *loop, const Branch *before, const Branch *after);

/* ---- row_keys.c ---- */

extern const Rule RULE_TEMPLATE_KEY;
/* Vue 2 keys a <template v-for> by the tags inside it, and Vue 3 by the <template> alone. */
void compare_row_keys(Diff *diff, const Loop *older, const ModelList *old_rows, const Loop *newer);
void check_shared_keys(Diff *diff, Frame *frame, const ModelList *old_rows, Span span);
Refusal rewrite_row_key(Rewrite *rewrite);

/* ---- reuse.c ---- */

extern const Rule RULE_DUPLICATE_BRANCH_KEY;
void check_branch_reuse(Diff *diff, const Frame *frame, Map *earlier, const Branch *older, Span span);
void check_sibling_reuse(Diff *diff, Frame *frame, const Branch *older, Span span);
/* Whether the user would notice that it was made anew, leaving aside the content of its slots. It may be null. */
Fact component_holds_state(const Component *component);
void check_changing_type(Pair *pair);
void check_outlet_reuse(Pair *pair);

/* ---- range.c ---- */

void check_range(Diff *diff, const Loop *loop);

/* ---- once.c ---- */

extern const Rule RULE_V_ONCE_REACH, RULE_V_ONCE_IN_TEMPLATE;
void report_frozen_choice(Diff *diff, Span span);
void check_once(Pair *pair, const Directive *once);

/* ---- reserved_tag.c ---- */

/* One version takes the name for an element's, and the other looks for a component first. */
void check_contested(Pair *pair);
void report_built_in_name(Diff *diff, const Tag *newer);

/* ---- async_component.c ---- */

void check_async_component(Pair *pair);

/* ---- nesting.c ---- */

void set_nesting_context(Frame *inside, const Tag *tag);
/* For an element: what the browser's parser would make of it where it stands. */
void check_nesting(Pair *pair);

#endif
