/* What a quick look at a component's text tells, without compiling its template. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_SKIM_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_SKIM_H

#include "tools/migrate/project/project.h"

/* Where it goes. */
typedef struct {
    Arena *arena;
    ProjectFile *file;
    NameSet *emitted;
} Skim;

static inline bool contains(Str text, Str word) { return str_find(text, word, 0) != STR_NOT_FOUND; }

/* The uses of $slots, $attrs and the like, and in a template those of $emit. */
void skim_instance_uses(Skim *skim, Str text, bool is_template);
void skim_template(Skim *skim, Str text);
void skim_lazy_imports(Skim *skim, Str text);

#endif
