/* The template of a file, as one version of Vue hands it to its compiler. */
#ifndef DUOVUE_CORE_SFC_TEMPLATE_SOURCE_H
#define DUOVUE_CORE_SFC_TEMPLATE_SOURCE_H

#include "core/sfc/blocks.h"
#include "core/sfc/deindent.h"

typedef struct {
    Str file;  /* the text that positions are reported in: the file without its BOM, or a loader's HTML */
    Str text;  /* what to compile; Vue 2's is de-indented */
    Span span; /* where the template stands in `file` */
    bool deindented;
    LineStartVec line_starts; /* built on first use */
    duovue_status status;     /* DUOVUE_ERRORS with `has_template`: `text` is a best guess, still worth compiling */
    Span start_tag;
    bool has_template;
    bool loaded;
    bool functional;
    bool typescript;
    bool scoped;                               /* has a scoped style */
    bool slotted;                              /* one of those uses :slotted */
    const duovue_block *script, *script_setup; /* spans count in `sfc` */
    BlockVec blocks;
    Str sfc; /* the file without its BOM */
} TemplateSource;

/* Sets `compilation->source` to the file without its BOM, and reports faults there: not UTF-8, too
 * large, broken blocks, or a template that needs a loader. Returns false after any of those. */
bool template_source_open(Compilation *compilation, const duovue_file *file, duovue_dialect dialect,
                          TemplateSource *source);

/* Maps an offset in `text` to one in `file`. DUOVUE_NO_OFFSET stays as it is. */
uint32_t template_source_file_offset(Arena *arena, TemplateSource *source, uint32_t offset);

#endif
