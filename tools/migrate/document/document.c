#include "tools/migrate/document/document.h"

#include "core/input.h"
#include "core/sfc/blocks.h"
#include "core/sfc/template_source.h"
#include "tools/files/files.h"
#include "tools/files/template_file.h"
#include "tools/library/compiler.h"
#include "tools/migrate/document/template_code.h"

#define BOM "\xEF\xBB\xBF"

/* ---- Kinds of files ---- */

typedef struct {
    Str extension;
    DocumentKind kind;
    Str lang;
} FileType;

#define FILE_TYPE(extension, kind, lang) \
    { STR_INIT(extension), kind, STR_INIT(lang) }

static const FileType FILE_TYPES[] = {
    FILE_TYPE(".vue", DOCUMENT_COMPONENT, ""),    FILE_TYPE(".js", DOCUMENT_SCRIPT, "js"),
    FILE_TYPE(".ts", DOCUMENT_SCRIPT, "ts"),      FILE_TYPE(".mjs", DOCUMENT_SCRIPT, "js"),
    FILE_TYPE(".cjs", DOCUMENT_SCRIPT, "js"),     FILE_TYPE(".jsx", DOCUMENT_SCRIPT, "jsx"),
    FILE_TYPE(".mts", DOCUMENT_SCRIPT, "ts"),     FILE_TYPE(".cts", DOCUMENT_SCRIPT, "ts"),
    FILE_TYPE(".tsx", DOCUMENT_SCRIPT, "tsx"),    FILE_TYPE(".css", DOCUMENT_STYLE, "css"),
    FILE_TYPE(".scss", DOCUMENT_STYLE, "scss"),   FILE_TYPE(".sass", DOCUMENT_STYLE, "sass"),
    FILE_TYPE(".less", DOCUMENT_STYLE, "less"),   FILE_TYPE(".styl", DOCUMENT_STYLE, "stylus"),
    FILE_TYPE(".pcss", DOCUMENT_STYLE, "postcss")};

static const FileType *type_of(Str path) {
    for (size_t i = 0; i < COUNT_OF(FILE_TYPES); i++)
        if (path_has_extension(path, FILE_TYPES[i].extension)) return &FILE_TYPES[i];
    return NULL;
}

bool document_kind_of(Str path, DocumentKind *kind) {
    const FileType *type = type_of(path);
    Str name = str_from(path, path_folder(path).len);
    *kind = type ? type->kind : DOCUMENT_JSON;
    if (type) return true;
    return STR_IS(name, "package.json") ||
           (STR_ENDS(name, ".json") && (STR_STARTS(name, "tsconfig") || STR_STARTS(name, "jsconfig")));
}

/* ---- Reading ---- */

typedef struct {
    Compilation compilation;
    const DocumentSource *source;
    Document *document;
    TemplateSource template;
    Str failure; /* of the loader */
    bool loaded_bom;
} Reading;

static bool load_and_note(void *user, Str src, Str lang, Str content, Str *text) {
    Reading *reading = user;
    const duovue_file *file = &reading->source->file;
    bool loaded = file->loader(file->user, src, lang, content, text);
    if (!loaded) reading->failure = *text;
    reading->loaded_bom = loaded && STR_STARTS(*text, BOM);
    return loaded;
}

static void open_template(void *data) {
    Reading *reading = data;
    duovue_file file = reading->source->file;
    file.bare = reading->document->kind == DOCUMENT_TEMPLATE;
    if (file.loader) file.loader = load_and_note, file.user = reading;
    template_source_open(&reading->compilation, &file, DUOVUE_DIALECT_VUE3, &reading->template);
}

static Document *new_document(Arena *arena, Str path, Str shown, Str text, DocumentKind kind) {
    Document *document = ARENA_NEW(arena, Document);
    document->path = path;
    document->shown = shown.ptr ? shown : path;
    document->text = document->program.text = text;
    document->kind = kind;
    document->host = document;
    return document;
}

static Document *loaded_template(const Reading *reading) {
    Arena *arena = reading->compilation.arena;
    Document *host = reading->document;
    Str shown = reading->source->loaded_path ? *reading->source->loaded_path : host->shown;
    Document *document =
        new_document(arena, host->path, str_copy(arena, shown), reading->template.file, DOCUMENT_TEMPLATE);
    document->host = host;
    document->template = document;
    document->has_bom = reading->loaded_bom;
    document->is_generated = !reading->source->loaded_path || STR_ENDS(shown, PREPROCESSED_SUFFIX);
    document->is_functional = host->is_functional;
    document->program.is_typescript = host->program.is_typescript;
    return document;
}

static void read_script_block(Arena *arena, Document *document, const duovue_block *block, bool is_setup) {
    if (!block) return;
    Str src = block_attribute_value(block, STR("src"));
    if (src.ptr)
        document->script_src = src;
    else
        program_add_script(arena, &document->program, block->content, block_attribute_value(block, STR("lang")),
                           is_setup);
}

void document_scan_styles(Arena *arena, Document *document) {
    for (uint32_t i = 0; i < document->block_count; i++) {
        const duovue_block *block = &document->blocks[i];
        if (!STR_IS(block->type, "style")) continue;
        VEC_PUSH(arena, &document->styles,
                 (Style){css_scan(arena, document->text, block->content, block_attribute_value(block, STR("lang"))),
                         block_attribute(block, STR("scoped")), block_attribute_value(block, STR("src"))});
    }
}

static void read_blocks(Reading *reading) {
    Arena *arena = reading->compilation.arena;
    Document *document = reading->document;
    const TemplateSource *template = &reading->template;
    document->blocks = template->blocks.items;
    document->block_count = template->blocks.len;
    document->is_functional = template->functional;
    read_script_block(arena, document, template->script, false);
    read_script_block(arena, document, template->script_setup, true);
    document_scan_styles(arena, document);
}

static void read_with_template(Reading *reading) {
    Arena *arena = reading->compilation.arena;
    Document *document = reading->document;
    duovue_status status = arena_guard(arena, open_template, reading);
    if (status == DUOVUE_NO_MEMORY) arena_abandon(arena, status);
    document->load_failure = reading->failure.ptr ? str_copy(arena, reading->failure) : STR_NONE;
    read_blocks(reading);
    const TemplateSource *template = &reading->template;
    document->is_unreadable = status != DUOVUE_OK || (template->status > DUOVUE_ERRORS && !template->blocks.len);
    if (template->loaded) document->template = loaded_template(reading);
    if (document->is_unreadable || !template->has_template || template->status > DUOVUE_ERRORS) return;
    if (!template->loaded) document->template = document;
    reading->compilation.source = document->template->text;
    document->template->markup = markup_read_within_limits(&reading->compilation, template->span);
    /* Comparing a template that is past a limit reports why. */
    if (!document->template->markup) return;
    document_read_template_code(arena, document->template, reading->source->delimiters);
    if (template->loaded) program_finish(arena, &document->template->program);
}

static void read_whole_file(Reading *reading) {
    Arena *arena = reading->compilation.arena;
    Document *document = reading->document;
    document->is_unreadable = check_file_text(&reading->compilation) != DUOVUE_OK;
    if (document->is_unreadable) return;
    const FileType *type = type_of(document->path);
    Str lang = type ? type->lang : STR("");
    Span all = span_of(0, document->text.len);
    if (document->kind == DOCUMENT_SCRIPT) program_add_script(arena, &document->program, all, lang, false);
    if (document->kind == DOCUMENT_JSON) program_add_json(arena, &document->program, all);
    if (document->kind == DOCUMENT_STYLE)
        VEC_PUSH(arena, &document->styles, (Style){.sheet = css_scan(arena, document->text, all, lang)});
}

Document *document_read(Arena *arena, duovue_compiler *compiler, const DocumentSource *source) {
    static const duovue_options DEFAULTS;
    Str bytes = source->file.source.ptr ? source->file.source : STR("");
    Document *document = new_document(arena, source->path, source->shown, file_without_bom(bytes), source->kind);
    document->has_bom = document->text.len != bytes.len;
    Reading reading = {compiler_compilation(compiler, bytes, &DEFAULTS), source, .document = document};
    reading.compilation.arena = arena;
    if (document_has_template_kind(document))
        read_with_template(&reading);
    else
        read_whole_file(&reading);
    program_finish(arena, &document->program);
    Document *template = document->template;
    if (template && !template->markup) {
        document->unparsed_template = template;
        document->template = NULL;
    }
    document->has_unread_template = reading.template.has_template && !document->template;
    return document;
}

/* ---- Using it again ---- */

Document *document_copy(Arena *arena, const Document *document) {
    Document *copy = ARENA_NEW(arena, Document);
    *copy = *document;
    copy->host = copy;
    copy->project = NULL;
    copy->links = NULL;
    if (document->template == document) {
        copy->template = copy;
    } else if (document->template) {
        copy->template = document_copy(arena, document->template);
        copy->template->host = copy;
    }
    return copy;
}

Str document_bytes(Arena *arena, const Document *document) {
    return document->has_bom ? STR_CAT(arena, STR(BOM), document->text) : document->text;
}

static bool load_again(void *user, Str src, Str lang, Str content, Str *text) {
    (void)src, (void)lang, (void)content;
    const Document *loaded = document_loaded_template(user);
    *text = loaded ? loaded->text : ((const Document *)user)->load_failure;
    return loaded;
}

static bool load_text(void *user, Str src, Str lang, Str content, Str *text) {
    (void)src, (void)lang, (void)content;
    *text = *(const Str *)user;
    return true;
}

Document *document_revise(Arena *arena, duovue_compiler *compiler, const Document *old, Str text, Str template_text,
                          const Str *delimiters) {
    const Document *loaded = document_loaded_template(old);
    DocumentSource source = {old->path, old->shown, old->kind, document_file(old), .delimiters = delimiters};
    if (text.ptr) source.file.source = text;
    if (template_text.ptr) source.file.loader = load_text, source.file.user = &template_text;
    if (loaded) source.loaded_path = &loaded->shown;
    Document *new = document_read(arena, compiler, &source);
    new->has_bom = old->has_bom;
    new->is_judged = old->is_judged;
    new->generation = old->generation;
    new->was_linked = old->was_linked;
    if (loaded && new->template) {
        new->template->has_bom = loaded->has_bom;
        new->template->is_judged = loaded->is_judged;
        new->template->generation = loaded->generation;
    }
    return new;
}

duovue_file document_file(const Document *document) {
    return (duovue_file){document->text, document->kind == DOCUMENT_TEMPLATE, load_again, (void *)document};
}
