/* What a listener on a component hears: the events that it emits, and those of the tags that the listener is passed
 * on to. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_HEARING_H
#define DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_HEARING_H

#include "tools/migrate/project/passage.h"

typedef struct {
    Fact differs;
    const Component *cause; /* the one to mend: the child, or a component that it passes things on to */
} Difference;

Fact emits_either_spelling(Arena *arena, const Component *child, Str event);
/* The same component in the project that `old` is a part of; itself where there is no other. `old` may be null. */
const Component *version_beside(const Component *old, const Component *component);
/* What the tables know of a library's tag that has a successor under Vue 3, or NULL. */
const struct LibraryTag *successor_of_tag(Arena *arena, const Document *template, const Node *tag);
/* Whether Vue 3 runs a listener for more than Vue 2 did. `old` is the child as Vue 2 ran it. */
Difference stray_events(Arena *arena, const Component *old, const Component *child, Str event);
/* Whether anything can run a listener on the component, under that version. */
Fact component_sounds(Arena *arena, const Component *child, Str event, duovue_dialect dialect);
/* Whether Vue 3 can run a listener on the tag. Events of unknown components count only where there is evidence. */
Fact tag_sounds(Arena *arena, const Document *template, const Node *tag, Str event);

/* Whether it uses a value of that name: as a prop, or by passing it on to a prop or a control. */
Fact component_takes(Arena *arena, const Component *child, Str name, duovue_dialect dialect);

/* What a `.native` listener needs of the child. */
typedef struct {
    Str event;
    bool reads_event;
    bool is_passive; /* then no declaration or `$emit` matches it, and it always falls through */
} NativeListener;

/* Whether Vue 3 runs it for anything but the DOM event on the root. */
Difference native_difference(Arena *arena, const Component *child, NativeListener listener);
/* Whether the component emits the event exactly when its root gets the DOM event, and with it if that is read. */
bool echoes_event(Arena *arena, const Component *child, NativeListener listener);

#endif
