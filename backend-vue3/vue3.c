#include "backend-vue3/vue3.h"

#include "backend-vue3/dump/dump.h"
#include "backend-vue3/generate/generate.h"
#include "backend-vue3/hoist/hoist.h"
#include "backend-vue3/parse/parse.h"
#include "backend-vue3/ssr/ssr.h"
#include "backend-vue3/transform/transform.h"

Vue3Context *vue3_analyze(Compilation *compilation) {
    Vue3Context *context = ARENA_ARRAY(compilation->arena, Vue3Context, 1);
    vue3_context_init(context, compilation);
    context->root = vue3_parse(context);
    vue3_traverse(context);
    return context;
}

void vue3_compile(Compilation *compilation, duovue_result *result) {
    Vue3Context *context = vue3_analyze(compilation);
    if (context->options.hoist_static) vue3_hoist_static(context);
    if (context->ssr)
        vue3_ssr_finish(context);
    else
        vue3_finish_root(context);
    vue3_generate(context, result);
    if (compilation->options->emit_ast) result->ast = vue3_dump(context);
}
