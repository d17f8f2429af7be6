/* v-model expands differently for each type of input. When the type is bound, the input becomes a v-if
 * chain of three: a checkbox, a radio button, and any other. */
#include "backend-vue2/parse/parse.h"

static Vue2Value take_type(Arena *arena, Vue2Element *input) {
    Vue2Value type = {0};
    if (vue2_bound_attribute(input, VUE2_ATTR_TYPE)) type = vue2_take_binding(arena, input, VUE2_ATTR_TYPE, true);
    const Vue2Attribute *object = vue2_attribute(input, VUE2_ATTR_V_BIND);
    if (vue2_has(type) || vue2_attribute_value(input, VUE2_ATTR_TYPE).len || !object || !object->value.len) return type;
    return vue2_code(STR_CAT(arena, STR("("), object->value, STR(").type")), object);
}

/* Leaves room for one more attribute. */
static Vue2Element *copy_input(Vue2Builder *builder, const Vue2Element *input) {
    Vue2Element *copy = ARENA_ARRAY(builder->arena, Vue2Element, 1);
    *copy = *input;
    copy->synthetic = true;
    copy->node.unplaced = !builder->exact_places;
    copy->namespace = VUE2_NAMESPACE_HTML;
    copy->known = NULL;
    copy->known_ids = 0;
    copy->attributes = ARENA_ARRAY(builder->arena, Vue2Attribute, input->attribute_count + 1);
    copy->attribute_count = 0;
    for (uint32_t i = 0; i < input->attribute_count; i++) {
        const Vue2Attribute *attribute = &input->attributes[i];
        if (attribute->taken) continue;
        vue2_add_attribute(copy,
                           &(HtmlAttribute){.name = attribute->name,
                                            .value = attribute->value,
                                            .token = attribute->token,
                                            .is_code = attribute->is_code},
                           attribute->place_start);
    }
    vue2_find_duplicates(builder, copy);
    return copy;
}

/* The first branch's loop goes around all three. */
static void forget_loop(Vue2Element *branch) {
    Vue2Attribute *loop = vue2_take(branch, VUE2_ATTR_V_FOR);
    if (loop) loop->shadowed = true;
    branch->known_ids &= ~((uint64_t)1 << VUE2_ATTR_V_FOR);
}

static Vue2Element *make_branch(Vue2Builder *builder, const Vue2Element *input, Vue2Value type, bool first) {
    Vue2Element *branch = copy_input(builder, input);
    if (first)
        vue2_read_for(builder, branch);
    else
        forget_loop(branch);
    HtmlAttribute added = {
        .name = type.is_string ? STR("type") : STR(":type"), .value = type.text, .token = type.source->token};
    vue2_add_attribute(branch, &added, type.source->place_start);
    branch->attributes[branch->attribute_count - 1].synthetic = true;
    vue2_read_element(builder, branch);
    return branch;
}

static Vue2Branch typed_branch(Vue2Builder *builder, const Vue2Element *input, Vue2Value type, Str name, Str own_test) {
    Str test = STR_CAT(builder->arena, STR("("), type.text, STR(")==='"), name, STR("'"));
    if (own_test.len) test = STR_CAT(builder->arena, test, STR("&&("), own_test, STR(")"));
    return (Vue2Branch){vue2_code(test, type.source),
                        make_branch(builder, input, vue2_string(name, type.source), STR_IS(name, "checkbox"))};
}

Vue2Element *vue2_split_dynamic_input(Vue2Builder *builder, Vue2Element *input) {
    if (!vue2_attribute_value(input, VUE2_ATTR_V_MODEL).len) return NULL;
    Vue2Value type = take_type(builder->arena, input);
    if (!vue2_has(type)) return NULL;

    const Vue2Attribute *v_if = vue2_take(input, VUE2_ATTR_V_IF);
    const Vue2Attribute *v_else = vue2_take(input, VUE2_ATTR_V_ELSE);
    const Vue2Attribute *v_else_if = vue2_take(input, VUE2_ATTR_V_ELSE_IF);
    Vue2Value own_test = v_if ? vue2_code(v_if->value, v_if) : vue2_code(STR_NONE, type.source);

    Vue2Branch checkbox = typed_branch(builder, input, type, STR("checkbox"), own_test.text);
    Vue2Element *first = checkbox.element;
    VEC_PUSH(builder->arena, &first->branches, checkbox);
    VEC_PUSH(builder->arena, &first->branches, typed_branch(builder, input, type, STR("radio"), own_test.text));
    VEC_PUSH(builder->arena, &first->branches, (Vue2Branch){own_test, make_branch(builder, input, type, false)});
    if (v_else)
        first->alternative = v_else;
    else if (v_else_if && v_else_if->value.len)
        first->alternative = v_else_if;
    return first;
}
