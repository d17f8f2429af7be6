/* A text that edits were applied to, and that remembers where each of its bytes came from. */
#ifndef DUOVUE_TOOLS_MIGRATE_FIX_DRAFT_H
#define DUOVUE_TOOLS_MIGRATE_FIX_DRAFT_H

#include "tools/migrate/fix/rewrite.h"

/* A run of the new text. It lasts until the next one starts. */
typedef struct {
    uint32_t start, source;
    bool is_copy;  /* see Edit */
    bool is_fresh; /* an edit put it there */
} Piece;

typedef VEC(Piece) PieceVec;
typedef VEC(duovue_edit) PublicEditVec;

typedef struct {
    Str text;
    PieceVec pieces; /* the last is empty, and stands for the end */
} Draft;

/* Sets waiting rewrites to be tried, in order, unless their edits would collide. Returns whether there is one. */
bool draft_admit(Arena *arena, Str text, const RewriteVec *rewrites);
/* Applies those that are being tried. */
Draft draft_apply(Arena *arena, Str text, const RewriteVec *rewrites);
/* The offset in the old text that one of the draft's stands for. */
uint32_t draft_source(const Draft *draft, uint32_t offset);

/* The draft `later`, made of `earlier`'s text, as if it had been made of what that was made of. */
Draft draft_compose(Arena *arena, const Draft *earlier, const Draft *later);
/* The changes from the old text, with `shift` added to their spans. */
PublicEditVec draft_edits(Arena *arena, const Draft *draft, Str old, uint32_t shift);

#endif
