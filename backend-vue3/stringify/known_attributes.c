#include "backend-vue3/stringify/known_attributes.h"

#include "core/base/words.h"

#include "backend-vue3/stringify/known_attributes.words.inc"

uint32_t vue3_attribute_traits(Str name) { return word_value(&KNOWN_ATTRIBUTES, name); }
