#include "tools/library/file_options.h"

#include "core/base/position.h"
#include "core/script/bindings.h"
#include "core/sfc/blocks.h"
#include "core/sfc/css_vars.h"

static const Problem UNREADABLE_SCRIPT = {"script-syntax", DUOVUE_NO_CODE,
                                          "cannot tell which names the script gives the template: {}", false};
static const Problem FUNCTIONAL_TEMPLATE = {"functional-template", DUOVUE_NO_CODE,
                                            "Vue 3 has no functional templates; remove `functional`, and write "
                                            "`$props` and `$attrs` for `props` and `data.attrs`",
                                            false};
static const Problem CSS_VARS_WITHOUT_ID = {"css-vars-without-id", DUOVUE_NO_CODE,
                                            "the server code for v-bind({}) needs the id that this style is compiled "
                                            "with; give it as the scope id, with --scope-id",
                                            false};

static ScriptBlock script_of(Str sfc, const duovue_block *block) {
    if (!block) return (ScriptBlock){0};
    return (ScriptBlock){str_span(sfc, block->content), block_attribute_value(block, STR("lang"))};
}

/* A loaded template's positions count in another text, where the file's have no meaning. */
static Span place_in_file(const TemplateSource *source, Span span) { return source->loaded ? SPAN_NONE : span; }

static const duovue_bindings *read_bindings(Compilation *compilation, const TemplateSource *source,
                                            duovue_dialect dialect) {
    duovue_bindings *bindings = ARENA_NEW(compilation->arena, duovue_bindings);
    Scripts scripts = {script_of(source->sfc, source->script), script_of(source->sfc, source->script_setup)};
    ScriptError error = script_bindings(compilation->arena, &scripts, dialect, bindings);
    if (!error.message) return bindings;
    uint32_t offset = (error.in_setup ? source->script_setup : source->script)->content.start + error.offset;
    Span place = place_in_file(source, span_of(offset, offset));
    if (error.too_deep) exceed_expression_depth(compilation, place);
    REPORT(compilation, &UNREADABLE_SCRIPT, place, str_of(error.message));
    return NULL;
}

static void adapt_for_vue2(const TemplateSource *source, bool setup_as_module, duovue_options *options) {
    options->vue2.functional |= source->functional;
    /* Without its id, markup in a string would miss the scope attribute, which the server adds to vnodes. */
    if (source->scoped && !options->scope_id.len) {
        options->ssr = false;
        if (options->target == DUOVUE_VUE2_SSR) options->target = DUOVUE_VUE2;
    }
    if (!setup_as_module || !source->script_setup) return;
    options->ssr |= options->target == DUOVUE_VUE2_SSR;
    options->target = DUOVUE_VUE2_MODULE;
}

static Str css_vars_of(Compilation *compilation, const TemplateSource *source, const duovue_options *options) {
    Map found = {0};
    BlockVec blocks = source->blocks;
    for (uint32_t i = 0; i < blocks.len; i++) {
        const duovue_block *block = &blocks.items[i];
        if (STR_IS(block->type, "style"))
            css_vars_find(compilation->arena, str_span(source->sfc, block->content), &found);
        if (!found.len || options->scope_id.len) continue;
        REPORT(compilation, &CSS_VARS_WITHOUT_ID, place_in_file(source, block->start_tag), found.items[0].key);
        return STR_NONE;
    }
    StrVec expressions = {0};
    for (uint32_t i = 0; i < found.len; i++) VEC_PUSH(compilation->arena, &expressions, found.items[i].key);
    return css_vars_object(compilation->arena, &expressions, options->scope_id, options->production);
}

static void adapt_for_vue3(Compilation *compilation, const TemplateSource *source, duovue_options *options) {
    if (source->functional) report(compilation, &FUNCTIONAL_TEMPLATE, place_in_file(source, source->start_tag));
    if (source->scoped && options->vue3.slotted == DUOVUE_DEFAULT)
        options->vue3.slotted = source->slotted ? DUOVUE_ON : DUOVUE_OFF;
    /* The runtime adds the scope attribute only to vnodes made while rendering, so not to markup in a
     * string or to vnodes made as the module loads. */
    if (source->scoped && !options->scope_id.len) {
        options->vue3.stringify_static = DUOVUE_OFF;
        options->vue3.hoist = DUOVUE_HOIST_CACHE;
    }
    bool ssr = options->target == DUOVUE_VUE3_SSR || (options->target == DUOVUE_VUE3_MODULE && options->ssr);
    compilation->scope_unknown = ssr && source->scoped && !options->scope_id.len;
    if (ssr && !options->vue3.ssr_css_vars.len) options->vue3.ssr_css_vars = css_vars_of(compilation, source, options);
    if (options->vue3.source_map == DUOVUE_OFF) return;
    Locator locator = locator_as_vue_counts(compilation->arena, source->file);
    Position start = locate(&locator, source->span.start);
    options->vue3.lines_before = start.line - 1;
    options->vue3.columns_before = start.column - 1;
}

void adapt_options_to_file(Compilation *compilation, const TemplateSource *source, duovue_dialect dialect,
                           bool setup_as_module, duovue_options *adapted) {
    *adapted = *compilation->options;
    adapted->is_ts |= source->typescript;
    if (source->script_setup && !adapted->bindings) adapted->bindings = read_bindings(compilation, source, dialect);
    if (dialect == DUOVUE_DIALECT_VUE2)
        adapt_for_vue2(source, setup_as_module, adapted);
    else
        adapt_for_vue3(compilation, source, adapted);
}
