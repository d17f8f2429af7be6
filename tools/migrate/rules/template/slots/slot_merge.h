/* Puts several children that name one slot into one <template>. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_MERGE_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_MERGE_H

#include "tools/migrate/rules/template/slots/slot_names.h"

/* Takes the `slot` attribute off a child, or off the children of a <template> that has none. */
void strip_slot_names(Rewrite *rewrite, const Node *node);
/* For `head` and the units after it. */
Refusal merge_slot_units(Rewrite *rewrite, const SlotUnit *head);

#endif
