/* Whether a `.native` listener still hears the DOM event on the root, and nothing else. */
#include "tools/migrate/rules/interface/probe.h"

static bool may_leave(const JsNode *statement) {
    for (const JsNode *node = statement; node;
         node = js_is_function(node) ? js_skip(node, statement) : js_next(node, statement))
        if (node->kind == JS_RETURN || node->kind == JS_AWAIT || node->kind == JS_THROW) return true;
    return false;
}

/* Whether every run of a function makes the call. */
static bool always_calls(const JsNode *function, const JsNode *call) {
    const JsNode *body = js_child(function, JS_ROLE_BODY);
    JS_EACH(statement, body, JS_ROLE_ITEM) {
        if (statement->kind == JS_EXPRESSION_STATEMENT && statement->first == call) return true;
        if (may_leave(statement)) break;
    }
    return false;
}

/* Whether a handler makes the call each time, and hands it the DOM event if that is needed. */
static bool handler_echoes(const Component *child, const JsNode *handler, const Emission *emission, bool needs_event) {
    const JsNode *payload = emission->name ? js_with_casts(emission->name)->next : NULL;
    if (handler == emission->call) return !needs_event || (payload && JS_IS_NAMED(payload, "$event"));
    const JsNode *name = js_is(handler, JS_CALL) ? handler->first : handler;
    const Member *method = js_is(name, JS_IDENTIFIER) ? component_member(child, MEMBER_METHOD, name->text, NULL) : NULL;
    if (!method || !js_is_function(method->value) || !always_calls(method->value, emission->call)) return false;
    if (!needs_event) return true;
    const JsName *given = js_is(payload, JS_IDENTIFIER) ? js_name_of(payload) : NULL;
    return given && !given->is_reassigned && given->declaration == js_child(method->value, JS_ROLE_PARAMETER) &&
           (name == handler || JS_IS_NAMED(script_argument(handler), "$event"));
}

static const Emission *only_emission(const Component *child, Str event) {
    const Emission *only = NULL;
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const Emission *emission = map_get(&child->parts.items[i]->conduct->emitted, event);
        if (emission && (only || emission->next)) return NULL;
        if (emission) only = emission;
    }
    return only;
}

/* `.stop` and `.prevent` never keep a handler from running. */
static bool always_runs(const Document *template, const Attribute *listener) {
    size_t length = 0;
    static const Str HARMLESS[] = {STR_INIT("stop"), STR_INIT("prevent"), STR_INIT("native")};
    for (size_t i = 0; i < COUNT_OF(HARMLESS); i++)
        if (attribute_has_modifier(template, listener, HARMLESS[i])) length += HARMLESS[i].len + 1;
    return length == listener->modifiers.end - listener->modifiers.start;
}

bool echoes_event(Arena *arena, const Component *child, NativeListener listener) {
    const Passage *passage = child->passage;
    const Emission *emission = only_emission(child, listener.event);
    for (uint32_t i = 0; emission && i < passage->roots.len; i++) {
        const Node *root = passage->roots.items[i];
        const Attribute *own = tag_listener(arena, root, listener.event, NULL);
        if (!own || (markup_is_component(root) && !IS_TAG(root, "component")) || !always_runs(passage->template, own) ||
            !handler_echoes(child, document_code(passage->template, own), emission, listener.reads_event))
            return false;
    }
    return emission && passage->has_plain_roots;
}

/* Keys are only pressed in what has the focus, so a listener on the one field hears what the root would. */
static bool gets_every_key(const Probe *probe, const Reach *reach) {
    for (uint32_t i = 0; i < reach->tags.len; i++)
        if (!(platform_tag(reach->tags.items[i]->tag) & TAG_CONTROL)) return false;
    return probe->traits & EVENT_KEYBOARD && reach->tags.len;
}

static Difference misses_root(Probe *probe, const Component *child, NativeListener listener, int depth) {
    Arena *arena = probe->arena;
    if (!child || is_spent(probe, depth)) return (Difference){FACT_UNKNOWN, child};
    Fact declared = listener.is_passive ? FACT_NO : child_declares_event(arena, child, listener.event);
    Fact emitted = listener.is_passive ? FACT_NO : emits_either_spelling(arena, child, listener.event);
    if (declared == FACT_YES && echoes_event(arena, child, listener)) return (Difference){.differs = FACT_NO};
    /* One that declares the event and emits it may well do so for each DOM event. */
    if (declared == FACT_YES && emitted != FACT_NO) return (Difference){FACT_UNKNOWN, child};
    Difference worst = {fact_or(declared, emitted), child};
    const Passage *passage = child->passage;
    const Reach *reach = &passage->reach[CARGO_LISTENERS];
    bool is_lost = passage->inherits == FACT_NO && !reach->tags.len && !reach->is_open;
    if (is_lost) return (Difference){FACT_YES, child};
    if (passage->inherits != FACT_YES && (reach->is_open || !passage->has_plain_roots))
        take_graver(&worst, (Difference){FACT_UNKNOWN, child});
    for (uint32_t i = 0; i < reach->tags.len; i++) {
        const Node *tag = reach->tags.items[i];
        const LibraryTag *known = successor_of_tag(arena, passage->template, tag);
        if (passage_has_root(passage, tag) && known)
            take_graver(
                &worst,
                (Difference){probe->traits & EVENT_BUBBLES || !successor_emits(probe, known) ? FACT_NO : FACT_UNKNOWN,
                             child});
        else if (passage_has_root(passage, tag) && markup_is_component(tag))
            take_graver(&worst, misses_root(probe, tag_component(passage->template, tag), listener, depth + 1));
        else if (!passage_has_root(passage, tag) && (passage->inherits != FACT_NO || !gets_every_key(probe, reach)))
            take_graver(&worst, (Difference){FACT_UNKNOWN, child});
    }
    return worst;
}

Difference native_difference(Arena *arena, const Component *child, NativeListener listener) {
    Probe probe = probe_for(arena, listener.event);
    return misses_root(&probe, child, listener, 0);
}
