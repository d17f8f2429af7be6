/* Finds which parts of two lists correspond. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_ALIGN_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_ALIGN_H

#include "tools/migrate/model/model.h"

enum { UNPAIRED = UINT32_MAX };

/* For each item of two lists, the index of its partner in the other. */
typedef struct {
    uint32_t old_count, new_count;
    uint32_t *of_old, *of_new;
} Pairing;

/* Gives the key of an item. A null key pairs with nothing. */
typedef Str (*KeyOf)(Arena *arena, const void *item, duovue_dialect side);

Pairing pairing_new(Arena *arena, uint32_t old_count, uint32_t new_count);
/* Pairs those that are still unpaired and have equal keys, first with first. */
void pair_by_key(Arena *arena, Pairing *pairing, const void *older, const void *newer, size_t item_size, KeyOf key_of);
/* Pairs the nodes of two lists, keeping their order. */
Pairing align_nodes(Arena *arena, const ModelList *older, const ModelList *newer);
/* Whether the nodes are what one tag with both v-for and v-if compiles to. */
bool is_swapped_loop(const ModelNode *older, const ModelNode *newer);

#endif
