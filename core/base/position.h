/* Byte offsets to lines, columns and UTF-16 offsets. As in editors, a line ends with LF, CRLF or a CR alone. */
#ifndef DUOVUE_CORE_BASE_POSITION_H
#define DUOVUE_CORE_BASE_POSITION_H

#include "core/base/unicode.h"

typedef duovue_position Position;

#define POSITION_START ((Position){.line = 1, .column = 1})

enum { STRETCH_BYTES = 64 };

/* A piece of a text, in which a position takes no search. The last is shorter than the others, and may be empty. */
typedef struct {
    Position start;
    uint64_t line_ends; /* a bit for each byte that ends a line */
    bool is_ascii;
} Stretch;

/* `feeds_only` is for source maps and trees, which match Vue's: there a CR alone ends no line. */
Stretch stretch_first(Str text, bool feeds_only);
void stretch_advance(Stretch *stretch, Str text, bool feeds_only);

/* Not every x86-64 has an instruction for this. */
static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/* The offset is in the stretch, or at its end. */
static inline Position stretch_position(const Stretch *stretch, Str text, uint32_t offset) {
    const Position *start = &stretch->start;
    uint32_t units = offset - start->offset;
    uint64_t ends = units < STRETCH_BYTES ? stretch->line_ends & (((uint64_t)1 << units) - 1) : stretch->line_ends;
    uint32_t has_end = ends != 0, line_start = (64 - (uint32_t)__builtin_clzll(ends | 1)) * has_end;
    uint32_t line_units = units - line_start;
    if (UNLIKELY(!stretch->is_ascii)) {
        units = (uint32_t)utf16_length(str_slice(text, start->offset, offset));
        line_units = (uint32_t)utf16_length(str_slice(text, start->offset + line_start, offset));
    }
    /* Arithmetic, since whether a line has ended cannot be predicted. */
    uint32_t column = (start->column - 1) * !has_end + line_units + 1;
    return (Position){offset, start->utf16_offset + units, start->line + count_bits(ends), column};
}

/* Answers in constant time and any order, however long the lines are. It indexes the text only as far
 * as it is asked. */
typedef struct {
    Arena *arena;
    Str text;
    VEC(Stretch) stretches;
    bool feeds_only;
} Locator;

static inline Locator locator_new(Arena *arena, Str text) { return (Locator){.arena = arena, .text = text}; }

static inline Locator locator_as_vue_counts(Arena *arena, Str text) {
    return (Locator){.arena = arena, .text = text, .feeds_only = true};
}

void locator_index(Locator *locator, uint32_t offset);

/* DUOVUE_NO_OFFSET gives a position with no place. An offset past the end counts one unit a byte. */
static inline Position locate(Locator *locator, uint32_t offset) {
    if (offset == DUOVUE_NO_OFFSET) return (Position){.offset = DUOVUE_NO_OFFSET, .utf16_offset = DUOVUE_NO_OFFSET};
    uint32_t inside = offset < locator->text.len ? offset : (uint32_t)locator->text.len;
    if (UNLIKELY(inside / STRETCH_BYTES >= locator->stretches.len)) locator_index(locator, inside);
    Position found = stretch_position(&locator->stretches.items[inside / STRETCH_BYTES], locator->text, inside);
    return (Position){offset, found.utf16_offset + offset - inside, found.line, found.column + offset - inside};
}

#endif
