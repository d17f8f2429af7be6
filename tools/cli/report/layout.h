/* Lays generated code out for reading. Only whitespace between tokens changes. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_LAYOUT_H
#define DUOVUE_TOOLS_CLI_REPORT_LAYOUT_H

#include "core/base/buf.h"

typedef enum {
    LAYOUT_DENSE,   /* Vue 2's code: every line break and indent is ours to choose */
    LAYOUT_INDENTED /* Vue 3's code: its lines stay, and only those that are too long are broken */
} LayoutStyle;

/* Appends `code`, with each array, object, block or conditional that would pass `width` broken into
 * lines. Calls are never broken, so a vnode's tag, data and children start on one line. */
void layout_code(Buf *out, Str code, LayoutStyle style, size_t width);

#endif
