/* Prepares the call that renders a component, and what the built-in ones need. */
#include "backend-vue3/ssr/server.h"

typedef struct {
    SsrElement *prepared;
    Vue3Nodes vnode_branches;
} SlotOwner;

void ssr_enter_component(Vue3Context *context, Vue3Element *element) {
    SsrElement *prepared = ssr_element(context, element);
    prepared->component = vue3_resolve_component(context, element);
    if (!ssr_builtin(element) && element->children->len) prepared->untransformed = ssr_copy_component(context, element);
}

static Vue3Function *add_slot(Vue3Context *context, SlotOwner *owner, Vue3List *children, Span span) {
    Vue3Function *function = vue3_function(context, NULL, NULL, span);
    function->newline = true;
    uint32_t index = owner->prepared->slots.len;
    Vue3Node *vnode_branch = index < owner->vnode_branches.len ? owner->vnode_branches.items[index] : NULL;
    VEC_PUSH(context->arena, &owner->prepared->slots, (SsrSlot){function, children, vnode_branch});
    return function;
}

static Vue3Node *make_slot(Vue3Context *context, void *owner, Vue3Node *params, Vue3Prop *v_for, Vue3List *children,
                           Span span) {
    (void)v_for;
    Vue3Function *function = add_slot(context, owner, children, span);
    Str slot_props = params && vue3_content(params).len ? vue3_content(params) : STR("_");
    Vue3List *names = VUE3_ARRAY_OF(context, vue3_raw(context, slot_props), VUE3_RAW_CODE("_push"),
                                    VUE3_RAW_CODE("_parent"), VUE3_RAW_CODE("_scopeId"));
    function->params = &names->node;
    function->is_slot = true;
    return &function->node;
}

static Vue3Node *make_suspense_slot(Vue3Context *context, void *owner, Vue3Node *params, Vue3Prop *v_for,
                                    Vue3List *children, Span span) {
    (void)params;
    (void)v_for;
    return &add_slot(context, owner, children, span)->node;
}

/* With a `tag`, it renders an element that takes its other props. */
static void exit_transition_group(Vue3Context *context, Vue3Element *element) {
    const Vue3Prop *tag = vue3_find_prop(element, STR("tag"), VUE3_WITH_VALUE);
    if (!tag) return;
    Vue3Props others = {0};
    for (uint32_t i = 0; i < element->props.len; i++)
        if (element->props.items[i] != tag) VEC_PUSH(context->arena, &others, element->props.items[i]);
    Vue3BuiltProps built = vue3_build_props(context, element, others, VUE3_PROPS_OF_COMPONENT | VUE3_PROPS_AS_MARKUP);
    if (!built.props && !built.directives.len) return;
    Vue3Call *call = ssr_open_call(context, HELPER_SSR_RENDER_ATTRS);
    element->code = ssr_add_argument(context, call, ssr_merge_props(context, &built));
}

static void exit_user_component(Vue3Context *context, Vue3Element *element, SlotOwner *owner) {
    Vue3Node *component = owner->prepared->component;
    bool is_dynamic = component->kind == VUE3_CALL;
    if (owner->prepared->untransformed)
        owner->vnode_branches = ssr_vnode_branches(context, owner->prepared->untransformed);

    unsigned flags = VUE3_PROPS_OF_COMPONENT | (is_dynamic ? VUE3_PROPS_OF_DYNAMIC_COMPONENT : 0);
    Vue3BuiltProps built = vue3_build_props(context, element, element->props, flags);
    Vue3Node *props = ssr_merge_props(context, &built);
    if (!props) props = VUE3_RAW_CODE("null");
    Vue3Node *slots =
        element->children->len ? vue3_build_slots(context, element, make_slot, owner, NULL) : VUE3_RAW_CODE("null");
    Vue3Node *parent = VUE3_RAW_CODE("_parent");
    if (!is_dynamic) {
        element->code = VUE3_CALL_OF(context, HELPER_SSR_RENDER_COMPONENT, component, props, slots, parent);
        return;
    }
    Vue3Node *vnode = VUE3_CALL_OF(context, HELPER_CREATE_VNODE, component, props, slots);
    element->code = VUE3_CALL_OF(context, HELPER_SSR_RENDER_VNODE, VUE3_RAW_CODE("_push"), vnode, parent);
}

void ssr_exit_component(Vue3Context *context, Vue3Element *element) {
    SlotOwner owner = {.prepared = element->ssr};
    Vue3Helper builtin = ssr_builtin(element);
    if (!builtin)
        exit_user_component(context, element, &owner);
    else if (builtin == HELPER_TRANSITION_GROUP)
        exit_transition_group(context, element);
    else if (builtin == HELPER_SUSPENSE && element->children->len)
        element->code = vue3_build_slots(context, element, make_suspense_slot, &owner, NULL);
}
