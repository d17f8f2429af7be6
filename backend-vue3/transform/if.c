/* v-if, v-else-if and v-else: a chain of siblings becomes one node, and its code one conditional. */
#include "backend-vue3/ssr/ssr.h"
#include "backend-vue3/transform/steps.h"
#include "backend-vue3/transform/vnode.h"

static const Problem if_without_condition = {"if-without-condition", 28, "give v-{} a condition", false};
static const Problem repeated_branch_key = {"repeated-branch-key", 29,
                                            "an earlier branch has this key; give each its own, or none", false};

typedef struct Vue3BranchChain {
    Vue3Conditional *last; /* whose alternate the next branch replaces */
    Map *keys;             /* two, made on first use: how many branches have each written key, and each bound one */
    uint32_t keys_counted; /* how many branches those cover */
} Vue3BranchChain;

static Vue3Branch *new_branch(Vue3Context *context, Vue3Element *element, Vue3Prop *directive) {
    Vue3Branch *branch = VUE3_NEW(context, Vue3Branch, VUE3_BRANCH, element->node.span);
    bool dissolves = element->type == VUE3_TEMPLATE && !(element->prop_kinds & VUE3_BRANCH_BITS) &&
                     !vue3_find_directive(element, VUE3_BIT(VUE3_V_FOR), VUE3_WITH_VALUE);
    branch->children = dissolves ? element->children : VUE3_ARRAY_OF(context, &element->node);
    branch->condition = directive->kind == VUE3_V_ELSE ? NULL : directive->exp;
    branch->element = element;
    branch->directive = directive;
    branch->user_key = vue3_find_prop(element, STR("key"), VUE3_WITH_VALUE);
    return branch;
}

static Vue3Node *branch_code(Vue3Context *context, const Vue3Branch *branch, uint32_t number) {
    Vue3Property key = {VUE3_STRING(context, "key"), vue3_number_text(context, VUE3_SIMPLE, number), NULL};
    key.value->constancy = VUE3_CAN_CACHE;
    const Vue3Node *only = branch->children->len == 1 ? branch->children->items[0] : NULL;
    if (!only || (only->kind != VUE3_ELEMENT && only->kind != VUE3_FOR)) {
        int flags = PATCH_STABLE_FRAGMENT;
        if (branch->element->type != VUE3_TEMPLATE) flags |= vue3_dev_root_flag(context, branch->children);
        return &vue3_fragment(context, &key, &branch->children->node, flags, branch->node.span)->node;
    }
    Vue3Node *code = as_parent(only)->code, *keyed = code;
    if (!code) return VUE3_RAW_CODE("null");
    if (vue3_is_call(code, HELPER_WITH_MEMO)) keyed = as_function(as_call(code)->args.items[1])->returns;
    if (keyed->kind == VUE3_VNODE) vue3_make_block(context, as_vnode(keyed));
    vue3_inject_key(context, keyed, key);
    return code;
}

static void add_branch(Vue3Context *context, Vue3If *node, Vue3Branch *branch, Vue3Siblings *siblings) {
    VEC_PUSH(context->arena, node->children, &branch->node);
    uint32_t number = siblings->branch_count++;
    vue3_traverse_block(context, &branch->parent);
    if (context->ssr) return;

    Vue3Node **place = node->chain->last ? &node->chain->last->alternate : &node->code;
    *place = branch_code(context, branch, number);
    if (!branch->condition) return;
    Vue3Node *label = context->options.production ? VUE3_RAW_CODE("\"\"") : VUE3_RAW_CODE("\"v-if\"");
    Vue3Node *placeholder = VUE3_CALL_OF(context, HELPER_CREATE_COMMENT, label, VUE3_RAW_CODE("true"));
    node->chain->last = vue3_conditional(context, branch->condition, *place, placeholder, true);
    *place = &node->chain->last->node;
}

static MapEntry *key_count(Arena *arena, Vue3BranchChain *chain, const Vue3Prop *key) {
    if (key && key->kind == VUE3_ATTRIBUTE) return map_entry(arena, &chain->keys[0], key->value, NULL);
    if (!key || key->exp->kind != VUE3_SIMPLE) return NULL;
    return map_entry(arena, &chain->keys[1], vue3_content(key->exp), NULL);
}

/* Vue reports a key once for each earlier branch that has it. The cap keeps that linear. */
static void check_key(Vue3Context *context, Vue3If *node, const Vue3Prop *key) {
    enum { MOST_REPORTS = 8 };
    Vue3BranchChain *chain = node->chain;
    if (!chain->keys) chain->keys = arena_alloc_zeroed(context->arena, 2 * sizeof(Map));
    for (; chain->keys_counted < node->children->len; chain->keys_counted++) {
        MapEntry *count =
            key_count(context->arena, chain, as_branch(node->children->items[chain->keys_counted])->user_key);
        if (count) count->number++;
    }
    const MapEntry *count = key_count(context->arena, chain, key);
    for (size_t i = 0; count && i < count->number && i < MOST_REPORTS; i++)
        report(context->compilation, &repeated_branch_key, key->span);
}

/* In development, comments between branches move into the later one, except where a transition needs one child. */
static void adopt_comments(Vue3Context *context, Vue3Branch *branch, const Vue3Siblings *siblings, uint32_t from) {
    const Vue3Parent *parent = siblings->parent;
    if (context->options.production) return;
    if (parent->node.kind == VUE3_ELEMENT &&
        vue3_builtin_component(as_element(&parent->node)->tag) == HELPER_TRANSITION)
        return;
    Vue3List *children = NULL;
    for (uint32_t i = from; i < siblings->kept; i++) {
        if (parent->children->items[i]->kind != VUE3_COMMENT) continue;
        if (!children) children = vue3_empty_array(context);
        VEC_PUSH(context->arena, children, parent->children->items[i]);
    }
    if (!children) return;
    for (uint32_t i = 0; i < branch->children->len; i++) VEC_PUSH(context->arena, children, branch->children->items[i]);
    branch->children = children;
}

/* Where the comments and whitespace before the current child begin. */
static uint32_t gap_start(const Vue3Siblings *siblings) {
    uint32_t gap = siblings->kept;
    while (gap && vue3_is_comment_or_whitespace(siblings->parent->children->items[gap - 1])) gap--;
    return gap;
}

/* Removes those, and puts `current` in place of the current child. */
static void close_gap(Vue3Siblings *siblings, uint32_t gap, Vue3Node *current) {
    for (; siblings->kept > gap; siblings->kept--) *vue3_current_child(siblings) = NULL;
    *vue3_current_child(siblings) = current;
}

static void process_condition(Vue3Context *context, const Vue3Element *element, Vue3Prop *directive) {
    if (directive->kind != VUE3_V_ELSE && (!directive->exp || vue3_is_blank(vue3_content(directive->exp)))) {
        REPORT(context->compilation, &if_without_condition, directive->span, directive->name);
        Span span = directive->exp ? directive->exp->span : element->node.span;
        directive->exp = vue3_expression(context, STR("true"), span, VUE3_AS_EXPRESSION);
    }
    if (directive->exp) vue3_process_expression(context, directive->exp, VUE3_AS_EXPRESSION);
}

/* Takes the element's branch directives of these kinds, when it has no chain to join. */
static void take_branch_directives(Vue3Context *context, Vue3Element *element, uint32_t kinds) {
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (!(VUE3_BIT(prop->kind) & kinds)) continue;
        process_condition(context, element, prop);
        if (prop->kind != VUE3_V_IF) report(context->compilation, &vue3_else_without_if, element->node.span);
    }
    vue3_drop_directives(element, kinds);
}

/* A v-if after the else stays on the element, and opens a chain inside the branch. */
static Vue3Branch *else_branch(Vue3Context *context, Vue3If *node, Vue3Element *element, Vue3Prop *directive) {
    uint32_t place = 0;
    while (element->props.items[place] != directive) place++;
    VEC_REMOVE(&element->props, place);
    if (!vue3_find_directive(element, VUE3_BIT(directive->kind), VUE3_EVEN_EMPTY))
        element->prop_kinds &= ~VUE3_BIT(directive->kind);
    process_condition(context, element, directive);
    if (!as_branch(VEC_LAST(node->children))->condition)
        report(context->compilation, &vue3_else_without_if, element->node.span);
    Vue3Branch *branch = new_branch(context, element, directive);
    if (branch->user_key) check_key(context, node, branch->user_key);
    return branch;
}

static bool continue_chain(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Siblings *siblings) {
    uint32_t gap = gap_start(siblings);
    Vue3Node *previous = gap ? siblings->parent->children->items[gap - 1] : NULL;
    if (!previous || previous->kind != VUE3_IF) {
        take_branch_directives(context, element, VUE3_BRANCH_BITS & ~VUE3_BIT(VUE3_V_IF));
        close_gap(siblings, gap, &element->node);
        return false;
    }
    Vue3Branch *branch = else_branch(context, as_if(previous), element, directive);
    adopt_comments(context, branch, siblings, gap);
    close_gap(siblings, gap, NULL);
    add_branch(context, as_if(previous), branch, siblings);
    return true;
}

bool vue3_transform_if(Vue3Context *context, Vue3Element *element, Vue3Siblings *siblings) {
    Vue3Prop *directive = vue3_find_directive(element, VUE3_BRANCH_BITS, VUE3_EVEN_EMPTY);
    if (directive->kind != VUE3_V_IF && continue_chain(context, element, directive, siblings)) return true;
    directive = vue3_find_directive(element, VUE3_BIT(VUE3_V_IF), VUE3_EVEN_EMPTY);
    if (!directive) return false;
    take_branch_directives(context, element, VUE3_BRANCH_BITS);

    Vue3If *node = VUE3_NEW(context, Vue3If, VUE3_IF, element->node.span);
    node->children = vue3_empty_array(context);
    node->chain = ARENA_NEW(context->arena, Vue3BranchChain);
    *vue3_current_child(siblings) = &node->node;
    if (context->ssr) vue3_ssr_enter(context, &node->node);
    add_branch(context, node, new_branch(context, element, directive), siblings);
    return true;
}
