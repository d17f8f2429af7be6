/* Which elements a browser's parser keeps inside which. */
#ifndef DUOVUE_CORE_HTML_NESTING_H
#define DUOVUE_CORE_HTML_NESTING_H

#include "core/base/str.h"

bool html_can_nest(Str parent_tag, Str child_tag);

#endif
