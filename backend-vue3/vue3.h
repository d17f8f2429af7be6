/* The Vue 3 backend's entry point. */
#ifndef DUOVUE_BACKEND_VUE3_VUE3_H
#define DUOVUE_BACKEND_VUE3_VUE3_H

#include "core/compilation.h"

/* Compiles for one of the three Vue 3 targets. Fills the result's code, map and tree; diagnostics go to the
 * compilation. */
void vue3_compile(Compilation *compilation, duovue_result *result);

#endif
