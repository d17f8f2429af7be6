/* The order of the transforms. It fixes the order of helpers and cache slots, and so must stay Vue's own. */
#include "backend-vue3/assets/assets.h"
#include "backend-vue3/ssr/ssr.h"
#include "backend-vue3/transform/steps.h"
#include "backend-vue3/transform/vnode.h"

static const Problem side_effect_tag = {
    "side-effect-tag", 64, "a template cannot hold <{}>; move it to the top level of the file, or remove it", false};

static void traverse_children(Vue3Context *context, Vue3Parent *parent);

void vue3_drop_directives(Vue3Element *element, uint32_t kinds) {
    Vue3Props *props = &element->props;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < props->len; i++)
        if (!(VUE3_BIT(props->items[i]->kind) & kinds)) props->items[kept++] = props->items[i];
    props->len = kept;
    element->prop_kinds &= ~kinds;
}

/* A listener waits for v-on, which knows whether $event is in scope. */
static void process_expressions(Vue3Context *context, const Vue3Element *element) {
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE || prop->kind == VUE3_V_FOR) continue;
        bool waits = prop->arg &&
                     (prop->kind == VUE3_V_ON || (element->key_processed && STR_IS(vue3_content(prop->arg), "key")));
        if (prop->exp && !waits)
            vue3_process_expression(context, prop->exp,
                                    prop->kind == VUE3_V_SLOT ? VUE3_AS_PARAMS : VUE3_AS_EXPRESSION);
        if (prop->arg && !prop->arg->is_static) vue3_process_expression(context, prop->arg, VUE3_AS_EXPRESSION);
    }
}

static void enter_slot_template(Vue3Context *context, const Vue3Element *template, const Vue3Parent *parent) {
    /* Vue's server code drops a stray slot in silence, outside its vnode branches. Those start with a slot of ours. */
    bool from_file = context->compilation->from_file;
    bool checks = context->in_slot_branch ? !from_file && parent != context->root : from_file || !context->ssr;
    if (checks && !vue3_is_element(&parent->node, VUE3_COMPONENT))
        VEC_PUSH(context->arena, &context->stray_slots,
                 vue3_find_directive(template, VUE3_BIT(VUE3_V_SLOT), VUE3_EVEN_EMPTY));
    const Vue3Prop *v_for = vue3_find_directive(template, VUE3_BIT(VUE3_V_FOR), VUE3_WITH_VALUE);
    if (!v_for || !v_for->loop || !context->options.prefix_identifiers) return;
    vue3_process_loop(context, v_for->loop);
    vue3_declare_loop(context, v_for->loop);
}

/* Returns false if the element is to be dropped. */
static bool enter_vnode_element(Vue3Context *context, Vue3Element *element, const Vue3Parent *parent) {
    bool is_plain = element->type == VUE3_PLAIN;
    if (element->type == VUE3_SLOT_OUTLET) vue3_transform_outlet(context, element);
    if (is_plain && !context->in_slot_branch && (STR_IS(element->tag, "script") || STR_IS(element->tag, "style"))) {
        if (!context->options.production)
            REPORT(context->compilation, &side_effect_tag, element->node.span, element->tag);
        return false;
    }
    vue3_transform_style(context, element);
    if (is_plain && !context->options.production && vue3_is_element(&parent->node, VUE3_PLAIN))
        vue3_check_nesting(context, as_element(&parent->node), element);
    return true;
}

static void traverse_content(Vue3Context *context, Vue3Element *element) {
    bool takes_slot = element->type == VUE3_COMPONENT || element->type == VUE3_TEMPLATE;
    const Vue3Prop *slot = takes_slot ? vue3_find_directive(element, VUE3_BIT(VUE3_V_SLOT), VUE3_WITH_VALUE) : NULL;
    uint32_t mark = vue3_scope_mark(context);
    if (slot) {
        vue3_scope_declare_params(context, slot->exp);
        context->slot_depth++;
    }
    if (element->children->len) traverse_children(context, &element->parent);
    if (element->children->len && !context->ssr) {
        if (element->type == VUE3_COMPONENT && vue3_builtin_component(element->tag) == HELPER_TRANSITION)
            vue3_transform_transition(context, element);
        vue3_transform_text(context, &element->parent);
    }
    if (slot) {
        vue3_scope_restore(context, mark);
        context->slot_depth--;
    }
}

/* What is left to do once no v-if or v-for wraps the element. */
static void visit_bare_element(Vue3Context *context, Vue3Element *element, Vue3Siblings *siblings) {
    uint32_t mark = vue3_scope_mark(context);
    bool is_slot = vue3_is_slot_template(&element->node);
    if (is_slot) enter_slot_template(context, element, siblings->parent);
    if (context->options.prefix_identifiers && element->prop_kinds & ~VUE3_BIT(VUE3_ATTRIBUTE))
        process_expressions(context, element);

    if (context->ssr) {
        vue3_ssr_enter(context, &element->node);
    } else if (!enter_vnode_element(context, element, siblings->parent)) {
        *vue3_current_child(siblings) = NULL;
        return;
    }
    if (context->options.assets) vue3_transform_assets(context, element);

    traverse_content(context, element);

    if (context->ssr)
        vue3_ssr_exit(context, element);
    else if (element->type == VUE3_PLAIN || element->type == VUE3_COMPONENT)
        vue3_transform_element(context, element);
    if (is_slot) vue3_scope_restore(context, mark);
}

/* v-if and v-for each put the element inside a node of their own and visit it again from there. */
static void visit_element(Vue3Context *context, Vue3Element *element, Vue3Siblings *siblings) {
    if (element->has_valueless_bind) vue3_expand_bind_shorthands(context, element);
    bool can_wrap = !vue3_is_slot_template(&element->node);
    bool once = vue3_has(element, VUE3_V_ONCE) && vue3_enter_once(context, element);
    bool memo = false;
    if (!(can_wrap && (element->prop_kinds & VUE3_BRANCH_BITS) && vue3_transform_if(context, element, siblings))) {
        memo = vue3_has(element, VUE3_V_MEMO) && vue3_enter_memo(context, element);
        if (!(can_wrap && vue3_has(element, VUE3_V_FOR) && vue3_transform_for(context, element, siblings)))
            visit_bare_element(context, element, siblings);
    }
    /* As in Vue, a node that left the list gets no exit steps: after `v-else v-once`, no handler is cached. */
    Vue3Node *wrapper = *vue3_current_child(siblings);
    if (!wrapper) return;
    if (memo) vue3_exit_memo(context, element, as_parent(wrapper));
    if (once) vue3_exit_once(context, as_parent(wrapper));
}

static void visit_leaf(Vue3Context *context, Vue3Node *node) {
    if (node->kind == VUE3_INTERPOLATION)
        vue3_process_expression(context, as_wrapper(node)->content, VUE3_AS_EXPRESSION);
    if (context->ssr)
        vue3_ssr_enter(context, node);
    else if (node->kind == VUE3_INTERPOLATION)
        vue3_use(context, HELPER_TO_DISPLAY_STRING);
    else if (node->kind == VUE3_COMMENT)
        vue3_use(context, HELPER_CREATE_COMMENT);
}

static void traverse_children(Vue3Context *context, Vue3Parent *parent) {
    Vue3List *children = parent->children;
    Vue3Siblings siblings = {.parent = parent};
    for (uint32_t i = 0; i < children->len; i++) {
        Vue3Node *child = children->items[i];
        children->items[i] = NULL;
        children->items[siblings.kept] = child;
        context->grandparent = context->parent;
        context->parent = parent;
        if (child->kind == VUE3_ELEMENT)
            visit_element(context, as_element(child), &siblings);
        else
            visit_leaf(context, child);
        if (children->items[siblings.kept]) siblings.kept++;
    }
    children->len = siblings.kept;
}

void vue3_traverse_block(Vue3Context *context, Vue3Parent *block) {
    if (context->ssr) vue3_ssr_enter(context, &block->node);
    traverse_children(context, block);
    if (!context->ssr) vue3_transform_text(context, block);
}

void vue3_traverse(Vue3Context *context) {
    vue3_traverse_block(context, context->root);
    /* Vue crashes on these, unless another error has dropped them. So they wait until they are all that is wrong. */
    if (context->compilation->errors.len || context->in_slot_branch) return;
    for (uint32_t i = 0; i < context->stray_slots.len; i++)
        report(context->compilation, &vue3_misplaced_slot, context->stray_slots.items[i]->span);
}

void vue3_finish_root(Vue3Context *context) {
    Vue3Parent *root = context->root;
    if (root->children->len > 1) {
        int flags = PATCH_STABLE_FRAGMENT | vue3_dev_root_flag(context, root->children);
        root->code = &vue3_fragment(context, NULL, &root->children->node, flags, SPAN_NONE)->node;
    } else if (root->children->len) {
        root->code = root->children->items[0];
        Vue3Node *code = root->code->kind == VUE3_ELEMENT ? as_element(root->code)->code : NULL;
        if (code && code->kind == VUE3_VNODE) vue3_make_block(context, as_vnode(code));
        if (code && !vue3_is_element(root->code, VUE3_SLOT_OUTLET)) root->code = code;
    }
}
