/* Spells template code out with what its names stand for in the script, so that code which was moved between the two,
 * or reaches the instance through a composable, compares equal. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_INLINING_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_INLINING_H

#include "tools/migrate/model/expression.h"

/* `self` is the template's component and `other` its other version; either may be null. A member that both have stays
 * a name. A handler that is called may become statements, and then `reading` changes. */
Expr expr_inlined(Arena *arena, const Component *self, const Component *other, Expr expr, Reading *reading);

#endif
