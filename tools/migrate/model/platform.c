#include "tools/migrate/model/platform.h"

#include "core/base/words.h"

#include "tools/migrate/model/platform.words.inc"

uint32_t platform_tag(Str tag) { return word_value(&TAGS, tag); }
uint32_t platform_attribute(Str name) { return word_value(&ATTRIBUTES, name); }
uint32_t platform_event(Str name) { return word_value(&EVENTS, name); }
uint32_t platform_name(Str name) { return word_value(&NAMES, name); }
bool platform_is_key(Str modifier) { return modifier.len == 1 || word_value(&KEYS, modifier); }

uint32_t platform_property(Arena *arena, Str tag, Str name) {
    return word_value(&PROPERTIES, STR_CAT(arena, tag, STR("."), name));
}
