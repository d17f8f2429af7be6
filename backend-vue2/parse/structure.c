/* The attributes with a meaning of their own: control flow, key, ref, is, class and style. */
#include "backend-vue2/parse/parse.h"
#include "core/base/unicode.h"

static const Problem INVALID_FOR = {"invalid-v-for", DUOVUE_NO_CODE,
                                    "v-for=\"{}\" names no list; write it as \"item in list\"", false};
static const Problem KEYED_TEMPLATE = {"key-on-template", DUOVUE_NO_CODE,
                                       "Vue 2 ignores a key on <template>; move it to the elements inside", false};
static const Problem KEYED_OUTLET = {"key-on-slot", DUOVUE_NO_CODE,
                                     "Vue 2 ignores a key on <slot>; move it to an element around the slot", false};
static const Problem INDEX_AS_KEY = {
    "index-key-in-transition-group", DUOVUE_NO_CODE,
    "<transition-group> cannot follow items that are keyed by position; use a key that names the item", true};

void vue2_read_for(Vue2Builder *builder, Vue2Element *element) {
    const Vue2Attribute *attribute = vue2_take(element, VUE2_ATTR_V_FOR);
    if (!attribute || !attribute->value.len) return;
    Vue2For *loop = ARENA_NEW(builder->arena, Vue2For);
    if (vue2_parse_for(attribute->value, loop)) {
        loop->source = attribute;
        element->loop = loop;
    } else {
        REPORT(builder->compilation, &INVALID_FOR, vue2_attribute_place(element, VUE2_ATTR_V_FOR), attribute->value);
    }
}

static void read_condition(Vue2Builder *builder, Vue2Element *element) {
    const Vue2Attribute *condition = vue2_take(element, VUE2_ATTR_V_IF);
    if (condition && condition->value.len) {
        VEC_START(builder->arena, &element->branches, 2);
        VEC_PUSH(builder->arena, &element->branches, (Vue2Branch){vue2_code(condition->value, condition), element});
        return;
    }
    element->alternative = vue2_take(element, VUE2_ATTR_V_ELSE);
    condition = vue2_take(element, VUE2_ATTR_V_ELSE_IF);
    if (condition && condition->value.len) element->alternative = condition;
}

void vue2_read_control_flow(Vue2Builder *builder, Vue2Element *element) {
    vue2_read_for(builder, element);
    read_condition(builder, element);
    element->once = vue2_take(element, VUE2_ATTR_V_ONCE);
}

static const Vue2Value *keep(Vue2Builder *builder, Vue2Value value) {
    Vue2Value *kept = ARENA_ARRAY(builder->arena, Vue2Value, 1);
    *kept = value;
    return kept;
}

static inline const Vue2Value *take_binding(Vue2Builder *builder, Vue2Element *element, unsigned id, bool or_static) {
    Vue2Value value = vue2_take_binding(builder->arena, element, id, or_static);
    return vue2_has(value) ? keep(builder, value) : NULL;
}

static Span key_place(const Vue2Element *element) {
    unsigned id = VUE2_ATTR_KEY + VUE2_COLON;
    if (!vue2_attribute(element, id)) id = VUE2_ATTR_KEY + VUE2_V_BIND;
    if (!vue2_attribute(element, id)) id = VUE2_ATTR_KEY;
    return vue2_attribute_place(element, id);
}

static void read_key(Vue2Builder *builder, Vue2Element *element) {
    const Vue2Value *key = element->key = take_binding(builder, element, VUE2_ATTR_KEY, true);
    if (!key) return;
    if (element->tag_id == VUE2_TAG_TEMPLATE) report(builder->compilation, &KEYED_TEMPLATE, key_place(element));
    if (vue2_loops(element) && !key->is_string && element->parent && STR_IS(element->parent->tag, "transition-group")) {
        Str index = element->loop->iterator2.len ? element->loop->iterator2 : element->loop->iterator1;
        if (str_equal(index, key->text)) report(builder->compilation, &INDEX_AS_KEY, key_place(element));
    }
}

static void read_ref(Vue2Builder *builder, Vue2Element *element) {
    element->ref = take_binding(builder, element, VUE2_ATTR_REF, true);
    if (!element->ref) return;
    const Vue2Element *looped = element;
    while (looped && !looped->loop) looped = looped->parent;
    element->ref_in_for = looped;
}

/* Trims, and makes each run of whitespace one space. */
static Str condense_classes(Arena *arena, const Vue2Attribute *attribute) {
    if (!(attribute->holds & (VUE2_HOLDS_SPACE | VUE2_HOLDS_JSON_ESCAPE | VUE2_HOLDS_NON_ASCII)))
        return attribute->value;
    Str classes = str_trim(attribute->value);
    size_t at = 0;
    while (at < classes.len && (classes.ptr[at] > ' ' || (classes.ptr[at] == ' ' && classes.ptr[at + 1] > ' '))) at++;
    if (at == classes.len) return classes;

    Buf condensed = buf_new(arena, classes.len);
    buf_put(&condensed, str_slice(classes, 0, at));
    while (at < classes.len) {
        size_t word = js_skip_space(classes, at);
        buf_put_char(&condensed, word > at ? ' ' : classes.ptr[word++]);
        at = word;
    }
    return buf_str(&condensed);
}

static inline const Vue2Value *take_static(Vue2Builder *builder, Vue2Element *element, unsigned id) {
    const Vue2Attribute *attribute = vue2_take(element, id);
    if (!attribute || !attribute->value.len) return NULL;
    vue2_check_static_value(builder, attribute, !element->node.unplaced);
    Vue2Value value = vue2_static_value(attribute);
    if (id == VUE2_ATTR_CLASS) value.text = condense_classes(builder->arena, attribute);
    return keep(builder, value);
}

static void read_class_and_style(Vue2Builder *builder, Vue2Element *element) {
    element->static_class = take_static(builder, element, VUE2_ATTR_CLASS);
    element->class_binding = take_binding(builder, element, VUE2_ATTR_CLASS, false);
    element->static_style = take_static(builder, element, VUE2_ATTR_STYLE);
    element->style_binding = take_binding(builder, element, VUE2_ATTR_STYLE, false);
}

static bool has_untaken_attribute(const Vue2Element *element) {
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (!element->attributes[i].taken) return true;
    return false;
}

void vue2_read_element(Vue2Builder *builder, Vue2Element *element) {
    read_key(builder, element);
    element->plain = !element->key && !vue2_has_scoped_slots(element) && !has_untaken_attribute(element);
    if (element->plain && element->tag_id != VUE2_TAG_SLOT) return;

    read_ref(builder, element);
    vue2_read_slots(builder, element);
    if (element->tag_id == VUE2_TAG_SLOT && element->key)
        report(builder->compilation, &KEYED_OUTLET, key_place(element));
    element->component = take_binding(builder, element, VUE2_ATTR_IS, true);
    element->inline_template = vue2_take(element, VUE2_ATTR_INLINE_TEMPLATE);
    read_class_and_style(builder, element);
    vue2_read_bindings(builder, element);
}
