/* The classes that a project's transitions start with, and the selectors that style them. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_TRANSITIONS_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_TRANSITIONS_H

#include "tools/migrate/project/graph.h"

/* Where a selector spells a class. */
typedef struct {
    const Document *document;
    const CssNode *rule;
    const CssSelector *selector; /* an item of the rule's list */
    const CssPart *part;
    bool is_negated;  /* inside :not() */
    bool is_extended; /* a nested `&-suffix` builds on it */
} ClassPlace;

/* A class that ends in `-enter` or `-leave`. */
typedef struct {
    Str name;
    VEC(ClassPlace) places; /* those whose sheet lacks the same selector with `-from` */
    Fact is_applied;        /* by a transition of Vue 2, after its name */
    bool is_spelled_out;    /* the project also applies or extends it under this very name */
} StartClass;

typedef struct TransitionIndex TransitionIndex;
const TransitionIndex *index_transitions(Arena *arena, const DocumentVec *documents);

/* NULL unless a selector has the class. */
const StartClass *find_start_class(const TransitionIndex *index, Str name);
/* Whether the project's sheets have any class of the transition with that name. With STR_NONE, of any transition. */
bool is_transition_styled(const TransitionIndex *index, Str name);

typedef struct {
    const StartClass *start;
    uint32_t place;
} StartClassUse;
typedef VEC(StartClassUse) StartClassUseVec;
StartClassUseVec document_start_classes(const Document *document);

#endif
