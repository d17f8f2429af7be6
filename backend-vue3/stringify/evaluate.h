/* Works out constant expressions without running them.
 *
 * It covers literals, templates, arrays and objects, the operators, conditionals, member access and a few
 * string methods. Anything else is VALUE_UNKNOWN. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_EVALUATE_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_EVALUATE_H

#include "backend-vue3/stringify/value.h"

Value vue3_evaluate(Arena *arena, Str code);

#endif
