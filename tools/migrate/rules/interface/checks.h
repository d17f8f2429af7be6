/* What the comparison of templates calls in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

/* ---- respelling.c ---- */

/* Gives the pair tags without what only sends a parent's class, attributes and listeners where they went before.
 * Where those do go is judged for the whole component. */
void take_out_forwarding(Pair *pair);
/* Old code in the words of the new component, whose props and events may have other names. */
Expr respell_interface(Diff *diff, Expr older, Reading reading, Expr newer);

/* ---- renames.c ---- */

/* Whether the new version of a component has dropped that prop or event, or has gained it. */
bool has_lost_prop(Arena *arena, const Component *old, const Component *new, Str name);
bool has_lost_event(Arena *arena, const Component *old, const Component *new, Str name);
/* Gives the new tag's props and listeners their old names, where the child has been renamed with them. */
void follow_renames(Pair *pair);
/* Reports a listener whose event the child has stopped sending, and returns whether it is one. */
bool report_unheard(Pair *pair, const Listener *older, const Listener *newer);

/* ---- values.c ---- */

void check_given_values(Pair *pair);

#endif
