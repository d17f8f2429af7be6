/* Adding to an element, for the tree builder and for the directives that expand later. */
#ifndef DUOVUE_BACKEND_VUE2_ELEMENT_H
#define DUOVUE_BACKEND_VUE2_ELEMENT_H

#include "backend-vue2/syntax.h"
#include "core/base/unicode.h"

static inline Vue2Value vue2_code(Str code, const Vue2Attribute *source) {
    return (Vue2Value){.text = code, .source = source};
}

static inline Vue2Value vue2_string(Str text, const Vue2Attribute *source) {
    return (Vue2Value){.text = text, .source = source, .is_string = true};
}

/* The value of an attribute that is not bound. */
static inline Vue2Value vue2_static_value(const Vue2Attribute *attribute) {
    bool needs_no_escape = !(attribute->holds & (VUE2_HOLDS_JSON_ESCAPE | VUE2_HOLDS_NON_ASCII));
    return (Vue2Value){attribute->value, attribute, true, needs_no_escape};
}

/* The expression of a v-bind, with its filters as calls. */
static inline Vue2Value vue2_bound_value(Arena *arena, const Vue2Attribute *attribute) {
    Str code =
        attribute->holds & VUE2_HOLDS_BAR ? vue2_apply_filters(arena, attribute->value) : str_trim(attribute->value);
    return (Vue2Value){code, attribute, false, !(attribute->holds & VUE2_HOLDS_NON_ASCII)};
}

static inline void vue2_put_value(Buf *out, Vue2Value value) {
    if (!value.is_string)
        buf_put(out, value.text);
    else if (value.needs_no_escape)
        VUE2_PUT(out, STR("\""), value.text, STR("\""));
    else
        buf_put_json(out, value.text);
}

/* Ends a list whose items were each written with a comma after them. */
static inline void vue2_close_list(Buf *out, char bracket) {
    if (out->ptr[out->len - 1] == ',') out->len--;
    buf_put_char(out, bracket);
}

/* As a JSON object, without those that have a flag among `left_out`. */
void vue2_put_modifiers(Buf *out, const Vue2Modifiers *modifiers, uint32_t left_out);

/* The expression of an interpolated text: its parts, joined by +. */
void vue2_put_text_expression(Buf *out, const Vue2Text *text);

/* The value as JavaScript. */
Str vue2_value_code(Arena *arena, Vue2Value value);

/* A <template> that groups children of `parent`. */
Vue2Element *vue2_new_wrapper(Arena *arena, Vue2Element *parent);

Vue2Attribute *vue2_take_present(Vue2Element *element, unsigned id);
Vue2Value vue2_take_present_binding(Arena *arena, Vue2Element *element, unsigned id, bool or_static);

/* Keeps the attribute from being an ordinary one. Returns it, or NULL. */
static inline Vue2Attribute *vue2_take(Vue2Element *element, unsigned id) {
    return element->known_ids >> id & 1 ? vue2_take_present(element, id) : NULL;
}

/* Takes `:name` or `v-bind:name`, and failing those, with `or_static`, plain `name`. */
static inline Vue2Value vue2_take_binding(Arena *arena, Vue2Element *element, unsigned id, bool or_static) {
    if (!(element->known_ids >> id & (or_static ? 7 : 6))) return (Vue2Value){0};
    return vue2_take_present_binding(arena, element, id, or_static);
}

/* The first of `:name` and `v-bind:name` that is not empty, or NULL. */
const Vue2Attribute *vue2_bound_attribute(const Vue2Element *element, unsigned id);

static inline void vue2_add_prop(Arena *arena, Vue2Element *element, Vue2PropVec *list, Vue2Prop prop) {
    VEC_PUSH(arena, list, prop);
    element->plain = false;
}

/* Files a copy of the handler under the name that its event and modifiers give. */
void vue2_add_handler(Arena *arena, Vue2Element *element, Vue2Handler handler, bool before_others);

/* Turns v-model, v-text and v-html into DOM props and handlers, and notes which directives remain. */
void vue2_expand_directives(Compilation *compilation, Vue2Element *element);
/* Returns whether the directive is still needed at run time. */
bool vue2_expand_model(Compilation *compilation, Vue2Element *element, const Vue2Directive *model);
/* The function through which a component sets its v-model. */
void vue2_put_model_callback(Buf *out, const Vue2Directive *model);

#endif
