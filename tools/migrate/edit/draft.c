#include "tools/migrate/edit/draft.h"

#include <stdlib.h>

#include "core/base/buf.h"

/* ---- Collisions ---- */

/* For each offset: its byte is edited; it lies strictly inside an edit; something is inserted there. */
enum { BYTE_TAKEN = 1, GAP_COVERED = 2, GAP_USED = 4 };

Claims claims_new(Arena *arena, Str text) { return (Claims){arena_alloc_zeroed(arena, text.len + 1)}; }

bool claims_collide(const Claims *claims, const EditVec *edits) {
    const uint8_t *marks = claims->marks;
    for (uint32_t i = 0; i < edits->len; i++) {
        Span span = edits->items[i].span;
        if (marks[span.start] & (span_is_empty(span) ? GAP_COVERED : BYTE_TAKEN)) return true;
        for (uint32_t at = span.start + 1; at < span.end; at++)
            if (marks[at]) return true;
    }
    return false;
}

void claims_take(Claims *claims, const EditVec *edits) {
    uint8_t *marks = claims->marks;
    for (uint32_t i = 0; i < edits->len; i++) {
        Span span = edits->items[i].span;
        marks[span.start] |= span_is_empty(span) ? GAP_USED : BYTE_TAKEN;
        for (uint32_t at = span.start + 1; at < span.end; at++) marks[at] |= BYTE_TAKEN | GAP_COVERED;
    }
}

/* ---- Applying ---- */

typedef struct {
    const Edit *edit;
    uint32_t order;
} Queued;

static int by_place(const void *first, const void *second) {
    const Queued *a = first, *b = second;
    if (a->edit->span.start != b->edit->span.start) return a->edit->span.start < b->edit->span.start ? -1 : 1;
    if (span_is_empty(a->edit->span) != span_is_empty(b->edit->span)) return span_is_empty(a->edit->span) ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void put_piece(Buf *out, PieceVec *pieces, Str text, Piece piece) {
    piece.start = (uint32_t)out->len;
    if (text.len) VEC_PUSH(out->arena, pieces, piece);
    buf_put(out, text);
}

Draft draft_apply(Arena *arena, Str text, const EditVec *edits) {
    VEC(Queued) queue = {0};
    size_t added = 0;
    for (uint32_t i = 0; i < edits->len; i++) {
        if (!edits->items[i].keeps_text) VEC_PUSH(arena, &queue, (Queued){&edits->items[i], i});
        added += edits->items[i].text.len;
    }
    if (queue.len) qsort(queue.items, queue.len, sizeof *queue.items, by_place);

    Buf out = buf_new(arena, text.len + added);
    PieceVec pieces = {0};
    uint32_t at = 0;
    for (uint32_t i = 0; i < queue.len; i++) {
        const Edit *edit = queue.items[i].edit;
        if (edit->span.start > at)
            put_piece(&out, &pieces, str_slice(text, at, edit->span.start), (Piece){.source = at, .is_copy = true});
        put_piece(&out, &pieces, edit->text, (Piece){.source = edit->source, edit->is_copy, .is_fresh = true});
        if (edit->span.end > at) at = edit->span.end;
    }
    put_piece(&out, &pieces, str_from(text, at), (Piece){.source = at, .is_copy = true});
    VEC_PUSH(arena, &pieces, (Piece){(uint32_t)out.len, .source = (uint32_t)text.len});
    return (Draft){buf_str(&out), pieces};
}

Draft draft_copy(Arena *arena, Draft draft) {
    uint32_t count = draft.pieces.len;
    Piece *pieces = memcpy(ARENA_ARRAY(arena, Piece, count), draft.pieces.items, count * sizeof *pieces);
    return (Draft){str_copy(arena, draft.text), {pieces, count, count}};
}

const Piece *draft_piece_at(const Draft *draft, uint32_t offset) {
    const Piece *piece = draft->pieces.items;
    for (uint32_t count = draft->pieces.len; count > 1; count -= count / 2)
        if (piece[count / 2].start <= offset) piece += count / 2;
    return piece;
}

uint32_t draft_source(const Draft *draft, uint32_t offset) {
    const Piece *piece = draft_piece_at(draft, offset);
    return piece->source + (piece->is_copy ? offset - piece->start : 0);
}

/* ---- From the first text to the last ---- */

Draft draft_compose(Arena *arena, const Draft *earlier, const Draft *later) {
    PieceVec pieces = {0};
    for (const Piece *piece = later->pieces.items; piece < &VEC_LAST(&later->pieces); piece++) {
        if (piece->is_fresh)
            VEC_PUSH(arena, &pieces, (Piece){piece->start, draft_source(earlier, piece->source), piece->is_copy, true});
        for (uint32_t start = piece->start; !piece->is_fresh && start < piece[1].start;) {
            uint32_t between = piece->source + (start - piece->start);
            const Piece *old = draft_piece_at(earlier, between);
            VEC_PUSH(arena, &pieces, (Piece){start, draft_source(earlier, between), old->is_copy, old->is_fresh});
            start += old[1].start - between;
        }
    }
    VEC_PUSH(arena, &pieces, (Piece){(uint32_t)later->text.len, .source = VEC_LAST(&earlier->pieces).source});
    return (Draft){later->text, pieces};
}

PublicEditVec draft_edits(Arena *arena, const Draft *draft, Str old, uint32_t shift) {
    PublicEditVec edits = {0};
    uint32_t old_at = 0, new_at = 0;
    for (const Piece *piece = draft->pieces.items;; piece++) {
        if (piece->is_fresh) continue;
        Str text = str_slice(draft->text, new_at, piece->start);
        if (!str_equal(text, str_slice(old, old_at, piece->source)))
            VEC_PUSH(arena, &edits, (duovue_edit){{old_at + shift, piece->source + shift}, text});
        if (piece == &VEC_LAST(&draft->pieces)) return edits;
        new_at = piece[1].start;
        old_at = piece->source + (new_at - piece->start);
    }
}
