/* One pass finds the static subtrees, and one of two strategies keeps them: a slot of the instance's `_cache`, as
 * in Vue 3.5, or a module-level constant, as in Vue 3.4. Constant props of other elements become constants under
 * both. */
#include "backend-vue3/hoist/hoist.h"

#include "backend-vue3/stringify/stringify.h"
#include "backend-vue3/transform/transform.h"
#include "backend-vue3/transform/vnode.h"

/* A run of static siblings this large is cheaper to create from markup. */
enum { MARKUP_NODES = 20, MARKUP_ELEMENTS_WITH_PROPS = 5 };

static Vue3Node **code_of(Vue3Node *node) {
    return node->kind == VUE3_TEXT_CALL ? &as_wrapper(node)->code : &as_parent(node)->code;
}

static Vue3VNode *vnode_of(const Vue3Node *node) {
    const Vue3Node *code = node && node->kind == VUE3_ELEMENT ? as_element(node)->code : NULL;
    return code && code->kind == VUE3_VNODE ? as_vnode(code) : NULL;
}

/* ---- Single children ---- */

static void hoist_props(Vue3Context *context, Vue3VNode *vnode) {
    int flag = vnode->patch_flag;
    bool props_unpatched = !flag || flag == PATCH_NEED_PATCH || flag == PATCH_TEXT;
    if (vnode->props && props_unpatched && vue3_props_constancy(context, vnode) >= VUE3_CAN_CACHE)
        vnode->props = vue3_hoist(context, vnode->props);
    if (vnode->dynamic_props) vnode->dynamic_props = vue3_hoist(context, vnode->dynamic_props);
}

static bool take_element(Vue3Context *context, Vue3Element *element, bool must_stay) {
    Vue3VNode *vnode = vnode_of(&element->node);
    if (!vnode) return false;
    Vue3Constancy constancy = must_stay ? VUE3_NOT_CONSTANT : vue3_constancy(context, &element->node);
    if (!constancy) hoist_props(context, vnode);
    if (constancy < VUE3_CAN_CACHE) return false;
    vnode->patch_flag = PATCH_HOISTED;
    if (context->options.hoist_to_module) element->code = vue3_hoist(context, element->code);
    return true;
}

static bool take_text(Vue3Context *context, Vue3Wrapper *text) {
    if (context->options.hoist_to_module || vue3_constancy(context, text->content) < VUE3_CAN_CACHE) return false;
    Vue3Nodes *args = &as_call(text->code)->args;
    Vue3Node *flag = context->options.production ? VUE3_RAW_CODE("-1") : VUE3_RAW_CODE("-1 /* CACHED */");
    *args = (Vue3Nodes){vue3_copy_nodes(context, VUE3_NODES(text->content, flag)), 2, 2};
    return true;
}

/* ---- Runs of children ---- */

/* The first node of the run stands for all of it from here on. */
static void replace_run(Vue3Context *context, Vue3Node **run, uint32_t count, Vue3Node *markup) {
    if (!context->options.hoist_to_module) {
        *code_of(run[0]) = markup;
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        context->hoists.items[((Vue3HoistReference *)*code_of(run[i]))->index] = i ? NULL : markup;
}

static void stringify_runs(Vue3Context *context, Vue3List *children) {
    Vue3Node **items = children->items;
    uint32_t kept = 0;
    for (uint32_t start = 0; start < children->len;) {
        Vue3StaticSize size = {0};
        uint32_t end = start;
        while (end < children->len && items[end]->is_hoisted && vue3_measure_static(context, items[end], &size)) end++;
        bool is_large = size.nodes >= MARKUP_NODES || size.elements_with_props >= MARKUP_ELEMENTS_WITH_PROPS;
        Vue3Node *markup = is_large ? vue3_stringify(context, items + start, end - start) : NULL;
        if (markup) {
            replace_run(context, items + start, end - start, markup);
            items[kept++] = items[start];
            start = end;
        }
        /* What ended the run goes along, so that it is not measured twice. */
        while (start <= end && start < children->len) items[kept++] = items[start++];
    }
    children->len = kept;
}

/* ---- Whole lists of children ---- */

static Vue3Node **element_children(const Vue3Node *node) {
    Vue3VNode *vnode = vue3_is_element(node, VUE3_PLAIN) ? vnode_of(node) : NULL;
    return vnode && vnode->children && vnode->children->kind == VUE3_ARRAY ? &vnode->children : NULL;
}

static const Vue3Object *fixed_slots(const Vue3Node *node) {
    const Vue3VNode *vnode = vnode_of(node);
    return vnode && vnode->children && vnode->children->kind == VUE3_OBJECT ? as_object(vnode->children) : NULL;
}

static Vue3Node **slot_children(const Vue3Node *node, const Vue3Node *parent) {
    if (vue3_is_element(node, VUE3_TEMPLATE)) {
        Vue3Function *slot = as_element(node)->slot;
        return slot && fixed_slots(parent) ? &slot->returns : NULL;
    }
    const Vue3Object *slots = fixed_slots(node);
    const Vue3Property *only = slots ? &slots->properties.items[0] : NULL;
    bool is_default = only && only->key->kind == VUE3_SIMPLE && STR_IS(vue3_content(only->key), "default");
    return is_default ? &as_function(only->value)->returns : NULL;
}

static void keep_in_module(Vue3Context *context, const Vue3Parent *node) {
    Vue3Node **list = element_children(&node->node);
    if (!list) return;
    *list = vue3_hoist(context, *list);
    /* A hot reload mounts the same vnodes again, and mounting writes to the array. */
    if (context->options.hmr)
        as_expression(*list)->content = STR_CAT(context->arena, STR("[..."), vue3_content(*list), STR("]"));
}

static void keep_in_cache(Vue3Context *context, const Vue3Parent *node, const Vue3Node *parent, bool all_static) {
    Vue3Node **list = all_static ? element_children(&node->node) : NULL;
    if (all_static && !list) list = slot_children(&node->node, parent);
    if (list) {
        Vue3Cache *cache = vue3_cache(context, *list);
        cache->is_spread = true;
        *list = &cache->node;
        return;
    }
    for (uint32_t i = 0; i < node->children->len; i++) {
        Vue3Node *child = node->children->items[i];
        if (child->is_hoisted) *code_of(child) = &vue3_cache(context, *code_of(child))->node;
    }
}

/* ---- The pass ---- */

static void walk(Vue3Context *context, const Vue3Parent *node, const Vue3Node *parent, bool children_stay);

/* The only child of a branch or a loop is its block, and takes its key. */
static void walk_block(Vue3Context *context, const Vue3Parent *block) {
    walk(context, block, NULL, block->children->len == 1);
}

static void walk_into(Vue3Context *context, const Vue3Node *child, const Vue3Node *parent) {
    if (child->kind == VUE3_ELEMENT) {
        bool is_component = as_element(child)->type == VUE3_COMPONENT;
        context->slot_depth += is_component;
        walk(context, as_parent(child), parent, false);
        context->slot_depth -= is_component;
    } else if (child->kind == VUE3_FOR) {
        walk_block(context, as_parent(child));
    } else if (child->kind == VUE3_IF) {
        const Vue3List *branches = as_if(child)->children;
        for (uint32_t i = 0; i < branches->len; i++) walk_block(context, as_parent(branches->items[i]));
    }
}

static void walk(Vue3Context *context, const Vue3Parent *node, const Vue3Node *parent, bool children_stay) {
    Vue3List *children = node->children;
    uint32_t taken = 0;
    for (uint32_t i = 0; i < children->len; i++) {
        Vue3Node *child = children->items[i];
        if (vue3_is_element(child, VUE3_PLAIN))
            child->is_hoisted = take_element(context, as_element(child), children_stay);
        else if (child->kind == VUE3_TEXT_CALL && !children_stay)
            child->is_hoisted = take_text(context, as_wrapper(child));
        if (child->is_hoisted)
            taken++;
        else
            walk_into(context, child, &node->node);
    }
    bool all_static = taken == children->len;
    if (!taken && !all_static) return;
    /* A slot's owner may inspect or clone its vnodes, so they stay vnodes. */
    if (taken && !context->slot_depth && context->options.stringify_static) stringify_runs(context, children);
    if (!context->options.hoist_to_module)
        keep_in_cache(context, node, parent, all_static);
    else if (all_static)
        keep_in_module(context, node);
}

void vue3_hoist_static(Vue3Context *context) {
    /* A single root element may receive attributes from the parent component. Vue 3.4 does not look past comments. */
    const Vue3List *children = context->root->children;
    const Vue3Node *only = context->options.hoist_to_module && children->len != 1 ? NULL : vue3_only_child(children);
    walk(context, context->root, NULL, only && only->kind == VUE3_ELEMENT && !vue3_is_element(only, VUE3_SLOT_OUTLET));
}
