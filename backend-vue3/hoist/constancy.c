/* How much of a node is known at compile time. */
#include "backend-vue3/hoist/hoist.h"
#include "backend-vue3/transform/transform.h"
#include "backend-vue3/transform/vnode.h"

static Vue3Constancy least(Vue3Constancy a, Vue3Constancy b) { return a < b ? a : b; }

static Vue3Constancy list_constancy(Vue3Context *context, const Vue3List *list, Vue3Constancy most) {
    for (uint32_t i = 0; i < list->len && most; i++) most = least(most, vue3_constancy(context, list->items[i]));
    return most;
}

static Vue3Constancy value_constancy(const Vue3Node *value) {
    if (vue3_is_call(value, HELPER_NORMALIZE_CLASS) || vue3_is_call(value, HELPER_NORMALIZE_STYLE))
        value = as_call(value)->args.items[0];
    return value->kind == VUE3_SIMPLE ? value->constancy : VUE3_NOT_CONSTANT;
}

Vue3Constancy vue3_props_constancy(Vue3Context *context, const Vue3VNode *vnode) {
    Vue3Constancy result = VUE3_CAN_STRINGIFY;
    if (!vnode->props || vnode->props->kind != VUE3_OBJECT) return result;
    const Vue3Properties *properties = &as_object(vnode->props)->properties;
    for (uint32_t i = 0; i < properties->len && result; i++) {
        const Vue3Property *property = &properties->items[i];
        if (!property->key->is_static) result = least(result, vue3_constancy(context, property->key));
        result = least(result, value_constancy(property->value));
    }
    return result;
}

static Vue3Constancy vnode_constancy(Vue3Context *context, const Vue3Element *element, Vue3VNode *vnode) {
    if (vnode->patch_flag || (vnode->is_block && !vue3_switches_namespace(element->tag))) return VUE3_NOT_CONSTANT;
    Vue3Constancy result = list_constancy(context, element->children, vue3_props_constancy(context, vnode));
    if (result > VUE3_CAN_SKIP_PATCH && vue3_has(element, VUE3_V_BIND)) {
        for (uint32_t i = 0; i < element->props.len; i++) {
            const Vue3Prop *prop = element->props.items[i];
            if (prop->kind == VUE3_V_BIND && prop->exp) result = least(result, vue3_constancy(context, prop->exp));
        }
    }
    if (!result || !vnode->is_block) return result;
    if (element->prop_kinds & ~VUE3_BIT(VUE3_ATTRIBUTE)) return VUE3_NOT_CONSTANT;
    vue3_set_block(context, vnode, false);
    return result;
}

static Vue3Constancy element_constancy(Vue3Context *context, Vue3Element *element) {
    if (!element->has_constancy && element->type == VUE3_PLAIN && element->code->kind == VUE3_VNODE)
        element->node.constancy = vnode_constancy(context, element, as_vnode(element->code));
    element->has_constancy = true;
    return element->node.constancy;
}

Vue3Constancy vue3_constancy(Vue3Context *context, Vue3Node *node) {
    switch (node->kind) {
    case VUE3_SIMPLE:
    case VUE3_REWRITTEN: return node->constancy;
    case VUE3_TEXT:
    case VUE3_COMMENT:
    case VUE3_RAW: return VUE3_CAN_STRINGIFY;
    case VUE3_ELEMENT: return element_constancy(context, as_element(node));
    case VUE3_INTERPOLATION:
    case VUE3_TEXT_CALL: return vue3_constancy(context, as_wrapper(node)->content);
    case VUE3_COMPOUND: return list_constancy(context, as_list(node), VUE3_CAN_STRINGIFY);
    default: return VUE3_NOT_CONSTANT;
    }
}
