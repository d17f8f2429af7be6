/* The Vue 3 backend's entry points. */
#ifndef DUOVUE_BACKEND_VUE3_VUE3_H
#define DUOVUE_BACKEND_VUE3_VUE3_H

#include "backend-vue3/context.h"

/* Compiles for one of the three Vue 3 targets. Fills the result's code, map and tree; diagnostics go to the
 * compilation. */
void vue3_compile(Compilation *compilation, duovue_result *result);

/* Parses and transforms, without hoisting or generating. The tree is the context's `root`. */
Vue3Context *vue3_analyze(Compilation *compilation);

#endif
