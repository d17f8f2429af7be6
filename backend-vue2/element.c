#include "backend-vue2/element.h"

void vue2_put_modifiers(Buf *out, const Vue2Modifiers *modifiers, uint32_t left_out) {
    buf_put_char(out, '{');
    for (uint32_t i = 0; i < modifiers->len; i++) {
        if (modifiers->items[i].flag & left_out) continue;
        buf_put_json(out, modifiers->items[i].name);
        BUF_PUT(out, ":true,");
    }
    vue2_close_list(out, '}');
}

void vue2_put_text_expression(Buf *out, const Vue2Text *text) {
    for (uint32_t i = 0; i < text->part_count; i++) {
        const Vue2TextPart *part = &text->parts[i];
        if (i) buf_put_char(out, '+');
        if (part->written.ptr)
            VUE2_PUT(out, STR("_s("), part->text, STR(")"));
        else
            buf_put_json(out, part->text);
    }
}

Str vue2_value_code(Arena *arena, Vue2Value value) {
    if (!value.is_string) return value.text;
    Buf code = buf_new(arena, value.text.len + 2);
    buf_put_json(&code, value.text);
    return buf_finish(&code);
}

Vue2Element *vue2_new_wrapper(Arena *arena, Vue2Element *parent) {
    Vue2Element *wrapper = ARENA_NEW(arena, Vue2Element);
    wrapper->node = (Vue2Node){.span = parent->node.span, .type = VUE2_ELEMENT, .unplaced = true};
    wrapper->tag = STR("template");
    wrapper->tag_id = VUE2_TAG_TEMPLATE;
    wrapper->start_tag = parent->start_tag;
    wrapper->end_tag = parent->end_tag;
    wrapper->ending = parent->ending;
    wrapper->parent = parent;
    wrapper->reserved = wrapper->synthetic = true;
    return wrapper;
}

/* Of a repeated attribute, the last gives the value, and yet the first is the one taken. */
Vue2Attribute *vue2_take_present(Vue2Element *element, unsigned id) {
    Vue2Attribute *last = vue2_attribute(element, id);
    if (!last->repeated) {
        last->taken = true;
        return last;
    }
    Vue2Attribute *first = element->attributes;
    while (first->id != id) first++;
    first->taken = true;
    last->repeated = false;
    return last;
}

Vue2Value vue2_take_present_binding(Arena *arena, Vue2Element *element, unsigned id, bool or_static) {
    const Vue2Attribute *attribute = vue2_take(element, id + VUE2_COLON);
    if (!attribute || !attribute->value.len) attribute = vue2_take(element, id + VUE2_V_BIND);
    if (attribute) return vue2_bound_value(arena, attribute);
    attribute = or_static ? vue2_take(element, id) : NULL;
    return attribute ? vue2_static_value(attribute) : (Vue2Value){0};
}

const Vue2Attribute *vue2_bound_attribute(const Vue2Element *element, unsigned id) {
    for (unsigned spelling = VUE2_COLON; spelling <= VUE2_V_BIND; spelling++)
        if (vue2_attribute_value(element, id + spelling).len) return vue2_attribute(element, id + spelling);
    return NULL;
}

/* Browsers fire no click for the right and middle buttons. */
static Str rename_click(Arena *arena, Vue2Handler *handler) {
    Str name = handler->event;
    uint32_t flags = handler->modifiers.flags;
    if (!(flags & (VUE2_MODIFIER_RIGHT | VUE2_MODIFIER_MIDDLE))) return name;
    Str substitute = flags & VUE2_MODIFIER_RIGHT ? STR("contextmenu") : STR("mouseup");
    if (handler->dynamic)
        return STR_CAT(arena, STR("("), name, STR(")==='click'?'"), substitute, STR("':("), name, STR(")"));
    if (!STR_IS(name, "click")) return name;
    handler->spent_modifiers |= flags & VUE2_MODIFIER_RIGHT;
    return substitute;
}

static Str emitted_name(Arena *arena, Vue2Handler *handler) {
    static const struct {
        uint32_t flag;
        Str mark;
    } MARKS[] = {{VUE2_MODIFIER_CAPTURE, STR_INIT("!")},
                 {VUE2_MODIFIER_ONCE, STR_INIT("~")},
                 {VUE2_MODIFIER_PASSIVE, STR_INIT("&")}};
    Str name = rename_click(arena, handler);
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (!(handler->modifiers.flags & MARKS[i].flag)) continue;
        handler->spent_modifiers |= MARKS[i].flag;
        name = handler->dynamic ? STR_CAT(arena, STR("_p("), name, STR(",\""), MARKS[i].mark, STR("\")"))
                                : STR_CAT(arena, MARKS[i].mark, name);
    }
    return name;
}

void vue2_add_handler(Arena *arena, Vue2Element *element, Vue2Handler handler, bool before_others) {
    Vue2Handler *added = ARENA_ARRAY(arena, Vue2Handler, 1);
    *added = handler;
    added->spent_modifiers = handler.modifiers.flags & VUE2_MODIFIER_NATIVE;
    Map *events = added->spent_modifiers ? &element->native_events : &element->events;
    MapEntry *entry = map_entry(arena, events, emitted_name(arena, added), NULL);
    Vue2Event *event = entry->value;
    if (!event) {
        entry->value = event = ARENA_NEW(arena, Vue2Event);
        event->first = event->last = added;
    } else if (before_others) {
        added->next = event->first;
        event->first = added;
    } else {
        event->last = event->last->next = added;
    }
    element->plain = false;
}
