#include "backend-vue2/vue2.h"
#include "backend-vue2/passes.h"
#include "core/js/parser.h"

static Vue2Code generate_and_check(Compilation *compilation, Vue2Element *root, bool ssr) {
    if (root && ssr)
        vue2_optimize_for_ssr(compilation->arena, root);
    else if (root && toggle_or(compilation->options->vue2.optimize, true))
        vue2_optimize(root);
    Vue2Code code = vue2_generate(compilation, root, ssr);
    if (root) vue2_check_expressions(compilation, root);
    return code;
}

static bool loads(Arena *arena, Str body) {
    JsParse parse = js_parse(arena, body, JS_FORM_FUNCTION_BODY, JS_V8);
    return parse.root;
}

/* A faulty expression that the code does not use is no error, since the official output works. */
static void check_that_code_loads(Compilation *compilation, const Vue2Element *root, const Vue2Code *code) {
    if (!root || compilation->errors.len) return;
    vue2_check_hidden_expressions(compilation, root, false);
    if (!compilation->errors.len || !loads(compilation->arena, code->render)) return;
    for (uint32_t i = 0; i < code->static_renders.len; i++)
        if (!loads(compilation->arena, code->static_renders.items[i])) return;
    compilation->errors.len = 0;
}

void vue2_compile(Compilation *compilation, duovue_result *result) {
    const duovue_options *options = compilation->options;
    bool as_module = options->target == DUOVUE_VUE2_MODULE;
    Vue2Element *root = vue2_parse(compilation, (Vue2Reading){.exact_places = compilation->from_file});
    Vue2Code code =
        generate_and_check(compilation, root, as_module ? options->ssr : options->target == DUOVUE_VUE2_SSR);
    if (as_module) {
        result->code = vue2_write_module(compilation, root, &code);
    } else {
        if (compilation->from_file) check_that_code_loads(compilation, root, &code);
        result->code = code.render;
        result->static_render_fns = code.static_renders.items;
        result->static_render_fn_count = code.static_renders.len;
    }
    if (options->emit_ast) result->ast = vue2_dump_tree(compilation, root);
}

/* Only the generator knows which elements it reaches, and so whose directives expand. */
Vue2Element *vue2_analyze(Compilation *compilation) {
    Vue2Element *root = vue2_parse(compilation, (Vue2Reading){.exact_places = true, .locate_parts = true});
    Vue2Code code = generate_and_check(compilation, root, false);
    check_that_code_loads(compilation, root, &code);
    return root;
}
