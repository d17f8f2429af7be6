/* The changes that mend a component's interface. Each is shared by all findings on that component, in the child and in
 * its parents. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_MENDS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_MENDS_H

#include "tools/migrate/edit/change.h"
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/project/parents.h"
#include "tools/migrate/rules/interface/hearing.h"

#define CHILD_IS_UNKNOWN "the child is not a component of this project, or cannot be read"
#define NOT_UNDER_VUE2 "the rewrite would not work under Vue 2"

/* The tag and the attribute at which a finding in a template starts. */
static inline Gift finding_site(const Finding *finding) {
    const Node *tag = markup_node_at(finding->document->markup, finding->span.start);
    return (Gift){finding->document, tag, markup_attribute_at(tag, finding->span.start)};
}

static inline Span access_name_span(const JsNode *access) {
    return access->kind == JS_MEMBER ? access->last->span : access->span;
}

static inline bool is_editable(Change *change, const Document *document) {
    return !change_protection(change, document);
}

/* What to put between an attribute and a new one that goes before it. */
static inline Str separator_before(Change *change, const Document *document, const Attribute *attribute) {
    uint32_t at = attribute->span.start;
    return starts_line(document->text, at) ? change_format(change, document, at, "\n", NULL) : STR(" ");
}

/* ---- declare.c ---- */

/* Lists the component's events in `emits`, and keeps the `.native` listeners on it as they were. `event` is the one
 * that the finding is about. */
Refusal mend_events(Change *change, const Component *child, Str event);
/* The same as a part of another change. `extra` is one more event, or STR_NONE. */
Refusal declare_events(Change *change, const Component *child, Str extra);
bool forwards_any_listeners(const Component *child);
/* Whether that event is one that mend_events declares. */
bool may_be_sent(Arena *arena, const Component *child, Str event);

/* ---- forwarding.c ---- */

extern const Helper HELPER_ATTRIBUTES_IN, HELPER_LISTENERS_IN;
/* Sends attributes, class, style and listeners where Vue 2 sent them. */
Refusal mend_forwarding(Change *change, const Component *child);
/* Whether `emits` takes a listener out of `$attrs` that the component would pass on. */
Fact keeps_listened_events(Arena *arena, const Component *child);
/* Whether all that it takes is to delete each `v-on="$listeners"`. */
bool listeners_arrive_anyway(Arena *arena, const Component *child);

/* ---- listener_reads.c ---- */

/* Rewrites `$listeners.name`, and a test for `$listeners` itself. */
Refusal mend_listener_read(Change *change, const Component *child, const Document *document, const JsNode *access);

/* ---- model.c ---- */

/* Mends every v-model on the component. */
Refusal mend_model(Change *change, const Component *child);
/* The same, unless this v-model would be left out. */
Refusal mend_one_model(Change *change, Gift model);
/* Whether a use of a child can be made to follow it to `modelValue`. */
bool parent_can_follow(Change *change, TagUse use, Str prop, Str event);
/* What a v-model with these modifiers assigns, given `$event`. */
Str model_payload(Arena *arena, bool trims, bool is_number, char quote);

/* ---- model_move.c ---- */

/* Whether mend_model moves the child to `modelValue`, and does not spell out its v-models. */
bool model_moves(Change *change, const Component *child);
void move_model_in_child(Change *change, const Component *child);

/* ---- lent_code.c ---- */

/* Whether code outside a component, which may run with its instance, reads its model's prop or sends the event. */
bool lent_code_touches_model(Arena *arena, const Component *child, Str prop, Str event);

#endif
