/* The Vue 2 backend's entry points. */
#ifndef DUOVUE_BACKEND_VUE2_VUE2_H
#define DUOVUE_BACKEND_VUE2_VUE2_H

#include "backend-vue2/tree.h"

/* Compiles for one of the three Vue 2 targets. Fills the result's code and tree; diagnostics go to the
 * compilation. */
void vue2_compile(Compilation *compilation, duovue_result *result);

/* The optimized tree as DUOVUE_VUE2 emits it, or NULL if there is no root. v-model, v-text and v-html are
 * expanded to DOM props and handlers, text parts have their spans, and every diagnostic is reported. */
Vue2Element *vue2_analyze(Compilation *compilation);

#endif
