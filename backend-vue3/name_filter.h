/* Tells cheaply that a few names all differ, which they nearly always do, so that no Map need be filled. */
#ifndef DUOVUE_BACKEND_VUE3_NAME_FILTER_H
#define DUOVUE_BACKEND_VUE3_NAME_FILTER_H

#include "core/base/words.h"

/* Ready to use when zeroed. */
typedef struct {
    uint64_t bits[8];
    bool may_repeat;
} NameFilter;

static inline void name_filter_add(NameFilter *filter, Str name) {
    uint32_t hash = name.len ? word_hash(name) >> 7 : 0;
    uint64_t *word = &filter->bits[hash / 64 % COUNT_OF(filter->bits)], bit = (uint64_t)1 << hash % 64;
    filter->may_repeat |= (*word & bit) != 0;
    *word |= bit;
}

#endif
