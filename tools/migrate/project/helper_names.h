/* The functions that --fix adds to a project, and that stand for a member of the instance that they are given first. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_HELPER_NAMES_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_HELPER_NAMES_H

#define EMIT_HELPER "emitEvent"
#define CHILDREN_HELPER "childrenOf"

#endif
