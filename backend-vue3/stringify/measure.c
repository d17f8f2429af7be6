/* Decides which static trees give the same DOM when they are parsed from markup. */
#include "backend-vue3/nodes.h"
#include "backend-vue3/stringify/known_attributes.h"
#include "backend-vue3/stringify/stringify.h"
#include "core/js/ast.h"

/* An HTML parser drops these outside a table. */
static bool is_table_part(Str tag) {
    static const Str TAGS[] = {STR_INIT("caption"), STR_INIT("thead"),    STR_INIT("tr"),
                               STR_INIT("th"),      STR_INIT("tbody"),    STR_INIT("td"),
                               STR_INIT("tfoot"),   STR_INIT("colgroup"), STR_INIT("col")};
    return (tag.ptr[0] == 't' || tag.ptr[0] == 'c') && STR_IN(tag, TAGS);
}

static bool is_plain_attribute(const Vue3Context *context, const Vue3Element *element, Str name) {
    uint32_t wanted = element->ns == VUE3_HTML ? ATTRIBUTE_HTML : ATTRIBUTE_SVG;
    if (element->ns == VUE3_MATH_ML) wanted = context->options.hoist_to_module ? 0 : ATTRIBUTE_MATH;
    return (vue3_attribute_traits(name) & wanted) || STR_STARTS(name, "data-") || STR_STARTS(name, "aria-");
}

static bool is_plain_binding(const Vue3Context *context, const Vue3Element *element, const Vue3Prop *binding) {
    const Vue3Node *exp = binding->exp;
    if (!vue3_is_static(binding->arg) || !exp) return false;
    Str name = vue3_content(binding->arg);
    if (!is_plain_attribute(context, element, name)) return false;
    if (exp->kind != VUE3_SIMPLE || exp->constancy < VUE3_CAN_STRINGIFY) return false;

    /* An option's value keeps its type, which markup would lose. */
    bool is_option_value = element->ns == VUE3_HTML && STR_IS(element->tag, "option") && STR_IS(name, "value");
    if (context->options.hoist_to_module) {
        const Vue3Script *script = as_expression(exp)->script;
        return !is_option_value || !script || !script->ast || script->ast->kind == JS_STRING;
    }
    if (vue3_is_switch_attribute(name) && vue3_is_custom_element(context, element->tag)) return false;
    return !is_option_value || exp->is_static;
}

static bool measure_element(const Vue3Context *context, const Vue3Element *element, Vue3StaticSize *size) {
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE && !is_plain_attribute(context, element, prop->name)) return false;
        if (prop->kind == VUE3_V_BIND && !is_plain_binding(context, element, prop)) return false;
    }
    size->elements_with_props += element->props.len != 0;
    size->nodes += element->children->len;
    for (uint32_t i = 0; i < element->children->len; i++) {
        const Vue3Node *child = element->children->items[i];
        if (child->kind == VUE3_ELEMENT && !measure_element(context, as_element(child), size)) return false;
    }
    return true;
}

bool vue3_measure_static(Vue3Context *context, const Vue3Node *node, Vue3StaticSize *size) {
    Vue3StaticSize grown = {size->nodes + 1, size->elements_with_props};
    if (node->kind == VUE3_ELEMENT) {
        const Vue3Element *element = as_element(node);
        if (is_table_part(element->tag)) return false;
        if (vue3_has(element, VUE3_V_ONCE) && !context->options.hoist_to_module) return false;
        if (!measure_element(context, element, &grown)) return false;
    }
    *size = grown;
    return true;
}
