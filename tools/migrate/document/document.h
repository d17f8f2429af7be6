/* One file of a project, parsed once. Every span counts in `text`. Only linking the project writes to it. */
#ifndef DUOVUE_TOOLS_MIGRATE_DOCUMENT_DOCUMENT_H
#define DUOVUE_TOOLS_MIGRATE_DOCUMENT_DOCUMENT_H

#include "core/css/sheet.h"
#include "core/script/definition.h"
#include "tools/migrate/document/markup.h"

typedef enum {
    DOCUMENT_COMPONENT, /* .vue */
    DOCUMENT_TEMPLATE,  /* a bare template, or one that a component loads by `src` or through a preprocessor */
    DOCUMENT_SCRIPT,
    DOCUMENT_STYLE,
    DOCUMENT_JSON /* package.json, tsconfig.json and the like */
} DocumentKind;

/* The version of Vue that a file is written for. */
typedef enum { GENERATION_UNDECIDED, GENERATION_VUE2, GENERATION_VUE3 } Generation;

typedef struct {
    CssSheet sheet;
    bool is_scoped;
    Str src;
} Style;

typedef struct Document Document;
typedef struct DocumentLinks DocumentLinks;

struct Document {
    Str path;  /* with `/`, and without `.` parts */
    Str shown; /* the path as reports spell it */
    Str text;  /* without a byte order mark */
    DocumentKind kind;
    bool has_bom;
    bool is_generated;  /* a preprocessor made it, so it is in no file */
    bool is_functional; /* <template functional> */
    bool is_judged;     /* it is among the files that were named, and not only read for their sake */
    bool has_unread_template;
    bool is_unreadable; /* it is too large, or not UTF-8 */
    const duovue_block *blocks;
    uint32_t block_count;
    Str script_src; /* of <script src> */

    Program program;               /* the scripts, the template's code, or the JSON */
    const Markup *markup;          /* NULL unless the template stands in this text */
    const JsNode **attribute_code; /* see document_code */
    VEC(Style) styles;
    Document *template;                /* the one with the markup: itself, a loaded one, or NULL */
    const Document *unparsed_template; /* what `template` would be, were it not past a limit */
    Str load_failure;                  /* why a template that stands elsewhere could not be loaded */
    Document *host;                    /* of a loaded template, its component; otherwise itself */

    Str old_path; /* when two trees are compared, that of its version in the old one */

    /* Set by linking. A generation that is already decided stays. */
    const duovue_project *project;
    DocumentLinks *links;
    Generation generation;
    bool was_linked; /* it, or the version that it was made from; so edits cannot tip a project's generation */
};

/* Whether a file of that name is read, and as what. */
bool document_kind_of(Str path, DocumentKind *kind);

typedef struct {
    Str path, shown;
    DocumentKind kind;
    duovue_file file;
    /* Where the loader leaves the path of what it gave, as reports spell it. May be null. */
    const Str *loaded_path;
    const Str *delimiters; /* of interpolations; null for the usual ones */
} DocumentSource;

/* Parses a file into `arena`, under its guard. It borrows the source. The compiler only lends its patterns. */
Document *document_read(Arena *arena, duovue_compiler *compiler, const DocumentSource *source);
/* The document with a new text, or a new text for the template that it loads. An absent text stays as it was. */
Document *document_revise(Arena *arena, duovue_compiler *compiler, const Document *old, Str text, Str template_text,
                          const Str *delimiters);
/* The part of that which fills `styles` from `blocks`. */
void document_scan_styles(Arena *arena, Document *document);
/* A copy that shares the trees and has no links, to be part of another project. */
Document *document_copy(Arena *arena, const Document *document);
/* The text with its byte order mark. */
Str document_bytes(Arena *arena, const Document *document);
/* The file as duovue_diff takes it, with a loader that gives the template that was loaded before. */
duovue_file document_file(const Document *document);

static inline bool document_has_template_kind(const Document *document) {
    return document->kind == DOCUMENT_COMPONENT || document->kind == DOCUMENT_TEMPLATE;
}

/* The template that a component loads by `src` or through a preprocessor, or NULL. */
static inline const Document *document_loaded_template(const Document *document) {
    const Document *template = document->template ? document->template : document->unparsed_template;
    return template && template->text.ptr != document->text.ptr ? template : NULL;
}

/* False if a script or the template could not be parsed, as a Pug template without its preprocessor cannot. */
static inline bool document_is_read_whole(const Document *document) {
    const Program *program = &document->program;
    return !document->is_unreadable && !document->has_unread_template && !program->plain.error && !program->setup.error;
}

/* The tree of an attribute's code: for v-for that of the list. NULL if it has none, or that does not parse. */
static inline const JsNode *document_code(const Document *document, const Attribute *attribute) {
    return attribute ? document->attribute_code[attribute->index] : NULL;
}

#endif
