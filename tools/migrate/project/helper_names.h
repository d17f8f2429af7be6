/* The functions that --fix adds to a project, and that stand for a member of the instance that they are given first. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_HELPER_NAMES_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_HELPER_NAMES_H

#define EMIT_HELPER "emitEvent"
#define CHILDREN_HELPER "childrenOf"
#define PARENT_HELPER "parentOf"

/* The option by which the last two know a component that was functional. */
#define WAS_FUNCTIONAL "wasFunctional"

/* These stand for a slot's nodes, and for fields of a vnode. */
#define SLOT_NODES_HELPER "slotNodes"
#define TAG_HELPER "tagOf"
#define TEXT_HELPER "textOf"
#define OPTIONS_HELPER "componentOptionsOf"
#define CHILD_NODES_HELPER "childNodesOf"

/* It stands for its argument. */
#define ELEMENT_HELPER "asElement"

#endif
