/* What each version of Vue knows about element names. */
#ifndef DUOVUE_CORE_HTML_ELEMENTS_H
#define DUOVUE_CORE_HTML_ELEMENTS_H

#include "core/base/str.h"

enum {
    ELEMENT_VUE2_HTML = 1 << 0,
    ELEMENT_VUE2_SVG = 1 << 1,
    ELEMENT_VUE2_VOID = 1 << 2,
    ELEMENT_VUE2_LEFT_OPEN = 1 << 3, /* a sibling of the same name closes it */
    ELEMENT_VUE2_CLOSES_P = 1 << 4,
    ELEMENT_VUE2_RAW = 1 << 5,
    ELEMENT_VUE3_HTML = 1 << 6,
    ELEMENT_VUE3_SVG = 1 << 7,
    ELEMENT_VUE3_MATH = 1 << 8,
    ELEMENT_VUE3_VOID = 1 << 9,
    ELEMENT_VUE3_NATIVE = ELEMENT_VUE3_HTML | ELEMENT_VUE3_SVG | ELEMENT_VUE3_MATH
};

/* The ELEMENT_ flags of a name. Case matters, except to ELEMENT_VUE2_SVG and ELEMENT_VUE2_RAW. */
uint32_t element_traits(Str tag);

#endif
