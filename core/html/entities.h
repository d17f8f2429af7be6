/* Character references. The result is the argument itself when there is nothing to decode. */
#ifndef DUOVUE_CORE_HTML_ENTITIES_H
#define DUOVUE_CORE_HTML_ENTITIES_H

#include "core/base/str.h"

typedef enum {
    ENTITIES_VUE2_TEXT,
    ENTITIES_VUE2_ATTRIBUTE,          /* five fixed references */
    ENTITIES_VUE2_ATTRIBUTE_NEWLINES, /* those, &#10; and &#9; */
    ENTITIES_VUE3_TEXT,
    ENTITIES_VUE3_ATTRIBUTE
} EntityRules;

Str decode_entities(Arena *arena, Str text, EntityRules rules);

#endif
