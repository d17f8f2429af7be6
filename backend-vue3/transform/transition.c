/* <Transition>, which takes exactly one element at a time. */
#include "backend-vue3/transform/steps.h"

static const Problem transition_children = {
    "transition-children", 63, "<Transition> takes one element or component; wrap these, or use <TransitionGroup>",
    false};

/* Drops comments and whitespace on the way. The list is a new one: code made from the old keeps them. */
static bool renders_one_child(Vue3Context *context, Vue3Parent *parent) {
    const Vue3List *all = parent->children;
    Vue3List *children = parent->children = vue3_empty_array(context);
    for (uint32_t i = 0; i < all->len; i++)
        if (!vue3_is_comment_or_whitespace(all->items[i])) VEC_PUSH(context->arena, children, all->items[i]);
    if (children->len != 1 || children->items[0]->kind == VUE3_FOR) return false;
    if (children->items[0]->kind != VUE3_IF) return true;
    const Vue3List *branches = as_if(children->items[0])->children;
    for (uint32_t i = 0; i < branches->len; i++)
        if (!renders_one_child(context, as_parent(branches->items[i]))) return false;
    return true;
}

void vue3_transform_transition(Vue3Context *context, Vue3Element *transition) {
    bool is_valid = renders_one_child(context, &transition->parent);
    const Vue3List *children = transition->children;
    if (!children->len) return;
    if (!is_valid && !context->options.production)
        report(context->compilation, &transition_children, vue3_children_span(children));
    if (children->items[0]->kind != VUE3_ELEMENT || !vue3_has(as_element(children->items[0]), VUE3_V_SHOW)) return;

    /* v-show runs the transition's hooks itself, on an element that stays mounted. */
    Vue3Prop *persisted = ARENA_NEW(context->arena, Vue3Prop);
    persisted->name = STR("persisted");
    persisted->span = persisted->name_span = transition->node.span;
    vue3_add_prop(context, transition, persisted);
}
