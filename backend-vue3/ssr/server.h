/* What the SSR transforms share.
 *
 * They work in two passes. During the traversal each element prepares its part: the pieces of a start tag, or the
 * call that renders a component. Afterwards body.c strings the parts together into statements. */
#ifndef DUOVUE_BACKEND_VUE3_SSR_SERVER_H
#define DUOVUE_BACKEND_VUE3_SSR_SERVER_H

#include "backend-vue3/ssr/ssr.h"
#include "backend-vue3/transform/transform.h"

/* A piece of a start tag: name="value", name="${code}", a lone name, or ${code} without a name. */
typedef struct {
    Str name, value;
    Vue3Node *code;
} SsrTagPart;

/* A slot whose function still lacks its body. */
typedef struct {
    Vue3Function *function;
    Vue3List *children;
    Vue3Node *vnode_branch; /* returns the same content as vnodes; may be null */
} SsrSlot;

/* An element's `ssr`. Its `code` is the call that renders a component or an outlet, the slots of a Suspense, or the
 * attributes of a TransitionGroup. */
typedef struct {
    union {
        struct {
            VEC(SsrTagPart) tag_parts;
            Vue3Node *content; /* replaces the children; a VUE3_TEXT, or code that gives markup */
        };
        struct {
            Vue3Node *component;
            Vue3Element *untransformed; /* a copy, for the vnode branches */
            VEC(SsrSlot) slots;
        };
    };
    bool is_root_branch; /* part of a v-if chain that is the whole template */
    bool has_entered_outlet;
    uint8_t model_count;
} SsrElement;

static inline SsrElement *ssr_element(Vue3Context *context, Vue3Element *element) {
    if (!element->ssr) element->ssr = ARENA_NEW(context->arena, SsrElement);
    return element->ssr;
}

/* The built-in that an entered component is, or HELPER_NONE. */
static inline Vue3Helper ssr_builtin(const Vue3Element *element) {
    const Vue3Node *component = ((const SsrElement *)element->ssr)->component;
    return component->kind == VUE3_HELPER ? as_call(component)->helper : HELPER_NONE;
}

/* A call with no arguments yet, so that its helper is listed before those of its arguments. */
static inline Vue3Call *ssr_open_call(Vue3Context *context, Vue3Helper helper) {
    return vue3_call(context, helper, NULL, 0);
}

static inline Vue3Node *ssr_add_argument(Vue3Context *context, Vue3Call *call, Vue3Node *argument) {
    VEC_PUSH(context->arena, &call->args, argument);
    return &call->node;
}

/* A call of something that is not a helper. */
static inline Vue3Node *ssr_plain_call(Vue3Context *context, Str callee, Vue3Node *argument) {
    Vue3Call *call = vue3_call(context, HELPER_NONE, &argument, 1);
    call->callee = callee;
    return &call->node;
}

/* The value of an attribute or a v-bind, as an expression. */
static inline Vue3Node *ssr_prop_value(Vue3Context *context, const Vue3Prop *prop) {
    return prop->kind == VUE3_ATTRIBUTE ? vue3_string(context, prop->value, SPAN_NONE) : prop->exp;
}

/* root.c: adds the component's fallthrough attributes and CSS variables to its root elements. */
void ssr_enter_root(Vue3Context *context);
void ssr_enter_root_child(Vue3Context *context, Vue3Node *node);

/* element.c */
void ssr_transform_element(Vue3Context *context, Vue3Element *element);
void ssr_show_as_content(Vue3Context *context, Vue3Element *element, Vue3Node *expression);
/* Writes the attribute's name when the test passes. */
Vue3Node *ssr_boolean_attribute(Vue3Context *context, Str name, Vue3Node *test);

/* merged.c: props that are known only at run time. */
/* The props and those that the directives add, as one expression; null when there are none. */
Vue3Node *ssr_merge_props(Vue3Context *context, const Vue3BuiltProps *built);
/* The call that renders all of an element's attributes, or null. */
Vue3Node *ssr_render_merged_attributes(Vue3Context *context, Vue3Element *element);

/* model.c: adds properties to `out`, and may return code that renders more attributes. */
Vue3Node *ssr_transform_model(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out);

/* component.c */
void ssr_enter_component(Vue3Context *context, Vue3Element *element);
void ssr_exit_component(Vue3Context *context, Vue3Element *element);

/* outlet.c */
enum { SSR_OUTLET_FALLBACK_ARGUMENT = 3, SSR_OUTLET_SCOPE_ARGUMENT = 6 };
void ssr_transform_outlet(Vue3Context *context, Vue3Element *outlet);

/* vnode_branch.c */
/* Abandons the compilation if the branches would pass the output limit. */
void ssr_check_branch_size(Vue3Context *context);
/* The component with its v-slot and its children, none of which may be transformed yet. */
Vue3Element *ssr_copy_component(Vue3Context *context, const Vue3Element *element);
/* A VUE3_RETURN for each slot of such a copy. */
Vue3Nodes ssr_vnode_branches(Vue3Context *context, Vue3Element *copy);

#endif
