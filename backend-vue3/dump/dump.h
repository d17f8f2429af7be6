/* The tree as JSON, with the type numbers and field names of Vue's own.
 *
 * Vue's tree shares nodes, which JSON cannot. So where code refers to an element, a v-if, a v-for or a text call,
 * that node is cut down to its `type`, its `loc` and `"ref": true`; it stands in full among its parent's `children`.
 * A `loc` has no `source`, and generated nodes have no `loc`. */
#ifndef DUOVUE_BACKEND_VUE3_DUMP_DUMP_H
#define DUOVUE_BACKEND_VUE3_DUMP_DUMP_H

#include "backend-vue3/context.h"

/* Runs when the tree is finished: transformed, hoisted, and with the root's code. */
Str vue3_dump(Vue3Context *context);

#endif
