/* The traversal, and the builders that the vnode and SSR transforms share. */
#ifndef DUOVUE_BACKEND_VUE3_TRANSFORM_TRANSFORM_H
#define DUOVUE_BACKEND_VUE3_TRANSFORM_TRANSFORM_H

#include "backend-vue3/expression/expression.h"

/* Transforms `context->root` and all below it. Nothing is hoisted, and the root gets no code yet. */
void vue3_traverse(Vue3Context *context);
/* Gives the root its code: its only child as a block, a fragment, or null. */
void vue3_finish_root(Vue3Context *context);

/* ---- Props ---- */

typedef struct {
    Vue3Node *props;      /* null when there are none */
    Vue3Props directives; /* those that run at run time */
    Vue3Node *dynamic_props;
    int patch_flag;
    bool wants_block, requires_block, needs_patch;
} Vue3BuiltProps;

enum {
    VUE3_PROPS_OF_COMPONENT = 1,
    VUE3_PROPS_OF_DYNAMIC_COMPONENT = 2, /* along with the one above */
    VUE3_PROPS_AS_MARKUP = 4             /* for the server: no listeners and no patch flags */
};

/* `props` is the element's own list, or a part of it. */
Vue3BuiltProps vue3_build_props(Vue3Context *context, Vue3Element *element, Vue3Props props, unsigned flags);
/* The array that withDirectives takes for one directive. */
Vue3List *vue3_directive_args(Vue3Context *context, const Vue3Prop *directive);

/* Each adds the properties that its directive stands for. v-bind and v-on must have an argument. */
void vue3_transform_bind(Vue3Context *context, Vue3Prop *directive, Vue3Properties *out);
void vue3_transform_on(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out);
/* The value, the update handler and the modifiers, with no regard to form controls. False after an error. */
bool vue3_transform_model_props(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out);

/* Turns each static `style` into a binding of an object. */
void vue3_transform_style(Vue3Context *context, Vue3Element *element);
/* A style attribute's declarations: each name to a `Str *`, in the order of a JavaScript object. */
Map vue3_parse_style(Vue3Context *context, Str css);
/* Those as JSON. */
Str vue3_style_json(Vue3Context *context, const Map *declarations);

/* ---- Components and slots ---- */

/* A VUE3_HELPER for a built-in, a VUE3_CALL for a dynamic component, and otherwise a VUE3_RAW. While
 * `context->ssr` is set, a built-in's helper is not used. */
Vue3Node *vue3_resolve_component(Vue3Context *context, Vue3Element *element);

/* Makes the function of one slot. `params` and `v_for` may be null. */
typedef Vue3Node *(*Vue3SlotMaker)(Vue3Context *context, void *user, Vue3Node *params, Vue3Prop *v_for,
                                   Vue3List *children, Span span);

/* The slots of a component that has children. `is_dynamic` may be null. */
Vue3Node *vue3_build_slots(Vue3Context *context, Vue3Element *element, Vue3SlotMaker make, void *user,
                           bool *is_dynamic);

typedef struct {
    Vue3Node *name;
    Vue3Node *props; /* null when there are none */
} Vue3Outlet;

Vue3Outlet vue3_process_outlet(Vue3Context *context, Vue3Element *outlet);

/* ---- Other ---- */

/* The parameters of a loop's callback, as a VUE3_ARRAY. `extra` may be null. */
Vue3List *vue3_loop_params(Vue3Context *context, const Vue3Loop *loop, Vue3Node *extra);

/* How constant a transformed node is. A constant <svg> or <math> stops being a block. */
Vue3Constancy vue3_constancy(Vue3Context *context, Vue3Node *node);

#endif
