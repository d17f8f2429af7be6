#ifndef DUOVUE_CORE_BASE_GLOB_H
#define DUOVUE_CORE_BASE_GLOB_H

#include "core/base/str.h"

/* For the names of tags and attributes: `*` stands for any run of characters, and nothing else is special. */
bool name_matches_any_glob(Str name, const StrVec *globs);

#endif
