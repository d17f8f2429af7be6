#ifndef DUOVUE_CORE_HTML_WHITESPACE_H
#define DUOVUE_CORE_HTML_WHITESPACE_H

#include "core/base/str.h"

/* Each run of HTML whitespace becomes one space. Returns its argument when there is nothing to change. */
Str html_condense(Arena *arena, Str text);

#endif
