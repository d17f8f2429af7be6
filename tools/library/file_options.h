/* The options that a .vue file sets for its own template, as a bundler would derive them. */
#ifndef DUOVUE_TOOLS_LIBRARY_FILE_OPTIONS_H
#define DUOVUE_TOOLS_LIBRARY_FILE_OPTIONS_H

#include "core/sfc/template_source.h"

/* Sets `adapted` to the compilation's options with the file's added. */
void adapt_options_to_file(Compilation *compilation, const TemplateSource *source, duovue_dialect dialect,
                           bool setup_as_module, duovue_options *adapted);

#endif
