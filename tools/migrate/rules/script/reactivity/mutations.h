/* Looks for code that changes an array in place, wherever the array comes from or is handed to. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_REACTIVITY_MUTATIONS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_REACTIVITY_MUTATIONS_H

#include "tools/migrate/project/instance.h"

#define TOPIC_REACTIVITY "Reactivity"

typedef struct {
    Site mutation;    /* a call such as push(), which Vue 2 notices */
    Site by_child;    /* such a call in a child, which may make it only if it is given an array */
    Site setting;     /* a call of $set or $delete, which it notices on an object too */
    Site index_write; /* a[i] = b or a.length = 0, which it does not notice */
    Site key_write;   /* a.b = c or delete a.b, which may be what a call of $set or $delete has become */
    bool is_open;     /* it comes from a parent or a store that cannot be read */
} Mutations;

/* `path` is as `watch` writes it. */
Mutations mutations_of_path(Arena *arena, const Component *component, Str path);
Mutations mutations_of_value(Arena *arena, Site value);

/* The name of the method if `array` is the object of a call that changes it, or else STR_NONE. */
Str mutating_method(const JsNode *array);
/* The name of the member that an expression reads from its own instance, or STR_NONE. */
Str own_member_name(const Document *document, const JsNode *node);
/* The component whose code a node is, or NULL. */
const Component *component_around(Site site);

#endif
