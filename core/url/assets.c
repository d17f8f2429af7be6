#include "core/url/assets.h"

#include "core/base/unicode.h"

static bool is_standard(duovue_dialect dialect, Str tag, Str attribute) {
    if (STR_IS(attribute, "src")) {
        return STR_IS(tag, "img") || STR_IS(tag, "source") || STR_IS(tag, "video") ||
               (dialect == DUOVUE_DIALECT_VUE2 && STR_IS(tag, "audio"));
    }
    if (STR_IS(attribute, "poster")) return STR_IS(tag, "video");
    return (STR_IS(tag, "image") || STR_IS(tag, "use")) &&
           (STR_IS(attribute, "href") || STR_IS(attribute, "xlink:href"));
}

bool asset_is_url_attribute(const duovue_asset_options *options, duovue_dialect dialect, Str tag, Str attribute) {
    if (!options->attributes) return is_standard(dialect, tag, attribute);
    bool tag_is_listed = false;
    for (size_t i = 0; i < options->attribute_count; i++) {
        const duovue_asset_attribute *entry = &options->attributes[i];
        bool names_tag = str_equal(entry->tag, tag);
        if (!names_tag && !STR_IS(entry->tag, "*")) continue;
        if (entry->attribute.ptr && str_equal(entry->attribute, attribute)) return true;
        tag_is_listed |= names_tag;
    }
    return dialect == DUOVUE_DIALECT_VUE2 && !tag_is_listed && is_standard(dialect, tag, attribute);
}

static size_t separator_at(Str text, size_t at) {
    if (at >= text.len) return 0;
    if (text.ptr[at] == ' ') return 1;
    bool is_escape = text.ptr[at] == '\\' && at + 1 < text.len && str_has_byte(STR("tnfr"), text.ptr[at + 1]);
    return is_escape ? 2 : 0;
}

/* The text without the separators and other white space at its ends. */
static Str trim_candidate(Str text) {
    size_t start = STR_NOT_FOUND;
    size_t end = 0;
    for (size_t at = 0; at < text.len;) {
        size_t width = separator_at(text, at);
        if (!width) width = js_space_at(text, at);
        if (width) {
            at += width;
            continue;
        }
        if (start == STR_NOT_FOUND) start = at;
        end = ++at;
    }
    return str_slice(text, end ? start : 0, end);
}

static Str next_word(Str text, size_t *at) {
    for (size_t width; (width = separator_at(text, *at));) *at += width;
    size_t start = *at;
    while (*at < text.len && !separator_at(text, *at)) ++*at;
    return str_slice(text, start, *at);
}

SrcsetCandidateVec srcset_split(Arena *arena, Str srcset) {
    SrcsetCandidateVec candidates = {0};
    for (size_t start = 0; start <= srcset.len;) {
        size_t end = str_find_byte(srcset, ',', start);
        if (end == STR_NOT_FOUND) end = srcset.len;
        Str part = trim_candidate(str_slice(srcset, start, end));
        size_t at = 0;
        Str url = next_word(part, &at);
        VEC_PUSH(arena, &candidates, (SrcsetCandidate){url, next_word(part, &at)});
        start = end + 1;
    }
    return candidates;
}
