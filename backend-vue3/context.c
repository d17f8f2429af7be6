#include "backend-vue3/scratch.h"

static const Problem cache_without_prefix = {
    "cache-without-prefix", 50, "cacheHandlers needs prefixIdentifiers or module mode; turn one of them on", false};
static const Problem scope_id_without_module = {"scope-id-without-module", 51,
                                                "scopeId needs module mode; set the mode to \"module\"", false};

/* "src/my-list.vue?type=template" gives "MyList". */
static Str component_name_of(Arena *arena, Str path) {
    size_t end = str_find_byte(path, '?', 0);
    if (end == STR_NOT_FOUND) end = path.len;
    size_t dot = end;
    while (dot && ascii_is_word(path.ptr[dot - 1])) dot--;
    if (dot == end || !dot || path.ptr[--dot] != '.') return STR_NONE;
    size_t start = dot;
    while (start && path.ptr[start - 1] != '/' && path.ptr[start - 1] != '\\') start--;
    return str_capitalize(arena, str_camelize(arena, str_slice(path, start, dot)));
}

static Vue3Options resolve_options(const Compilation *compilation) {
    const duovue_options *given = compilation->options;
    bool bundler = given->target == DUOVUE_VUE3_MODULE;
    bool ssr = given->target == DUOVUE_VUE3_SSR || (bundler && given->ssr);
    bool module_mode = given->vue3.mode == DUOVUE_MODE_DEFAULT ? bundler : given->vue3.mode == DUOVUE_MODE_MODULE;
    bool drops_scope_id = ssr && given->vue3.mode == DUOVUE_MODE_FUNCTION && !compilation->from_file;
    return (Vue3Options){
        .production = given->production,
        .comments = toggle_or(given->comments, !given->production),
        .preserve_whitespace = given->whitespace == DUOVUE_WHITESPACE_PRESERVE,
        .module_mode = module_mode,
        .prefix_identifiers = ssr || module_mode || toggle_or(given->vue3.prefix_identifiers, bundler),
        .hoist_static = !ssr && toggle_or(given->vue3.hoist_static, bundler),
        .hoist_to_module = given->vue3.hoist == DUOVUE_HOIST_MODULE,
        .stringify_static = toggle_or(given->vue3.stringify_static, true),
        .cache_handlers = !ssr && toggle_or(given->vue3.cache_handlers, bundler),
        .slotted = toggle_or(given->vue3.slotted, true),
        .hmr = toggle_or(given->vue3.hmr, bundler && !given->production),
        .source_map = toggle_or(given->vue3.source_map, bundler),
        .keeps_identifiers = toggle_or(given->vue3.source_map, bundler) || given->emit_ast,
        .inline_render = given->vue3.inline_render,
        .is_ts = given->is_ts,
        .in_ssr = ssr,
        .assets = bundler && toggle_or(given->assets.enabled, true),
        .scope_id = given->scope_id.len && !drops_scope_id ? given->scope_id : STR_NONE,
        .self_name = component_name_of(compilation->arena, given->filename),
    };
}

void vue3_context_init(Vue3Context *context, Compilation *compilation) {
    Arena *arena = compilation->arena;
    *context = (Vue3Context){.compilation = compilation, .arena = arena};
    context->options = resolve_options(compilation);
    context->ssr = context->options.in_ssr;
    context->imports = ARENA_NEW(arena, Map);
    context->scope = ARENA_NEW(arena, Vue3Scope);
    context->scratch = ARENA_NEW(arena, Vue3Scratch);

    const Vue3Options *options = &context->options;
    if (options->cache_handlers && !options->prefix_identifiers) report(compilation, &cache_without_prefix, SPAN_NONE);
    if (options->scope_id.ptr && !options->module_mode && !options->in_ssr)
        report(compilation, &scope_id_without_module, SPAN_NONE);
}

Vue3Node *vue3_hoist(Vue3Context *context, Vue3Node *code) {
    Vue3HoistReference *reference = VUE3_NEW(context, Vue3HoistReference, VUE3_SIMPLE, code->span);
    reference->index = context->hoists.len;
    VEC_PUSH(context->arena, &context->hoists, code);
    Buf *name = vue3_begin_text(context);
    BUF_PUT(name, "_hoisted_");
    buf_put_int(name, context->hoists.len);
    reference->name.content = vue3_keep_text(context);
    reference->name.node.constancy = VUE3_CAN_CACHE;
    return &reference->name.node;
}

Vue3Cache *vue3_cache(Vue3Context *context, Vue3Node *code) {
    Vue3Cache *cache = VUE3_NEW(context, Vue3Cache, VUE3_CACHE, SPAN_NONE);
    cache->index = context->cache_count++;
    cache->value = code;
    return cache;
}
