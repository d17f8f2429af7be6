#include "backend-vue3/generate/generate.h"

#include "backend-vue3/generate/mapper.h"
#include "backend-vue3/transform/resolve.h"

typedef struct {
    Vue3Helper items[HELPER_COUNT];
    size_t len;
} HelperList;

/* What the code takes from `vue`, and from the server renderer. */
typedef struct {
    HelperList runtime, server;
} Imported;

static Str given_or(Str given, Str fallback) { return given.ptr ? given : fallback; }

static Str runtime_module(const Vue3Writer *writer) {
    return given_or(writer->context->compilation->options->vue3.runtime_module_name, STR("vue"));
}

static Str server_module(const Vue3Writer *writer) {
    return given_or(writer->context->compilation->options->vue3.ssr_runtime_module_name, STR("vue/server-renderer"));
}

/* Module-level vnodes are created outside any render, so they must be told their scope. */
static bool scopes_hoists(const Vue3Context *context) {
    const Vue3Options *options = &context->options;
    return options->hoist_to_module && options->module_mode && options->scope_id.ptr && context->hoists.len;
}

/* ---- Helpers ---- */

/* Each as its name, `separator` and its alias; or as its name alone when there is no separator. */
static inline void write_helpers(Buf *out, const HelperList *helpers, Str separator) {
    for (size_t i = 0; i < helpers->len; i++) {
        if (i) BUF_PUT(out, ", ");
        vue3_put_helper_name(out, helpers->items[i]);
        buf_put(out, separator);
        if (separator.len) vue3_put_alias(out, helpers->items[i]);
    }
}

static void write_destructuring(Buf *out, const HelperList *helpers) {
    BUF_PUT(out, "const { ");
    write_helpers(out, helpers, STR(": "));
    BUF_PUT(out, " } = ");
}

static void write_require(Buf *out, Str module) {
    BUF_PUT(out, "require(");
    buf_put_json(out, module);
    buf_put_char(out, ')');
}

static void write_import(Buf *out, const HelperList *helpers, bool renames, Str module) {
    if (!helpers->len) return;
    BUF_PUT(out, "import { ");
    if (renames)
        write_helpers(out, helpers, STR(" as "));
    else
        write_helpers(out, helpers, STR_NONE);
    BUF_PUT(out, " } from ");
    buf_put_json(out, module);
    buf_put_char(out, '\n');
}

static void write_local_aliases(Vue3Writer *writer, const HelperList *helpers) {
    VUE3_PUT(writer, "\n// Binding optimization for webpack code-split\nconst ");
    for (size_t i = 0; i < helpers->len; i++) {
        if (i) VUE3_PUT(writer, ", ");
        vue3_put_alias(&writer->out, helpers->items[i]);
        VUE3_PUT(writer, " = ");
        vue3_put_helper_name(&writer->out, helpers->items[i]);
    }
    VUE3_PUT(writer, "\n");
    /* Vue's map counts these three lines as one. */
    vue3_map_skip_lines(writer, 2);
}

/* ---- Preambles ---- */

static void write_hoists(Vue3Writer *writer) {
    const Vue3Context *context = writer->context;
    if (!context->hoists.len) return;
    writer->pure = true;
    vue3_newline(writer);
    bool is_scoped = scopes_hoists(context);
    if (is_scoped) {
        VUE3_PUT(writer, "const _withScopeId = ");
        buf_put(&writer->out, context->options.is_ts ? STR("(n: any)") : STR("n"));
        VUE3_PUT(writer, " => (_pushScopeId(");
        buf_put_json(&writer->out, context->options.scope_id);
        VUE3_PUT(writer, "),n=n(),_popScopeId(),n)\n");
    }
    for (uint32_t i = 0; i < context->hoists.len; i++) {
        const Vue3Node *code = context->hoists.items[i];
        if (!code) continue;
        bool wraps = is_scoped && code->kind == VUE3_VNODE;
        VUE3_PUT(writer, "const _hoisted_");
        buf_put_int(&writer->out, i + 1);
        VUE3_PUT(writer, " = ");
        if (wraps) {
            vue3_mark_pure(writer);
            VUE3_PUT(writer, " _withScopeId(() => ");
        }
        vue3_write(writer, code);
        if (wraps) VUE3_PUT(writer, ")");
        vue3_newline(writer);
    }
    writer->pure = false;
}

static void write_import_path(Buf *out, Str path) {
    buf_put_char(out, '\'');
    for (size_t i = 0; i < path.len; i++) {
        char c = path.ptr[i];
        if (c == '\'' || c == '\\' || c == '\n' || c == '\r') buf_put_char(out, '\\');
        buf_put_char(out, c == '\n' ? 'n' : c == '\r' ? 'r' : c);
    }
    buf_put_char(out, '\'');
}

static void write_asset_imports(Vue3Writer *writer) {
    const Map *imports = writer->context->imports;
    for (uint32_t i = 0; i < imports->len; i++) {
        VUE3_PUT(writer, "import ");
        vue3_write(writer, imports->items[i].value);
        VUE3_PUT(writer, " from ");
        write_import_path(&writer->out, imports->items[i].key);
        vue3_newline(writer);
    }
    if (imports->len) vue3_newline(writer);
}

static void write_module_preamble(Vue3Writer *writer, const Imported *imported) {
    bool aliases_locally = writer->context->compilation->options->vue3.optimize_imports && imported->runtime.len;
    write_import(&writer->out, &imported->runtime, !aliases_locally, runtime_module(writer));
    if (aliases_locally) write_local_aliases(writer, &imported->runtime);
    write_import(&writer->out, &imported->server, true, server_module(writer));
    write_asset_imports(writer);
    write_hoists(writer);
    vue3_newline(writer);
    if (!writer->context->options.inline_render) VUE3_PUT(writer, "export ");
}

/* Under `with`, helpers are declared inside the function, and hoisted code needs its own. */
static void write_hoist_helpers(Vue3Writer *writer) {
    HelperList used = {0};
    for (int helper = HELPER_CREATE_VNODE; helper <= HELPER_CREATE_STATIC; helper++)
        if (writer->context->helpers.uses[helper]) used.items[used.len++] = (Vue3Helper)helper;
    write_destructuring(&writer->out, &used);
    VUE3_PUT(writer, "_Vue\n");
}

static void write_function_preamble(Vue3Writer *writer, const Imported *imported) {
    const Vue3Context *context = writer->context;
    Buf *out = &writer->out;
    if (imported->runtime.len) {
        if (context->options.prefix_identifiers)
            write_destructuring(out, &imported->runtime);
        else
            BUF_PUT(out, "const _Vue = ");
        if (context->ssr)
            write_require(out, runtime_module(writer));
        else
            buf_put(out, given_or(context->compilation->options->vue3.runtime_global_name, STR("Vue")));
        buf_put_char(out, '\n');
        if (!context->options.prefix_identifiers && context->hoists.len) write_hoist_helpers(writer);
    }
    if (imported->server.len) {
        write_destructuring(out, &imported->server);
        write_require(out, server_module(writer));
        buf_put_char(out, '\n');
    }
    write_hoists(writer);
    BUF_PUT(out, "\nreturn ");
}

/* ---- The render function ---- */

static void write_params(Vue3Writer *writer, const Str *params, size_t count, bool follows) {
    bool is_ts = writer->context->options.is_ts;
    for (size_t i = 0; i < count; i++) {
        if (i || follows) buf_put(&writer->out, is_ts ? STR(",") : STR(", "));
        buf_put(&writer->out, params[i]);
        if (is_ts) VUE3_PUT(writer, ": any");
    }
}

static void write_signature(Vue3Writer *writer) {
    static const Str client[] = {STR_INIT("_ctx"), STR_INIT("_cache")};
    static const Str server[] = {STR_INIT("_ctx"), STR_INIT("_push"), STR_INIT("_parent"), STR_INIT("_attrs")};
    static const Str sources[] = {STR_INIT("$props"), STR_INIT("$setup"), STR_INIT("$data"), STR_INIT("$options")};
    const Vue3Context *context = writer->context;
    bool is_inline = context->options.inline_render;
    buf_put(&writer->out, is_inline ? STR("(") : context->ssr ? STR("function ssrRender(") : STR("function render("));
    write_params(writer, context->ssr ? server : client, context->ssr ? COUNT_OF(server) : COUNT_OF(client), false);
    if (context->compilation->options->bindings && !is_inline) write_params(writer, sources, COUNT_OF(sources), true);
    buf_put(&writer->out, is_inline ? STR(") => {") : STR(") {"));
}

static void write_resolutions(Vue3Writer *writer, const Map *names, Str prefix, Vue3Helper resolver, bool follows) {
    for (uint32_t i = 0; i < names->len; i++) {
        Str name = names->items[i].key;
        bool may_be_self = str_ends_with(name, VUE3_SELF_SUFFIX);
        if (may_be_self) name.len -= VUE3_SELF_SUFFIX.len;
        if (i || follows) vue3_newline(writer);
        VUE3_PUT(writer, "const ");
        vue3_put_resolved_name(&writer->out, prefix, name);
        VUE3_PUT(writer, " = ");
        vue3_put_alias(&writer->out, resolver);
        VUE3_PUT(writer, "(");
        buf_put_json(&writer->out, name);
        if (may_be_self) VUE3_PUT(writer, ", true");
        VUE3_PUT(writer, ")");
        if (writer->context->options.is_ts) VUE3_PUT(writer, "!");
    }
}

static void write_declarations(Vue3Writer *writer) {
    const Vue3Context *context = writer->context;
    bool resolves = context->components.len || context->directives.len;
    write_resolutions(writer, &context->components, VUE3_COMPONENT_PREFIX, HELPER_RESOLVE_COMPONENT, false);
    write_resolutions(writer, &context->directives, VUE3_DIRECTIVE_PREFIX, HELPER_RESOLVE_DIRECTIVE,
                      context->components.len);
    if (resolves && context->temp_count) vue3_newline(writer);
    for (uint32_t i = 0; i < context->temp_count; i++) {
        buf_put(&writer->out, i ? STR(", _temp") : STR("let _temp"));
        buf_put_int(&writer->out, i);
    }
    if (!resolves && !context->temp_count) return;
    VUE3_PUT(writer, "\n");
    vue3_newline(writer);
}

static void write_render_function(Vue3Writer *writer, const HelperList *helpers) {
    const Vue3Context *context = writer->context;
    write_signature(writer);
    vue3_indent(writer);
    if (!context->options.prefix_identifiers) {
        VUE3_PUT(writer, "with (_ctx) {");
        vue3_indent(writer);
        if (helpers->len) {
            write_destructuring(&writer->out, helpers);
            VUE3_PUT(writer, "_Vue\n");
            vue3_newline(writer);
        }
    }
    write_declarations(writer);
    if (!context->ssr) VUE3_PUT(writer, "return ");
    if (context->root->code)
        vue3_write(writer, context->root->code);
    else
        VUE3_PUT(writer, "null");
    while (writer->indent) {
        vue3_deindent(writer);
        VUE3_PUT(writer, "}");
    }
}

static Imported list_helpers(Vue3Context *context) {
    if (scopes_hoists(context)) {
        vue3_use(context, HELPER_PUSH_SCOPE_ID);
        vue3_use(context, HELPER_POP_SCOPE_ID);
    }
    Imported imported = {0};
    for (size_t i = 0; i < context->helpers.len; i++) {
        Vue3Helper helper = context->helpers.order[i];
        HelperList *list = vue3_is_ssr_helper(helper) ? &imported.server : &imported.runtime;
        list->items[list->len++] = helper;
    }
    return imported;
}

void vue3_generate(Vue3Context *context, duovue_result *result) {
    enum { FIXED_BYTES = 1024 };
    Imported imported = list_helpers(context);
    Str *names = ARENA_ARRAY(context->arena, Str, imported.runtime.len);
    for (size_t i = 0; i < imported.runtime.len; i++) names[i] = vue3_helper_name(imported.runtime.items[i]);
    result->helpers = names;
    result->helper_count = imported.runtime.len;

    bool is_inline = context->options.inline_render;
    Vue3Mapper *mapper = context->options.source_map ? vue3_mapper_new(context->compilation) : NULL;
    Vue3Writer writer = {.out = buf_new(context->arena, FIXED_BYTES + 3 * context->compilation->source.len),
                         .mapper = is_inline ? NULL : mapper,
                         .context = context};
    if (context->options.module_mode)
        write_module_preamble(&writer, &imported);
    else
        write_function_preamble(&writer, &imported);
    /* An inline function goes inside setup(), and its preamble at the top of the script. */
    result->preamble = is_inline ? str_copy(context->arena, buf_str(&writer.out)) : STR("");
    if (is_inline) writer.out.len = 0;
    writer.mapper = mapper;
    write_render_function(&writer, &imported.runtime);
    result->code = buf_finish(&writer.out);
    if (mapper) result->map = vue3_mapper_finish(mapper, result->code);
}
