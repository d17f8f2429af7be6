/* Takes what never changes out of the work of each render. */
#ifndef DUOVUE_BACKEND_VUE3_HOIST_HOIST_H
#define DUOVUE_BACKEND_VUE3_HOIST_HOIST_H

#include "backend-vue3/context.h"

void vue3_hoist_static(Vue3Context *context);

/* How constant a vnode's props are. Only an object literal is looked into. */
Vue3Constancy vue3_props_constancy(Vue3Context *context, const Vue3VNode *vnode);

#endif
