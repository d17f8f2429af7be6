/* Whether the tag around a child with `slot` can take v-slot in its place. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_HOST_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_HOST_H

#include "tools/migrate/rules/template/slots/slot_units.h"

/* NULL if it can. */
Refusal slot_host_refusal(const Rewrite *rewrite, const SlotUnit *unit);

#endif
