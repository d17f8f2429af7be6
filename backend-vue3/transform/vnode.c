#include "backend-vue3/transform/vnode.h"

void vue3_drop_vnode_helpers(Vue3Context *context, bool is_block, bool is_component) {
    if (is_block) vue3_helpers_remove(&context->helpers, HELPER_OPEN_BLOCK);
    vue3_helpers_remove(&context->helpers, vue3_vnode_helper(context, is_block, is_component));
}

void vue3_set_block(Vue3Context *context, Vue3VNode *vnode, bool is_block) {
    if (vnode->is_block != is_block) vue3_drop_vnode_helpers(context, vnode->is_block, vnode->is_component);
    vnode->is_block = is_block;
    vue3_use_vnode_helpers(context, is_block, vnode->is_component);
}

Vue3VNode *vue3_fragment(Vue3Context *context, const Vue3Property *key, Vue3Node *children, int patch_flag, Span span) {
    Vue3VNode *fragment = VUE3_NEW(context, Vue3VNode, VUE3_VNODE, span);
    fragment->tag = vue3_helper_node(context, vue3_use(context, HELPER_FRAGMENT));
    fragment->props = key ? &vue3_object(context, key, 1)->node : NULL;
    fragment->children = children;
    fragment->patch_flag = (int16_t)patch_flag;
    fragment->is_block = true;
    vue3_use_vnode_helpers(context, true, false);
    return fragment;
}

Vue3Node *vue3_only_child(const Vue3List *children) {
    Vue3Node *only = NULL;
    for (uint32_t i = 0; i < children->len; i++) {
        if (children->items[i]->kind == VUE3_COMMENT) continue;
        if (only) return NULL;
        only = children->items[i];
    }
    return only;
}

int vue3_dev_root_flag(const Vue3Context *context, const Vue3List *children) {
    return !context->options.production && vue3_only_child(children) ? PATCH_DEV_ROOT_FRAGMENT : 0;
}

static bool is_normalizer(const Vue3Node *node) {
    return vue3_is_call(node, HELPER_NORMALIZE_PROPS) || vue3_is_call(node, HELPER_GUARD_REACTIVE_PROPS);
}

static bool has_key(const Vue3Node *props) {
    if (props->kind != VUE3_OBJECT) return false;
    const Vue3Properties *properties = &as_object(props)->properties;
    for (uint32_t i = 0; i < properties->len; i++) {
        const Vue3Node *key = properties->items[i].key;
        if (key->kind == VUE3_SIMPLE && STR_IS(vue3_content(key), "key")) return true;
    }
    return false;
}

/* renderSlot takes the key as its sixth argument, so that the slot does not receive it as a prop. */
static void inject_outlet_key(Vue3Context *context, Vue3Call *call, Vue3Node *key) {
    enum { PROPS = 2, KEY = 5 };
    if (call->args.len > PROPS) {
        const Vue3Node *props = call->args.items[PROPS];
        while (is_normalizer(props)) props = as_call(props)->args.items[0];
        if (has_key(props)) return;
    }
    while (call->args.len <= KEY)
        VEC_PUSH(context->arena, &call->args,
                 vue3_raw(context, call->args.len == PROPS ? STR("{}") : STR("undefined")));
    call->args.items[KEY] = key;
}

static void inject_vnode_key(Vue3Context *context, Vue3VNode *vnode, Vue3Property key) {
    /* The merged object is a new one, so a guardReactiveProps around the old one goes. */
    Vue3Node **place =
        vue3_is_call(vnode->props, HELPER_NORMALIZE_PROPS) ? &as_call(vnode->props)->args.items[0] : &vnode->props;
    Vue3Node *props = is_normalizer(*place) ? as_call(*place)->args.items[0] : *place;
    bool is_merge = vue3_is_call(props, HELPER_MERGE_PROPS);
    Vue3Node *first = is_merge ? as_call(props)->args.items[0] : props;
    if (first && first->kind == VUE3_OBJECT) {
        if (!has_key(first)) VEC_INSERT(context->arena, &as_object(first)->properties, 0, key);
        return;
    }
    Vue3Node *object = &vue3_object(context, &key, 1)->node;
    if (is_merge)
        VEC_INSERT(context->arena, &as_call(props)->args, 0, object);
    else
        *place = props ? VUE3_CALL_OF(context, HELPER_MERGE_PROPS, object, props) : object;
}

void vue3_inject_key(Vue3Context *context, Vue3Node *code, Vue3Property key) {
    if (code && code->kind == VUE3_CACHE) code = as_cache(code)->value;
    if (!code) return;
    if (code->kind == VUE3_VNODE) inject_vnode_key(context, as_vnode(code), key);
    if (code->kind == VUE3_CALL) inject_outlet_key(context, as_call(code), key.value);
}
