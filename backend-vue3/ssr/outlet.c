/* Prepares the call that renders a <slot>. */
#include "backend-vue3/ssr/server.h"

static bool is_transition(const Vue3Parent *parent) {
    if (!parent || !vue3_is_element(&parent->node, VUE3_COMPONENT)) return false;
    Vue3Helper builtin = ssr_builtin(as_element(&parent->node));
    return builtin == HELPER_TRANSITION || builtin == HELPER_TRANSITION_GROUP;
}

/* A transition unwraps the fragment of an outlet that is its only element. */
static bool is_alone_in_transition(Vue3Context *context) {
    const Vue3Node *parent = &context->parent->node;
    bool in_branch = parent->kind == VUE3_BRANCH;
    if (!is_transition(in_branch ? context->grandparent : context->parent)) return false;

    /* Only the first outlet among its siblings has to count them. */
    SsrElement *owner = ssr_element(context, in_branch ? as_branch(parent)->element : as_element(parent));
    if (owner->has_entered_outlet) return false;
    owner->has_entered_outlet = true;

    const Vue3List *siblings = context->parent->children;
    uint32_t elements = 0;
    for (uint32_t i = 0; i < siblings->len; i++)
        elements += siblings->items[i] && siblings->items[i]->kind == VUE3_ELEMENT;
    return elements == 1;
}

void ssr_transform_outlet(Vue3Context *context, Vue3Element *outlet) {
    Vue3Outlet processed = vue3_process_outlet(context, outlet);
    bool is_unwrapped = is_alone_in_transition(context);
    Vue3Node *null = VUE3_RAW_CODE("null");
    Vue3Call *call = vue3_call(context, is_unwrapped ? HELPER_SSR_RENDER_SLOT_INNER : HELPER_SSR_RENDER_SLOT,
                               VUE3_NODES(VUE3_RAW_CODE("_ctx.$slots"), processed.name,
                                          processed.props ? processed.props : VUE3_RAW_CODE("{}"), null,
                                          VUE3_RAW_CODE("_push"), VUE3_RAW_CODE("_parent")));
    if (context->options.scope_id.len && context->options.slotted) {
        Buf id = buf_new(context->arena, 32);
        buf_put_json(&id, STR_CAT(context->arena, context->options.scope_id, STR("-s")));
        ssr_add_argument(context, call, vue3_raw(context, buf_str(&id)));
    } else if (context->compilation->scope_unknown && context->options.slotted) {
        ssr_add_argument(context, call, VUE3_RAW_CODE("(_ownScope && _ownScope + \"-s\")"));
    } else if (is_unwrapped) {
        ssr_add_argument(context, call, null);
    }
    if (is_unwrapped) ssr_add_argument(context, call, VUE3_RAW_CODE("true"));
    outlet->code = &call->node;
}
