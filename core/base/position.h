/* Byte offsets to lines, columns and UTF-16 offsets. As in editors, a line ends with LF, CRLF or a CR alone. */
#ifndef DUOVUE_CORE_BASE_POSITION_H
#define DUOVUE_CORE_BASE_POSITION_H

#include "core/base/str.h"

typedef duovue_position Position;

#define POSITION_START ((Position){.line = 1, .column = 1})

/* Moves a position on to a later offset of generated code, where only a line feed ends a line. */
void position_advance(Str text, Position *place, size_t to);

/* Answers in constant time and any order, however long the lines are. It indexes the text only as far
 * as it is asked. */
typedef struct {
    Arena *arena;
    Str text;
    VEC(Position) checkpoints;
    bool feeds_only;
} Locator;

static inline Locator locator_new(Arena *arena, Str text) { return (Locator){.arena = arena, .text = text}; }

/* For source maps and trees, which match Vue's: there a CR alone ends no line. */
static inline Locator locator_as_vue_counts(Arena *arena, Str text) {
    return (Locator){.arena = arena, .text = text, .feeds_only = true};
}

/* DUOVUE_NO_OFFSET gives a position with no place. An offset past the end counts one unit a byte. */
Position locate(Locator *locator, uint32_t offset);

#endif
