/* Turns asset URLs into require() calls. Vue works on the inside of the string literal, escapes and all. */
#include "core/url/assets.h"
#include "backend-vue2/parse/parse.h"
#include "core/url/url.h"

static void put_url(Buf *out, const duovue_asset_options *options, Str written) {
    Arena *arena = out->arena;
    char first = written.len ? written.ptr[0] : '\0';
    bool relative = first == '.' || first == '~';
    Str request = url_without_tilde(written);
    if (url_is_external(request) || url_is_data(request) || first == '#' ||
        !(relative || first == '@' || options->include_absolute)) {
        VUE2_PUT(out, STR("\""), written, STR("\""));
        return;
    }

    Url url = url_parse(arena, request);
    Str path = url.path.ptr ? url.path : STR("null");
    if (relative && options->base.len) {
        Url base = url_parse(arena, options->base);
        Str origin = url_origin(arena, &base);
        Str joined = url_join_path(arena, base.path.len ? base.path : STR("/"), STR_CAT(arena, path, url.hash));
        VUE2_PUT(out, STR("\""), origin, joined, STR("\""));
    } else if (url.hash.len) {
        VUE2_PUT(out, STR("require(\""), path, STR("\") + \""), url.hash, STR("\""));
    } else {
        VUE2_PUT(out, STR("require(\""), request, STR("\")"));
    }
}

static void put_srcset(Buf *out, const duovue_asset_options *options, Str written) {
    SrcsetCandidateVec candidates = srcset_split(out->arena, written);
    for (uint32_t i = 0; i < candidates.len; i++) {
        Str descriptor = candidates.items[i].descriptor;
        bool last = i + 1 == candidates.len;
        put_url(out, options, candidates.items[i].url);
        if (last && !descriptor.len) break;
        VUE2_PUT(out, descriptor.len ? STR(" + \" ") : STR(" + \""), descriptor, last ? STR("\"") : STR(", \" + "));
    }
}

/* Returns false for a value that does not look like a string. */
static bool rewrite(Vue2Builder *builder, Vue2Value *value, void (*put)(Buf *, const duovue_asset_options *, Str)) {
    Str code = vue2_value_code(builder->arena, *value);
    if (code.len < 2 || !STR_STARTS(code, "\"") || !STR_ENDS(code, "\"")) return false;
    Buf out = buf_new(builder->arena, code.len + 16);
    put(&out, &builder->compilation->options->assets, str_slice(code, 1, code.len - 1));
    if (!str_equal(buf_str(&out), code)) *value = vue2_code(buf_str(&out), value->source);
    return true;
}

void vue2_transform_assets(Vue2Builder *builder, Vue2Element *element) {
    const duovue_asset_options *options = &builder->compilation->options->assets;
    Map rewritten = {0};
    for (uint32_t i = 0; i < element->attrs.len; i++) {
        Vue2Prop *attr = &element->attrs.items[i];
        if (asset_is_url_attribute(options, DUOVUE_DIALECT_VUE2, element->tag, attr->name) &&
            !map_find(&rewritten, attr->name) && rewrite(builder, &attr->value, put_url))
            map_add(builder->arena, &rewritten, attr->name);
        if (asset_is_srcset(element->tag, attr->name)) rewrite(builder, &attr->value, put_srcset);
    }
}
