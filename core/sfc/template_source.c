#include "core/sfc/template_source.h"

#include "core/base/unicode.h"
#include "core/input.h"
#include "core/sfc/blocks.h"

static const Problem NO_BLOCKS = {"no-blocks", DUOVUE_NO_CODE,
                                  "the file has no <template>, <script> or <style> block; put the markup in "
                                  "<template>, or name a bare template .html",
                                  false};
static const Problem MISSPELLED_BLOCK = {"misspelled-block", DUOVUE_NO_CODE,
                                         "Vue takes <{}> for a custom block; write it in lower case", false};
static const Problem DUPLICATE_BLOCK = {"duplicate-block", DUOVUE_NO_CODE,
                                        "Vue 3 allows only one <{}> block of this kind; merge the two", false};
static const Problem NEEDS_LOADER = {"unsupported-template", DUOVUE_NO_CODE,
                                     "cannot compile a template with {}=\"{}\": {}", false};

static bool is_typescript(const duovue_block *script) {
    Str lang = script ? block_attribute_value(script, STR("lang")) : STR_NONE;
    return STR_IS(lang, "ts") || STR_IS(lang, "tsx");
}

/* Of several, Vue 2 takes the last. */
static void take_block(Compilation *compilation, duovue_dialect dialect, const duovue_block **slot,
                       const duovue_block *block) {
    if (*slot && dialect == DUOVUE_DIALECT_VUE3)
        REPORT(compilation, &DUPLICATE_BLOCK, block->start_tag, block->type);
    else
        *slot = block;
}

static void note_style(TemplateSource *source, const duovue_block *style) {
    if (!block_attribute(style, STR("scoped"))) return;
    Str css = str_span(source->sfc, style->content);
    source->scoped = true;
    /* The rules of a style in another file are not known. */
    source->slotted |= block_attribute(style, STR("src")) || str_find(css, STR(":slotted("), 0) != STR_NOT_FOUND ||
                       str_find(css, STR("::v-slotted("), 0) != STR_NOT_FOUND;
}

static bool is_empty_script(Str sfc, const duovue_block *script) {
    return !str_trim_start(str_span(sfc, script->content)).len && !block_attribute(script, STR("src"));
}

static const duovue_block *sort_blocks(Compilation *compilation, duovue_dialect dialect, TemplateSource *source) {
    BlockVec blocks = source->blocks = split_blocks(compilation, dialect);
    const duovue_block *template = NULL;
    const duovue_block *misspelled = NULL;
    size_t custom_blocks = 0;
    for (uint32_t i = 0; i < blocks.len; i++) {
        const duovue_block *block = &blocks.items[i];
        if (STR_IS(block->type, "template")) {
            take_block(compilation, dialect, &template, block);
        } else if (STR_IS(block->type, "script")) {
            bool setup = block_attribute(block, STR("setup"));
            if (dialect == DUOVUE_DIALECT_VUE2 || !is_empty_script(source->sfc, block))
                take_block(compilation, dialect, setup ? &source->script_setup : &source->script, block);
        } else if (STR_IS(block->type, "style")) {
            note_style(source, block);
        } else {
            custom_blocks++;
            if (str_equal_ascii_nocase(block->type, STR("template"))) misspelled = block;
        }
    }
    if (!template && misspelled)
        REPORT(compilation, &MISSPELLED_BLOCK, misspelled->start_tag, misspelled->type);
    else if (custom_blocks == blocks.len)
        report(compilation, &NO_BLOCKS, span_of(0, 0));
    return template;
}

static duovue_status load_template(Compilation *compilation, const duovue_file *file, TemplateSource *source, Str src,
                                   Str lang) {
    Str text = STR_NONE;
    if (!file->loader || !file->loader(file->user, src, lang, source->text, &text)) {
        REPORT(compilation, &NEEDS_LOADER, source->start_tag, src.ptr ? STR("src") : STR("lang"), src.ptr ? src : lang,
               text.ptr ? text : STR("no loader was given that turns it into HTML"));
        return DUOVUE_REFUSED;
    }
    compilation->source = text.len > DUOVUE_MAX_SOURCE_BYTES ? text : str_copy(compilation->arena, text);
    duovue_status status = check_file_text(compilation);
    source->loaded = true;
    source->file = source->text = compilation->source;
    source->span = span_of(0, source->text.len);
    return status;
}

static duovue_status open_component(Compilation *compilation, const duovue_file *file, duovue_dialect dialect,
                                    TemplateSource *source) {
    uint32_t earlier_errors = compilation->errors.len;
    const duovue_block *template = sort_blocks(compilation, dialect, source);
    duovue_status status = compilation->errors.len > earlier_errors ? DUOVUE_ERRORS : DUOVUE_OK;
    source->typescript = is_typescript(source->script) || is_typescript(source->script_setup);
    source->has_template = template;
    if (!template) return status;
    source->start_tag = template->start_tag;
    source->span = template->content;
    source->text = str_span(source->sfc, template->content);
    source->functional = block_attribute(template, STR("functional"));
    Str src = block_attribute_value(template, STR("src"));
    Str lang = template_language(template);
    /* Vue 3 strips the indentation only of Pug, which cannot do with it. */
    if (dialect == DUOVUE_DIALECT_VUE2 || lang.ptr) {
        Str stripped = deindent(compilation->arena, source->text, NULL);
        source->deindented = !src.ptr && !lang.ptr && stripped.ptr != source->text.ptr;
        source->text = stripped;
    }
    if (!src.ptr && !lang.ptr) return status;
    return status == DUOVUE_OK ? load_template(compilation, file, source, src, lang) : DUOVUE_REFUSED;
}

bool template_source_open(Compilation *compilation, const duovue_file *file, duovue_dialect dialect,
                          TemplateSource *source) {
    compilation->from_file = true;
    compilation->source = file->source.ptr ? file->source : STR("");
    *source = (TemplateSource){.file = compilation->source, .has_template = file->bare};
    source->status = check_file_text(compilation);
    source->file = source->sfc = compilation->source;
    if (source->status != DUOVUE_OK) return false;
    if (file->bare) {
        source->text = source->file;
        source->span = span_of(0, source->text.len);
    } else {
        source->status = open_component(compilation, file, dialect, source);
    }
    return source->status == DUOVUE_OK;
}

uint32_t template_source_file_offset(Arena *arena, TemplateSource *source, uint32_t offset) {
    if (offset == DUOVUE_NO_OFFSET) return offset;
    if (!source->deindented) return source->span.start + offset;
    if (!source->line_starts.len) deindent(arena, str_span(source->file, source->span), &source->line_starts);
    const LineStart *line = source->line_starts.items;
    for (uint32_t count = source->line_starts.len; count > 1; count -= count / 2)
        if (line[count / 2].stripped <= offset) line += count / 2;
    return source->span.start + line->original + (offset - line->stripped);
}
