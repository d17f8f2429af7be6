/* A key that moves from the content of a loop to the <template> around it. There it is computed for every row, and
 * renews all of the row when it changes. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_STRUCTURE_MOVED_KEY_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_STRUCTURE_MOVED_KEY_H

#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/model.h"

typedef struct {
    const Node *looping;      /* the tag with the v-for: the parent of the others, or the first of them */
    const Node *first, *last; /* what each row renders */
    const Attribute *key;     /* the one that is to stand for the row */
    Str guarded;              /* its code with a guard against what v-if kept from it, or STR_NONE */
} Row;

/* The node's key, unless that belongs to a loop of its own. */
static inline const Attribute *row_key_of(const Node *node) {
    return ATTRIBUTE(node, "v-for") ? NULL : ATTRIBUTE(node, ":key");
}

/* Chooses the key, and removes those that it stands for from the nodes other than `looping`. */
Refusal settle_row_key(Rewrite *rewrite, Row *row);
void put_row_key(Rewrite *rewrite, uint32_t at, const Row *row);
/* `row.id` for `row?.id` and for `row ? row.id : undefined`. */
Expr key_without_guard(Arena *arena, Expr key);

#endif
