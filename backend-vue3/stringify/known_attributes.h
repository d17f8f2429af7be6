/* What Vue 3 knows about attribute names when it writes markup. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_KNOWN_ATTRIBUTES_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_KNOWN_ATTRIBUTES_H

#include "core/base/str.h"

enum {
    ATTRIBUTE_HTML = 1 << 0,
    ATTRIBUTE_SVG = 1 << 1,
    ATTRIBUTE_MATH = 1 << 2,
    ATTRIBUTE_BOOLEAN = 1 << 3,
    ATTRIBUTE_BOOLEAN_IN_3_4 = 1 << 4
};

/* The ATTRIBUTE_ flags of a name, matched with its case. */
uint32_t vue3_attribute_traits(Str name);

/* Whether a falsy value leaves the attribute out. */
static inline bool vue3_is_switch_attribute(Str name) {
    return (vue3_attribute_traits(name) & ATTRIBUTE_BOOLEAN) || STR_IS(name, "hidden");
}

#endif
