/* The file that a <template src> names. */
#ifndef DUOVUE_TOOLS_FILES_TEMPLATE_FILE_H
#define DUOVUE_TOOLS_FILES_TEMPLATE_FILE_H

#include "core/base/str.h"

/* Ends the path of HTML that came from a preprocessor, and so is in no file. */
#define PREPROCESSED_SUFFIX " (as HTML)"

typedef struct {
    Str path, text;
    const char *fault; /* why it is not read, or NULL */
} TemplateFile;

TemplateFile template_file_read(Arena *arena, Str component_path, Str src, Str lang, bool follow_links);

#endif
