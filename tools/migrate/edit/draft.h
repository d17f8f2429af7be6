/* A text that edits were applied to, and that remembers where each of its bytes came from. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_DRAFT_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_DRAFT_H

#include "core/base/str.h"

typedef struct {
    Span span;
    Str text;
    uint32_t source; /* where `text` comes from, so that findings can be followed into the new text */
    bool is_copy;    /* of the text from `source` on; otherwise every byte stands for `source` */
    bool keeps_text; /* it changes nothing, and only keeps other edits off the span */
} Edit;

typedef VEC(Edit) EditVec;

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

/* The places of one text that edits have taken. */
typedef struct {
    uint8_t *marks;
} Claims;

Claims claims_new(Arena *arena, Str text);
bool claims_collide(const Claims *claims, const EditVec *edits);
void claims_take(Claims *claims, const EditVec *edits);

/* Edits at one offset come out in their order, insertions first. Erasures may overlap. */
Draft draft_apply(Arena *arena, Str text, const EditVec *edits);
Draft draft_copy(Arena *arena, Draft draft);
const Piece *draft_piece_at(const Draft *draft, uint32_t offset);
/* The offset in the old text that one of the draft's stands for. */
uint32_t draft_source(const Draft *draft, uint32_t offset);

/* The draft `later`, made of `earlier`'s text, as if it had been made of what that was made of. */
Draft draft_compose(Arena *arena, const Draft *earlier, const Draft *later);
/* The changes from the old text, with `shift` added to their spans. */
PublicEditVec draft_edits(Arena *arena, const Draft *draft, Str old, uint32_t shift);

#endif
