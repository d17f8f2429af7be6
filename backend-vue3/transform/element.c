/* The vnode call of a plain element or a component. */
#include "backend-vue3/transform/steps.h"
#include "backend-vue3/transform/vnode.h"

static const Problem keep_alive_children = {"keep-alive-children", 47, "<KeepAlive> takes one child; remove the others",
                                            false};

static Vue3Node *make_slot(Vue3Context *context, void *user, Vue3Node *params, Vue3Prop *v_for, Vue3List *children,
                           Span span) {
    (void)user;
    (void)v_for;
    Vue3Function *slot =
        vue3_function(context, params, &children->node, children->len ? children->items[0]->span : span);
    slot->is_slot = true;
    return &slot->node;
}

static void add_props(Vue3Context *context, Vue3VNode *vnode, unsigned flags) {
    Vue3BuiltProps built = vue3_build_props(context, vnode->element, vnode->element->props, flags);
    vnode->props = built.props;
    vnode->dynamic_props = built.dynamic_props;
    vnode->patch_flag = (int16_t)built.patch_flag;
    vnode->is_block |= built.wants_block;
    vnode->requires_block |= built.requires_block;
    vnode->needs_patch = built.needs_patch;
    if (built.directives.len) vnode->directives = vue3_empty_array(context);
    for (uint32_t i = 0; i < built.directives.len; i++)
        VEC_PUSH(context->arena, vnode->directives, &vue3_directive_args(context, built.directives.items[i])->node);
}

static void add_children(Vue3Context *context, Vue3VNode *vnode, Vue3Helper builtin) {
    Vue3List *children = vnode->element->children;
    if (builtin == HELPER_KEEP_ALIVE) {
        vnode->is_block = true;
        vnode->patch_flag |= PATCH_DYNAMIC_SLOTS;
        if (children->len > 1 && !context->options.production)
            report(context->compilation, &keep_alive_children, vue3_children_span(children));
    }
    /* The runtime handles those two itself, and wants their children as they are. */
    if (vnode->is_component && builtin != HELPER_TELEPORT && builtin != HELPER_KEEP_ALIVE) {
        bool is_dynamic = false;
        vnode->children = vue3_build_slots(context, vnode->element, make_slot, NULL, &is_dynamic);
        if (is_dynamic) vnode->patch_flag |= PATCH_DYNAMIC_SLOTS;
        return;
    }
    Vue3Node *first = children->items[0];
    bool is_text = children->len == 1 &&
                   (first->kind == VUE3_TEXT || first->kind == VUE3_INTERPOLATION || first->kind == VUE3_COMPOUND);
    vnode->children = is_text ? first : &children->node;
    if (is_text && !vue3_constancy(context, first)) vnode->patch_flag |= PATCH_TEXT;
}

void vue3_transform_element(Vue3Context *context, Vue3Element *element) {
    Vue3VNode *vnode = VUE3_NEW(context, Vue3VNode, VUE3_VNODE, element->node.span);
    vnode->element = element;
    Vue3Helper builtin = HELPER_NONE;
    unsigned flags = 0;
    if (element->type == VUE3_COMPONENT) {
        vnode->is_component = true;
        vnode->tag = vue3_resolve_component(context, element);
        bool is_dynamic = vnode->tag->kind == VUE3_CALL;
        if (vnode->tag->kind == VUE3_HELPER) builtin = as_call(vnode->tag)->helper;
        flags = VUE3_PROPS_OF_COMPONENT | (is_dynamic ? VUE3_PROPS_OF_DYNAMIC_COMPONENT : 0);
        vnode->is_block = is_dynamic || builtin == HELPER_TELEPORT || builtin == HELPER_SUSPENSE;
    } else {
        vnode->is_block = vnode->requires_block = vue3_switches_namespace(element->tag);
    }

    if (element->props.len) add_props(context, vnode, flags);
    if (element->children->len) add_children(context, vnode, builtin);
    if (vnode->patch_flag & ~PATCH_NEED_HYDRATION) vnode->needs_patch = false;
    vue3_use_vnode_helpers(context, vnode->is_block, vnode->is_component);
    if (vnode->directives) vue3_use(context, HELPER_WITH_DIRECTIVES);
    element->code = &vnode->node;
}
