/* The Vue 2 backend's entry point. */
#ifndef DUOVUE_BACKEND_VUE2_VUE2_H
#define DUOVUE_BACKEND_VUE2_VUE2_H

#include "core/compilation.h"

/* Compiles for one of the three Vue 2 targets. Fills the result's code and tree; diagnostics go to the
 * compilation. */
void vue2_compile(Compilation *compilation, duovue_result *result);

#endif
