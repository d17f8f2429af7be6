/* Comments that switch findings off, in a template, a script or a style sheet:
 *
 *     <!-- duovue-disable-next-line RULE... -- reason -->
 *     // duovue-disable RULE...   and   // duovue-enable RULE...
 *
 * The first covers the next line, and all of a start tag that opens on it, since no comment can stand inside a tag.
 * None reaches past its own block. */
#ifndef DUOVUE_TOOLS_MIGRATE_REVIEW_SUPPRESSIONS_H
#define DUOVUE_TOOLS_MIGRATE_REVIEW_SUPPRESSIONS_H

#include "tools/migrate/document/document.h"

/* For a comment's text without its marks. */
bool is_suppression_comment(Str text);

/* Each marks the findings that the comments suppress. They must be in order of position. */
void suppress_in_markup(Arena *arena, const Markup *markup, duovue_finding *findings, size_t count);
void suppress_in_document(Arena *arena, const Document *document, duovue_finding *findings, size_t count);

#endif
