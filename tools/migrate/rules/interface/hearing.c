#include "tools/migrate/rules/interface/hearing.h"

#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/library/components/checks.h"

/* One question looks at this many tags at most, however the components nest. */
enum { MOST_STEPS = 2000, DEEPEST = 8 };

typedef struct {
    Arena *arena;
    Str event;
    uint32_t traits;
    duovue_dialect dialect;
    bool needs_evidence; /* what the source does not show is taken to emit nothing */
    uint32_t steps;
} Probe;

static Probe probe_for(Arena *arena, Str event) {
    return (Probe){arena, event, platform_event(event), DUOVUE_DIALECT_VUE3, .needs_evidence = true};
}

static bool is_spent(Probe *probe, int depth) { return ++probe->steps > MOST_STEPS || depth > DEEPEST; }

Fact emits_either_spelling(Arena *arena, const Component *child, Str event) {
    return fact_or(child_emits(child, event), fact_or(child_emits(child, str_camelize(arena, event)),
                                                      child_emits(child, str_hyphenate(arena, event))));
}

const Component *version_beside(const Component *old, const Component *component) {
    const Document *document = old ? project_document(old->document->project, component->document->path) : NULL;
    bool is_paired = document && document->links->component && component == component->document->links->component;
    return is_paired ? document->links->component : component;
}

const LibraryTag *successor_of_tag(Arena *arena, const Document *template, const Node *tag) {
    const LibraryTag *known = library_tag_of(arena, template, str_hyphenate(arena, tag->tag));
    return known && known->library && known->new_line.ptr ? known : NULL;
}

static bool successor_emits(const Probe *probe, const LibraryTag *tag) {
    return library_has(tag, STR_CAT(probe->arena, STR("@"), str_hyphenate(probe->arena, probe->event))) & IN_NEW;
}

/* ---- DOM events ---- */

static bool takes_focus(const Node *tag) {
    return platform_tag(tag->tag) & TAG_CONTROL || IS_TAG(tag, "button") || IS_TAG(tag, "a") ||
           FIXED_OR_BOUND(tag, "tabindex") || FIXED_OR_BOUND(tag, "contenteditable");
}

static bool is_form_event(Str event) { return STR_IS(event, "submit") || STR_IS(event, "reset"); }

static bool is_source(const Probe *probe, const Node *tag) {
    if (is_form_event(probe->event)) return IS_TAG(tag, "form");
    const Attribute *type = ATTRIBUTE(tag, "type");
    if (type && STR_IS(type->text, "hidden")) return false;
    if (probe->traits & EVENT_KEYBOARD || STR_STARTS(probe->event, "focus")) return takes_focus(tag);
    return (platform_tag(tag->tag) & TAG_CONTROL && !ATTRIBUTE(tag, "readonly")) || FIXED_OR_BOUND(tag, "contenteditable");
}

/* A library's component holds a control only if it has a model. */
static Fact stranger_is_source(const Probe *probe, const Document *template, const Node *tag) {
    const LibraryTag *known = successor_of_tag(probe->arena, template, tag);
    if (!known) return FACT_UNKNOWN;
    Str receiver = library_marked(known->new_line, '>');
    if (is_form_event(probe->event)) return fact_of(STR_IS(receiver, "form") || library_has(known, STR("@submit")));
    if (platform_tag(receiver) & TAG_CONTROL) return FACT_YES;
    return probe->traits & EVENT_KEYBOARD || STR_STARTS(probe->event, "focus") || library_has(known, STR("model-value")) ? FACT_UNKNOWN : FACT_NO;
}

/* For an event that bubbles from some elements only. */
static Fact holds_source(Probe *probe, const Document *template, const Node *top, int depth) {
    const NodeVec *nodes = &template->markup->nodes;
    Fact holds = FACT_NO;
    for (uint32_t i = top->index ? top->index - 1 : 0; i < nodes->len && holds != FACT_YES; i++) {
        const Node *tag = nodes->items[i];
        if (tag->index < top->index || tag->kind != NODE_ELEMENT) continue;
        if (tag->span.start >= top->span.end) break;
        if (is_spent(probe, depth)) return FACT_UNKNOWN;
        const Component *inner = tag_component(template, tag);
        const Document *inside = inner ? inner->passage->template : NULL;
        bool only_wraps = STR_STARTS(tag->tag, "transition") || IS_TAG(tag, "keep-alive");
        if (inside)
            holds = fact_or(holds, holds_source(probe, inside, &inside->markup->root, depth + 1));
        else if (IS_TAG(tag, "slot") && !depth)
            holds = FACT_UNKNOWN;
        else if (markup_is_component(tag) && !only_wraps)
            holds = fact_or(holds, stranger_is_source(probe, template, tag));
        else if (is_source(probe, tag))
            holds = FACT_YES;
    }
    return holds;
}

static bool is_of_special_element(Str event) {
    static const Str ANYWHERE[] = {STR_INIT("animation"), STR_INIT("copy"),  STR_INIT("drag"),       STR_INIT("drop"),
                                   STR_INIT("pointer"),   STR_INIT("scroll"), STR_INIT("selectstart"), STR_INIT("touch"),
                                   STR_INIT("transition")};
    for (size_t i = 0; i < COUNT_OF(ANYWHERE); i++)
        if (str_starts_with(event, ANYWHERE[i])) return false;
    return true;
}

static Fact fires_on_element(Probe *probe, const Document *template, const Node *tag) {
    static const Str SPECIAL[] = {STR_INIT("audio"), STR_INIT("details"), STR_INIT("dialog"), STR_INIT("iframe"),
                                  STR_INIT("img"),   STR_INIT("input"),   STR_INIT("object"), STR_INIT("video")};
    if (probe->traits & (EVENT_BUBBLES | EVENT_ON_ANY)) return FACT_YES;
    if (probe->traits & EVENT_ON_CONTROL) return fact_of(takes_focus(tag));
    if (probe->traits & EVENT_FROM_CONTROL || is_form_event(probe->event)) return holds_source(probe, template, tag, 0);
    if (!probe->traits || (is_of_special_element(probe->event) && !STR_IN(tag->tag, SPECIAL))) return FACT_NO;
    return tag_listener(probe->arena, tag, probe->event, NULL) ? FACT_YES : FACT_UNKNOWN;
}

/* For a root that the source does not show. */
static Fact fires_on_stranger(const Probe *probe) {
    if (probe->traits & (EVENT_BUBBLES | EVENT_ON_ANY)) return FACT_YES;
    bool is_unlikely = !probe->traits || (probe->traits & EVENT_RARE && !is_form_event(probe->event) &&
                                          is_of_special_element(probe->event));
    return is_unlikely && probe->needs_evidence ? FACT_NO : FACT_UNKNOWN;
}

/* ---- Listeners on components ---- */

static Fact sounds_in(Probe *probe, const Component *child, int depth);

static Fact sounds_at(Probe *probe, const Document *template, const Node *tag, int depth) {
    if (!markup_is_component(tag)) return fires_on_element(probe, template, tag);
    const Component *inner = tag_component(template, tag);
    const LibraryTag *known = inner ? NULL : successor_of_tag(probe->arena, template, tag);
    /* A tag is listened to for what it emits. */
    if (!inner && (tag_listener(probe->arena, tag, probe->event, NULL) || (known && successor_emits(probe, known)))) return FACT_YES;
    Fact sounds = inner ? sounds_in(probe, inner, depth + 1) : fires_on_stranger(probe);
    bool needs_source = probe->traits & EVENT_FROM_CONTROL || is_form_event(probe->event);
    if (sounds != FACT_UNKNOWN || !needs_source) return sounds;
    Fact holds = holds_source(probe, template, tag, 0);
    return known || holds == FACT_YES ? holds : sounds;
}

/* A <transition> at the root takes these for its hooks. */
static bool is_transition_hook(const Probe *probe, const Passage *passage) {
    Str event = str_hyphenate(probe->arena, probe->event);
    if (!passage->in_transition || passage->inherits == FACT_NO) return false;
    if (STR_STARTS(event, "before-") || STR_STARTS(event, "after-")) event = str_from(event, str_find_byte(event, '-', 0) + 1);
    if (STR_ENDS(event, "-cancelled")) event.len -= strlen("-cancelled");
    return STR_IS(event, "enter") || STR_IS(event, "leave") || STR_IS(event, "appear");
}

static Fact sounds_in(Probe *probe, const Component *child, int depth) {
    if (is_spent(probe, depth)) return FACT_UNKNOWN;
    bool is_vue3 = probe->dialect == DUOVUE_DIALECT_VUE3;
    Fact sounds = is_vue3 ? emits_either_spelling(probe->arena, child, probe->event) : child_emits(child, probe->event);
    if (sounds == FACT_UNKNOWN && probe->needs_evidence) sounds = FACT_NO;
    if (is_vue3 && child_declares_event(probe->arena, child, probe->event) == FACT_YES) return sounds;
    const Passage *passage = child->passage;
    const Reach *reach = is_vue3 ? &passage->reach[CARGO_LISTENERS] : &passage->forwarded;
    if (reach->is_open && fires_on_stranger(probe) != FACT_NO) sounds = fact_or(sounds, FACT_UNKNOWN);
    for (uint32_t i = 0; i < reach->tags.len && sounds != FACT_YES; i++)
        sounds = fact_or(sounds, sounds_at(probe, passage->template, reach->tags.items[i], depth));
    return sounds;
}

Fact component_sounds(Arena *arena, const Component *child, Str event, duovue_dialect dialect) {
    return child ? sounds_in(&(Probe){arena, event, platform_event(event), .dialect = dialect}, child, 0) : FACT_UNKNOWN;
}

Fact tag_sounds(Arena *arena, const Document *template, const Node *tag, Str event) {
    Probe probe = probe_for(arena, event);
    return sounds_at(&probe, template, tag, 0);
}

static bool was_forwarded_to(const Passage *old, const Passage *passage, const Node *tag) {
    if (old == passage) return reach_has(&old->forwarded, tag);
    for (uint32_t i = 0; i < old->forwarded.tags.len; i++) {
        const Node *was = old->forwarded.tags.items[i];
        if (str_equal(was->tag, tag->tag) && passage_has_root(old, was) == passage_has_root(passage, tag)) return true;
    }
    return false;
}

static void take_graver(Difference *worst, Difference other) {
    if (fact_or(worst->differs, other.differs) != worst->differs) *worst = other;
}

static Difference strays_in(Probe *probe, const Component *old, const Component *child, int depth) {
    Fact declared = child_declares_event(probe->arena, child, probe->event);
    if (declared == FACT_YES) return (Difference){.differs = FACT_NO};
    if (is_spent(probe, depth)) return (Difference){FACT_UNKNOWN, child};
    const Passage *passage = child->passage;
    const Reach *reach = &passage->reach[CARGO_LISTENERS];
    bool is_certain = declared == FACT_NO && passage->inherits != FACT_UNKNOWN && !old->passage->forwarded.is_open;
    Difference worst = {reach->is_open ? fires_on_stranger(probe) : FACT_NO, child};
    if (worst.differs == FACT_YES && (passage->inherits != FACT_YES || old->passage->forwarded.tags.len))
        worst.differs = FACT_UNKNOWN;
    for (uint32_t i = 0; i < reach->tags.len; i++) {
        const Node *tag = reach->tags.items[i];
        const Component *inner = tag_component(passage->template, tag);
        if (!was_forwarded_to(old->passage, passage, tag))
            take_graver(&worst, (Difference){sounds_at(probe, passage->template, tag, depth), child});
        else if (inner)
            take_graver(&worst, strays_in(probe, version_beside(old, inner), inner, depth + 1));
    }
    if (is_transition_hook(probe, passage)) worst = (Difference){FACT_YES, child};
    if (!is_certain && worst.differs == FACT_YES) worst.differs = FACT_UNKNOWN;
    return worst;
}

Difference stray_events(Arena *arena, const Component *old, const Component *child, Str event) {
    Probe probe = probe_for(arena, event);
    if (!child) return (Difference){.differs = probe.traits ? FACT_UNKNOWN : FACT_NO};
    Difference difference = strays_in(&probe, old ? old : child, child, 0);
    /* A migration by hand may leave it to the DOM to send what the child used to emit. */
    bool is_replaced = old && child_emits(old, event) == FACT_YES && emits_either_spelling(arena, child, event) == FACT_NO;
    if (is_replaced && difference.differs == FACT_YES) difference.differs = FACT_UNKNOWN;
    return difference;
}

/* ---- Values ---- */

static Fact takes(Probe *probe, const Component *child, Str name, int depth) {
    if (!child || is_spent(probe, depth)) return FACT_UNKNOWN;
    const Passage *passage = child->passage;
    const Reach *reach = probe->dialect == DUOVUE_DIALECT_VUE3 ? &passage->reach[CARGO_ATTRIBUTES] : &passage->bound;
    Fact taken = fact_or(child_has_prop(probe->arena, child, name), reach->is_open ? FACT_UNKNOWN : FACT_NO);
    for (uint32_t i = 0; i < reach->tags.len && taken != FACT_YES; i++) {
        const Node *tag = reach->tags.items[i];
        taken = fact_or(taken, markup_is_component(tag) ? takes(probe, tag_component(passage->template, tag), name, depth + 1)
                                                        : fact_of(platform_tag(tag->tag) & TAG_CONTROL && STR_IS(name, "value")));
    }
    return taken;
}

Fact component_takes(Arena *arena, const Component *child, Str name, duovue_dialect dialect) {
    return takes(&(Probe){arena, .dialect = dialect}, child, name, 0);
}

/* ---- `.native` listeners ---- */

static bool may_leave(const JsNode *statement) {
    for (const JsNode *node = statement; node; node = js_is_function(node) ? js_skip(node, statement) : js_next(node, statement))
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
    if (handler == emission->call) return !needs_event || JS_IS_NAMED(payload, "$event");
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
            take_graver(&worst, (Difference){probe->traits & EVENT_BUBBLES || !successor_emits(probe, known) ? FACT_NO : FACT_UNKNOWN, child});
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
