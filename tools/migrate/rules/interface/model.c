/* Mends v-model on a component. Where the child and all of its parents are in view, the child moves to `modelValue`.
 * Otherwise the child stays as it is, and each v-model says which prop and event it means. */
#include "tools/migrate/rules/interface/mends.h"

#define NOT_AN_ASSIGNMENT "the child cannot move, and an assignment would not do here what v-model did"

typedef struct {
    Change *change;
    Str prop, event;
} Pairing;

Str model_payload(Arena *arena, bool trims, bool is_number, char quote) {
    Str mark = str_copy(arena, (Str){&quote, 1}), value = STR("$event");
    if (trims)
        value = STR_CAT(arena, STR("typeof $event === "), mark, STR("string"), mark, STR(" ? $event.trim() : $event"));
    if (!is_number) return value;
    return STR_CAT(arena, STR("isNaN(parseFloat($event)) ? "),
                   trims ? STR_CAT(arena, STR("("), value, STR(")")) : value, STR(" : parseFloat($event)"));
}

static bool casts(Gift model) {
    return attribute_has_modifier(model.document, model.attribute, STR("trim")) ||
           attribute_has_modifier(model.document, model.attribute, STR("number"));
}

static Span name_of(const Attribute *attribute) { return (Span){attribute->span.start, attribute->modifiers.end}; }

static const Attribute *own_listener(Arena *arena, Gift model, Str event, const Attribute *previous) {
    const Attribute *listener = previous;
    do listener = tag_listener(arena, model.tag, event, listener);
    while (listener && attribute_has_modifier(model.document, listener, STR("native")));
    return listener;
}

/* ---- Spelling out ---- */

static bool can_spell_out(Change *change, Gift model, Str prop) {
    const JsNode *target = js_unwrap(document_code(model.document, model.attribute));
    if (!is_editable(change, model.document) || model.attribute->namesake ||
        tag_binding(change_arena(change), model.tag, prop))
        return false;
    /* Vue 2 makes a new key reactive for v-model, and not for an assignment. */
    if (js_is(target, JS_MEMBER)) return !change_options(change)->both && !(target->flags & JS_CHAINED);
    return js_is(target, JS_IDENTIFIER) && !js_name_of(target) &&
           !component_member(model.document->links->component, MEMBER_PROP, target->text, NULL);
}

/* `beside` is the tag's first listener of that event. v-model's own ran before it, and may not have its name. */
static void spell_out(const Pairing *pairing, Gift model, const Attribute *beside) {
    Change *change = pairing->change;
    Arena *arena = change_arena(change);
    const Document *document = model.document;
    const Attribute *attribute = model.attribute;
    bool is_single = attribute->quote == DUOVUE_SINGLE_QUOTED;
    Str quote = is_single ? STR("'") : STR("\""), target = str_trim_html(attribute->text);
    Str payload = model_payload(arena, attribute_has_modifier(document, attribute, STR("trim")),
                                attribute_has_modifier(document, attribute, STR("number")), is_single ? '"' : '\'');
    Str prefix = beside && document->text.ptr[beside->span.start] == '@' ? STR("v-on:") : STR("@");
    Str listener = STR_CAT(arena, prefix, pairing->event, STR("="), quote, target, STR(" = "), payload, quote);
    change_replace(change, document, name_of(attribute), STR_CAT(arena, STR(":"), str_hyphenate(arena, pairing->prop)));
    change_hold(change, document, attribute->value);
    const Attribute *next = beside;
    for (uint32_t i = 0; !next && i < model.tag->attribute_count; i++)
        if (STR_STARTS(model.tag->attributes[i].key, "@")) next = &model.tag->attributes[i];
    const Attribute *object = ATTRIBUTE(model.tag, "v-on");
    if (object && (!next || object < next)) next = object;
    if (next)
        change_insert(change, document, next->span.start,
                      STR_CAT(arena, listener, separator_before(change, document, next)));
    else
        change_add_attribute(change, document, model.tag, listener);
}

static bool has_both_spellings(Arena *arena, Gift model, Str event) {
    const Attribute *first = own_listener(arena, model, event, NULL);
    return first && own_listener(arena, model, event, first);
}

/* Returns whether it could. */
static bool name_the_pair(const Pairing *pairing, Gift model) {
    Change *change = pairing->change;
    Arena *arena = change_arena(change);
    if (!can_spell_out(change, model, pairing->prop) || has_both_spellings(arena, model, pairing->event)) return false;
    const Attribute *beside = own_listener(arena, model, pairing->event, NULL);
    bool is_update = str_equal(str_camelize(arena, pairing->event), STR_CAT(arena, STR("update:"), pairing->prop));
    if (is_update && !casts(model) && !change_options(change)->both && (!beside || beside > model.attribute))
        change_replace(change, model.document, name_of(model.attribute),
                       STR_CAT(arena, STR("v-model:"), str_hyphenate(arena, pairing->prop)));
    else
        spell_out(pairing, model, beside);
    return true;
}

/* ---- Following a child that moves ---- */

static void follow_child(const Pairing *old, TagUse use) {
    Change *change = old->change;
    Arena *arena = change_arena(change);
    Gift model = {use.document, use.tag, ATTRIBUTE(use.tag, "v-model")};
    const Attribute *binding = tag_binding(arena, use.tag, old->prop),
                    *first = own_listener(arena, model, old->event, NULL);
    if (binding)
        change_replace(change, use.document, markup_is_bound(binding) ? binding->argument : name_of(binding),
                       STR("model-value"));
    for (const Attribute *listener = first; listener; listener = own_listener(arena, model, old->event, listener))
        change_replace(change, use.document, listener->argument, STR("update:modelValue"));
    if (!model.attribute) return;
    /* Vue 3 would pass the modifiers as a prop, and apply them for the other listeners too. */
    if (casts(model)) {
        spell_out(&(Pairing){change, STR("modelValue"), STR("update:modelValue")}, model, first);
    } else if (first && first < model.attribute) {
        change_insert(change, use.document, first->span.start, STR("v-model"));
        change_copy(change, use.document, first->span.start,
                    (Span){model.attribute->modifiers.end, model.attribute->span.end});
        change_insert(change, use.document, first->span.start, separator_before(change, use.document, first));
        change_erase_attribute(change, use.document, model.attribute);
    } else if (!span_is_empty(model.attribute->modifiers)) {
        change_erase(change, use.document, model.attribute->modifiers);
    }
}

bool parent_can_follow(Change *change, TagUse use, Str prop, Str event) {
    Arena *arena = change_arena(change);
    Gift model = {use.document, use.tag, ATTRIBUTE(use.tag, "v-model")};
    for (uint32_t i = 0; i < use.tag->attribute_count; i++) {
        Str key = use.tag->attributes[i].key;
        if (STR_IS(key, "v-bind") || STR_IS(key, "v-on") || STR_STARTS(key, ":[") || STR_STARTS(key, "@["))
            return false;
    }
    const Attribute *binding = tag_binding(arena, use.tag, prop), *listener = own_listener(arena, model, event, NULL);
    if (binding && (model.attribute || binding->namesake || !span_is_empty(binding->modifiers))) return false;
    if (tag_binding(arena, use.tag, STR("modelValue")) || has_both_spellings(arena, model, event)) return false;
    if (model.attribute && casts(model)) return can_spell_out(change, model, prop);
    return is_editable(change, use.document) ||
           (!binding && !listener && (!model.attribute || span_is_empty(model.attribute->modifiers)));
}

/* ---- All together ---- */

/* A wrapper that hands both to a library's component is right again once that is upgraded. */
static bool is_pair_of_project(Arena *arena, const Component *child, Str prop, Str event) {
    if (!forwards_any_listeners(child))
        return child_has_prop(arena, child, prop) == FACT_YES || child_emits(child, event) == FACT_YES;
    const Passage *passage = child->passage;
    for (uint32_t i = 0; i < passage->forwarded.tags.len; i++) {
        const Node *tag = passage->forwarded.tags.items[i];
        if (markup_is_component(tag) && !tag_component(passage->template, tag) && !IS_TAG(tag, "component"))
            return child_emits(child, event) == FACT_YES;
    }
    return component_sounds(arena, child, event, DUOVUE_DIALECT_VUE2) == FACT_YES ||
           child_has_prop(arena, child, prop) == FACT_YES;
}

static void drop_model_option(Change *change, const Component *child) {
    const JsNode *entry = child->definition ? definition_option(child->definition, STR("model")) : NULL;
    if (entry && !change_options(change)->both) change_remove_entry(change, child->document, entry);
}

/* A failure to declare leaves a finding of its own, and the v-model still works better than it did. */
static void declare_model_event(Change *change, const Component *child, Str event) {
    Arena *arena = change_arena(change);
    bool is_own = child_emits(child, event) == FACT_YES || !child->passage->bound.tags.len;
    if (is_own && is_editable(change, child->document) && !option_refusal(child, STR("emits"), OPTION_IN_ARRAY) &&
        stray_events(arena, child, child, event).differs != FACT_NO)
        declare_events(change, child, event);
}

Refusal mend_one_model(Change *change, Gift model) {
    const Component *child = tag_component(model.document, model.tag);
    Str prop, event;
    if (child_model(child, &prop, &event) && !model_moves(change, child) && !can_spell_out(change, model, prop)) {
        Refusal protection = change_protection(change, model.document);
        return protection ? protection : NOT_AN_ASSIGNMENT;
    }
    return mend_model(change, child);
}

Refusal mend_model(Change *change, const Component *child) {
    static const char CAUSE = 0;
    Arena *arena = change_arena(change);
    Pairing pairing = {.change = change};
    if (!child) return CHILD_IS_UNKNOWN;
    if (change_is_shared(change, &CAUSE, child)) return NULL;
    if (!child_model(child, &pairing.prop, &pairing.event))
        return "a mixin that cannot be read may have a `model` option";
    if (model_moves(change, child)) {
        move_model_in_child(change, child);
        for (uint32_t i = 0; i < child->tag_uses.len; i++) follow_child(&pairing, child->tag_uses.items[i]);
        return declare_events(change, child, pairing.event);
    }
    if (!is_pair_of_project(arena, child, pairing.prop, pairing.event))
        return "the component is not seen to take the prop or to emit the event";
    uint32_t count = 0;
    for (uint32_t i = 0; i < child->tag_uses.len; i++) {
        TagUse use = child->tag_uses.items[i];
        Gift model = {use.document, use.tag, ATTRIBUTE(use.tag, "v-model")};
        count += model.attribute && name_the_pair(&pairing, model);
    }
    Gifts models = parents_give(arena, child, GIFT_MODEL, STR_NONE);
    if (!count)
        return models.gifts.len ? NOT_AN_ASSIGNMENT
                                : "the component has users outside the project, whose v-model it would take to change";
    if (!models.is_open && models.gifts.len == count && is_editable(change, child->document))
        drop_model_option(change, child);
    declare_model_event(change, child, pairing.event);
    return NULL;
}
