/* The single transforms, which traverse.c puts in order. */
#ifndef DUOVUE_BACKEND_VUE3_TRANSFORM_STEPS_H
#define DUOVUE_BACKEND_VUE3_TRANSFORM_STEPS_H

#include "backend-vue3/problems.h"
#include "backend-vue3/scratch.h"
#include "backend-vue3/transform/transform.h"

/* A list of children in mid-traversal. Those that stay are packed to its front, so removing one moves nothing. */
typedef struct {
    Vue3Parent *parent;
    uint32_t kept;         /* the child being visited is at this index */
    uint32_t branch_count; /* of all v-if chains so far, which numbers their keys */
} Vue3Siblings;

static inline Vue3Node **vue3_current_child(const Vue3Siblings *siblings) {
    return &siblings->parent->children->items[siblings->kept];
}

/* Transforms the children of the root, a branch or a loop. */
void vue3_traverse_block(Vue3Context *context, Vue3Parent *block);

/* Removes all directives of these kinds, given as VUE3_BITs. */
void vue3_drop_directives(Vue3Element *element, uint32_t kinds);

/* Each wraps the current child and traverses it. They return false, having done neither, after an error. A
 * v-else or v-else-if joins an earlier chain, and leaves the current child null. */
bool vue3_transform_if(Vue3Context *context, Vue3Element *element, Vue3Siblings *siblings);
bool vue3_transform_for(Vue3Context *context, Vue3Element *element, Vue3Siblings *siblings);

/* Processes the parts of a v-for, once. */
void vue3_process_loop(Vue3Context *context, Vue3Loop *loop);
void vue3_declare_loop(Vue3Context *context, const Vue3Loop *loop);

/* An enter step that returns true has its exit step run after the children. `wrapper` is the element, or the
 * v-if or v-for that took its place. */
bool vue3_enter_once(Vue3Context *context, Vue3Element *element);
void vue3_exit_once(Vue3Context *context, Vue3Parent *wrapper);
bool vue3_enter_memo(const Vue3Context *context, Vue3Element *element);
void vue3_exit_memo(Vue3Context *context, Vue3Element *element, const Vue3Parent *wrapper);

void vue3_expand_bind_shorthands(Vue3Context *context, Vue3Element *element);
void vue3_transform_outlet(Vue3Context *context, Vue3Element *outlet);
void vue3_check_nesting(Vue3Context *context, const Vue3Element *parent, const Vue3Element *child);
void vue3_transform_transition(Vue3Context *context, Vue3Element *transition);
void vue3_transform_text(Vue3Context *context, Vue3Parent *parent);
void vue3_transform_element(Vue3Context *context, Vue3Element *element);

/* Each adds the properties that its directive stands for, and sets its `runtime` if it needs one. */
void vue3_transform_model(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out);
void vue3_transform_content(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out);
void vue3_transform_show(Vue3Context *context, Vue3Prop *directive);

static inline void vue3_add_property(Vue3Context *context, Vue3Properties *out, const Vue3Prop *origin, Vue3Node *key,
                                     Vue3Node *value) {
    VEC_PUSH(context->arena, out, (Vue3Property){key, value, origin});
}

/* v-if and v-for on one of these are the business of the component that owns the slot. */
static inline bool vue3_is_slot_template(const Vue3Node *node) {
    return vue3_is_element(node, VUE3_TEMPLATE) && vue3_has(as_element(node), VUE3_V_SLOT);
}

bool vue3_has_modifier(const Vue3Prop *directive, Str name);

static inline Vue3Node *vue3_event_param(const Vue3Context *context) {
    return context->options.is_ts ? VUE3_RAW_CODE("($event: any)") : VUE3_RAW_CODE("$event");
}

static inline bool vue3_may_be_ref(duovue_binding_kind kind) {
    return kind == DUOVUE_BINDING_SETUP_LET || kind == DUOVUE_BINDING_SETUP_REF ||
           kind == DUOVUE_BINDING_SETUP_MAYBE_REF;
}

static inline bool vue3_is_dynamic_component_tag(Str tag) {
    return STR_IS(tag, "component") || STR_IS(tag, "Component");
}

/* From the first child's start to the last one's end. There must be a child. */
static inline Span vue3_children_span(const Vue3List *children) {
    return (Span){children->items[0]->span.start, VEC_LAST(children)->span.end};
}

#endif
