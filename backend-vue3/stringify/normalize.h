/* `class` and `style` values as the text of their attributes. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_NORMALIZE_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_NORMALIZE_H

#include "backend-vue3/context.h"
#include "backend-vue3/stringify/value.h"

Str vue3_class_text(Arena *arena, Value value);
Str vue3_style_text(Vue3Context *context, Value value);
/* Takes what vue3_parse_style gives. */
Str vue3_declarations_text(Vue3Context *context, const Map *declarations);

#endif
