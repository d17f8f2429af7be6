/* What browsers and the two runtimes know about names. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_PLATFORM_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_PLATFORM_H

#include "core/base/str.h"

enum {
    TAG_BLOCK = 1 << 0,     /* whitespace next to it does not show */
    TAG_BOX = 1 << 1,       /* inline, but whitespace at its inner edges does not show */
    TAG_TEXTLESS = 1 << 2,  /* whitespace between its children does not show */
    TAG_INVISIBLE = 1 << 3, /* takes no room */
    TAG_PREFORMATTED = 1 << 4,
    TAG_CONTROL = 1 << 5, /* holds what the user typed or chose */
    TAG_OBSOLETE = 1 << 6 /* neither version lists it, but browsers know it */
};
uint32_t platform_tag(Str tag);

enum {
    ATTRIBUTE_VUE2_BOOLEAN = 1 << 0,
    ATTRIBUTE_VUE3_BOOLEAN = 1 << 1, /* on every element */
    ATTRIBUTE_SOME_BOOLEAN = 1 << 2, /* on some, which platform_property tells */
    ATTRIBUTE_ENUMERATED = 1 << 3,
    ATTRIBUTE_STATE = 1 << 4,        /* an ARIA state, whose values are true and false */
    ATTRIBUTE_UNREFLECTED = 1 << 5,  /* names a property of every element that is not that attribute */
    ATTRIBUTE_SOME_PROPERTY = 1 << 6 /* the same on some, which platform_property tells */
};
uint32_t platform_attribute(Str name);

enum { PROPERTY_BOOLEAN = 1 << 0, PROPERTY_UNREFLECTED = 1 << 1, PROPERTY_NUMBER = 1 << 2 };
uint32_t platform_property(Arena *arena, Str tag, Str name);

enum {
    EVENT_BUBBLES = 1 << 0,      /* from any element */
    EVENT_FROM_CONTROL = 1 << 1, /* bubbles, from a form or a control */
    EVENT_ON_CONTROL = 1 << 2,   /* does not bubble; fires on what can take focus */
    EVENT_ON_ANY = 1 << 3,       /* does not bubble; fires on any element */
    EVENT_RARE = 1 << 4,         /* needs a special element, style or gesture */
    EVENT_KEYBOARD = 1 << 5
};
/* Zero for a name that is no DOM event. */
uint32_t platform_event(Str name);

/* Whether a modifier is a standard `key` value in kebab case, or one of Vue's aliases. */
bool platform_is_key(Str modifier);

enum {
    NAME_GLOBAL = 1 << 0,
    NAME_VUE3_GLOBAL = 1 << 1,   /* an instance member to Vue 2 */
    NAME_REMOVED = 1 << 2,       /* an instance member that only Vue 2 has */
    NAME_REMOVED_OPTION = 1 << 3 /* the same, in $options */
};
uint32_t platform_name(Str name);

#endif
