/* The finished tree as a render function, with all that must be declared before it. */
#ifndef DUOVUE_BACKEND_VUE3_GENERATE_GENERATE_H
#define DUOVUE_BACKEND_VUE3_GENERATE_GENERATE_H

#include "backend-vue3/context.h"

/* Fills the result's code, preamble, helpers and map. */
void vue3_generate(Vue3Context *context, duovue_result *result);

#endif
