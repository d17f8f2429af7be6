/* Lays out what rewrites have put into a template. They add their tags without any whitespace. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_LAYOUT_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_LAYOUT_H

#include "tools/migrate/document/markup.h"
#include "tools/migrate/edit/draft.h"

/* The edits of `markup` that give new tags lines of their own, and move each line in or out as far as its depth has
 * changed. `draft` leads from `original` to it. With `keeps_text`, lines that go on with a text stay where they are. */
EditVec layout_edits(Arena *arena, const Markup *original, const Markup *markup, const Draft *draft, bool keeps_text);

#endif
