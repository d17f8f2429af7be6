/* The variables that hold resolved components and directives. */
#ifndef DUOVUE_BACKEND_VUE3_TRANSFORM_RESOLVE_H
#define DUOVUE_BACKEND_VUE3_TRANSFORM_RESOLVE_H

#include "core/base/buf.h"

#define VUE3_COMPONENT_PREFIX STR("_component_")
#define VUE3_DIRECTIVE_PREFIX STR("_directive_")
/* Ends the name of a component that may be the one being compiled. */
#define VUE3_SELF_SUFFIX STR("__self")

void vue3_put_resolved_name(Buf *out, Str prefix, Str name);

#endif
