#include "backend-vue2/vue2.h"
#include "backend-vue2/passes.h"

static Vue2Code generate_and_check(Compilation *compilation, Vue2Element *root, bool ssr) {
    if (root && ssr)
        vue2_optimize_for_ssr(compilation->arena, root);
    else if (root && toggle_or(compilation->options->vue2.optimize, true))
        vue2_optimize(root);
    Vue2Code code = vue2_generate(compilation, root, ssr);
    if (root) vue2_check_expressions(compilation, root);
    return code;
}

void vue2_compile(Compilation *compilation, duovue_result *result) {
    const duovue_options *options = compilation->options;
    bool as_module = options->target == DUOVUE_VUE2_MODULE;
    Vue2Element *root = vue2_parse(compilation, false);
    Vue2Code code =
        generate_and_check(compilation, root, as_module ? options->ssr : options->target == DUOVUE_VUE2_SSR);
    if (as_module) {
        result->code = vue2_write_module(compilation, &code);
    } else {
        result->code = code.render;
        result->static_render_fns = code.static_renders.items;
        result->static_render_fn_count = code.static_renders.len;
    }
    if (options->emit_ast) result->ast = vue2_dump_tree(compilation, root);
}

/* Only the generator knows which elements it reaches, and so whose directives expand. */
Vue2Element *vue2_analyze(Compilation *compilation) {
    Vue2Element *root = vue2_parse(compilation, true);
    generate_and_check(compilation, root, false);
    return root;
}
