/* The events that a component emits: whether they are declared, and how they are spelled. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal mend_undeclared(Change *change, const Finding *finding) {
    const Component *component = finding->detail;
    if (!component) return IN_SCRIPT;
    return forwards_any_listeners(component) ? mend_forwarding(change, component)
                                             : mend_events(change, component, finding->subjects[0]);
}

static const Rule RULE_UNDECLARED_EMIT = {
    .info = {.name = "undeclared-emit",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "An emitted DOM event is heard twice",
             .explanation =
                 "This is `listener-fallthrough` seen from the child. Unless `emits` lists the event, Vue 3 also puts "
                 "a parent's listener on the root element, where it hears the DOM event that caused the `$emit`. "
                 "It is a `change` when a parent in the project listens, and `depends` when not all parents are known.",
             .before = "<div><button @click=\"$emit('click')\">Save</button></div>",
             .after = "<div><button @click.stop=\"$emit('click')\">Save</button></div>"},
    .vue2 = "runs a parent's `{0}` listener once",
    .vue3 = "runs it for the `$emit`, and again for the DOM event",
    .help = "add `{0}` to `emits`",
    .mend = mend_undeclared,
    .flags = EITHER_WAY,
};

static const Rule RULE_EVENT_NAME_CASE = {
    .info = {.name = "event-name-case",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`my-event` and `myEvent` are one event",
             .explanation = "Vue 2 matches the emitted name exactly. Vue 3 converts both to camel case, so a listener "
                            "that never ran may start to, and two that were apart both run.",
             .before = "<div><file-list @item-removed=\"reload\"></file-list></div>",
             .after = "<div><file-list @removed=\"reload\"></file-list></div>"},
    .vue2 = "runs only when the child emits `{0}`",
    .vue3 = "also runs when it emits `{1}`",
    .help = "use one spelling in the parent and the child",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

static const Map *strings_of_parent(Diff *diff) {
    if (diff->strings) return diff->strings;
    diff->strings = ARENA_NEW(diff->arena, Map);
    const Program *template = &diff->newer.template->program, *script = &diff->newer.template->host->program;
    for (uint32_t i = 0; i < template->snippets.len + 2; i++) {
        const JsNode *root = i >= 2 ? template->snippets.items[i - 2] : i ? script->setup.root : script->plain.root;
        for (const JsNode *node = root; node; node = js_next(node, root))
            if (node->kind == JS_STRING) map_add(diff->arena, diff->strings, node->text);
    }
    return diff->strings;
}

void check_spelling(Pair *pair, const Listener *older, const Listener *newer) {
    Arena *arena = pair->diff->arena;
    if (older->writes_back || pair->newer->kind == TAG_BUILT_IN) return;
    Str other = str_camelize(arena, older->written);
    if (str_equal(other, older->written)) other = str_hyphenate(arena, older->written);
    if (str_equal(other, older->written)) return;
    const Component *child = pair_child(pair);
    /* A child that is seen to emit the name as it is written will not also emit it respelled. */
    Fact emits_other = child_emits(child, other);
    if (emits_other == FACT_UNKNOWN && child_emits(child, older->written) == FACT_YES) emits_other = FACT_NO;
    /* A child that works its names out is told them by the parent, as in a list of buttons. */
    if (emits_other == FACT_UNKNOWN && child && pair->diff->newer.template &&
        map_find(strings_of_parent(pair->diff), older->written) && !map_find(strings_of_parent(pair->diff), other))
        emits_other = FACT_NO;
    /* A migration may respell it in the child alone. */
    const Component *old = pair_old_child(pair);
    if (child_emits(old, older->written) == FACT_YES && child_emits(old, other) != FACT_YES) emits_other = FACT_NO;
    SETTLE(pair, emits_other, RULE_EVENT_NAME_CASE, newer->span, older->written, other);
}

bool never_emits(Pair *pair, Str event) {
    return !passed_listeners_on(pair) && emits_either_spelling(pair->diff->arena, pair_child(pair), event) == FACT_NO;
}

/* ---- The other end of check_fallthrough ---- */

/* For a template that is no part of a project. */
void check_emitted_event(Pair *pair, const Listener *newer) {
    Diff *diff = pair->diff;
    uint32_t traits =
        newer->dynamic || pair->is_component || side_self(&diff->newer) ? 0 : platform_event(newer->event);
    bool bubbles =
        traits & (EVENT_BUBBLES | EVENT_FROM_CONTROL) && !str_in(STR("stop"), newer->guards.items, newer->guards.len);
    const JsNode *code =
        traits && (pair->frame->is_root || bubbles) ? expr_parse(diff->arena, newer->handler.text) : NULL;
    for (const JsNode *node = code; node; node = js_next(node, code))
        if (node->kind == JS_CALL && JS_IS_NAMED(node->first, "$emit") &&
            str_equal(js_string_text(script_argument(node)), newer->event))
            FIND(diff, RULE_UNDECLARED_EMIT, DEPENDS, newer->span, newer->event);
}

/* A v-model is left out: under Vue 3 it listens for another event. */
static Fact is_listened_for(Arena *arena, const Component *component, Str event) {
    Gifts listeners = parents_give(arena, component, GIFT_LISTENER, event);
    for (uint32_t i = 0; i < listeners.gifts.len; i++)
        if (!STR_IS(listeners.gifts.items[i].attribute->key, "v-model")) return FACT_YES;
    return listeners.is_open ? FACT_UNKNOWN : FACT_NO;
}

/* In a template a finding takes in the whole attribute. */
static Span span_of_emission(const Emission *emission) {
    const Document *document = emission->document;
    Span span = emission->call->span;
    if (!program_in_template(&document->program, emission->call)) return span;
    const Attribute *attribute = markup_attribute_at(markup_node_at(document->markup, span.start), span.start);
    return attribute ? attribute->span : span;
}

static void review_event(Review *review, const Component *sender, Str event, const Emission *emission) {
    const Component *known = review->before ? review->before->links->component : NULL;
    if (!known && review->before && review->before->links->components.len)
        known = review->before->links->components.items[0];
    for (uint32_t i = 0; i <= sender->heirs.len; i++) {
        const Component *component = i ? sender->heirs.items[i - 1] : sender;
        if (component->is_vue != FACT_YES || (!component->passage->template && component->heirs.len)) continue;
        const Component *old = version_beside(known, component);
        Difference stray = stray_events(review->arena, old, component, event);
        if (stray.differs == FACT_NO || stray.cause != component || child_emits(old, event) == FACT_NO) continue;
        Fact differs = fact_and(stray.differs, is_listened_for(review->arena, component, event));
        if (differs == FACT_NO) continue;
        review_add(
            review,
            &(Finding){&RULE_UNDECLARED_EMIT,
                       differs == FACT_YES ? CHANGE : DEPENDS,
                       span_of_emission(emission),
                       {event, component->document->path},
                       .decided_by = i ? component->document->path : STR_NONE,
                       .detail = forwards_any_listeners(old) > forwards_any_listeners(component) ? NULL : component});
        /* Each user of a mixin needs its own `emits`, and the path keeps their findings apart. A component's heirs get
         * its list. */
        if (!i) return;
    }
}

static void review_component(Review *review, const Component *component) {
    const Map *events = &component->conduct->emitted;
    for (uint32_t i = 0; i < events->len; i++) {
        const Emission *first = events->items[i].value;
        while (first->next) first = first->next;
        if (first->document == review->document) review_event(review, component, events->items[i].key, first);
    }
}

static void review_emits(Review *review) {
    const DocumentLinks *links = review->document->links;
    if (links->component) review_component(review, links->component);
    for (uint32_t i = 0; i < links->components.len; i++)
        if (links->components.items[i] != links->component) review_component(review, links->components.items[i]);
}

const RuleFamily FAMILY_TEMPLATE_EMITS = {RULES(&RULE_UNDECLARED_EMIT, &RULE_EVENT_NAME_CASE), review_emits};
