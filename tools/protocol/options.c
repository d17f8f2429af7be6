#include "tools/protocol/options.h"

#include "core/base/glob.h"
#include "core/sfc/css_vars.h"

#if JANSSON_VERSION_HEX < 0x020E00
#error "duovue needs Jansson 2.14 or later, for keys that hold NUL."
#endif

static const Str TARGETS[] = {STR_INIT("vue2"), STR_INIT("vue2-ssr"), STR_INIT("vue2-module"),
                              STR_INIT("vue3"), STR_INIT("vue3-ssr"), STR_INIT("vue3-module")};

static const Str BINDING_KINDS[] = {STR_INIT("data"),
                                    STR_INIT("props"),
                                    STR_INIT("props-aliased"),
                                    STR_INIT("setup-let"),
                                    STR_INIT("setup-const"),
                                    STR_INIT("setup-reactive-const"),
                                    STR_INIT("setup-maybe-ref"),
                                    STR_INIT("setup-ref"),
                                    STR_INIT("options"),
                                    STR_INIT("literal-const")};

/* Options that hold functions or trees, or that choose something we lack. An empty value is harmless. */
static const Str UNSUPPORTED[] = {STR_INIT("modules"),
                                  STR_INIT("directives"),
                                  STR_INIT("nodeTransforms"),
                                  STR_INIT("directiveTransforms"),
                                  STR_INIT("transformHoist"),
                                  STR_INIT("compatConfig"),
                                  STR_INIT("parseMode"),
                                  STR_INIT("ns"),
                                  STR_INIT("ssr"),
                                  STR_INIT("inSSR"),
                                  STR_INIT("isNativeTag"),
                                  STR_INIT("isBuiltInComponent"),
                                  STR_INIT("isVoidTag"),
                                  STR_INIT("isPreTag"),
                                  STR_INIT("isIgnoreNewlineTag"),
                                  STR_INIT("isUnaryTag"),
                                  STR_INIT("isReservedTag"),
                                  STR_INIT("canBeLeftOpenTag"),
                                  STR_INIT("mustUseProp"),
                                  STR_INIT("getNamespace"),
                                  STR_INIT("getTagNamespace"),
                                  STR_INIT("staticKeys"),
                                  STR_INIT("decodeEntities"),
                                  STR_INIT("compiler"),
                                  STR_INIT("ast"),
                                  STR_INIT("inMap"),
                                  STR_INIT("preprocessLang"),
                                  STR_INIT("preprocessOptions"),
                                  STR_INIT("preprocessCustomRequire"),
                                  STR_INIT("transpileOptions"),
                                  STR_INIT("prettify")};

typedef struct {
    ProtocolOptions read;
    /* What compileTemplate takes and turns into other options. */
    Str id;
    bool scoped;
    StrVec css_vars;
    json_t *compiler_options;
    Arena *arena;
} Reader;

/* Stores a value in its field. Returns NULL, or what the value should have been. */
typedef const char *ReadValue(Reader *reader, json_t *value, void *field);

static size_t place_in(Str word, const Str *words, size_t count) {
    size_t place = 0;
    while (place < count && !str_equal(word, words[place])) place++;
    return place;
}

bool protocol_find_target(Str name, duovue_target *target) {
    *target = (duovue_target)place_in(name, TARGETS, COUNT_OF(TARGETS));
    return *target < COUNT_OF(TARGETS);
}

duovue_binding_kind protocol_binding_kind(Str name) {
    size_t place = place_in(name, BINDING_KINDS, COUNT_OF(BINDING_KINDS));
    return place < COUNT_OF(BINDING_KINDS) ? (duovue_binding_kind)(DUOVUE_BINDING_DATA + place) : DUOVUE_BINDING_NONE;
}

bool protocol_find_runtime(Str version, uint8_t *runtime) {
    unsigned major = 0, minor = 0, patch = 0, *part[] = {&major, &minor, &patch};
    size_t parts = 1;
    for (size_t i = 0; i < version.len && version.ptr[i] != '-' && version.ptr[i] != '+'; i++) {
        if (version.ptr[i] == '.' && parts < COUNT_OF(part))
            parts++;
        else if (ascii_is_digit(version.ptr[i]))
            *part[parts - 1] = *part[parts - 1] * 10 + (unsigned)(version.ptr[i] - '0');
        else
            return false;
    }
    *runtime = minor > 6 || patch >= 13 ? DUOVUE_RUNTIME_2_6_13
               : patch >= 7             ? DUOVUE_RUNTIME_2_6_7
                                        : DUOVUE_RUNTIME_2_6_0;
    return major == 2 && (minor > 6 || (minor == 6 && parts == COUNT_OF(part)));
}

/* ---- Plain values ---- */

#define READ_VALUE(name) \
    static const char *name(__attribute__((unused)) Reader *reader, json_t *value, __attribute__((unused)) void *field)

READ_VALUE(read_bool) {
    *(bool *)field = json_is_true(value);
    return json_is_boolean(value) ? NULL : "true or false";
}

READ_VALUE(read_toggle) {
    *(duovue_toggle *)field = json_is_true(value) ? DUOVUE_ON : DUOVUE_OFF;
    return json_is_boolean(value) ? NULL : "true or false";
}

READ_VALUE(read_text) {
    *(Str *)field = protocol_string(value);
    return json_is_string(value) ? NULL : "a string";
}

READ_VALUE(read_texts) {
    for (size_t i = 0; i < json_array_size(value); i++) {
        Str text = protocol_string(json_array_get(value, i));
        if (!text.ptr) return "a list of strings";
        VEC_PUSH(reader->arena, (StrVec *)field, text);
    }
    return json_is_array(value) ? NULL : "a list of strings";
}

READ_VALUE(read_object) {
    *(json_t **)field = value;
    return json_is_object(value) ? NULL : "an object";
}

READ_VALUE(read_whitespace) {
    Str word = protocol_string(value);
    *(duovue_whitespace *)field = STR_IS(word, "condense") ? DUOVUE_WHITESPACE_CONDENSE : DUOVUE_WHITESPACE_PRESERVE;
    return STR_IS(word, "condense") || STR_IS(word, "preserve") ? NULL : "\"preserve\" or \"condense\"";
}

READ_VALUE(read_mode) {
    Str word = protocol_string(value);
    *(duovue_mode *)field = STR_IS(word, "module") ? DUOVUE_MODE_MODULE : DUOVUE_MODE_FUNCTION;
    return STR_IS(word, "module") || STR_IS(word, "function") ? NULL : "\"function\" or \"module\"";
}

READ_VALUE(read_hoist) {
    Str word = protocol_string(value);
    *(duovue_hoist *)field = STR_IS(word, "module") ? DUOVUE_HOIST_MODULE : DUOVUE_HOIST_CACHE;
    return STR_IS(word, "module") || STR_IS(word, "cache") ? NULL : "\"cache\" or \"module\"";
}

READ_VALUE(read_runtime) {
    return protocol_find_runtime(protocol_string(value), field) ? NULL : "a version of Vue 2 from \"2.6.0\" on";
}

READ_VALUE(read_delimiters) {
    Str *pair = field;
    for (size_t i = 0; i < 2; i++) pair[i] = protocol_string(json_array_get(value, i));
    return json_array_size(value) == 2 && pair[0].len && pair[1].len ? NULL : "two strings that are not empty";
}

/* Expressions are always parsed as TypeScript, so that one plugin changes nothing. */
READ_VALUE(read_expression_plugins) {
    const char *expected = "a list with no plugin but \"typescript\"";
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!STR_IS(protocol_string(json_array_get(value, i)), "typescript")) return expected;
    return json_is_array(value) ? NULL : expected;
}

/* ---- Structured values ---- */

static bool is_listed_tag(void *user, Str tag) { return name_matches_any_glob(tag, user); }

READ_VALUE(read_custom_elements) {
    reader->read.options.user = ARENA_NEW(reader->arena, StrVec);
    reader->read.options.vue3.is_custom_element = is_listed_tag;
    return read_texts(reader, value, reader->read.options.user);
}

READ_VALUE(read_bindings) {
    const char *expected = "an object from names to kinds of binding, such as \"setup-ref\"";
    duovue_binding *items = ARENA_ARRAY(reader->arena, duovue_binding, json_object_size(value));
    duovue_bindings *bindings = ARENA_NEW(reader->arena, duovue_bindings);
    bindings->items = items;
    *(const duovue_bindings **)field = bindings;

    json_t *aliases = json_object_get(value, "__propsAliases");
    Str name;
    json_t *kind;
    json_object_keylen_foreach(value, name.ptr, name.len, kind) {
        if (kind == aliases || json_is_null(kind)) continue;
        if (STR_IS(name, "__isScriptSetup")) {
            if (read_toggle(reader, kind, &bindings->script_setup)) return expected;
            continue;
        }
        duovue_binding binding = {name, protocol_binding_kind(protocol_string(kind)),
                                  protocol_string(json_object_getn(aliases, name.ptr, name.len))};
        if (binding.kind == DUOVUE_BINDING_NONE) return expected;
        items[bindings->count++] = binding;
    }
    return json_is_object(value) ? NULL : expected;
}

static const char *read_asset_tags(Reader *reader, json_t *tags, duovue_asset_options *assets) {
    const char *expected = "an object from tags to attribute names";
    VEC(duovue_asset_attribute) list = {0};
    VEC_RESERVE(reader->arena, &list); /* an empty list differs from a null one */
    Str tag;
    json_t *value;
    json_object_keylen_foreach(tags, tag.ptr, tag.len, value) {
        StrVec names = {0};
        if (json_is_string(value))
            VEC_PUSH(reader->arena, &names, protocol_string(value));
        else if (!json_is_null(value) && !json_is_false(value) && read_texts(reader, value, &names))
            return expected;
        if (!names.len) VEC_PUSH(reader->arena, &names, STR_NONE);
        for (uint32_t i = 0; i < names.len; i++)
            VEC_PUSH(reader->arena, &list, (duovue_asset_attribute){tag, names.items[i]});
    }
    assets->attributes = list.items;
    assets->attribute_count = list.len;
    return json_is_object(tags) ? NULL : expected;
}

READ_VALUE(read_asset_settings) {
    duovue_asset_options *assets = field;
    const char *expected = "an object with `base`, `includeAbsolute` or, for Vue 3, `tags`";
    const char *key;
    json_t *setting;
    json_object_foreach(value, key, setting) {
        if (json_is_null(setting)) continue;
        if (!strcmp(key, "base") && !read_text(reader, setting, &assets->base)) continue;
        if (!strcmp(key, "includeAbsolute") && !read_bool(reader, setting, &assets->include_absolute)) continue;
        bool takes_tags = !protocol_is_vue2(reader->read.options.target);
        if (strcmp(key, "tags") != 0 || !takes_tags || read_asset_tags(reader, setting, assets)) return expected;
    }
    return json_is_object(value) ? NULL : expected;
}

/* Vue 2 takes a table of tags. Vue 3 takes settings, or a table when any value is a list. */
READ_VALUE(read_asset_urls) {
    duovue_asset_options *assets = field;
    if (!json_is_object(value)) return read_toggle(reader, value, &assets->enabled) ? "true, false or an object" : NULL;
    assets->enabled = DUOVUE_ON;
    bool is_table = protocol_is_vue2(reader->read.options.target);
    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) is_table |= json_is_array(member);
    return is_table ? read_asset_tags(reader, value, assets) : read_asset_settings(reader, value, assets);
}

/* ---- The options ---- */

enum {
    VUE2 = 1 << DUOVUE_VUE2 | 1 << DUOVUE_VUE2_SSR | 1 << DUOVUE_VUE2_MODULE,
    VUE3 = 1 << DUOVUE_VUE3 | 1 << DUOVUE_VUE3_SSR | 1 << DUOVUE_VUE3_MODULE,
    MODULES = 1 << DUOVUE_VUE2_MODULE | 1 << DUOVUE_VUE3_MODULE
};

typedef struct {
    Str name;
    unsigned targets; /* the official compilers of the others do not read it, or overwrite it */
    ReadValue *read;
    size_t offset;
} Field;

#define OPTION(field) offsetof(Reader, read.options.field)

static const Field COMPILE_FIELDS[] = {
    {STR_INIT("whitespace"), VUE2 | VUE3, read_whitespace, OPTION(whitespace)},
    {STR_INIT("comments"), VUE2 | VUE3, read_toggle, OPTION(comments)},
    {STR_INIT("delimiters"), VUE2 | VUE3, read_delimiters, OPTION(delimiters)},
    {STR_INIT("scopeId"), VUE2 | VUE3, read_text, OPTION(scope_id)},
    {STR_INIT("filename"), (VUE2 | VUE3) & ~MODULES, read_text, OPTION(filename)},
    {STR_INIT("mode"), VUE3, read_mode, OPTION(vue3.mode)},
    {STR_INIT("prefixIdentifiers"), VUE3, read_toggle, OPTION(vue3.prefix_identifiers)},
    {STR_INIT("hoistStatic"), VUE3, read_toggle, OPTION(vue3.hoist_static)},
    {STR_INIT("cacheHandlers"), VUE3, read_toggle, OPTION(vue3.cache_handlers)},
    {STR_INIT("isTS"), VUE3, read_bool, OPTION(is_ts)},
    {STR_INIT("bindingMetadata"), VUE3, read_bindings, OPTION(bindings)},
    {STR_INIT("inline"), VUE3, read_bool, OPTION(vue3.inline_render)},
    {STR_INIT("sourceMap"), VUE3, read_toggle, OPTION(vue3.source_map)},
    {STR_INIT("slotted"), VUE3, read_toggle, OPTION(vue3.slotted)},
    {STR_INIT("hmr"), VUE3 & ~MODULES, read_toggle, OPTION(vue3.hmr)},
    {STR_INIT("hoist"), VUE3, read_hoist, OPTION(vue3.hoist)},
    {STR_INIT("optimizeImports"), VUE3, read_bool, OPTION(vue3.optimize_imports)},
    {STR_INIT("runtimeModuleName"), VUE3, read_text, OPTION(vue3.runtime_module_name)},
    {STR_INIT("runtimeGlobalName"), VUE3, read_text, OPTION(vue3.runtime_global_name)},
    {STR_INIT("ssrRuntimeModuleName"), VUE3, read_text, OPTION(vue3.ssr_runtime_module_name)},
    {STR_INIT("ssrCssVars"), VUE3, read_text, OPTION(vue3.ssr_css_vars)},
    {STR_INIT("isCustomElement"), VUE3, read_custom_elements, 0},
    {STR_INIT("expressionPlugins"), VUE3, read_expression_plugins, 0},
    {STR_INIT("outputSourceRange"), VUE2, read_toggle, offsetof(Reader, read.source_ranges)},
    {STR_INIT("bindings"), VUE2 & ~MODULES, read_bindings, OPTION(bindings)},
    {STR_INIT("preserveWhitespace"), VUE2, read_toggle, OPTION(vue2.preserve_whitespace)},
    {STR_INIT("runtimeVersion"), VUE2, read_runtime, OPTION(vue2.runtime)},
    {STR_INIT("optimize"), VUE2, read_toggle, OPTION(vue2.optimize)},
    {STR_INIT("shouldDecodeNewlines"), VUE2, read_bool, OPTION(vue2.decode_newlines)},
    {STR_INIT("shouldDecodeNewlinesForHref"), VUE2, read_bool, OPTION(vue2.decode_newlines_for_href)},
    {.read = NULL},
};

static const Field COMPILE_TEMPLATE_FIELDS[] = {
    {STR_INIT("compilerOptions"), MODULES, read_object, offsetof(Reader, compiler_options)},
    {STR_INIT("filename"), MODULES, read_text, OPTION(filename)},
    {STR_INIT("transformAssetUrls"), MODULES, read_asset_urls, OPTION(assets)},
    {STR_INIT("id"), VUE3, read_text, offsetof(Reader, id)},
    {STR_INIT("scoped"), VUE3, read_bool, offsetof(Reader, scoped)},
    {STR_INIT("slotted"), VUE3, read_toggle, OPTION(vue3.slotted)},
    {STR_INIT("ssr"), VUE3, read_bool, OPTION(ssr)},
    {STR_INIT("ssrCssVars"), VUE3, read_texts, offsetof(Reader, css_vars)},
    {STR_INIT("transformAssetUrlsOptions"), VUE2, read_asset_settings, OPTION(assets)},
    {STR_INIT("bindings"), VUE2, read_bindings, OPTION(bindings)},
    {STR_INIT("isFunctional"), VUE2, read_bool, OPTION(vue2.functional)},
    {STR_INIT("optimizeSSR"), VUE2, read_bool, OPTION(ssr)},
    {STR_INIT("isTS"), VUE2, read_bool, OPTION(is_ts)},
    /* The template and the build are given beside the options, and take the place of these. */
    {STR_INIT("source"), 0, read_text, 0},
    {STR_INIT("isProd"), 0, read_bool, 0},
    {STR_INIT("isProduction"), 0, read_bool, 0},
    {.read = NULL},
};

static bool refuse(Reader *reader, Str name, const char *verdict, const char *detail) {
    reader->read.fault =
        STR_CAT(reader->arena, STR("The option `"), name, STR("` "), str_of(verdict), str_of(detail), STR("."));
    return false;
}

static bool is_empty(const json_t *value) {
    if (json_is_array(value)) return !json_array_size(value);
    return json_is_object(value) ? !json_object_size(value) : json_is_false(value);
}

static bool read_fields(Reader *reader, const Field *fields, json_t *object) {
    Str name;
    json_t *value;
    json_object_keylen_foreach(object, name.ptr, name.len, value) {
        if (json_is_null(value)) continue;
        const Field *field = fields;
        while (field->read && !str_equal(field->name, name)) field++;
        if (field->read && field->targets & 1U << reader->read.options.target) {
            const char *expected = field->read(reader, value, (char *)reader + field->offset);
            if (expected) return refuse(reader, name, "must be ", expected);
        } else if (!field->read && STR_IN(name, UNSUPPORTED)) {
            if (!is_empty(value)) return refuse(reader, name, "is not supported", "");
        } else if (!field->read && !reader->read.allow_unknown) {
            return refuse(reader, name, "is unknown", fields == COMPILE_FIELDS ? "" : " outside `compilerOptions`");
        }
    }
    return true;
}

static bool read_compile_template(Reader *reader, json_t *json) {
    if (!read_fields(reader, COMPILE_TEMPLATE_FIELDS, json)) return false;
    duovue_options *options = &reader->read.options;
    Str id = STR_STARTS(reader->id, "data-v-") ? str_from(reader->id, sizeof "data-v-" - 1) : reader->id;
    if (reader->scoped) options->scope_id = STR_CAT(reader->arena, STR("data-v-"), id);
    if (options->ssr && reader->css_vars.len)
        options->vue3.ssr_css_vars = css_vars_object(reader->arena, &reader->css_vars, reader->id, options->production);
    return read_fields(reader, COMPILE_FIELDS, reader->compiler_options);
}

bool protocol_read_options(Arena *arena, json_t *json, ProtocolOptions *read) {
    if (!json || json_is_null(json)) return true;
    if (!json_is_object(json)) {
        read->fault = STR("`options` must be an object.");
        return false;
    }
    Reader reader = {.read = *read, .arena = arena};
    bool honoured = protocol_is_module(read->options.target) ? read_compile_template(&reader, json)
                                                             : read_fields(&reader, COMPILE_FIELDS, json);
    *read = reader.read;
    return honoured;
}
