/* The tree as JSON. */
#ifndef DUOVUE_BACKEND_VUE3_DUMP_DUMP_H
#define DUOVUE_BACKEND_VUE3_DUMP_DUMP_H

#include "backend-vue3/context.h"

/* Runs when the tree is finished: transformed, hoisted, and with the root's code. */
Str vue3_dump(Vue3Context *context);

#endif
