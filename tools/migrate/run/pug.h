/* Moves the findings in HTML that came from Pug to their places in the Pug source. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_PUG_H
#define DUOVUE_TOOLS_MIGRATE_RUN_PUG_H

#include "tools/migrate/document/document.h"
#include "tools/migrate/review/finding.h"

/* `text` is the component's file, as the findings' places are to count in it. Any other template is left alone. */
void place_in_pug(Arena *arena, const Document *component, Str text, const PublicFindingVec *findings);

#endif
