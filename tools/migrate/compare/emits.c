/* Listeners on components, which Vue 3 matches with emitted events and with those of the DOM. */
#include "tools/migrate/compare/compare.h"

/* Whether a DOM event of that name can fire on the child's root element. */
static Fact fires_on_root(const Child *child, Str event) {
    uint32_t traits = platform_event(event);
    if (!child || !child_has_trait(child, FILE_HAS_TEMPLATE)) return FACT_UNKNOWN;
    if (traits & (EVENT_BUBBLES | EVENT_ON_ANY)) return FACT_YES;
    if (traits & EVENT_FROM_CONTROL && child_has_trait(child, FILE_HAS_CONTROL)) return FACT_YES;
    return traits & EVENT_ON_CONTROL && platform_tag(child->file->root) & TAG_CONTROL ? FACT_YES : FACT_UNKNOWN;
}

/* Vue 3 also puts a listener on the child's root element, unless the child declares the event. */
static void check_fallthrough(Pair *pair, Str event, Span span) {
    if (!platform_event(event)) return;
    const Child *child = pair_child(pair);
    Fact unused = fact_not(child_inherits_attrs(child));
    /* It goes where `$attrs` is bound, which is no news if `$listeners` was bound there too. */
    if (unused == FACT_YES && child_has_trait(child, FILE_USES_ATTRS) && !passed_listeners_on(pair))
        unused = FACT_UNKNOWN;
    Fact kept = fact_or(child_declares_event(pair->diff->arena, child, event), unused);
    Fact differs = kept == FACT_NO ? fires_on_root(child, event) : fact_not(kept);
    /* A child that passes its listeners on may have attached this one to the root itself. */
    if (differs == FACT_YES && passed_listeners_on(pair)) differs = FACT_UNKNOWN;
    if (is_router_link(pair) && platform_event(event) & (EVENT_BUBBLES | EVENT_ON_ANY)) differs = FACT_YES;
    SETTLE(pair, differs, RULE_LISTENER_FALLTHROUGH, span, event);
}

static Fact emits_either_spelling(Pair *pair, Str event) {
    Arena *arena = pair->diff->arena;
    return fact_or(child_emits(pair_child(pair), str_camelize(arena, event)),
                   child_emits(pair_child(pair), str_hyphenate(arena, event)));
}

static void check_native(Pair *pair, const Listener *newer) {
    const Child *child = pair_child(pair);
    if (is_router_link(pair)) return;
    Fact misses_root = fact_not(child_inherits_attrs(child));
    if (child_has_trait(child, FILE_ROOT_TAKES_ATTRS)) misses_root = FACT_NO;
    /* An inner element that is given `$attrs` may hear the event just as well. */
    if (misses_root == FACT_YES) misses_root = FACT_UNKNOWN;
    Fact declared = child_declares_event(pair->diff->arena, child, newer->written),
         emitted = emits_either_spelling(pair, newer->written);
    /* One that declares the event and emits it may well do so for each DOM event. */
    Fact taken = declared == FACT_YES && emitted != FACT_NO ? FACT_UNKNOWN : fact_or(declared, emitted);
    SETTLE(pair, fact_or(taken, misses_root), RULE_NATIVE_LISTENER, newer->span, newer->written);
}

/* Vue 2 matches an emitted name exactly. Vue 3 takes `my-event` and `myEvent` for one. */
static void check_spelling(Pair *pair, const Listener *older, const Listener *newer) {
    Arena *arena = pair->diff->arena;
    if (older->writes_back || pair->newer->kind == TAG_BUILT_IN) return;
    Str other = str_camelize(arena, older->written);
    if (str_equal(other, older->written)) other = str_hyphenate(arena, older->written);
    if (str_equal(other, older->written)) return;
    const Child *child = pair_child(pair);
    /* A child that is seen to emit the name as it is written will not also emit it respelled. */
    Fact emits_other = child_emits(child, other);
    if (emits_other == FACT_UNKNOWN && child_emits(child, older->written) == FACT_YES) emits_other = FACT_NO;
    SETTLE(pair, emits_other, RULE_EVENT_NAME_CASE, newer->span, older->written, other);
}

bool never_emits(Pair *pair, Str event) {
    return !passed_listeners_on(pair) && emits_either_spelling(pair, event) == FACT_NO;
}

void check_on_component(Pair *pair, const Listener *older, const Listener *newer) {
    if (newer->dynamic) {
        SETTLE(pair, FACT_UNKNOWN, *(older->native ? &RULE_NATIVE_LISTENER : &RULE_LISTENER_FALLTHROUGH), newer->span,
               newer->written);
    } else if (STR_STARTS(newer->written, "hook:")) {
        FIND(pair->diff, RULE_HOOK_EVENT, CHANGE, newer->span, newer->written,
             hook_of(pair->diff->arena, newer->written));
    } else if (STR_STARTS(newer->written, "vue:")) {
        if (STR_STARTS(older->written, "vue:"))
            FIND(pair->diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("never calls"),
                 STR("calls"));
    } else if (older->native) {
        check_native(pair, newer);
    } else if (newer->options & (LISTEN_CAPTURE | LISTEN_PASSIVE)) {
        FIND_ON(pair, RULE_EVENT_OPTION_SUFFIX,
                platform_event(newer->written) || never_emits(pair, newer->written) ? DEPENDS : CHANGE, newer->span,
                newer->written, STR("never hears the component's own event"));
    } else if (!newer->writes_back) {
        check_fallthrough(pair, newer->written, newer->span);
        check_spelling(pair, older, newer);
    }
}

void check_listener_object(Pair *pair, const Binding *spread) {
    Map events = {0};
    bool known = literal_keys(pair->diff->arena, spread->value, &events);
    if (!known && pair->is_component) SETTLE(pair, FACT_UNKNOWN, RULE_LISTENER_FALLTHROUGH, spread->span, STR("EVENT"));
    for (uint32_t i = 0; i < pair->newer->listeners.len; i++) {
        const Listener *own = &pair->newer->listeners.items[i];
        if (own->span.start < spread->span.start || (known && !own->dynamic && !map_find(&events, own->event)))
            continue;
        FIND_ON(pair, RULE_LISTENER_ORDER, DEPENDS, spread->span, own->written);
        break;
    }
    for (uint32_t i = 0; i < events.len; i++) {
        Str event = events.items[i].key;
        if (STR_STARTS(event, "~") || STR_STARTS(event, "!") || STR_STARTS(event, "&"))
            FIND(pair->diff, RULE_EVENT_OPTION_SUFFIX, pair->is_component ? DEPENDS : CHANGE, spread->span,
                 str_from(event, 1), STR("takes the option's mark for part of the name"));
        else if (pair->is_component)
            check_fallthrough(pair, event, spread->span);
    }
}

/* The other end of check_fallthrough: this component emits a DOM event's name while that event bubbles. */
void check_emitted_event(Pair *pair, const Listener *newer) {
    Diff *diff = pair->diff;
    Str code = newer->handler.text;
    size_t call = find_rare(code, STR("$emit("), 0);
    if (call == STR_NOT_FOUND || newer->dynamic || pair->is_component) return;
    Str rest = str_trim_html(str_from(code, call + strlen("$emit("))), event = newer->event;
    bool repeats =
        rest.len > event.len + 1 && str_starts_with(str_from(rest, 1), event) && rest.ptr[event.len + 1] == rest.ptr[0];
    bool reaches_root = pair->frame->is_root ? platform_event(event) != 0
                                             : platform_event(event) & (EVENT_BUBBLES | EVENT_FROM_CONTROL) &&
                                                   !str_in(STR("stop"), newer->guards.items, newer->guards.len);
    if (!repeats || !reaches_root) return;
    const Child *self = side_self(diff, &diff->newer);
    if (child_declares_event(diff->arena, self, event) != FACT_YES && child_inherits_attrs(self) != FACT_NO)
        FIND(diff, RULE_UNDECLARED_EMIT, DEPENDS, newer->span, event);
}
