/* Where a template holds the URLs of assets. */
#ifndef DUOVUE_CORE_URL_ASSETS_H
#define DUOVUE_CORE_URL_ASSETS_H

#include "core/base/str.h"

/* Whether the attribute holds a URL on that tag. Vue 2 lays the options' attributes over the standard
 * ones, tag by tag; in Vue 3 they replace them. */
bool asset_is_url_attribute(const duovue_asset_options *options, duovue_dialect dialect, Str tag, Str attribute);

static inline bool asset_is_srcset(Str tag, Str attribute) {
    return STR_IS(attribute, "srcset") && (STR_IS(tag, "img") || STR_IS(tag, "source"));
}

typedef struct {
    Str url, descriptor; /* either may be empty */
} SrcsetCandidate;

typedef VEC(SrcsetCandidate) SrcsetCandidateVec;

/* Gives one candidate for each comma-separated part. Words are parted by spaces and by the escape
 * sequences \t, \n, \f and \r, as they stand in a string literal. */
SrcsetCandidateVec srcset_split(Arena *arena, Str srcset);

#endif
