/* The v-slot directive that stands for `slot` and `slot-scope`. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_NAMES_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_NAMES_H

#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/slots/slot_units.h"

/* Inserts it, with its parameters. */
Refusal put_slot_directive(Rewrite *rewrite, uint32_t at, const SlotUse *use);
/* Whether each row of the node's v-for plainly has a slot name of its own. */
bool slot_name_is_unique(const Rewrite *rewrite, const Node *node, const SlotUse *use);
/* Whether a bound name may come to equal a sibling's, with another outcome once the unit has v-slot. */
bool slot_name_may_clash(const Rewrite *rewrite, const SlotUnit *unit);

#endif
