/* Where a component sends what a parent gives it and it does not declare: to its root, and to the tags on which it
 * binds `$attrs` or `$listeners`. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_PASSAGE_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_PASSAGE_H

#include "tools/migrate/project/child.h"

/* The helpers that split Vue 3's `$attrs` into what Vue 2 kept apart. */
#define ATTRIBUTES_IN "attributesIn"
#define LISTENERS_IN "listenersIn"

typedef enum { CARGO_ATTRIBUTES, CARGO_CLASS, CARGO_STYLE, CARGO_LISTENERS, CARGO_KINDS } Cargo;

/* Tags of the component's template. */
typedef struct {
    NodeVec tags;
    bool is_open; /* code that cannot be followed may add others */
} Reach;

/* One mention of `$attrs` or `$listeners`. */
typedef struct {
    const Document *document;
    const JsNode *access;
    const Node *tag;            /* these two are set when it is all the code of a `v-bind` or a `v-on` */
    const Attribute *attribute; /* without an argument */
    bool is_listeners;
    bool is_whole;  /* no single key is read */
    bool is_split;  /* a helper or an object around it leaves a part of Vue 3's `$attrs` out */
    bool in_render; /* in a render function */
} Handover;

struct Passage {
    const Document *template; /* NULL when it renders by other means */
    NodeVec roots;            /* one for each branch, inside any <transition> or <keep-alive> */
    bool has_plain_roots;     /* there are some, and each is one element or component */
    bool in_transition;       /* which gets what falls through before they do */
    Fact inherits;
    VEC(Handover) handovers;
    Reach reach[CARGO_KINDS]; /* under Vue 3 */
    Reach bound;              /* where the attributes of `$attrs` are bound */
    Reach forwarded;          /* where the listeners are bound as such, as `$listeners` did */
};

bool reach_has(const Reach *reach, const Node *tag);
bool passage_has_root(const Passage *passage, const Node *tag);
/* The component of the project that a tag always renders, or NULL. */
const Component *tag_component(const Document *template, const Node *tag);
/* The next listener of that event after `previous`, which may be null, in either spelling. */
const Attribute *tag_listener(Arena *arena, const Node *tag, Str event, const Attribute *previous);
/* The attribute that sets that prop or attribute, fixed or bound, in either spelling. */
const Attribute *tag_binding(Arena *arena, const Node *tag, Str name);
bool attribute_has_modifier(const Document *template, const Attribute *attribute, Str name);
/* The member that reads one key of an access, or NULL. */
const JsNode *access_key_read(const JsNode *access);
/* What follows in `access && other`, or NULL. */
const JsNode *access_guarded(const JsNode *access);
/* Whether the object is used as a whole, and not only asked for a key or tested before that. */
bool access_is_whole(const JsNode *access);

#endif
