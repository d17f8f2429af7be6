#include "core/html/elements.h"

#include "core/base/words.h"

#include "core/html/elements.words.inc"

enum { LONGEST_CASELESS_NAME = 16, CASELESS_TRAITS = ELEMENT_VUE2_SVG | ELEMENT_VUE2_RAW };

uint32_t element_traits(Str tag) {
    if (!word_may_be_in(&ELEMENTS, tag)) return 0;
    uint32_t traits = word_value(&ELEMENTS, tag);
    if (traits & ELEMENT_VUE2_HTML || tag.len > LONGEST_CASELESS_NAME) return traits;
    /* Vue 2 makes no difference between `<textarea>` and `<TEXTAREA>`, or `<clippath>` and `<clipPath>`. */
    char lower[LONGEST_CASELESS_NAME];
    bool has_capitals = false;
    for (size_t i = 0; i < tag.len; i++) {
        lower[i] = ascii_lower(tag.ptr[i]);
        has_capitals |= lower[i] != tag.ptr[i];
    }
    return has_capitals ? traits | (word_value(&ELEMENTS, (Str){lower, tag.len}) & CASELESS_TRAITS) : traits;
}
