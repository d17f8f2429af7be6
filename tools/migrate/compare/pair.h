/* Two tags being compared. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_PAIR_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_PAIR_H

#include "tools/migrate/compare/frame.h"
#include "tools/migrate/rules/interface/hearing.h"

/* Two tags being compared. Rules that know two spellings to be equal rewrite the copies here. */
typedef struct {
    Diff *diff;
    Frame *frame;
    const Tag *older, *newer;
    Span span; /* of the whole Vue 3 element */
    bool is_component;
    bool ignored;
    bool is_foreign; /* one finding for its package stands for all that is not known of the component */
    bool retargeted; /* the two render different things, which has been reported */
    bool warned_of_fallthrough;
    bool has_gained;     /* a binding or a listener, which may stand for one that it has lost */
    bool has_keyed_rows; /* in its content */
    BindingVec old_bindings, new_bindings;
    ListenerVec old_listeners, new_listeners;
    const struct LibraryTag *library; /* if a table describes the component */
    Map two_way;                      /* the Vue 3 Binding of each name that Vue 2 syncs */
} Pair;

#define FIND_ON(pair, rule_, severity_, span_, ...) \
    pair_add((pair), &(Finding){.rule = &(rule_), .severity = (severity_), .span = (span_), .subjects = {__VA_ARGS__}})

#define SETTLE(pair, differs, rule_, span_, ...) \
    pair_settle((pair), (differs), &(Finding){.rule = &(rule_), .span = (span_), .subjects = {__VA_ARGS__}})

/* The same for a difference that has its cause in some component. */
#define SETTLE_BY(pair, difference, rule_, span_, ...) \
    pair_settle_by((pair), (difference), &(Finding){.rule = &(rule_), .span = (span_), .subjects = {__VA_ARGS__}})

static inline bool keeps_filter(const Binding *older, const Binding *newer) {
    return STR_STARTS(older->value.text, "_f(") && str_has_byte(newer->value.text, '|');
}

static inline bool is_named(const Tag *tag, TagKind kind, Str name) {
    return tag->kind == kind && tag->name.is_literal && str_equal(tag->name.text, name);
}

/* Makes the vector a copy that can be changed. */
#define VEC_DETACH(arena, vec) \
    (void)((vec)->cap = (vec)->len, \
           (vec)->items = (vec)->len ? memcpy(arena_alloc((arena), (vec)->len * sizeof *(vec)->items), (vec)->items, \
                                              (vec)->len * sizeof *(vec)->items) \
                                     : NULL)

typedef struct {
    const Rule *rule; /* null when nothing differs */
    duovue_severity severity;
    Str value; /* the one that shows it */
} Verdict;

/* ---- pair.c ---- */

/* Gives the pair its tags, or others in their place. */
void pair_set_tags(Pair *pair, const Tag *older, const Tag *newer);
bool passed_listeners_on(Pair *pair);
/* The binding of that name in either spelling, or NULL. */
Binding *find_binding(Arena *arena, const BindingVec *bindings, Str kebab);
void remove_binding(BindingVec *bindings, const Binding *binding);
/* The Vue 3 side's component, or NULL. */
const Component *pair_child(Pair *pair);
/* The Vue 2 side's, likewise. */
const Component *pair_old_child(Pair *pair);
/* What a finding calls the tag's component; STR_NONE for an element. */
Str component_name(const Pair *pair);
/* Reports on the tag's interface, which for a component can be ignored. */
void pair_add(Pair *pair, Finding *finding);
/* Reports an old attribute that the new tag lacks. It `is_missed` for sure, or else unless the tag has gained one. */
void pair_add_loss(Pair *pair, const Rule *rule, Span older, Fact is_missed, const Str subjects[3]);
/* Reports `change` if the child's facts say that it `differs`, `depends` if they are silent, else nothing. */
void pair_settle(Pair *pair, Fact differs, Finding *finding);
void pair_settle_by(Pair *pair, Difference difference, Finding *finding);

/* ---- bindings.c ---- */

void compare_bindings(Pair *pair);

/* ---- styles.c ---- */

StrVec words_of(Arena *arena, Str text);
void compare_classes_and_styles(Pair *pair);

/* ---- spreads.c ---- */

bool spread_is(const Binding *spread, Str name);
void compare_spreads(Pair *pair);

/* ---- listeners.c ---- */

bool does_nothing(Arena *arena, const Listener *listener);
void compare_listeners(Pair *pair);

/* ---- directives.c ---- */

void report_lone_directive(Pair *pair, const Directive *directive, bool is_old);
void compare_directive_modifiers(Pair *pair, const Directive *older, const Directive *newer);
void compare_directives(Pair *pair);

/* ---- v_model.c ---- */

bool model_has_modifier(const Directive *model, Str name);
void spell_out_model(Pair *pair, const Directive *model, bool is_old, Str prop, Str event);
void compare_model_targets(Diff *diff, const Directive *older, const Directive *newer);
void compare_models_alike(Pair *pair, const Directive *older, const Directive *newer);
void compare_v_models(Pair *pair);

/* ---- slots.c ---- */

void compare_slots(Pair *pair);
/* A frame for the children of the tags, or for one of their slots. */
Frame *frame_of_content(Pair *pair, const ModelList *older, const ModelList *newer, Span span);

#endif
