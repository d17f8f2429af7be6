/* Props and events that a migration renames: in the child and its parent, which is right, or in the child alone. */
#include "tools/migrate/rules/interface/checks.h"
#include "tools/migrate/rules/template/events/checks.h"

static const Rule RULE_UNHEARD_EVENT = {
    .info = {.name = "unheard-event",
             .topic = TOPIC_EVENTS,
             .severity = CHANGE,
             .summary = "A parent listens for an event that its child no longer sends",
             .explanation =
                 "This is found with `--before`. The child has renamed the event, or has stopped passing the "
                 "listener on, and this parent was left behind. The listener never runs, or gets the DOM "
                 "event of that name where it expects a value.",
             .before = "<div><star-rating @input=\"rate\"></star-rating></div>",
             .after = "<div><star-rating @update:value=\"rate\"></star-rating></div>"},
    .vue2 = "runs it when the child sends `{0}`",
    .vue3 = "has a child that no longer sends `{0}`",
    .help = "listen for the event that the child sends now",
    .refusal = BY_DESIGN,
    .flags = EITHER_WAY,
};

bool has_lost_prop(Arena *arena, const Component *old, const Component *new, Str name) {
    return new &&child_has_prop(arena, old, name) == FACT_YES &&child_has_prop(arena, new, name) != FACT_YES;
}

bool has_lost_event(Arena *arena, const Component *old, const Component *new, Str name) {
    return new &&child_emits(old, name) == FACT_YES &&emits_either_spelling(arena, new, name) != FACT_YES;
}

/* ---- Renamed on both sides ---- */

/* Whether the two are one thing under two names, given that each side lacks the other's. */
static bool is_renamed_prop(Pair *pair, Str older, Str newer) {
    Arena *arena = pair->diff->arena;
    const Component *old = pair_old_child(pair), *new = pair_child(pair);
    return has_lost_prop(arena, old, new, older) && has_lost_prop(arena, new, old, newer);
}

static void follow_props(Pair *pair) {
    Arena *arena = pair->diff->arena;
    for (uint32_t i = 0; i < pair->new_bindings.len; i++) {
        Binding newer = pair->new_bindings.items[i];
        if (newer.dynamic || !has_lost_prop(arena, pair_child(pair), pair_old_child(pair), newer.name) ||
            find_binding(arena, &pair->old_bindings, str_hyphenate(arena, newer.name)))
            continue;
        for (const Binding *older = pair->old_bindings.items; older < pair->old_bindings.items + pair->old_bindings.len;
             older++) {
            if (older->dynamic || !is_renamed_prop(pair, older->name, newer.name) ||
                find_binding(arena, &pair->new_bindings, str_hyphenate(arena, older->name)) ||
                !same_meaning(pair->diff, older->value, newer.value))
                continue;
            VEC_DETACH(arena, &pair->new_bindings);
            pair->new_bindings.items[i].name = older->name;
            break;
        }
    }
}

static bool has_listener(Arena *arena, const ListenerVec *listeners, Str event) {
    for (uint32_t i = 0; i < listeners->len; i++)
        if (str_equal(str_camelize(arena, listeners->items[i].written), str_camelize(arena, event))) return true;
    return false;
}

/* The old event that the child has replaced with this one: by its handler, or as the only one that is left. */
static Str former_event(Pair *pair, const Listener *newer, const ListenerVec *news) {
    Arena *arena = pair->diff->arena;
    const Component *old = pair_old_child(pair), *new = pair_child(pair);
    Str only = STR_NONE;
    uint32_t count = 0;
    for (const Listener *older = pair->old_listeners.items; older < pair->old_listeners.items + pair->old_listeners.len;
         older++) {
        if (older->dynamic || older->native || has_listener(arena, news, older->written) ||
            emits_either_spelling(arena, new, older->written) == FACT_YES ||
            component_sounds(arena, old, older->written, DUOVUE_DIALECT_VUE2) == FACT_NO)
            continue;
        if (str_equal(str_trim_html(older->handler.text), str_trim_html(newer->handler.text))) return older->written;
        count += !str_equal(only, older->written);
        only = older->written;
    }
    return count == 1 ? only : STR_NONE;
}

static void follow_events(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const ListenerVec written = pair->new_listeners;
    for (uint32_t i = 0; i < written.len; i++) {
        const Listener *newer = &written.items[i];
        if (newer->dynamic || newer->is_renamed || has_listener(arena, &pair->old_listeners, newer->written) ||
            child_emits(pair_old_child(pair), newer->written) == FACT_YES)
            continue;
        bool is_sent = child_declares_event(arena, pair_child(pair), newer->written) == FACT_YES ||
                       component_sounds(arena, pair_child(pair), newer->written, DUOVUE_DIALECT_VUE3) == FACT_YES;
        Str former = is_sent ? former_event(pair, newer, &written) : STR_NONE;
        if (!former.ptr) continue;
        if (pair->new_listeners.items == written.items) VEC_DETACH(arena, &pair->new_listeners);
        Listener *renamed = &pair->new_listeners.items[i];
        renamed->written = renamed->event = former;
        renamed->is_renamed = true;
    }
}

void follow_renames(Pair *pair) {
    /* Tags with more than this are not searched, as the search is quadratic. */
    enum { MOST_ENTRIES = 64 };
    if (pair->new_bindings.len <= MOST_ENTRIES && pair->old_bindings.len <= MOST_ENTRIES) follow_props(pair);
    if (pair->new_listeners.len <= MOST_ENTRIES && pair->old_listeners.len <= MOST_ENTRIES) follow_events(pair);
}

/* ---- Renamed in the child alone ---- */

static bool has_new_event(Arena *arena, const Component *old, const Component *new) {
    const Map *events = &new->conduct->emitted;
    for (uint32_t i = 0; i < events->len; i++)
        if (has_lost_event(arena, new, old, events->items[i].key)) return true;
    return false;
}

bool report_unheard(Pair *pair, const Listener *older, const Listener *newer) {
    Arena *arena = pair->diff->arena;
    const Component *old = pair_old_child(pair), *new = pair_child(pair);
    if (!old || !new || old == new || emits_either_spelling(arena, new, newer->written) == FACT_YES ||
        component_sounds(arena, old, older->written, DUOVUE_DIALECT_VUE2) != FACT_YES)
        return false;
    /* `$listeners` that is still there is reported where it stands. */
    for (uint32_t i = 0; i < new->passage->handovers.len; i++)
        if (new->passage->handovers.items[i].is_listeners) return false;
    bool is_renamed = child_emits(old, older->written) == FACT_YES &&
                      emits_either_spelling(arena, new, newer->written) == FACT_NO && has_new_event(arena, old, new) &&
                      !echoes_event(arena, old, (NativeListener){older->written, .reads_event = true});
    if (!is_renamed && component_sounds(arena, new, newer->written, DUOVUE_DIALECT_VUE3) != FACT_NO) return false;
    SETTLE(pair, FACT_YES, RULE_UNHEARD_EVENT, newer->span, newer->written);
    return true;
}

const RuleFamily FAMILY_INTERFACE_UNHEARD = {.rules = RULES(&RULE_UNHEARD_EVENT)};
