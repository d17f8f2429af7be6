/* A component's children, sorted by the slots that their `slot` and `slot-scope` attributes fill. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_UNITS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_SLOTS_SLOT_UNITS_H

#include "tools/migrate/edit/template/rewrite.h"

/* Where one child goes. A <template> without such attributes goes where all of its children do. */
typedef struct {
    Str name;                        /* code when `dynamic` */
    const Attribute *target, *scope; /* its own */
    const Node *node;
    bool dynamic;
    bool loose;  /* it names no slot */
    bool mixed;  /* it is a <template> whose children go to different slots */
    bool modern; /* it has v-slot */
} SlotUse;

SlotUse slot_use_of(const Round *round, const Node *node);

/* A child, or a whole v-if chain. */
struct SlotUnit {
    const Node *first, *last;
    SlotUse use;           /* of the first branch */
    bool uniform;          /* every branch names that same slot */
    bool is_default;       /* every branch goes to the default slot, by name or for want of one */
    bool scoped;           /* a branch has parameters, or v-slot */
    bool mixed;            /* a branch is */
    bool shared;           /* another unit fills one of its slots */
    bool entangled;        /* of the head: one of its units cannot simply be put in a <template> with the others */
    SlotUnit *head, *next; /* the units whose first branches fill one slot */
};

/* `child` is not blank. */
SlotUnit *slot_unit_of(const Round *round, const Node *child);

/* Whether all that the content renders can be several blanks, such as the placeholders of two false conditions.
 * Vue 2 takes that for an empty slot under `slot`, and for content under v-slot. */
bool slot_may_pile_up_blanks(const Markup *markup, const SlotUnit *unit, bool with_later_units);

#endif
