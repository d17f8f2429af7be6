/* Signs of the version that a file is written for. One alone is too weak to decide its generation, which hides
 * findings, and enough to keep a rewrite from undoing someone's work. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_SIGNS_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_SIGNS_H

#include "tools/migrate/document/document.h"

/* `template` may be null. */
bool shows_signs_of_vue3(Arena *arena, const Document *template, const Markup *markup);

#endif
