/* On the server, a component's root elements render what the runtime would add to them in a browser. */
#include "backend-vue3/ssr/server.h"

static void bind_object(Vue3Context *context, Vue3Element *element, Str name) {
    Vue3Prop *prop = ARENA_NEW(context->arena, Vue3Prop);
    prop->kind = VUE3_V_BIND;
    prop->span = prop->name_span = prop->value_span = SPAN_NONE;
    prop->name = STR("bind");
    prop->exp = vue3_code(context, name, SPAN_NONE, VUE3_NOT_CONSTANT);
    vue3_add_prop(context, element, prop);
}

static bool renders_a_tag(const Vue3Node *node) {
    return vue3_is_element(node, VUE3_PLAIN) || vue3_is_element(node, VUE3_COMPONENT);
}

/* The one child that is neither a comment nor white space, or NULL. */
static Vue3Node *only_child(const Vue3List *children) {
    Vue3Node *only = NULL;
    for (uint32_t i = 0; i < children->len; i++) {
        if (vue3_is_comment_or_whitespace(children->items[i])) continue;
        if (only) return NULL;
        only = children->items[i];
    }
    return only;
}

static void add_attrs(Vue3Context *context, Vue3Node *node) {
    if (renders_a_tag(node) && !vue3_find_directive(as_element(node), VUE3_BIT(VUE3_V_FOR), VUE3_WITH_VALUE))
        bind_object(context, as_element(node), STR("_attrs"));
}

/* As in Vue, a comment before the only child keeps the attributes from it. */
static void add_attrs_inside(Vue3Context *context, const Vue3List *children) {
    if (only_child(children)) add_attrs(context, children->items[0]);
}

static void add_attrs_to_root(Vue3Context *context, Vue3Element *element) {
    Vue3Helper builtin = element->type == VUE3_COMPONENT ? vue3_builtin_component(element->tag) : HELPER_NONE;
    if (builtin == HELPER_TRANSITION || builtin == HELPER_KEEP_ALIVE)
        add_attrs_inside(context, element->children);
    else
        add_attrs(context, &element->node);
}

/* Vue goes by the look of a directive's name here. */
static bool seems_to_continue_chain(const Vue3Element *element) {
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind != VUE3_ATTRIBUTE && str_find(prop->name, STR("else"), 0) != STR_NOT_FOUND) return true;
    }
    return false;
}

static bool is_one_chain(const Vue3List *children) {
    bool is_first = true;
    for (uint32_t i = 0; i < children->len; i++) {
        const Vue3Node *child = children->items[i];
        if (vue3_is_comment_or_whitespace(child)) continue;
        if (child->kind != VUE3_ELEMENT) return false;
        const Vue3Element *element = as_element(child);
        const Vue3Prop *branch = vue3_find_directive(element, VUE3_BRANCH_BITS, VUE3_EVEN_EMPTY);
        bool opens_chain = branch && branch->kind == VUE3_V_IF;
        if (is_first ? !vue3_has(element, VUE3_V_IF) : opens_chain || !seems_to_continue_chain(element)) return false;
        is_first = false;
    }
    return true;
}

/* A v-if that follows an else on one element hides the chain from the branches before it. */
static void mark_root_branches(Vue3Context *context, const Vue3List *children) {
    for (uint32_t i = children->len; i-- > 0;) {
        if (children->items[i]->kind != VUE3_ELEMENT) continue;
        Vue3Element *element = as_element(children->items[i]);
        ssr_element(context, element)->is_root_branch = true;
        if (vue3_has(element, VUE3_V_IF)) return;
    }
}

static bool has_css_vars(const Vue3Context *context) { return context->compilation->options->vue3.ssr_css_vars.len; }

void ssr_enter_root(Vue3Context *context) {
    vue3_scope_declare(context, STR("_attrs"));
    if (has_css_vars(context)) vue3_scope_declare(context, STR("_cssVars"));

    const Vue3List *children = context->root->children;
    Vue3Node *only = only_child(children);
    if (is_one_chain(children)) {
        mark_root_branches(context, children);
    } else if (only && only->kind == VUE3_ELEMENT && !vue3_has(as_element(only), VUE3_V_FOR)) {
        add_attrs_to_root(context, as_element(only));
    }
}

static void add_css_vars(Vue3Context *context, Vue3Node *node);

static void add_css_vars_inside(Vue3Context *context, const Vue3List *children) {
    for (uint32_t i = 0; i < children->len; i++) add_css_vars(context, children->items[i]);
}

static void add_css_vars(Vue3Context *context, Vue3Node *node) {
    if (node->kind != VUE3_ELEMENT || as_element(node)->type == VUE3_SLOT_OUTLET) return;
    Vue3Element *element = as_element(node);
    Vue3Helper builtin = vue3_builtin_component(element->tag);
    if (element->type == VUE3_TEMPLATE || (builtin && builtin != HELPER_TRANSITION_GROUP))
        add_css_vars_inside(context, element->children);
    else
        bind_object(context, element, STR("_cssVars"));
}

void ssr_enter_root_child(Vue3Context *context, Vue3Node *node) {
    if (node->kind == VUE3_BRANCH && ssr_element(context, as_branch(node)->element)->is_root_branch)
        add_attrs_inside(context, as_branch(node)->children);
    if (!has_css_vars(context)) return;
    if (node->kind == VUE3_BRANCH || node->kind == VUE3_FOR)
        add_css_vars_inside(context, as_parent(node)->children);
    else
        add_css_vars(context, node);
}
