/* Text that is no part of any template, and that a rewrite must not take for one. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FOREIGN_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FOREIGN_H

#include "tools/migrate/document/document.h"
#include "tools/migrate/rules/rule.h"

/* Each gives the reason to leave the whole file alone, or NULL. */
Refusal merge_conflict_in(Str text);
Refusal server_code_in(const Markup *markup);
Refusal foreign_text_in(const Document *document);

#endif
