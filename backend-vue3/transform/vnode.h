/* The calls that create vnodes, and the helpers that each kind of call needs. */
#ifndef DUOVUE_BACKEND_VUE3_TRANSFORM_VNODE_H
#define DUOVUE_BACKEND_VUE3_TRANSFORM_VNODE_H

#include "backend-vue3/nodes.h"

static inline Vue3Helper vue3_vnode_helper(const Vue3Context *context, bool is_block, bool is_component) {
    if (context->options.in_ssr || is_component) return is_block ? HELPER_CREATE_BLOCK : HELPER_CREATE_VNODE;
    return is_block ? HELPER_CREATE_ELEMENT_BLOCK : HELPER_CREATE_ELEMENT_VNODE;
}

static inline void vue3_use_vnode_helpers(Vue3Context *context, bool is_block, bool is_component) {
    if (is_block) vue3_use(context, HELPER_OPEN_BLOCK);
    vue3_use(context, vue3_vnode_helper(context, is_block, is_component));
}

/* Such an element is a block, so that updates inside it get its namespace. */
static inline bool vue3_switches_namespace(Str tag) {
    return STR_IS(tag, "svg") || STR_IS(tag, "math") || STR_IS(tag, "foreignObject");
}

void vue3_drop_vnode_helpers(Vue3Context *context, bool is_block, bool is_component);
/* Makes it a block or not, and trades its helpers to match. */
void vue3_set_block(Vue3Context *context, Vue3VNode *vnode, bool is_block);

static inline void vue3_make_block(Vue3Context *context, Vue3VNode *vnode) {
    if (!vnode->is_block) vue3_set_block(context, vnode, true);
}

/* A Fragment block. `key` may be null. */
Vue3VNode *vue3_fragment(Vue3Context *context, const Vue3Property *key, Vue3Node *children, int patch_flag, Span span);
/* The one node that is not a comment, or NULL. */
Vue3Node *vue3_only_child(const Vue3List *children);
/* In development, marks a fragment that only comments keep from being a single root. */
int vue3_dev_root_flag(const Vue3Context *context, const Vue3List *children);

/* Gives an element's code a key, unless it has one. */
void vue3_inject_key(Vue3Context *context, Vue3Node *code, Vue3Property key);

#endif
