#include "backend-vue3/assets/assets.h"

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"
#include "core/url/assets.h"
#include "core/url/url.h"

/* The value of an entry in `context->imports`. */
typedef struct {
    Vue3Expression name;
    Map hoisted_fragments; /* a URL's hash to the constant that adds it to this import */
} Import;

static const duovue_asset_options *asset_options(const Vue3Context *context) {
    return &context->compilation->options->assets;
}

static Vue3Node *constant_code(Vue3Context *context, Str code, Span span) {
    return vue3_code(context, code, span, VUE3_CAN_STRINGIFY);
}

/* Vue pastes URLs between quotes as they are. One that would break out of them is escaped. */
static Str literal_content(Arena *arena, Str text, char quote) {
    if (!str_has_byte(text, quote) && !str_has_byte(text, '\n') && !str_has_byte(text, '\r') &&
        !str_has_byte(text, '\\'))
        return text;
    Buf escaped = buf_new(arena, 2 * text.len);
    for (size_t at = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (c == '\'' && quote == '\'')
            BUF_PUT(&escaped, "\\'");
        else
            buf_put_json_content(&escaped, str_slice(text, at, at + 1));
    }
    return buf_finish(&escaped);
}

static Import *import_of(Vue3Context *context, Str source, Span span) {
    Arena *arena = context->arena;
    MapEntry *entry = map_entry(arena, context->imports, url_decode(arena, source), NULL);
    if (entry->value) return entry->value;
    Import *import = entry->value = VUE3_NEW(context, Import, VUE3_SIMPLE, span);
    Buf name = buf_new(arena, 24);
    BUF_PUT(&name, "_imports_");
    buf_put_int(&name, context->imports->len - 1);
    import->name.content = buf_finish(&name);
    import->name.node.constancy = VUE3_CAN_STRINGIFY;
    return import;
}

static Vue3Node *with_fragment(Vue3Context *context, const Import *import, Str hash, Span span) {
    Str fragment = literal_content(context->arena, hash, '\'');
    return constant_code(context, STR_CAT(context->arena, import->name.content, STR(" + '"), fragment, STR("'")), span);
}

static bool needs_import(const Vue3Context *context, Str url) {
    if (url_is_external(url) || url_is_data(url)) return false;
    return asset_options(context)->include_absolute || (url.len && str_has_byte(STR(".~@#"), url.ptr[0]));
}

static Url parse_request(Arena *arena, Str url) { return url_parse(arena, url_without_tilde(url)); }

static size_t suffix_start(Str url) {
    size_t at = 0;
    while (at < url.len && url.ptr[at] != '?' && url.ptr[at] != '#') at++;
    return at;
}

/* A `base_path` with a null `ptr` stands for the root. */
static Str under_base(Arena *arena, const Url *base, Str base_path, Str url) {
    size_t suffix = suffix_start(url);
    Str path = url_join_path(arena, base_path.ptr ? base_path : STR("/"), str_slice(url, 0, suffix));
    return STR_CAT(arena, url_origin(arena, base), path, str_from(url, suffix));
}

/* ---- One URL ---- */

/* Elsewhere, a lone hash points into the document. */
static bool may_import_hash(Str tag, Str attribute) {
    if (STR_IS(tag, "video")) return STR_IS(attribute, "src") || STR_IS(attribute, "poster");
    return STR_IS(attribute, "src") && (STR_IS(tag, "img") || STR_IS(tag, "source"));
}

static Vue3Node *url_expression(Vue3Context *context, const Url *url, Span span) {
    if (!url->path.len && !url->hash.len) return constant_code(context, STR("''"), span);
    Import *import = import_of(context, url->path.len ? url->path : url->hash, span);
    if (!url->path.len || !url->hash.len) return &import->name.node;
    if (!context->options.hoist_static) return with_fragment(context, import, url->hash, span);

    MapEntry *hoisted = map_entry(context->arena, &import->hoisted_fragments, url->hash, NULL);
    if (hoisted->value) return constant_code(context, vue3_content(hoisted->value), span);
    return hoisted->value = vue3_hoist(context, with_fragment(context, import, url->hash, span));
}

static void transform_url(Vue3Context *context, Vue3Element *element, Vue3Prop *attribute) {
    Arena *arena = context->arena;
    Str value = attribute->value;
    if (!needs_import(context, value)) return;
    if (STR_STARTS(value, "#") && (value.len == 1 || !may_import_hash(element->tag, attribute->name))) return;

    Url url = parse_request(arena, value);
    if (asset_options(context)->base.len && STR_STARTS(value, ".")) {
        Url base = parse_request(arena, asset_options(context)->base);
        attribute->value = under_base(arena, &base, base.pathname, STR_CAT(arena, url.path, url.hash));
    } else {
        vue3_bind_attribute(context, element, attribute, url_expression(context, &url, attribute->span));
    }
}

/* ---- srcset ---- */

static bool is_imported(const Vue3Context *context, const SrcsetCandidate *candidate) {
    return candidate->url.len && needs_import(context, candidate->url);
}

/* Mends the data URLs that splitting cut at their comma. */
static SrcsetCandidateVec read_candidates(Arena *arena, Str srcset) {
    SrcsetCandidateVec candidates = srcset_split(arena, srcset);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < candidates.len; i++) {
        SrcsetCandidate candidate = candidates.items[i];
        if (url_is_data(candidate.url) && i + 1 < candidates.len) {
            const SrcsetCandidate *rest = &candidates.items[++i];
            candidate = (SrcsetCandidate){STR_CAT(arena, candidate.url, STR(","), rest->url), rest->descriptor};
        }
        candidates.items[kept++] = candidate;
    }
    candidates.len = kept;
    return candidates;
}

/* Moves the relative URLs under the base. Returns whether any other URL needs an import. */
static bool rebase_candidates(Vue3Context *context, SrcsetCandidateVec *candidates) {
    Str base_text = asset_options(context)->base;
    Url base = parse_request(context->arena, base_text);
    Str base_path = base.host.len ? base.pathname : str_slice(base_text, 0, suffix_start(base_text));
    bool has_import = false;
    for (uint32_t i = 0; i < candidates->len; i++) {
        SrcsetCandidate *candidate = &candidates->items[i];
        if (STR_STARTS(candidate->url, "."))
            candidate->url = under_base(context->arena, &base, base_path, candidate->url);
        else
            has_import |= is_imported(context, candidate);
    }
    return has_import;
}

static Str srcset_text(Arena *arena, const SrcsetCandidateVec *candidates) {
    Buf text = buf_new(arena, 64);
    for (uint32_t i = 0; i < candidates->len; i++) {
        if (i) BUF_PUT(&text, ", ");
        buf_put(&text, candidates->items[i].url);
        if (candidates->items[i].descriptor.len) buf_put_char(&text, ' ');
        buf_put(&text, candidates->items[i].descriptor);
    }
    return buf_finish(&text);
}

static Vue3Node *candidate_expression(Vue3Context *context, const SrcsetCandidate *candidate, Span span) {
    Arena *arena = context->arena;
    if (!is_imported(context, candidate))
        return constant_code(context, STR_CAT(arena, STR("\""), literal_content(arena, candidate->url, '"'), STR("\"")),
                             span);
    Url url = parse_request(arena, candidate->url);
    if (!url.path.len && !url.hash.len) return NULL;
    const Import *import = import_of(context, url.path.len ? url.path : url.hash, span);
    if (url.path.len && url.hash.len) return with_fragment(context, import, url.hash, span);
    return constant_code(context, import->name.content, span);
}

static Vue3Node *srcset_expression(Vue3Context *context, const SrcsetCandidateVec *candidates, Span span) {
    Arena *arena = context->arena;
    Vue3List *pieces = VUE3_NEW(context, Vue3List, VUE3_COMPOUND, span);
    for (uint32_t i = 0; i < candidates->len; i++) {
        Vue3Node *url = candidate_expression(context, &candidates->items[i], span);
        if (url) VEC_PUSH(arena, pieces, url);
        Str descriptor = literal_content(arena, candidates->items[i].descriptor, '\'');
        bool is_last = i + 1 == candidates->len;
        if (is_last && !descriptor.len) continue;
        Str joint =
            STR_CAT(arena, descriptor.len ? STR(" + ' ") : STR(" + '"), descriptor, is_last ? STR("'") : STR(", ' + "));
        VEC_PUSH(arena, pieces, vue3_raw(context, joint));
    }
    if (!context->options.hoist_static) return &pieces->node;
    Vue3Node *hoisted = vue3_hoist(context, &pieces->node);
    hoisted->constancy = VUE3_CAN_STRINGIFY;
    return hoisted;
}

static void transform_srcset(Vue3Context *context, Vue3Element *element, Vue3Prop *attribute) {
    SrcsetCandidateVec candidates = read_candidates(context->arena, attribute->value);
    bool has_import = false;
    for (uint32_t i = 0; i < candidates.len; i++) has_import |= is_imported(context, &candidates.items[i]);
    if (!has_import) return;
    if (asset_options(context)->base.len && !rebase_candidates(context, &candidates))
        attribute->value = srcset_text(context->arena, &candidates);
    else
        vue3_bind_attribute(context, element, attribute, srcset_expression(context, &candidates, attribute->span));
}

static bool may_have_standard_url(const Vue3Element *element) {
    return vue3_may_have_prop(element, STR("src")) || vue3_may_have_prop(element, STR("srcset")) ||
           vue3_may_have_prop(element, STR("poster")) || vue3_may_have_prop(element, STR("href")) ||
           vue3_may_have_prop(element, STR("xlink:href"));
}

void vue3_transform_assets(Vue3Context *context, Vue3Element *element) {
    if (!asset_options(context)->attributes && !may_have_standard_url(element)) return;
    /* Imports are numbered in this order, whichever attribute comes first. */
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE && prop->value.ptr &&
            asset_is_url_attribute(asset_options(context), DUOVUE_DIALECT_VUE3, element->tag, prop->name))
            transform_url(context, element, prop);
    }
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE && prop->value.len && asset_is_srcset(element->tag, prop->name))
            transform_srcset(context, element, prop);
    }
}
