/* Compares expressions by what they mean. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_EXPRESSIONS_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_EXPRESSIONS_H

#include "tools/migrate/compare/diff.h"

typedef struct {
    Meaning older, newer;
} Meanings;

/* ---- expressions.c ---- */

/* Whether two texts differ only in what de-indenting and line ends do. */
bool same_but_for_indentation(Str older, Str newer);
/* From here on, a name of either scope means the argument that it stands for. */
void pair_scopes(Diff *diff, const ScopeVec *older, const ScopeVec *newer, Span span);
bool same_meaning(Diff *diff, Expr older, Expr newer);
/* Whether the old one only turns the new one, which is never null or an object, into text. */
bool same_as_text(Diff *diff, Expr older, Expr newer);
/* Reports how two expressions differ, or what the runtimes do differently with them. */
void compare_expressions(Diff *diff, Expr older, Expr newer, Reading reading, Span span);
void compare_handlers(Diff *diff, const Listener *older, const Listener *newer);
bool both_use(const Meanings *meanings, unsigned use);
/* The keys of an object literal in kebab case, each with its last JsNode. False if it is none, or some cannot be told.
 */
bool literal_keys(Arena *arena, Expr expr, Map *keys);
/* Whether two lists hold the same words, in any order. */
bool same_words(Arena *arena, const StrVec *older, const StrVec *newer);

#endif
