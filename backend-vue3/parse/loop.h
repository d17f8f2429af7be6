#ifndef DUOVUE_BACKEND_VUE3_PARSE_LOOP_H
#define DUOVUE_BACKEND_VUE3_PARSE_LOOP_H

#include "backend-vue3/context.h"

/* The expressions in the value of a v-for, or NULL when it has no `in` or `of`. */
Vue3Loop *vue3_read_loop(Vue3Context *context, Str value, Span span);

#endif
