#include "backend-vue2/vue2.h"
#include "backend-vue2/passes.h"
#include "core/js/parser.h"

static bool loads(Arena *arena, Str body) {
    Arena before = *arena;
    bool valid = js_parse(arena, body, JS_FORM_FUNCTION_BODY, JS_V8).root;
    arena_rewind(arena, &before);
    return valid;
}

static bool all_load(Arena *arena, const Vue2Code *code) {
    for (uint32_t i = 0; i < code->static_renders.len; i++)
        if (!loads(arena, code->static_renders.items[i])) return false;
    return loads(arena, code->render);
}

static Vue2Code generate_and_check(Compilation *compilation, Vue2Element *root, bool ssr, Vue2Checking checking) {
    if (!root) return vue2_generate(compilation, NULL, ssr);
    if (ssr)
        vue2_optimize_for_ssr(compilation->arena, root);
    else if (toggle_or(compilation->options->vue2.optimize, true))
        vue2_optimize(root);
    Vue2Code code = vue2_generate(compilation, root, ssr);
    DiagnosticVec doubts = vue2_check_expressions(compilation, root, checking);
    /* A faulty expression that the code does not use is no error, since the official output works. */
    if (doubts.len && !all_load(compilation->arena, &code)) compilation->errors = doubts;
    return code;
}

void vue2_compile(Compilation *compilation, duovue_result *result) {
    const duovue_options *options = compilation->options;
    bool as_module = options->target == DUOVUE_VUE2_MODULE;
    Vue2Element *root = vue2_parse(compilation, (Vue2Reading){.exact_places = compilation->from_file});
    bool ssr = as_module ? options->ssr : options->target == DUOVUE_VUE2_SSR;
    /* Writing a module parses all of its code anyway. */
    Vue2Checking checking = compilation->from_file && !as_module ? VUE2_CHECK_ALL : VUE2_CHECK_AS_VUE_DOES;
    Vue2Code code = generate_and_check(compilation, root, ssr, checking);
    if (as_module) {
        result->code = vue2_write_module(compilation, root, &code);
    } else {
        result->code = code.render;
        result->static_render_fns = code.static_renders.items;
        result->static_render_fn_count = code.static_renders.len;
    }
    if (options->emit_ast) result->ast = vue2_dump_tree(compilation, root);
}

/* Only the generator knows which elements it reaches, and so whose directives expand. */
Vue2Element *vue2_analyze(Compilation *compilation) {
    Vue2Element *root = vue2_parse(compilation, (Vue2Reading){.exact_places = true, .locate_parts = true});
    generate_and_check(compilation, root, false, VUE2_CHECK_ALL);
    return root;
}
