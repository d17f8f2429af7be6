/* What the parents of a component give it: on its own tags and those of its heirs, and through the components that
 * pass it on. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_PARENTS_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_PARENTS_H

#include "tools/migrate/project/passage.h"

typedef enum {
    GIFT_CLASS,    /* or a style */
    GIFT_BINDING,  /* a prop or an attribute */
    GIFT_LISTENER, /* of the component's own event; v-model and `.sync` count */
    GIFT_NATIVE,   /* a `.native` listener */
    GIFT_MODEL     /* a v-model without an argument */
} GiftKind;

typedef struct {
    const Document *document;
    const Node *tag;
    const Attribute *attribute;
} Gift;

typedef struct {
    VEC(Gift) gifts;
    bool is_open; /* parents that are not known, or objects that are bound whole, may give more */
} Gifts;

/* As under Vue 2. `name` is that of the binding or the event, or STR_NONE for any. */
Gifts parents_give(Arena *arena, const Component *component, GiftKind kind, Str name);

static inline Fact gifts_exist(const Gifts *gifts) {
    return gifts->gifts.len ? FACT_YES : gifts->is_open ? FACT_UNKNOWN : FACT_NO;
}

static inline Fact parents_may_give(Arena *arena, const Component *component, GiftKind kind, Str name) {
    Gifts gifts = parents_give(arena, component, kind, name);
    return gifts_exist(&gifts);
}

#endif
