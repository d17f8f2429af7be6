/* What the two ways of turning filters into calls share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_EXPRESSIONS_FILTERS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_EXPRESSIONS_FILTERS_H

#include "backend-vue2/syntax.h"
#include "tools/migrate/edit/draft.h"
#include "tools/migrate/rules/rule.h"

static inline bool is_filter_identifier(Str name) { return name.len && vue2_skip_name(name, 0) == name.len; }

/* The edits of `text` that call the first filters of a pipeline in it, one for each callee. */
EditVec filters_as_calls(Arena *arena, Str text, const Vue2Pipeline *pipeline, StrVec callees);

Refusal mend_own_filters(Change *change, const Finding *finding);

#endif
