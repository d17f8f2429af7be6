/* Pairs listeners, and compares what they run. */
#include "tools/migrate/compare/align.h"
#include "tools/migrate/compare/edits.h"
#include "tools/migrate/rules/interface/checks.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/models/checks.h"
#include "tools/migrate/rules/template/slots/checks.h"

static void check_on_component(Pair *pair, const Listener *older, const Listener *newer) {
    if (newer->dynamic) {
        SETTLE(pair, FACT_UNKNOWN, *(older->native ? &RULE_NATIVE_LISTENER : &RULE_LISTENER_FALLTHROUGH), newer->span,
               newer->written);
    } else if (STR_STARTS(newer->written, "hook:")) {
        report_hook(pair, newer);
    } else if (STR_STARTS(newer->written, "vue:")) {
        if (STR_STARTS(older->written, "vue:"))
            FIND(pair->diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("never calls"),
                 STR("calls"));
    } else if (pair->library) {
        check_library_listener(pair, older, newer);
    } else if (older->native) {
        check_native(pair, newer);
    } else if (newer->options & (LISTEN_CAPTURE | LISTEN_PASSIVE)) {
        report_option_on_component(pair, newer);
    } else if (!newer->writes_back && !newer->is_renamed && !report_unheard(pair, older, newer)) {
        check_fallthrough(pair, newer->written, newer->span);
        check_spelling(pair, older, newer);
    }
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

/* Whether a modifier has gone from a handler that is otherwise as it was. */
static bool has_lost_guard(const Diff *diff, const Listener *older, const Listener *newer) {
    bool has_fewer = newer->guards.len < older->guards.len || older->options & ~newer->options & LISTEN_ONCE;
    return !diff->same_file && has_fewer && str_equal(older->handler.text, newer->handler.text);
}

static void compare_modifiers(Pair *pair, const Listener *older, const Listener *newer) {
    Diff *diff = pair->diff;
    Listener plain = check_right_click(diff, older, newer);
    /* `.passive` keeps a `.native` listener apart from the child's event, and only takes away what `.prevent` does. */
    bool is_set_apart = older->native && pair->is_component && newer->options == (older->options | LISTEN_PASSIVE) &&
                        !str_in(STR("prevent"), newer->guards.items, newer->guards.len);
    if ((older->options != newer->options && !is_set_apart) || !same_guards(diff->arena, older, &plain))
        FIND_LOSS(diff, has_lost_guard(diff, older, &plain) ? LOST_SURELY : LOST_NOTHING, RULE_LISTENER_DIFFERS,
                  newer->span, newer->written, STR("has other modifiers on"), STR("applies these to"));
    check_once_filter(diff, older, &plain);
    if (older->keys.len || newer->keys.len) compare_key_filters(pair, older, newer);
}

bool does_nothing(Arena *arena, const Listener *listener) {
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
    if (!diff->same_file && older->keys.len && lift_key_test(diff->arena, older, newer, &tested)) {
        compare_handlers(diff, older, &tested);
        Listener rest = *older;
        rest.keys = (StrVec){0};
        if (pair->is_component) check_on_component(pair, older, newer);
        compare_modifiers(pair, &rest, &tested);
        return;
    }
    Listener called = hook_listener_like(diff->arena, older, newer);
    compare_handlers(diff, &called, newer);
    check_emitted_event(pair, newer);
    if (pair->is_component) {
        check_on_component(pair, older, newer);
    } else if (older->native) {
        check_native_on_element(diff, newer);
        return;
    } else if (!newer->dynamic && !str_equal(older->event, newer->event)) {
        if (str_equal(older->written, newer->written))
            report_option_suffix(diff, older, newer);
        else
            FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, older->event, STR("listens for"),
                 STR("does not listen for"));
        return;
    } else if (STR_STARTS(newer->written, "vue:")) {
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("never calls"), STR("calls"));
    }
    compare_modifiers(pair, older, newer);
}

/* Whether it only passed the root's event on, which now reaches the parent by itself. */
static bool has_fallen_through(Pair *pair, const Listener *older) {
    Diff *diff = pair->diff;
    const Component *self = side_self(&diff->newer);
    if (diff->same_file || !pair->frame->is_root || older->guards.len || older->keys.len || older->options ||
        child_declares_event(diff->arena, self, older->written) != FACT_NO || child_inherits_attrs(self) != FACT_YES)
        return false;
    const JsNode *call = expr_parse(diff->arena, older->handler.text), *name = script_argument(call);
    return js_is(call, JS_CALL) && JS_IS_NAMED(call->first, "$emit") &&
           str_equal(js_string_text(name), older->written) &&
           (!name->next || (JS_IS_NAMED(name->next, "$event") && !name->next->next));
}

static void report_lost(Pair *pair, const Listener *older) {
    Diff *diff = pair->diff;
    if ((older->native && !pair->is_component) || does_nothing(diff->arena, older) || has_fallen_through(pair, older))
        return;
    Str prop = STR_STARTS(older->written, "update:") ? str_from(older->written, strlen("update:")) : STR_NONE;
    const Binding *synced = older->writes_back && prop.ptr ? map_get(&pair->two_way, prop) : NULL;
    Fact is_missed = older->native ? FACT_UNKNOWN : child_emits(pair_child(pair), older->written);
    if (pair->newer->spreads.len > pair->older->spreads.len) is_missed = FACT_NO;
    if (!synced)
        pair_add_loss(pair, &RULE_LISTENER_DIFFERS, older->span, is_missed,
                      (Str[]){older->written, STR("listens for"), STR("does not listen for")});
    else if (pair->is_component)
        report_sync(pair, older, synced, prop);
}

static void report_gained(Pair *pair, const Listener *newer) {
    pair->has_gained = true;
    if (pair->newer->kind == TAG_OUTLET)
        report_slot_prop(pair->diff, newer->span,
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
