/* Text that is safe to show. Baselines store what put_visible writes, so that must not change. */
#ifndef DUOVUE_CORE_BASE_VISIBLE_H
#define DUOVUE_CORE_BASE_VISIBLE_H

#include "core/base/buf.h"

/* Writes control characters, line breaks, direction overrides and bytes that are not UTF-8 as escapes such
 * as \x1B and \u202E, and a tab as a space. */
void put_visible(Buf *buf, Str text);
/* The same, but line feeds stay, and CRLF becomes one. */
void put_visible_lines(Buf *buf, Str text);
/* The columns that put_visible's output takes. */
size_t visible_width(Str text);
/* The length of the longest start of the text that takes no more than that many columns. */
size_t visible_prefix(Str text, size_t columns);

#endif
