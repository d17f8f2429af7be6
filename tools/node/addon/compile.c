/* compile(session, source, options, flags, isCustomElement, editElement, linesBefore, columnsBefore) gives the
 * code, or [code, details, mappings, names] when there is more to say. lib/native.js has the flags too. */
#include "tools/node/addon/details.h"
#include "tools/node/addon/hooks.h"

enum { SOURCE = 1, OPTIONS, FLAGS, IS_CUSTOM_ELEMENT, EDIT_ELEMENT, LINES_BEFORE, COLUMNS_BEFORE };
enum { TARGET_BITS = 7, PRODUCTION_BUILD = 8, IS_PROD = 16, WANTS_AST = 32 };

static Str describe(Arena *arena, const duovue_result *result, const duovue_options *options) {
    Buf json = buf_new(arena, 256);
    buf_put_char(&json, '{');
    put_texts_member(&json, "staticRenderFns", result->static_render_fns, result->static_render_fn_count);
    put_diagnostics_member(&json, "errors", result->errors, result->error_count);
    put_diagnostics_member(&json, "tips", result->tips, result->tip_count);
    if (result->preamble.len) put_text_member(&json, "preamble", result->preamble);
    if (options->vue3.inline_render) put_texts_member(&json, "helpers", result->helpers, result->helper_count);
    if (result->ast.len) {
        put_key(&json, "ast");
        buf_put(&json, result->ast);
    }
    buf_put_char(&json, '}');
    return STR_IS(buf_str(&json), "{}") ? STR_NONE : buf_str(&json);
}

/* Each is an identifier, so a comma can end it. */
static Str listed_names(Arena *arena, const duovue_source_map *map) {
    Buf list = buf_new(arena, 256);
    for (size_t i = 0; i < map->name_count; i++) {
        if (i) buf_put_char(&list, ',');
        buf_put(&list, map->names[i]);
    }
    return buf_str(&list);
}

napi_value addon_compile(Call *call) {
    uint32_t flags = number_argument(call, FLAGS);
    const ProtocolOptions *read =
        settings_for(&call->session->settings, text_argument(call, OPTIONS), flags & TARGET_BITS, flags & IS_PROD);
    if (read->fault.ptr) return throw_text(call, read->fault);
    Str source = text_argument(call, SOURCE);
    if (!source.ptr) return throw_text(call, STR("The template must be a string."));

    /* Vue 3's compileTemplate takes `isProd` apart from the build that it runs in. */
    duovue_options options = read->options;
    options.production = flags & PRODUCTION_BUILD;
    options.emit_ast = flags & WANTS_AST;
    if (options.target == DUOVUE_VUE3_MODULE) {
        options.vue3.hmr = flags & IS_PROD ? DUOVUE_OFF : DUOVUE_ON;
        options.vue3.lines_before = number_argument(call, LINES_BEFORE);
        options.vue3.columns_before = number_argument(call, COLUMNS_BEFORE);
    }
    Hooks hooks = {.call = call,
                   .is_custom_element = function_argument(call, IS_CUSTOM_ELEMENT),
                   .edit_element = function_argument(call, EDIT_ELEMENT)};
    hooks_install(&hooks, &options);
    const duovue_result *result = duovue_compile(call->session->compiler, source, &options);
    if (hooks.threw) return NULL;

    napi_value code = text_to_js(call->env, result->code.ptr ? result->code : STR(""));
    Str details = describe(call->arena, result, &options);
    if (!details.ptr && !result->map) return code;
    /* A source map stays out of the JSON, which V8 would read far more slowly than a string. */
    napi_value parts = NULL;
    napi_create_array_with_length(call->env, 4, &parts);
    napi_set_element(call->env, parts, 0, code);
    if (details.ptr) napi_set_element(call->env, parts, 1, text_to_js(call->env, details));
    if (!result->map) return parts;
    napi_set_element(call->env, parts, 2, text_to_js(call->env, result->map->mappings));
    napi_set_element(call->env, parts, 3, text_to_js(call->env, listed_names(call->arena, result->map)));
    return parts;
}
