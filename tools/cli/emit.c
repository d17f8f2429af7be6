#include "tools/cli/emit.h"

#include "core/base/json.h"
#include "tools/cli/base64.h"
#include "tools/files/paths.h"

enum { VUE3_FUNCTION_LINES_BEFORE = 1 };

static bool is_functional(const Emission *emission) {
    return emission->compiled->functional || emission->options->vue2.functional;
}

static bool is_vue2_function(duovue_target target) { return target == DUOVUE_VUE2 || target == DUOVUE_VUE2_SSR; }
static bool is_vue3_function(duovue_target target) { return target == DUOVUE_VUE3 || target == DUOVUE_VUE3_SSR; }

/* ---- Vue 2 ---- */

/* Vue calls a functional component's functions without a `this`, and passes the context instead. */
static void put_vue2_function(Buf *buf, Str body, bool functional) {
    buf_put(buf, functional ? STR("function (_c, _vm) {return function () {") : STR("function () {"));
    buf_put(buf, body);
    buf_put(buf, functional ? STR("}.call(_vm)}") : STR("}"));
}

static void put_vue2_commonjs(Buf *buf, const Emission *emission) {
    const duovue_result *result = &emission->compiled->result;
    bool functional = is_functional(emission);
    BUF_PUT(buf, "exports.render = ");
    put_vue2_function(buf, result->code, functional);
    BUF_PUT(buf, "\nexports.staticRenderFns = [");
    for (size_t i = 0; i < result->static_render_fn_count; i++) {
        BUF_PUT(buf, "\n  ");
        put_vue2_function(buf, result->static_render_fns[i], functional);
        buf_put(buf, i + 1 < result->static_render_fn_count ? STR(",") : STR("\n"));
    }
    BUF_PUT(buf, "]\n");
}

static void put_export(Buf *buf, Str keyword, Str name) {
    buf_put(buf, keyword);
    buf_put(buf, name);
    BUF_PUT(buf, " = ");
}

/* Every export is a component option, so the whole module can be spread into the component. */
static void put_vue2(Buf *buf, const Emission *emission) {
    const duovue_result *result = &emission->compiled->result;
    Str keyword = STR("exports.");
    if (is_vue2_function(result->target)) {
        put_vue2_commonjs(buf, emission);
    } else {
        keyword = STR("export const ");
        buf_put(buf, result->code);
        if (!STR_ENDS(result->code, "\n")) buf_put_char(buf, '\n');
        BUF_PUT(buf, "export { render, staticRenderFns }\n");
    }
    if (is_functional(emission)) {
        put_export(buf, keyword, STR("functional"));
        BUF_PUT(buf, "true\n");
        put_export(buf, keyword, STR("_compiled"));
        BUF_PUT(buf, "true\n");
    }
    if (emission->options->scope_id.ptr) {
        put_export(buf, keyword, STR("_scopeId"));
        buf_put_json(buf, emission->options->scope_id);
        buf_put_char(buf, '\n');
    }
}

/* ---- Vue 3 ---- */

/* The code is the body of a function that returns `render`. */
static void put_vue3_commonjs(Buf *buf, const Emission *emission) {
    const duovue_result *result = &emission->compiled->result;
    Str global = emission->options->vue3.runtime_global_name;
    Str module = emission->options->vue3.runtime_module_name;
    bool ssr = result->target == DUOVUE_VUE3_SSR;
    buf_put(buf, ssr ? STR("exports.ssrRender = (function (") : STR("exports.render = (function ("));
    buf_put(buf, global.ptr ? global : STR("Vue"));
    BUF_PUT(buf, ") {\n");
    buf_put(buf, result->code);
    BUF_PUT(buf, "\n})(require(");
    buf_put_json(buf, module.ptr ? module : STR("vue"));
    BUF_PUT(buf, "))\n");
    /* Asks Vue for the proxy that `with (_ctx)` needs. */
    if (!ssr && emission->options->vue3.prefix_identifiers == DUOVUE_OFF) BUF_PUT(buf, "exports.render._rc = true\n");
}

/* ---- Any target ---- */

static void put_json(Buf *buf, const Emission *emission) {
    duovue_result result = emission->compiled->result;
    if (result.status != DUOVUE_OK) result.code = STR_NONE;
    BUF_PUT(buf, "{\"path\":");
    json_put_text(buf, emission->path);
    buf_put_char(buf, ',');
    protocol_put_result(buf, &result, emission->source, true);
    BUF_PUT(buf, "}\n");
}

void emit_file(Buf *buf, const Emission *emission) {
    const duovue_result *result = &emission->compiled->result;
    if (emission->kind == EMIT_JSON) {
        put_json(buf, emission);
    } else if (emission->kind == EMIT_AST || result->target == DUOVUE_VUE3_MODULE) {
        buf_put(buf, emission->kind == EMIT_AST ? result->ast : result->code);
        buf_put_char(buf, '\n');
    } else if (is_vue3_function(result->target)) {
        put_vue3_commonjs(buf, emission);
    } else {
        put_vue2(buf, emission);
    }
}

bool emit_is_typescript(const Emission *emission) {
    return (emission->compiled->typescript || emission->options->is_ts) &&
           !is_vue2_function(emission->compiled->result.target);
}

/* ---- Source maps ---- */

bool emit_has_map(const Emission *emission) { return emission->compiled->result.map && emission->kind < EMIT_JSON; }

void emit_map(Buf *buf, const Emission *emission) {
    const duovue_result *result = &emission->compiled->result;
    protocol_put_map(buf, result->map, emission->source,
                     is_vue3_function(result->target) ? VUE3_FUNCTION_LINES_BEFORE : 0);
}

static bool is_plain_in_url(unsigned char byte) { return ascii_is_word(byte) || byte == '.' || byte == '-'; }

void emit_map_comment(Buf *buf, Arena *scratch, const Emission *emission, Str map_name) {
    BUF_PUT(buf, "//# sourceMappingURL=");
    if (map_name.ptr) {
        put_percent_encoded(buf, map_name, is_plain_in_url);
    } else {
        Buf map = buf_new(scratch, emission->source.text.len * 2);
        emit_map(&map, emission);
        BUF_PUT(buf, "data:application/json;charset=utf-8;base64,");
        put_base64(buf, buf_str(&map));
    }
    buf_put_char(buf, '\n');
}
