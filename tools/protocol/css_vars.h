#ifndef DUOVUE_TOOLS_PROTOCOL_CSS_VARS_H
#define DUOVUE_TOOLS_PROTOCOL_CSS_VARS_H

#include "core/base/buf.h"

/* The object that compileTemplate makes of its `ssrCssVars`: each `v-bind()` expression under the name that
 * the compiled style sheet gives it. `id` has no `data-v-`. */
Str protocol_css_vars(Arena *arena, const StrVec *expressions, Str id, bool production);

#endif
