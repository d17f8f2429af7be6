#ifndef DUOVUE_BACKEND_VUE3_PARSE_WHITESPACE_H
#define DUOVUE_BACKEND_VUE3_PARSE_WHITESPACE_H

#include "backend-vue3/context.h"

/* Settles the text among an element's children, in place, and returns how many children are left. */
size_t vue3_settle_whitespace(Vue3Context *context, Vue3Node **children, size_t count, bool in_pre);

#endif
