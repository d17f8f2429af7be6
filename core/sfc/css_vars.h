/* The `v-bind()` expressions of a component's styles, which Vue 3's server code renders as custom properties. */
#ifndef DUOVUE_CORE_SFC_CSS_VARS_H
#define DUOVUE_CORE_SFC_CSS_VARS_H

#include "core/base/buf.h"
#include "core/base/map.h"

/* Adds each expression as a key. It finds those that Vue does, which looks everywhere but in comments. */
void css_vars_find(Arena *arena, Str css, Map *expressions);

/* The object that compileTemplate makes of its `ssrCssVars`: each expression under the name that the compiled
 * style sheet gives it. `id` may start with `data-v-`. */
Str css_vars_object(Arena *arena, const StrVec *expressions, Str id, bool production);

#endif
