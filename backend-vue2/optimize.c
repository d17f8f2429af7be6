/* Finds the subtrees that render the same every time. The largest are rendered once, by functions of
 * their own. */
#include "backend-vue2/passes.h"

/* Whether it has nothing but attributes, classes and styles, all as text. */
static bool is_inert(const Vue2Element *element) {
    if (!element->reserved || element->has_bindings || element->namespace || element->forbidden) return false;
    if (element->loop || element->branches.len || element->alternative || element->once) return false;
    if (element->slots || element->inline_template || element->dom_props.len) return false;
    if (element->tag_id == VUE2_TAG_TEMPLATE && !element->verbatim) return false;
    return !element->key && !element->ref && !element->component && !element->class_binding && !element->style_binding;
}

static void mark_roots(Vue2Element *element, bool in_loop) {
    const Vue2NodeVec *children = &element->children;
    if (element->root_marked) return;
    element->root_marked = true;
    if (element->node.is_static || element->once) element->static_in_for = in_loop;
    /* An element with one text costs less to make again than to keep. */
    element->static_root =
        element->node.is_static && (children->len > 1 || (children->len && children->items[0]->type != VUE2_TEXT));
    if (element->static_root) return;

    for (uint32_t i = 0; i < children->len; i++) {
        Vue2Element *child = vue2_element(children->items[i]);
        if (child) mark_roots(child, in_loop || vue2_loops(element));
    }
    for (uint32_t i = 1; i < element->branches.len; i++) mark_roots(element->branches.items[i].element, in_loop);
}

/* `repeated`: only <template> elements stand between the node and a <template v-for>. */
static bool mark_static(Vue2Node *node, bool repeated, bool in_loop) {
    node->marked = true;
    Vue2Element *element = vue2_element(node);
    if (!element) return node->is_static = node->type == VUE2_TEXT;

    bool is_static = element->pre || (!repeated && is_inert(element));
    /* A component may change the nodes that it is given. */
    if (element->reserved || element->tag_id == VUE2_TAG_SLOT || vue2_attribute(element, VUE2_ATTR_INLINE_TEMPLATE)) {
        bool loops = vue2_loops(element), repeats = element->tag_id == VUE2_TAG_TEMPLATE && (repeated || loops);
        for (uint32_t i = 0; i < element->children.len; i++)
            is_static &= mark_static(element->children.items[i], repeats, in_loop || loops);
        for (uint32_t i = 1; i < element->branches.len; i++)
            is_static &= mark_static(&element->branches.items[i].element->node, repeated, in_loop);
    }
    /* No ancestor can be static now, so the roots inside are found while their nodes are in the cache. */
    if (!is_static) mark_roots(element, in_loop);
    return node->is_static = is_static;
}

void vue2_optimize(Vue2Element *root) {
    mark_static(&root->node, false, false);
    mark_roots(root, false);
}
