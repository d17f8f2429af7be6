#include "tools/cli/compiler_flags.h"

#include "core/base/glob.h"
#include "tools/protocol/options.h"

#define FIELD(name) offsetof(CompilerFlags, name)
#define OPTION(name) offsetof(CompilerFlags, options.name)

const Option TEMPLATE_FLAGS[] = {
    {"whitespace", OPTION_CHOICE, OPTION(whitespace), "preserve|condense",
     .help = "(default: preserve for Vue 2, condense for Vue 3)", .first = DUOVUE_WHITESPACE_PRESERVE},
    {"comments", OPTION_TOGGLE, OPTION(comments), .help = "keep HTML comments (default: only in Vue 3 development)"},
    {"delimiters", OPTION_PAIR, OPTION(delimiters), "'OPEN CLOSE'", .help = "what stands for {{ and }}"},
    {"production", OPTION_FLAG, OPTION(production), .help = "compile as a production build does"},
    {"strip-attribute", OPTION_LIST, FIELD(stripped_attributes), "GLOB",
     .help = "drop matching attributes, bound or not; may be repeated"},
    {0},
};

const Option VUE2_TEMPLATE_FLAGS[] = {
    {"preserve-whitespace", OPTION_TOGGLE, OPTION(vue2.preserve_whitespace),
     .help = "keep the spaces between tags (default: yes)"},
    {"decode-newlines", OPTION_FLAG, OPTION(vue2.decode_newlines), .help = "decode &#10; and &#9; in attributes"},
    {"decode-newlines-for-href", OPTION_FLAG, OPTION(vue2.decode_newlines_for_href), .help = "the same, in <a href>"},
    {0},
};

const Option VUE3_TEMPLATE_FLAGS[] = {
    {"custom-element", OPTION_LIST, FIELD(custom_elements), "GLOB",
     .help = "matching tags are elements, not components; may be repeated"},
    {0},
};

const Option CODE_FLAGS[] = {
    {"ssr", OPTION_FLAG, OPTION(ssr), .help = "generate code for server rendering"},
    {"scope-id", OPTION_TEXT, OPTION(scope_id), "ID",
     .help = "the attribute of scoped styles, such as data-v-1a2b3c4d"},
    {"ts", OPTION_FLAG, OPTION(is_ts), .help = "expressions are TypeScript (default: as the script's lang says)"},
    {"binding", OPTION_LIST, FIELD(bindings), "NAME=KIND",
     .help = "a script's binding, such as count=setup-ref; may be repeated"},
    {"asset-urls", OPTION_TOGGLE, OPTION(assets.enabled),
     .help = "in a module, import relative URLs (default: only for Vue 3)"},
    {"asset-attribute", OPTION_LIST, FIELD(asset_attributes), "TAG:NAME",
     .help = "an attribute that holds such a URL; may be repeated"},
    {"asset-base", OPTION_TEXT, OPTION(assets.base), "URL", .help = "resolve those URLs against this base instead"},
    {"asset-absolute", OPTION_FLAG, OPTION(assets.include_absolute), .help = "take absolute URLs as assets too"},
    {0},
};

const Option VUE2_CODE_FLAGS[] = {
    {"optimize", OPTION_TOGGLE, OPTION(vue2.optimize), .help = "move static trees to staticRenderFns (default: yes)"},
    {"functional", OPTION_FLAG, OPTION(vue2.functional), .help = "as if each were a <template functional>"},
    {"runtime-version", OPTION_TEXT, FIELD(runtime_version), "VERSION",
     .help = "the Vue that runs the code, such as 2.6.12 (default: the installed one)"},
    {0},
};

const Option VUE3_CODE_FLAGS[] = {
    {"hoist", OPTION_CHOICE, OPTION(vue3.hoist), "cache|module",
     .help = "static trees go in _cache (default), or in constants as in Vue 3.4"},
    {"hoist-static", OPTION_TOGGLE, OPTION(vue3.hoist_static), .help = "reuse static trees at all (default: yes)"},
    {"stringify-static", OPTION_TOGGLE, OPTION(vue3.stringify_static),
     .help = "turn large static trees into markup (default: yes)"},
    {"cache-handlers", OPTION_TOGGLE, OPTION(vue3.cache_handlers), .help = "reuse event handlers (default: yes)"},
    {"prefix-identifiers", OPTION_TOGGLE, OPTION(vue3.prefix_identifiers),
     .help = "write _ctx.name rather than use `with` (default: yes)"},
    {"source-map", OPTION_TOGGLE, OPTION(vue3.source_map), .help = "add a source map into the .vue file"},
    {"inline", OPTION_FLAG, OPTION(vue3.inline_render), .help = "a function for setup() to return; needs --emit json"},
    {"slotted", OPTION_TOGGLE, OPTION(vue3.slotted), .help = "the styles use :slotted (default: as the file says)"},
    {"hmr", OPTION_TOGGLE, OPTION(vue3.hmr), .help = "allow for hot reloading (default: unless --production)"},
    {"optimize-imports", OPTION_FLAG, OPTION(vue3.optimize_imports), .help = "bind imports to constants, for webpack"},
    {"runtime-module", OPTION_TEXT, OPTION(vue3.runtime_module_name), "NAME",
     .help = "where helpers come from (default: vue)"},
    {"runtime-global", OPTION_TEXT, OPTION(vue3.runtime_global_name), "NAME",
     .help = "what a function calls that module (default: Vue)"},
    {"ssr-runtime-module", OPTION_TEXT, OPTION(vue3.ssr_runtime_module_name), "NAME",
     .help = "the same for SSR (default: vue/server-renderer)"},
    {"ssr-css-vars", OPTION_TEXT, OPTION(vue3.ssr_css_vars), "OBJECT",
     .help = "an expression that gives the styles' variables, for SSR"},
    {0},
};

static bool is_custom_element(void *user, Str tag) {
    return name_matches_any_glob(tag, &((const CompilerFlags *)user)->custom_elements);
}

/* `:title.prop` and `v-bind:title` both give `title`. */
static Str bound_name(Str name) {
    if (!STR_STARTS(name, ":") && !STR_STARTS(name, "v-bind:")) return name;
    name = str_from(name, str_find_byte(name, ':', 0) + 1);
    size_t dot = str_find_byte(name, '.', 0);
    return dot == STR_NOT_FOUND ? name : str_slice(name, 0, dot);
}

static bool strip_attributes(void *user, duovue_element *element) {
    const StrVec *globs = &((const CompilerFlags *)user)->stripped_attributes;
    for (size_t i = 0; i < duovue_element_attribute_count(element); i++) {
        Str name = duovue_element_attribute_name(element, i);
        if (name_matches_any_glob(name, globs) || name_matches_any_glob(bound_name(name), globs))
            duovue_element_drop_attribute(element, i);
    }
    return true;
}

/* Gives the two sides of the first `separator`. The second is absent if either would be empty. */
static void split(Str text, char separator, Str sides[2]) {
    size_t at = str_find_byte(text, separator, 0);
    bool found = at > 0 && at < text.len - 1;
    sides[0] = found ? str_slice(text, 0, at) : text;
    sides[1] = found ? str_from(text, at + 1) : STR_NONE;
}

static const duovue_bindings *read_bindings(const StrVec *values, const CommandLine *line) {
    duovue_binding *items = ARENA_ARRAY(line->arena, duovue_binding, values->len);
    for (uint32_t i = 0; i < values->len; i++) {
        Str name_and_kind[2], kind_and_prop[2];
        split(values->items[i], '=', name_and_kind);
        split(name_and_kind[1].ptr ? name_and_kind[1] : STR("none"), ':', kind_and_prop);
        items[i] = (duovue_binding){name_and_kind[0], protocol_binding_kind(kind_and_prop[0]), kind_and_prop[1]};
        if (!items[i].kind || (items[i].kind == DUOVUE_BINDING_PROPS_ALIASED) != (items[i].prop.ptr != NULL))
            options_refuse(line, "--binding takes NAME=KIND, where KIND is setup-ref, setup-const, setup-let, "
                                 "setup-maybe-ref, setup-reactive-const, literal-const, props, props-aliased:PROP, "
                                 "data or options");
    }
    duovue_bindings *bindings = ARENA_NEW(line->arena, duovue_bindings);
    *bindings = (duovue_bindings){.items = items, .count = values->len};
    return bindings;
}

static void read_asset_attributes(const StrVec *values, const CommandLine *line, duovue_asset_options *assets) {
    duovue_asset_attribute *items = ARENA_ARRAY(line->arena, duovue_asset_attribute, values->len);
    for (uint32_t i = 0; i < values->len; i++) {
        Str sides[2];
        split(values->items[i], ':', sides);
        if (!sides[1].ptr) options_refuse(line, "--asset-attribute takes TAG:NAME, as in v-img:src");
        items[i] = (duovue_asset_attribute){sides[0], sides[1]};
    }
    assets->attributes = items;
    assets->attribute_count = values->len;
}

void compiler_flags_finish(CompilerFlags *flags, const CommandLine *line) {
    duovue_options *options = &flags->options;
    options->user = flags;
    if (flags->custom_elements.len) options->vue3.is_custom_element = is_custom_element;
    if (flags->stripped_attributes.len) options->element_hook = strip_attributes;
    if (flags->bindings.len) options->bindings = read_bindings(&flags->bindings, line);
    if (flags->runtime_version.ptr && !protocol_find_runtime(flags->runtime_version, &options->vue2.runtime))
        options_refuse(line, "--runtime-version takes a version of Vue 2 from 2.6.0 on, such as 2.6.12 or 2.7");

    duovue_asset_options *assets = &options->assets;
    if (flags->asset_attributes.len) read_asset_attributes(&flags->asset_attributes, line, assets);
    if (assets->enabled == DUOVUE_DEFAULT && (assets->attributes || assets->base.ptr || assets->include_absolute))
        assets->enabled = DUOVUE_ON;
}
