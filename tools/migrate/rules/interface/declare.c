/* Declares a component's events in `emits`. A declared event no longer falls through to the root, which the `.native`
 * listeners of that name relied on. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/interface/mends.h"

/* ---- `.native` listeners ---- */

static bool mentions_name(const JsNode *code, Str name) {
    for (const JsNode *node = code; node; node = js_next(node, code))
        if (js_is_named(node, name)) return true;
    return false;
}

static bool function_reads_event(const JsNode *function) {
    return !js_is_function(function) || js_child(function, JS_ROLE_PARAMETER) ||
           mentions_name(function, STR("arguments"));
}

static bool handler_reads_event(Gift native) {
    const JsNode *code = document_code(native.document, native.attribute);
    if (js_is_function(code)) return function_reads_event(code);
    if (!js_is(code, JS_IDENTIFIER))
        return js_is(code, JS_MEMBER) || mentions_name(code, STR("$event")) || mentions_name(code, STR("arguments"));
    const Member *method = component_member(native.document->links->component, MEMBER_METHOD, code->text, NULL);
    return function_reads_event(method ? method->value : NULL);
}

static bool is_echoed(Arena *arena, const Component *child, Gift native) {
    Span modifiers = native.attribute->modifiers;
    const JsNode *code = document_code(native.document, native.attribute);
    bool reads_event = modifiers.end - modifiers.start > strlen(".native") || js_is(code, JS_IDENTIFIER) ||
                       handler_reads_event(native);
    return echoes_event(arena, child, (NativeListener){str_from(native.attribute->key, 1), .reads_event = reads_event});
}

/* These make its name another than the event's. */
static bool has_option(Gift native) {
    return attribute_has_modifier(native.document, native.attribute, STR("passive")) ||
           attribute_has_modifier(native.document, native.attribute, STR("capture"));
}

/* A passive listener cannot prevent the event's default. */
static bool can_be_passive(Change *change, Gift native) {
    return is_editable(change, native.document) && !handler_reads_event(native) &&
           !attribute_has_modifier(native.document, native.attribute, STR("prevent"));
}

static bool can_keep_native(Change *change, const Component *child, Gift native) {
    return has_option(native) || is_echoed(change_arena(change), child, native) || can_be_passive(change, native);
}

static bool can_keep_natives(Change *change, const Component *child, Str event) {
    static const char YES = 1, NO = 0;
    /* An event's first emission stands for it. */
    const void *subject = NULL;
    for (uint32_t i = 0; !subject && i < child->parts.len; i++)
        subject = map_get(&child->parts.items[i]->conduct->emitted, event);
    if (subject && *change_memo(change, child, subject)) return *change_memo(change, child, subject) == &YES;
    Gifts natives = parents_give(change_arena(change), child, GIFT_NATIVE, event);
    bool can = true;
    for (uint32_t i = 0; i < natives.gifts.len; i++) can &= can_keep_native(change, child, natives.gifts.items[i]);
    if (subject) *change_memo(change, child, subject) = (void *)(can ? &YES : &NO);
    return can;
}

static void keep_natives(Change *change, const Component *child, Str event) {
    Arena *arena = change_arena(change);
    Gifts natives = parents_give(arena, child, GIFT_NATIVE, event);
    for (uint32_t i = 0; i < natives.gifts.len; i++) {
        Gift native = natives.gifts.items[i];
        Span name = {native.attribute->span.start, native.attribute->modifiers.end};
        if (!has_option(native) && !is_echoed(arena, child, native))
            change_replace(change, native.document, name,
                           STR_CAT(arena, str_span(native.document->text, name), STR(".passive")));
    }
}

/* ---- The list ---- */

bool forwards_any_listeners(const Component *child) {
    return child->passage->forwarded.tags.len || child->passage->forwarded.is_open;
}

/* Of a component that emits names that are worked out, a parent's listener is the evidence. Keys are left out, since
 * such a listener may be one that has lost its `.native`. */
bool may_be_sent(Arena *arena, const Component *child, Str event) {
    Fact emitted = emits_either_spelling(arena, child, event);
    uint32_t traits = platform_event(event);
    return emitted == FACT_YES || (emitted == FACT_UNKNOWN && child->is_whole && traits && !(traits & EVENT_KEYBOARD));
}

static Map events_of(Arena *arena, const Component *child, Str extra) {
    Map events = {0};
    if (extra.ptr) map_add(arena, &events, extra);
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const Map *emitted = &child->parts.items[i]->conduct->emitted;
        for (uint32_t j = 0; j < emitted->len; j++)
            if (!STR_STARTS(emitted->items[j].key, "hook:")) map_add(arena, &events, emitted->items[j].key);
    }
    Gifts listeners = parents_give(arena, child, GIFT_LISTENER, STR_NONE);
    for (uint32_t i = 0; i < listeners.gifts.len; i++) {
        Str key = listeners.gifts.items[i].attribute->key;
        if (STR_STARTS(key, "@") && child_emits(child, str_from(key, 1)) == FACT_UNKNOWN &&
            may_be_sent(arena, child, str_from(key, 1)))
            map_add(arena, &events, str_from(key, 1));
    }
    return events;
}

static Refusal add_event(Change *change, const Component *child, Str event) {
    const Definition *definition = child->definition;
    uint32_t at = definition ? definition->node->span.start : (uint32_t)child->document->text.len;
    const JsNode *table = definition ? script_entry_value(definition_option(definition, STR("emits"))) : NULL;
    Str *name = ARENA_NEW(change_arena(change), Str);
    *name = change_string(change, child->document, at, event);
    if (js_is(table, JS_OBJECT))
        return change_add_option(change, child, STR("emits"), OPTION_IN_OBJECT, "%0: null", name);
    return change_add_option(change, child, STR("emits"), OPTION_IN_ARRAY, "%0", name);
}

Refusal declare_events(Change *change, const Component *child, Str extra) {
    Arena *arena = change_arena(change);
    if (!child->is_whole) return "the component has a mixin that cannot be read";
    if (child->document->is_functional || component_option(child, STR("functional"), NULL))
        return "the component is a functional one";
    for (uint32_t i = 0; i <= child->heirs.len; i++)
        if (forwards_any_listeners(i ? child->heirs.items[i - 1] : child))
            return "the component passes its listeners on, and a declared event is left out of those";
    Str prop, model_event;
    child_model(child, &prop, &model_event);
    bool moves = model_moves(change, child);
    Map events = events_of(arena, child, extra);
    for (uint32_t i = 0; i < events.len; i++) {
        Str event =
            moves && str_equal(events.items[i].key, model_event) ? STR("update:modelValue") : events.items[i].key;
        if (child_declares_event(arena, child, event) == FACT_YES || !can_keep_natives(change, child, event)) continue;
        keep_natives(change, child, event);
        Refusal refusal = add_event(change, child, event);
        if (refusal) return refusal;
    }
    return NULL;
}

Refusal mend_events(Change *change, const Component *child, Str event) {
    static const char CAUSE = 0;
    if (!can_keep_natives(change, child, event))
        return "a parent's `.native` listener of that name needs the DOM event, which `emits` would keep from it";
    return change_is_shared(change, &CAUSE, child) ? NULL : declare_events(change, child, STR_NONE);
}
