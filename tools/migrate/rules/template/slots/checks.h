/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"
#include "tools/migrate/edit/template/rewrite.h"

#define TOPIC_SLOTS "Slots"

/* ---- slot_syntax.c ---- */

extern const Rule RULE_SLOT_ATTRIBUTE, RULE_SLOT_SCOPE;
void hold_unit(Rewrite *rewrite, const SlotUnit *unit);
/* The test for whether an outlet that is passed on has anything to render, or STR_NONE. */
Str forwarding_test(Rewrite *rewrite, const Node *node);
Refusal convert_chain(Rewrite *rewrite, const Node *first);

/* ---- slot_presence.c ---- */

extern const Rule RULE_SLOT_TEST;
/* Vue 2 leaves a slot out of `$slots` when its content is empty, and always when it has parameters. */
void check_slot_presence(Pair *pair, const Slot *older, const Slot *newer);
void check_slot_test(Diff *diff, Span span);
void report_lone_slot(Pair *pair, const Slot *slot, bool is_old);

/* ---- slot_props.c ---- */

/* For something that only Vue 3 passes from an outlet to its slot. */
void report_slot_prop(Diff *diff, Span span, Str name);

#endif
