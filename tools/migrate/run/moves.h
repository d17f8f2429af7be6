/* Pairs the files that were moved or renamed between two trees. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_MOVES_H
#define DUOVUE_TOOLS_MIGRATE_RUN_MOVES_H

#include "tools/migrate/run/subject.h"

/* Gives each subject without an old file the one of `old` that it came from, if that can be told. */
void pair_moved_files(Arena *arena, const Tree *old, const SubjectVec *subjects);

#endif
