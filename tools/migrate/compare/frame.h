/* Two lists of nodes being compared. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_FRAME_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_FRAME_H

#include "tools/migrate/compare/diff.h"

/* Whether there may be inline content right outside a list. */
typedef enum { EDGES_CLOSED, EDGES_OPEN, EDGES_INHERITED } Edges;

/* Elements that the browser's parser ends, or does not open, on meeting certain tags inside them. */
enum { NESTING_PARAGRAPH, NESTING_LINK, NESTING_BUTTON, NESTING_FORM, NESTING_KINDS };

/* A run of v-ifs that test one value; see reuse.c. */
typedef struct {
    Str subject;
    Map tests, earlier;
} Switching;

/* Two lists being compared, and what is known of their surroundings. */
typedef struct Frame Frame;

struct Frame {
    Frame *outer;
    const ModelList *older, *newer;
    uint32_t index;    /* in `newer`, of the node being compared */
    Span span;         /* stands in for a node that Vue 3 lacks */
    const Tag *parent; /* on the Vue 3 side; null at the root */
    Edges edges;
    uint8_t *neighbours; /* see whitespace.c */
    Switching *switching;
    bool *keyed_rows;           /* whether an earlier loop under `parent` has keys that can clash */
    Frame *open[NESTING_KINDS]; /* the content of the nearest element of each kind */
    const Tag *view;            /* the <router-view> whose slot this is in, where Vue 2 has the view innermost */
    uint32_t loop_depth;
    uint32_t loop_start;   /* where the tag with the innermost v-for starts */
    uint32_t choice_start; /* and the one with the innermost v-if */
    bool is_root;          /* a tag here is the component's root element */
    bool is_branch;
    bool is_flattened; /* the rows of a <template v-for>, which Vue 2 puts in one list */
    bool in_choice;    /* in a branch, or in a tag that a key or `is` can replace, at any depth */
    bool is_reparsed;  /* `parent` has been judged; see nesting.c */
    bool wrapped;      /* the nearest component around is <transition> or <keep-alive> */
    bool keys_moved;   /* a <template v-for> around it has the rows' key */
    bool textless;     /* whitespace between the nodes does not show */
    bool preformatted; /* in <pre> or <textarea> */
    bool styled;       /* an inline style may preserve whitespace */
};

/* ---- tags.c ---- */

void compare_tags(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);

/* ---- lists.c ---- */

/* A frame for the lists inside the current node. */
Frame *frame_inside(Diff *diff, Frame *outer, const ModelList *older, const ModelList *newer, Span span);
void compare_lists(Diff *diff, Frame *frame);
void compare_models(Diff *diff);

/* ---- flow.c ---- */

void compare_choices(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
void compare_loops(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);
void compare_swapped_loop(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer);

/* ---- text.c ---- */

void compare_texts(Diff *diff, const Frame *frame, const ModelNode *older, const ModelNode *newer);

#endif
