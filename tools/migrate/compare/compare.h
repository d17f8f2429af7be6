/* The parts of the comparison of two render models. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_COMPARE_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_COMPARE_H

#include "tools/migrate/compare/diff.h"
#include "tools/migrate/model/platform.h"

/* Whether there may be inline content right outside a list. */
typedef enum { EDGES_CLOSED, EDGES_OPEN, EDGES_INHERITED } Edges;

/* Elements that the browser's parser ends, or does not open, on meeting certain tags inside them. */
enum { NESTING_PARAGRAPH, NESTING_LINK, NESTING_BUTTON, NESTING_FORM, NESTING_KINDS };

/* A run of v-ifs that test one value; see reuse.c. */
typedef struct {
    Str subject;
    Map tests, earlier;
} Switching;

/* Two lists being compared, and what is known of their surroundings. */
typedef struct Frame Frame;
struct Frame {
    Frame *outer;
    const ModelList *older, *newer;
    uint32_t index;    /* in `newer`, of the node being compared */
    Span span;         /* stands in for a node that Vue 3 lacks */
    const Tag *parent; /* on the Vue 3 side; null at the root */
    Edges edges;
    uint8_t *neighbours; /* see whitespace.c */
    Switching *switching;
    bool *keyed_rows;           /* whether an earlier loop under `parent` has keys that can clash */
    Frame *open[NESTING_KINDS]; /* the content of the nearest element of each kind */
    const Tag *view;            /* the <router-view> whose slot this is in, where Vue 2 has the view innermost */
    uint32_t loop_depth;
    uint32_t loop_start;   /* where the tag with the innermost v-for starts */
    uint32_t choice_start; /* and the one with the innermost v-if */
    bool is_root;          /* a tag here is the component's root element */
    bool is_branch;
    bool is_flattened; /* the rows of a <template v-for>, which Vue 2 puts in one list */
    bool in_choice;    /* in a branch, or in a tag that a key or `is` can replace, at any depth */
    bool is_reparsed;  /* `parent` has been judged; see nesting.c */
    bool wrapped;      /* the nearest component around is <transition> or <keep-alive> */
    bool keys_moved;   /* a <template v-for> around it has the rows' key */
    bool textless;     /* whitespace between the nodes does not show */
    bool preformatted; /* in <pre> or <textarea> */
    bool styled;       /* an inline style may preserve whitespace */
};

/* A frame for the lists inside the current node. */
Frame *frame_inside(Diff *diff, Frame *outer, const ModelList *older, const ModelList *newer, Span span);
void compare_lists(Diff *diff, Frame *frame);

void compare_choices(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
void compare_loops(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
void compare_swapped_loop(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);

void check_branch_reuse(Diff *diff, const Frame *frame, Map *earlier, const Branch *older, Span span);
void check_shared_keys(Diff *diff, Frame *frame, const ModelList *old_rows, Span span);
void check_sibling_reuse(Diff *diff, Frame *frame, const Branch *older, Span span);

/* `index` is that of the gap in the Vue 3 list. */
void compare_gaps(Diff *diff, Frame *frame, Gap older, Gap newer, uint32_t index);
void compare_texts(Diff *diff, const Frame *frame, const ModelNode *older, const ModelNode *newer);
/* Whether it is text of nothing but spaces that HTML does not collapse, which Vue 2 drops. */
bool is_wide_space(const ModelNode *node);
void set_whitespace_context(Frame *inside, const Tag *tag);
void compare_comments(Diff *diff);

/* Two tags being compared. Rules that know two spellings to be equal rewrite the copies here. */
typedef struct {
    Diff *diff;
    Frame *frame;
    const Tag *older, *newer;
    Span span; /* of the whole Vue 3 element */
    bool is_component;
    bool ignored;
    bool retargeted; /* the two render different things, which has been reported */
    bool warned_of_fallthrough;
    bool has_keyed_rows; /* in its content */
    BindingVec old_bindings, new_bindings;
    ListenerVec old_listeners, new_listeners;
    Map two_way; /* the Vue 3 Binding of each name that Vue 2 syncs */
} Pair;

bool is_ignored_component(const Diff *diff, const Tag *tag);
/* The Vue 3 side's component, or NULL. */
const Child *pair_child(Pair *pair);
/* The Vue 2 side's, likewise. */
const Child *pair_old_child(Pair *pair);
static inline bool passed_listeners_on(Pair *pair) {
    return child_has_trait(pair_old_child(pair), FILE_USES_LISTENERS) ||
           child_has_trait(pair_child(pair), FILE_USES_LISTENERS);
}
/* What a finding calls the tag's component; STR_NONE for an element. */
Str component_name(const Pair *pair);
/* Reports on the tag's interface, which for a component can be ignored. */
void pair_add(Pair *pair, Finding *finding);
#define FIND_ON(pair, rule_, severity_, span_, ...) \
    pair_add((pair), &(Finding){.rule = &(rule_), .severity = (severity_), .span = (span_), .subjects = {__VA_ARGS__}})
/* Reports `change` if the child's facts say that it `differs`, `depends` if they are silent, else nothing. */
void pair_settle(Pair *pair, Fact differs, Finding *finding);
#define SETTLE(pair, differs, rule_, span_, ...) \
    pair_settle((pair), (differs), &(Finding){.rule = &(rule_), .span = (span_), .subjects = {__VA_ARGS__}})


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

void compare_tags(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
/* A frame for the children of the tags, or for one of their slots. */
Frame *frame_of_content(Pair *pair, const ModelList *older, const ModelList *newer, Span span);
void compare_built_ins(Pair *pair);
void check_built_in_by_name(Pair *pair);
/* The binding of that name in either spelling, or NULL. */
Binding *find_binding(Arena *arena, const BindingVec *bindings, Str kebab);
void remove_binding(BindingVec *bindings, const Binding *binding);

void compare_router_tags(Pair *pair);
bool is_router_link(Pair *pair);
/* Reports a <router-link tag> that became a custom one, which has no parts in common with it. */
bool is_rebuilt_link(Pair *pair);
/* Compares a wrapper around a <router-view> with the view that has the wrapper in its slot, if these are such. */
bool compare_turned_view(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
/* For the <component> that renders the view's page, a view with the attributes of both. Otherwise `tag`. */
const Tag *view_in_place_of(Arena *arena, const Tag *view, const Tag *tag);

void compare_v_models(Pair *pair);
bool has_changing_options(const ModelList *options);
void compare_bindings(Pair *pair);
void compare_spreads(Pair *pair);
void compare_classes_and_styles(Pair *pair);
/* For a binding that both sides have, with its Vue 3 value. */
void check_attribute(Pair *pair, const Binding *older, const Binding *newer);
void check_object_values(Pair *pair, const Binding *spread);
bool is_boolean_attribute(Str name);
void compare_listeners(Pair *pair);
/* The Vue 3 name of a `hook:` event, or STR_NONE. */
Str hook_of(Arena *arena, Str event);
void check_on_component(Pair *pair, const Listener *older, const Listener *newer);
/* As far as the child's own file shows: others can emit on it too. */
bool never_emits(Pair *pair, Str event);
void check_emitted_event(Pair *pair, const Listener *newer);
void check_listener_object(Pair *pair, const Binding *spread);
void compare_key_filters(Pair *pair, const Listener *older, const Listener *newer);
/* If the new handler starts by testing for the key of the old one's modifier, gives the listener without that test. */
bool lift_key_test(Arena *arena, const Listener *older, const Listener *newer, Listener *rest);
/* The modifier for the key that has a code, or STR_NONE. */
Str key_named_by_code(Arena *arena, int code);
void compare_directives(Pair *pair);
void compare_directive_modifiers(Pair *pair, const Directive *older, const Directive *newer);
void report_lone_directive(Pair *pair, const Directive *directive, bool is_old);
void check_changing_type(Pair *pair);
void check_once(Pair *pair, const Directive *once);
void report_frozen_choice(Diff *diff, Span span);
void compare_slots(Pair *pair);
/* For an element: what the browser's parser would make of it where it stands. */
void check_nesting(Pair *pair);
void set_nesting_context(Frame *inside, const Tag *tag);

/* Whether two lists hold the same words, in any order. */
bool same_words(Arena *arena, const StrVec *older, const StrVec *newer);
/* The keys of an object literal in kebab case, each with its last JsNode. False if it is none, or some cannot be told.
 */
bool literal_keys(Arena *arena, Expr expr, Map *keys);

#endif
