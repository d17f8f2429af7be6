/* What a component does with the props, listeners, attributes and slots that it is given, with its mixins. Each
 * question takes a null component too, and then answers that it is not known. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_CHILD_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_CHILD_H

#include "tools/migrate/project/graph.h"

enum {
    FILE_HAS_TEMPLATE = 1 << 0,
    FILE_USES_LISTENERS = 1 << 1,
    FILE_HAS_CONTROL = 1 << 2,  /* its first input, select or textarea is always there to type in */
    FILE_HAS_FALLBACK = 1 << 3, /* a <slot> has content of its own */
    FILE_USES_PARENT = 1 << 4,
    FILE_DEFINES_MODEL = 1 << 5,
    FILE_USES_ATTRS = 1 << 6, /* as a whole */
    FILE_SHOWS_PROPS = 1 << 7 /* Vue 3's compiler can tell its props */
};

enum { SLOT_TESTED = 1, SLOT_READ = 2, SLOT_BY_SCOPED = 4 /* tested in $scopedSlots */ };

/* A place that sends an event. */
typedef struct Emission Emission;
struct Emission {
    const Document *document;
    const JsNode *call; /* of $emit, emit or a decorator such as @Emit */
    const JsNode *name; /* the expression that names the event; NULL if the call implies it */
    const Emission *next;
};

/* What one part's own code and template do. */
struct Conduct {
    unsigned traits;
    const Node *root;              /* the first tag of its template */
    Map emitted;                   /* of Emission, by the event's exact name */
    bool emits_others;             /* a name is worked out, or the function is handed on */
    Map slots;                     /* SLOT_ flags, by the names after `$slots.`; the empty name stands for any */
    Map registered[3];             /* of Registered, by name in kebab case: filters, components and directives */
    unsigned patched;              /* a bit for each MemberKind that code adds to once the options are made */
    bool writes_blindly;           /* see component_is_written_blindly */
    unsigned unread_registrations; /* a bit for each MemberKind that may have more */
};

/* What one part registers, as a Map of Registered. `kind` is as for project_registered. */
static inline const Map *component_registrations(const Component *part, MemberKind kind) {
    return &part->conduct->registered[kind - MEMBER_FILTER];
}

/* Each returns NULL for a component that is not known. `project` and `parent` may be null. */
const Component *project_component_at(Arena *arena, const duovue_project *project, Str path);
const Component *project_child(Arena *arena, const duovue_project *project, const Component *parent, Str name);

Fact child_has_prop(Arena *arena, const Component *child, Str name);
Fact child_declares_event(Arena *arena, const Component *child, Str name);
Fact child_emits(const Component *child, Str exact_name);
Fact child_inherits_attrs(const Component *child);
/* Whether it asks if that slot was given. A scoped slot comes as a function, which is always in `$scopedSlots`. */
Fact child_tests_slot(const Component *child, Str name, bool is_scoped);
/* Whether it registers that name as a bare function that loads the component. */
bool child_loads_lazily(const Component *child, Str name);
bool child_has_trait(const Component *child, unsigned trait);
/* Vue 2's `model` option or its default. False if that is not known. */
bool child_model(const Component *child, Str *prop, Str *event);
/* The name of the first tag in its template, or STR_NONE. */
Str child_root(const Component *child);

#endif
