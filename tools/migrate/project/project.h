/* What a project's files declare, and what that says about the component behind a tag. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_PROJECT_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_PROJECT_H

#include <pthread.h>

#include "core/script/component.h"

/* What a look at a component's text tells, beyond its options. */
enum {
    FILE_HAS_TEMPLATE = 1 << 0,
    FILE_USES_LISTENERS = 1 << 1,
    FILE_ROOT_TAKES_ATTRS = 1 << 2,
    FILE_HAS_CONTROL = 1 << 3,       /* its first input, select or textarea is always there to type in */
    FILE_HAS_FALLBACK = 1 << 4,      /* a <slot> has content of its own */
    FILE_ROOT_TAKES_OBJECT = 1 << 5, /* which may hold `$attrs` */
    FILE_USES_PARENT = 1 << 6,
    FILE_DEFINES_MODEL = 1 << 7,
    FILE_USES_ATTRS = 1 << 8,
    FILE_SHOWS_PROPS = 1 << 9 /* Vue 3's compiler can tell its props */
};

enum { SLOT_TESTED = 1, SLOT_READ = 2, SLOT_BY_SCOPED = 4 /* tested in $scopedSlots */ };

/* Prop and event names are in camel case, except in `emitted`. */
typedef struct {
    Str path;
    bool found; /* it is a component or a mixin whose options could be read */
    Str name;
    NameSet props, emits, emitted;
    Map tested_slots; /* the names after `$slots.`; the number has SLOT_ flags */
    Fact has_model, inherit_attrs;
    Str model_prop, model_event;
    Str root; /* the first tag of its template */
    unsigned traits;
    RegistrationVec mixins, globals;
    Map lazy;                /* the specifiers that it loads with a bare `() => import()` */
    Map components, exports; /* of Registration; components in kebab case */
} ProjectFile;

struct duovue_project {
    pthread_mutex_t lock;
    Arena arena;
    Map files; /* of ProjectFile, under each path that imports it */
    VEC(const ProjectFile *) registrars;
    Map named;           /* of ProjectFile, by the kebab case of its `name` option; null where several have it */
    Map globals;         /* of ProjectFile, by kebab-case name; null where registrations disagree */
    _Atomic bool linked; /* `globals` is built */
};

/* A component, with its mixins. */
typedef struct {
    const ProjectFile *file;
    VEC(const ProjectFile *) parts; /* the file first */
    bool whole;                     /* every mixin was found */
} Child;

/* The path without `.` and `..` parts. */
Str project_normal_path(Arena *arena, Str path);

/* Each returns NULL for a component that is not known. `project` and `parent` may be null, and the name is in
 * kebab case. */
const Child *project_component_at(Arena *arena, const duovue_project *project, Str path);
const Child *project_child(Arena *arena, const duovue_project *project, const Child *parent, Str name);

/* A null child gives FACT_UNKNOWN. */
Fact child_has_prop(Arena *arena, const Child *child, Str name);
Fact child_declares_event(Arena *arena, const Child *child, Str name);
Fact child_emits(const Child *child, Str exact_name);
Fact child_inherits_attrs(const Child *child);
/* `is_scoped` is for a slot that Vue 2 passes as a function, which is always in `$scopedSlots`. */
Fact child_tests_slot(const Child *child, Str name, bool is_scoped);
/* Whether it registers that name, in kebab case, as a bare function that imports the component. */
bool child_loads_lazily(const Child *child, Str name);
bool child_has_trait(const Child *child, unsigned trait);
/* Vue 2's `model` option or its default. False if that is not known. */
bool child_model(const Child *child, Str *prop, Str *event);

#endif
