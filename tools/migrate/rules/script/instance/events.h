/* `$on`, `$off` and `$once`: where a project listens to its instances, and where it sends what they hear. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_INSTANCE_EVENTS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_INSTANCE_EVENTS_H

#include "tools/migrate/rules/script/instance/members.h"

extern const Helper ON_EVENT, ONCE_EVENT, OFF_EVENT, EMIT_EVENT, CREATE_EVENT_BUS;

/* Whether it is `new Vue()` without options, which has no other use than to carry events. */
bool is_bus_creation(Arena *arena, Origin origin);

/* One `$on`, `$off`, `$once` or `$emit`. */
typedef struct {
    const Document *document;
    const JsNode *access;
    Instance receiver;
    StrVec events;     /* those that it is seen to name */
    bool names_others; /* a name is worked out at run time */
} EventSite;

EventSite event_site(Arena *arena, const Document *document, const JsNode *access);

/* Turns the project's listeners into calls of helpers, together with each `$emit` that they may hear. */
Refusal mend_listener(Change *change, const Finding *finding);
/* For `$on('hook:mounted', f)` and its like. */
Refusal mend_hook_listener(Change *change, const EventSite *site);
/* The finding may be the bus's own, or that of one of its uses. */
Refusal mend_bus(Change *change, Origin creation);

#endif
