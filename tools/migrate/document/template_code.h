/* Finds the code in a template: directives' values, dynamic arguments and interpolations. */
#ifndef DUOVUE_TOOLS_MIGRATE_DOCUMENT_TEMPLATE_CODE_H
#define DUOVUE_TOOLS_MIGRATE_DOCUMENT_TEMPLATE_CODE_H

#include "tools/migrate/document/document.h"

/* Adds the code of the document's markup to its program. `delimiters` may be null. */
void document_read_template_code(Arena *arena, Document *document, const Str *delimiters);

#endif
