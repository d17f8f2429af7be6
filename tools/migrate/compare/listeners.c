/* Listeners: which events reach them, and what they then run. */
#include "tools/migrate/compare/compare.h"

Str hook_of(Arena *arena, Str event) {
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

static bool same_guards(Arena *arena, const Listener *older, const Listener *newer) {
    bool in_order = older->guards.len == newer->guards.len;
    for (uint32_t i = 0; in_order && i < older->guards.len; i++)
        in_order = str_equal(older->guards.items[i], newer->guards.items[i]);
    if (in_order) return true;
    /* Order counts only where `stop` or `prevent` may run before a test that ends the handler. */
    uint32_t actions = 0;
    for (uint32_t i = 0; i < older->guards.len; i++)
        actions += STR_IS(older->guards.items[i], "stop") || STR_IS(older->guards.items[i], "prevent");
    bool order_counts = actions && actions < older->guards.len && older->guards.len == newer->guards.len;
    return !order_counts && same_words(arena, &older->guards, &newer->guards);
}

/* Whether a modifier can keep the handler from running. */
static bool can_decline(const Listener *listener) {
    for (uint32_t i = 0; i < listener->guards.len; i++) {
        Str guard = listener->guards.items[i];
        bool always_passes = STR_IS(guard, "left") && STR_IS(listener->event, "click");
        if (!STR_IS(guard, "stop") && !STR_IS(guard, "prevent") && !always_passes) return true;
    }
    for (uint32_t i = 0; listener->checks_keys && i < listener->keys.len; i++)
        if (!STR_IS(listener->keys.items[i], "native")) return true;
    return false;
}

static void compare_modifiers(Pair *pair, const Listener *older, const Listener *newer) {
    Diff *diff = pair->diff;
    Listener plain = *newer;
    bool is_right_click = STR_IS(older->written, "click") && STR_IS(older->event, "contextmenu");
    if (is_right_click && str_in(STR("right"), newer->guards.items, newer->guards.len)) {
        FIND(diff, RULE_RIGHT_CLICK, DEPENDS, newer->span, NO_SUBJECT);
        plain.guards = (StrVec){0};
        for (uint32_t i = 0; i < newer->guards.len; i++)
            if (!STR_IS(newer->guards.items[i], "right")) VEC_PUSH(diff->arena, &plain.guards, newer->guards.items[i]);
    }
    if (older->options != newer->options || !same_guards(diff->arena, older, &plain))
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("has other modifiers on"),
             STR("applies these to"));
    if (older->options & newer->options & LISTEN_ONCE && can_decline(older) && can_decline(&plain))
        FIND(diff, RULE_ONCE_WITH_FILTER, CHANGE, newer->span, newer->written);
    if (older->keys.len || newer->keys.len) compare_key_filters(pair, older, newer);
}

static bool does_nothing(Arena *arena, const Listener *listener) {
    if (listener->guards.len) return false;
    if (!str_trim_html(listener->handler.text).len) return true;
    return !listener->is_called && expr_only_reads(arena, listener->handler);
}

static void compare_pair(Pair *pair, const Listener *older, const Listener *newer) {
    Diff *diff = pair->diff;
    if (newer->dynamic)
        compare_expressions(diff, expr_code(older->written, older->handler.scope),
                            expr_code(newer->written, newer->handler.scope), READ_AS_VALUE, newer->span);
    if (newer->dynamic && !pair->is_component && pair->old_listeners.len > 1)
        FIND(diff, RULE_LISTENER_DIFFERS, DEPENDS, newer->span, newer->written,
             STR("drops any other listener of the event in"), STR("runs every listener of the event in"));
    Listener tested;
    if (!diff->same_file && older->keys.len && !newer->keys.len && lift_key_test(diff->arena, older, newer, &tested)) {
        compare_handlers(diff, older, &tested);
        Listener rest = *older;
        rest.keys = (StrVec){0};
        if (pair->is_component) check_on_component(pair, older, newer);
        compare_modifiers(pair, &rest, newer);
        return;
    }
    compare_handlers(diff, older, newer);
    check_emitted_event(pair, newer);
    if (pair->is_component) {
        check_on_component(pair, older, newer);
    } else if (older->native) {
        /* Vue 3 does not run it either if it waits for a key named "native". */
        bool is_dead = newer->native && newer->checks_keys && !newer->dynamic && newer->keys.len == 1;
        if (!is_dead && !does_nothing(diff->arena, newer))
            FIND(diff, RULE_NATIVE_ON_ELEMENT, CHANGE, newer->span, newer->written);
        return;
    } else if (!newer->dynamic && !str_equal(older->event, newer->event)) {
        if (str_equal(older->written, newer->written))
            FIND(diff, RULE_EVENT_OPTION_SUFFIX, CHANGE, newer->span, older->written,
                 STR_CAT(diff->arena, STR("listens for `"), newer->event, STR("`")));
        else
            FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, older->event, STR("listens for"),
                 STR("does not listen for"));
        return;
    } else if (STR_STARTS(newer->written, "vue:")) {
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("never calls"), STR("calls"));
    }
    compare_modifiers(pair, older, newer);
}

static void report_lost(Pair *pair, const Listener *older) {
    Diff *diff = pair->diff;
    if ((older->native && !pair->is_component) || does_nothing(diff->arena, older)) return;
    Str prop = STR_STARTS(older->written, "update:") ? str_from(older->written, strlen("update:")) : STR_NONE;
    const Binding *synced = older->writes_back && prop.ptr ? map_get(&pair->two_way, prop) : NULL;
    if (!synced)
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, diff_place_of_old(diff, older->span, pair->newer->span),
             older->written, STR("listens for"), STR("does not listen for"));
    else if (pair->is_component)
        /* No child can make up for this, so it is reported on ignored components too. */
        diff_add(diff, &(Finding){&RULE_SYNC_MODIFIER,
                                  never_emits(pair, older->written) ? DEPENDS : CHANGE,
                                  synced->span,
                                  {prop},
                                  .component = component_name(pair)});
}

static void report_gained(Pair *pair, const Listener *newer) {
    if (pair->newer->kind == TAG_OUTLET)
        FIND(pair->diff, RULE_SLOT_PROPS, DEPENDS, newer->span,
             STR_CAT(pair->diff->arena, STR("on"),
                     str_capitalize(pair->diff->arena, str_camelize(pair->diff->arena, newer->written))));
    else
        FIND(pair->diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("does not listen for"),
             STR("listens for"));
}

/* Listeners of one event run in the order that they are written. v-model's comes first wherever it stands. */
static void check_order(Pair *pair, const Pairing *pairing) {
    Map latest = {0};
    for (uint32_t i = 0; i < pairing->new_count; i++) {
        const Listener *listener = &pair->new_listeners.items[i];
        if (pairing->of_new[i] == UNPAIRED || listener->writes_back ||
            pair->old_listeners.items[pairing->of_new[i]].writes_back)
            continue;
        MapEntry *entry = map_entry(pair->diff->arena, &latest, listener->event, NULL);
        if (entry->number > pairing->of_new[i])
            FIND(pair->diff, RULE_LISTENER_DIFFERS, DEPENDS, listener->span, listener->written,
                 STR("runs this before another listener of"), STR("runs it after that listener of"));
        entry->number = pairing->of_new[i];
    }
}

void compare_listeners(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const ListenerVec *older = &pair->old_listeners, *newer = &pair->new_listeners;
    if (!older->len && !newer->len) return;
    Pairing pairing = pairing_new(arena, older->len, newer->len);
    if (!pair->diff->same_file || older->len != newer->len)
        pair_by_key(arena, &pairing, older->items, newer->items, sizeof(Listener), handler_key);
    pair_by_key(arena, &pairing, older->items, newer->items, sizeof(Listener), event_key);
    pair_by_key(arena, &pairing, older->items, newer->items, sizeof(Listener), heard_key);
    for (uint32_t i = 0; i < newer->len; i++) {
        if (pairing.of_new[i] == UNPAIRED)
            report_gained(pair, &newer->items[i]);
        else
            compare_pair(pair, &older->items[pairing.of_new[i]], &newer->items[i]);
    }
    if (!pair->diff->same_file && newer->len > 1) check_order(pair, &pairing);
    for (uint32_t i = 0; i < older->len; i++)
        if (pairing.of_old[i] == UNPAIRED) report_lost(pair, &older->items[i]);
}
