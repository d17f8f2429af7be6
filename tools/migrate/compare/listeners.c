/* Listeners: which events reach them, and what they then run. */
#include "tools/migrate/compare/compare.h"

/* The Vue 3 name of a `hook:` event, or STR_NONE. */
static Str hook_of(Arena *arena, Str event) {
    if (!STR_STARTS(event, "hook:")) return STR_NONE;
    Str hook = str_camelize(arena, str_from(event, strlen("hook:")));
    if (STR_IS(hook, "destroyed")) return STR("vue:unmounted");
    return STR_IS(hook, "beforeDestroy") ? STR("vue:beforeUnmount") : STR_CAT(arena, STR("vue:"), hook);
}

static Str event_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)side;
    const Listener *listener = item;
    if (listener->dynamic) return STR("[");
    Str hook = hook_of(arena, listener->written);
    return hook.ptr ? hook : str_camelize(arena, listener->written);
}

static Str heard_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)arena, (void)side;
    return ((const Listener *)item)->event;
}

static Str handler_key(Arena *arena, const void *item, duovue_dialect side) {
    return STR_CAT(arena, event_key(arena, item, side), STR("="),
                   str_trim_html(((const Listener *)item)->handler.text));
}

/* ---- Components ---- */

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

static void check_native(Pair *pair, const Listener *new) {
    const Child *child = pair_child(pair);
    if (is_router_link(pair)) return;
    Fact misses_root = fact_not(child_inherits_attrs(child));
    if (child_has_trait(child, FILE_ROOT_TAKES_ATTRS)) misses_root = FACT_NO;
    /* An inner element that is given `$attrs` may hear the event just as well. */
    if (misses_root == FACT_YES) misses_root = FACT_UNKNOWN;
    Fact declared = child_declares_event(pair->diff->arena, child, new->written),
         emitted = emits_either_spelling(pair, new->written);
    /* One that declares the event and emits it may well do so for each DOM event. */
    Fact taken = declared == FACT_YES && emitted != FACT_NO ? FACT_UNKNOWN : fact_or(declared, emitted);
    SETTLE(pair, fact_or(taken, misses_root), RULE_NATIVE_LISTENER, new->span, new->written);
}

/* Vue 2 matches an emitted name exactly. Vue 3 takes `my-event` and `myEvent` for one. */
static void check_spelling(Pair *pair, const Listener *old, const Listener *new) {
    Arena *arena = pair->diff->arena;
    if (old->writes_back || pair->new->kind == TAG_BUILT_IN) return;
    Str other = str_camelize(arena, old->written);
    if (str_equal(other, old->written)) other = str_hyphenate(arena, old->written);
    if (str_equal(other, old->written)) return;
    const Child *child = pair_child(pair);
    /* A child that is seen to emit the name as it is written will not also emit it respelled. */
    Fact emits_other = child_emits(child, other);
    if (emits_other == FACT_UNKNOWN && child_emits(child, old->written) == FACT_YES) emits_other = FACT_NO;
    SETTLE(pair, emits_other, RULE_EVENT_NAME_CASE, new->span, old->written, other);
}

/* As far as the child's own file shows: others can emit on it too. */
static bool never_emits(Pair *pair, Str event) {
    return !passed_listeners_on(pair) && emits_either_spelling(pair, event) == FACT_NO;
}

static void check_on_component(Pair *pair, const Listener *old, const Listener *new) {
    if (new->dynamic) {
        SETTLE(pair, FACT_UNKNOWN, *(old->native ? &RULE_NATIVE_LISTENER : &RULE_LISTENER_FALLTHROUGH), new->span,
               new->written);
    } else if (STR_STARTS(new->written, "hook:")) {
        FIND(pair->diff, RULE_HOOK_EVENT, CHANGE, new->span, new->written, hook_of(pair->diff->arena, new->written));
    } else if (STR_STARTS(new->written, "vue:")) {
        if (STR_STARTS(old->written, "vue:"))
            FIND(pair->diff, RULE_LISTENER_DIFFERS, CHANGE, new->span, new->written, STR("never calls"), STR("calls"));
    } else if (old->native) {
        check_native(pair, new);
    } else if (new->options &(LISTEN_CAPTURE | LISTEN_PASSIVE)) {
        FIND_ON(pair, RULE_EVENT_OPTION_SUFFIX,
                platform_event(new->written) || never_emits(pair, new->written) ? DEPENDS : CHANGE, new->span,
                new->written, STR("never hears the component's own event"));
    } else if (!new->writes_back) {
        check_fallthrough(pair, new->written, new->span);
        check_spelling(pair, old, new);
    }
}

void check_listener_object(Pair *pair, const Binding *spread) {
    Map events = {0};
    bool known = literal_keys(pair->diff->arena, spread->value, &events);
    if (!known && pair->is_component) SETTLE(pair, FACT_UNKNOWN, RULE_LISTENER_FALLTHROUGH, spread->span, STR("EVENT"));
    for (uint32_t i = 0; i < pair->new->listeners.len; i++) {
        const Listener *own = &pair->new->listeners.items[i];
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

/* ---- Any tag ---- */

/* The other end of check_fallthrough: this component emits a DOM event's name while that event bubbles. */
static void check_emitted_event(Pair *pair, const Listener *new) {
    Diff *diff = pair->diff;
    Str code = new->handler.text;
    size_t call = find_rare(code, STR("$emit("), 0);
    if (call == STR_NOT_FOUND || new->dynamic || pair->is_component) return;
    Str rest = str_trim_html(str_from(code, call + strlen("$emit("))), event = new->event;
    bool repeats =
        rest.len > event.len + 1 && str_starts_with(str_from(rest, 1), event) && rest.ptr[event.len + 1] == rest.ptr[0];
    bool reaches_root = pair->frame->is_root ? platform_event(event) != 0
                                             : platform_event(event) & (EVENT_BUBBLES | EVENT_FROM_CONTROL) &&
                                                   !str_in(STR("stop"), new->guards.items, new->guards.len);
    if (!repeats || !reaches_root) return;
    const Child *self = side_self(diff, &diff->new);
    if (child_declares_event(diff->arena, self, event) != FACT_YES && child_inherits_attrs(self) != FACT_NO)
        FIND(diff, RULE_UNDECLARED_EMIT, DEPENDS, new->span, event);
}

static bool same_guards(Arena *arena, const Listener *old, const Listener *new) {
    bool in_order = old->guards.len == new->guards.len;
    for (uint32_t i = 0; in_order && i < old->guards.len; i++)
        in_order = str_equal(old->guards.items[i], new->guards.items[i]);
    if (in_order) return true;
    /* Order counts only where `stop` or `prevent` may run before a test that ends the handler. */
    uint32_t actions = 0;
    for (uint32_t i = 0; i < old->guards.len; i++)
        actions += STR_IS(old->guards.items[i], "stop") || STR_IS(old->guards.items[i], "prevent");
    bool order_counts = actions && actions < old->guards.len && old->guards.len == new->guards.len;
    return !order_counts && same_words(arena, &old->guards, &new->guards);
}

/* Whether a modifier can keep the handler from running. */
static bool can_decline(const Listener *listener) {
    for (uint32_t i = 0; i < listener->guards.len; i++)
        if (!STR_IS(listener->guards.items[i], "stop") && !STR_IS(listener->guards.items[i], "prevent")) return true;
    for (uint32_t i = 0; listener->checks_keys && i < listener->keys.len; i++)
        if (!STR_IS(listener->keys.items[i], "native")) return true;
    return false;
}

static void compare_modifiers(Pair *pair, const Listener *old, const Listener *new) {
    Diff *diff = pair->diff;
    Listener plain = *new;
    bool is_right_click = STR_IS(old->written, "click") && STR_IS(old->event, "contextmenu");
    if (is_right_click && str_in(STR("right"), new->guards.items, new->guards.len)) {
        FIND(diff, RULE_RIGHT_CLICK, DEPENDS, new->span, NO_SUBJECT);
        plain.guards = (StrVec){0};
        for (uint32_t i = 0; i < new->guards.len; i++)
            if (!STR_IS(new->guards.items[i], "right")) VEC_PUSH(diff->arena, &plain.guards, new->guards.items[i]);
    }
    if (old->options != new->options || !same_guards(diff->arena, old, &plain))
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, new->span, new->written, STR("has other modifiers on"),
             STR("applies these to"));
    if (old->options & new->options & LISTEN_ONCE &&can_decline(old) && can_decline(&plain))
        FIND(diff, RULE_ONCE_WITH_FILTER, CHANGE, new->span, new->written);
    if (old->keys.len || new->keys.len) compare_key_filters(pair, old, new);
}

static bool does_nothing(Arena *arena, const Listener *listener) {
    if (listener->guards.len) return false;
    if (!str_trim_html(listener->handler.text).len) return true;
    return !listener->is_called && expr_only_reads(arena, listener->handler);
}

static void compare_pair(Pair *pair, const Listener *old, const Listener *new) {
    Diff *diff = pair->diff;
    if (new->dynamic)
        compare_expressions(diff, expr_code(old->written, old->handler.scope),
                            expr_code(new->written, new->handler.scope), READ_AS_VALUE, new->span);
    Listener tested;
    if (!diff->same_file && old->keys.len && !new->keys.len &&lift_key_test(diff->arena, old, new, &tested)) {
        compare_handlers(diff, old, &tested);
        Listener rest = *old;
        rest.keys = (StrVec){0};
        if (pair->is_component) check_on_component(pair, old, new);
        compare_modifiers(pair, &rest, new);
        return;
    }
    compare_handlers(diff, old, new);
    check_emitted_event(pair, new);
    if (pair->is_component) {
        check_on_component(pair, old, new);
    } else if (old->native) {
        /* Vue 3 does not run it either if it waits for a key named "native". */
        bool is_dead = new->native &&new->checks_keys && !new->dynamic &&new->keys.len == 1;
        if (!is_dead && !does_nothing(diff->arena, new))
            FIND(diff, RULE_NATIVE_ON_ELEMENT, CHANGE, new->span, new->written);
        return;
    } else if (!new->dynamic && !str_equal(old->event, new->event)) {
        if (str_equal(old->written, new->written))
            FIND(diff, RULE_EVENT_OPTION_SUFFIX, CHANGE, new->span, old->written,
                 STR_CAT(diff->arena, STR("listens for `"), new->event, STR("`")));
        else
            FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, new->span, old->event, STR("listens for"),
                 STR("does not listen for"));
        return;
    } else if (STR_STARTS(new->written, "vue:")) {
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, new->span, new->written, STR("never calls"), STR("calls"));
    }
    compare_modifiers(pair, old, new);
}

static void report_lost(Pair *pair, const Listener *old) {
    Diff *diff = pair->diff;
    if ((old->native && !pair->is_component) || does_nothing(diff->arena, old)) return;
    Str prop = STR_STARTS(old->written, "update:") ? str_from(old->written, strlen("update:")) : STR_NONE;
    const Binding *synced = old->writes_back && prop.ptr ? map_get(&pair->two_way, prop) : NULL;
    if (!synced)
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, diff_place_of_old(diff, old->span, pair->new->span), old->written,
             STR("listens for"), STR("does not listen for"));
    else if (pair->is_component)
        /* No child can make up for this, so it is reported on ignored components too. */
        diff_add(diff, &(Finding){&RULE_SYNC_MODIFIER,
                                  never_emits(pair, old->written) ? DEPENDS : CHANGE,
                                  synced->span,
                                  {prop},
                                  .component = component_name(pair)});
}

static void report_gained(Pair *pair, const Listener *new) {
    if (pair->new->kind == TAG_OUTLET)
        FIND(pair->diff, RULE_SLOT_PROPS, DEPENDS, new->span,
             STR_CAT(pair->diff->arena, STR("on"),
                     str_capitalize(pair->diff->arena, str_camelize(pair->diff->arena, new->written))));
    else
        FIND(pair->diff, RULE_LISTENER_DIFFERS, CHANGE, new->span, new->written, STR("does not listen for"),
             STR("listens for"));
}

void compare_listeners(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const ListenerVec *old = &pair->old_listeners, *new = &pair->new_listeners;
    if (!old->len && !new->len) return;
    Pairing pairing = pairing_new(arena, old->len, new->len);
    if (!pair->diff->same_file || old->len != new->len)
        pair_by_key(arena, &pairing, old->items, new->items, sizeof(Listener), handler_key);
    pair_by_key(arena, &pairing, old->items, new->items, sizeof(Listener), event_key);
    pair_by_key(arena, &pairing, old->items, new->items, sizeof(Listener), heard_key);
    for (uint32_t i = 0; i < new->len; i++) {
        if (pairing.of_new[i] == UNPAIRED)
            report_gained(pair, &new->items[i]);
        else
            compare_pair(pair, &old->items[pairing.of_new[i]], &new->items[i]);
    }
    for (uint32_t i = 0; i < old->len; i++)
        if (pairing.of_old[i] == UNPAIRED) report_lost(pair, &old->items[i]);
}
