/* Long runs of static siblings as markup. The hoisting pass finds the runs and replaces them. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_STRINGIFY_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_STRINGIFY_H

#include "backend-vue3/context.h"

typedef struct {
    uint32_t nodes, elements_with_props;
} Vue3StaticSize;

/* Adds a hoisted element or text call to `size`. Returns false, with `size` as it was, if it must stay a vnode. */
bool vue3_measure_static(Vue3Context *context, const Vue3Node *node, Vue3StaticSize *size);

/* The createStaticVNode call for a run of measured nodes. Returns NULL, with no helper used, when a value cannot be
 * worked out without running it. */
Vue3Node *vue3_stringify(Vue3Context *context, Vue3Node *const *nodes, size_t count);

#endif
