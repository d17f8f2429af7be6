#include "backend-vue3/nodes.h"

void vue3_bind_attribute(Vue3Context *context, Vue3Element *element, Vue3Prop *attribute, Vue3Node *exp) {
    attribute->kind = VUE3_V_BIND;
    attribute->arg = vue3_string(context, attribute->name, attribute->span);
    attribute->exp = exp;
    attribute->name = STR("bind");
    element->prop_kinds |= VUE3_BIT(VUE3_V_BIND);
}

Vue3Prop *vue3_search_props(const Vue3Element *element, Str name, Vue3Lookup lookup) {
    bool even_empty = lookup == VUE3_EVEN_EMPTY;
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE) {
            if (str_equal(prop->name, name) && (prop->value.ptr || even_empty)) return prop;
        } else if (prop->kind == VUE3_V_BIND && (prop->exp || even_empty) && vue3_is_static_named(prop->arg, name)) {
            return prop;
        }
    }
    return NULL;
}

bool vue3_has_dynamic_key_binding(const Vue3Element *element) {
    if (!vue3_has(element, VUE3_V_BIND)) return false;
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_V_BIND && !vue3_is_static(prop->arg)) return true;
    }
    return false;
}

bool vue3_is_whitespace_text(const Vue3Node *node) {
    if (node->kind == VUE3_TEXT_CALL) node = as_wrapper(node)->content;
    return node->kind == VUE3_TEXT && html_skip_space(as_text(node)->content, 0) == as_text(node)->content.len;
}

bool vue3_is_simple_identifier(Str text) {
    if (!text.len || ascii_is_digit(text.ptr[0])) return false;
    const unsigned char *bytes = (const unsigned char *)text.ptr;
    for (size_t at = 0; (at = str_scan(text, at, block_is_not_name)) < text.len; at++) {
        bool is_c1_control = UNLIKELY(bytes[at] == 0xC2) && (at + 1 == text.len || bytes[at + 1] < 0xA0);
        if (bytes[at] < 0x80 || is_c1_control) return false;
    }
    return true;
}

Vue3PropKind vue3_directive_kind(Str name) {
    static const Str names[] = {
        [VUE3_V_BIND] = STR_INIT("bind"),       [VUE3_V_ON] = STR_INIT("on"),     [VUE3_V_MODEL] = STR_INIT("model"),
        [VUE3_V_SHOW] = STR_INIT("show"),       [VUE3_V_HTML] = STR_INIT("html"), [VUE3_V_TEXT] = STR_INIT("text"),
        [VUE3_V_CLOAK] = STR_INIT("cloak"),     [VUE3_V_SLOT] = STR_INIT("slot"), [VUE3_V_IF] = STR_INIT("if"),
        [VUE3_V_ELSE_IF] = STR_INIT("else-if"), [VUE3_V_ELSE] = STR_INIT("else"), [VUE3_V_FOR] = STR_INIT("for"),
        [VUE3_V_ONCE] = STR_INIT("once"),       [VUE3_V_MEMO] = STR_INIT("memo"), [VUE3_V_PRE] = STR_INIT("pre"),
        [VUE3_V_IS] = STR_INIT("is"),
    };
    for (size_t kind = VUE3_V_BIND; kind < COUNT_OF(names); kind++)
        if (name.len == names[kind].len && name.ptr[0] == names[kind].ptr[0] && str_equal(name, names[kind]))
            return (Vue3PropKind)kind;
    return VUE3_V_CUSTOM;
}
