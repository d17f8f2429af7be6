/* The Vue 3 tree builder. */
#ifndef DUOVUE_BACKEND_VUE3_PARSE_PARSE_H
#define DUOVUE_BACKEND_VUE3_PARSE_PARSE_H

#include "backend-vue3/context.h"

/* Builds the VUE3_ROOT of the compilation's source, with whitespace settled and parse errors reported. */
Vue3Parent *vue3_parse(Vue3Context *context);

#endif
