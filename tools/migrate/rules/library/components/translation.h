/* Two tags of a library while they are put into the successor's spelling. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_LIBRARY_COMPONENTS_TRANSLATION_H
#define DUOVUE_TOOLS_MIGRATE_RULES_LIBRARY_COMPONENTS_TRANSLATION_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/libraries/fate.h"
#include "tools/migrate/rules/library/components/checks.h"

/* A prop, a listener or a slot of one side. */
typedef struct Use Use;
struct Use {
    Str member; /* as written, in kebab case; absent for one that has a computed name or is not the component's */
    Fate fate;
    Span span;
    Use *twin;       /* the other side's use with the same spelling, once that is translated */
    Use *write_back; /* of a prop, the listener that `.sync` adds under Vue 2 */
    bool is_dropped;
    bool is_model;   /* a v-model without an argument */
    bool is_two_way; /* the prop of any v-model */
    bool writes_back;
};

typedef VEC(Use) UseVec;

/* The uses of one kind, in the order of the tag's own lists. */
typedef struct {
    UseVec olds, news;
} Uses;

typedef struct {
    Pair *pair;
    Arena *arena;
    const LibraryTag *tag;
    Tag *older, *newer; /* the copies */
    bool was_old;       /* the old tree has the old generation */
    bool is_moved;      /* the new tree has the successor */
    bool is_replaced;   /* the tag had no successor, and another has taken its place */
    Uses props, events, slots;
} Translation;

static inline Tag *copy_tag(Arena *arena, const Tag *tag) {
    return memcpy(ARENA_ARRAY(arena, Tag, 1), tag, sizeof *tag);
}

/* ---- owner.c ---- */

/* The generation of the library that the side's package has, or 0. */
unsigned side_generation(const Side *side, const Library *library);

/* ---- uses.c ---- */

/* Fills the translation's uses. v-model becomes a prop and a listener of the copies. */
void list_uses(Translation *translation);
/* Writes the uses back into the copies, under their new names. */
void apply_uses(Translation *translation);

/* ---- members.c ---- */

void judge_uses(Translation *translation);

/* ---- slot_parameters.c ---- */

void note_slot_parameters(const Translation *translation);
/* For any tag in such a slot. */
void translate_slot_objects(Pair *pair);

/* ---- defaults.c ---- */

void translate_defaults(Translation *translation);

/* ---- classes.c ---- */

void translate_classes(Pair *pair);

/* ---- rewrite.c ---- */

/* The library's component that a node renders, or NULL. `node` may be null. */
const LibraryTag *library_tag_at(const Rewrite *rewrite, const Node *node);
Refusal rewrite_library_member(Rewrite *rewrite);
Refusal rewrite_library_tag(Rewrite *rewrite);

#endif
