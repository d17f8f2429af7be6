/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_BUILT_INS_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_BUILT_INS_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"
#include "tools/migrate/edit/template/rewrite.h"

#define TOPIC_BUILT_INS "Transitions and the router"

/* ---- transition_classes.c ---- */

/* The class selectors in the file that have `-enter` or `-leave` in them. */
void compare_transition_classes(Pair *pair);

/* ---- wrappers.c ---- */

void check_built_in_by_name(Pair *pair);
void compare_built_ins(Pair *pair);
bool node_is_named(const Rewrite *rewrite, const Node *node, Str kebab);
bool takes_one_child(const Rewrite *rewrite, const Node *node);
Refusal rewrite_single_child(Rewrite *rewrite);

/* ---- router.c ---- */

void check_wrapped_view(Pair *pair);
bool is_router_link(Pair *pair);
/* Reports a <router-link tag> that became a custom one, which has no parts in common with it. */
bool is_rebuilt_link(Pair *pair);
/* Compares a wrapper around a <router-view> with the view that has the wrapper in its slot, if these are such. */
bool compare_turned_view(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
/* For the <component> that renders the view's page, a view with the attributes of both. Otherwise `tag`. */
const Tag *view_in_place_of(Arena *arena, const Tag *view, const Tag *tag);
void compare_router_tags(Pair *pair);

#endif
