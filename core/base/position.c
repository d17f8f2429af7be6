#include "core/base/position.h"

#include "core/base/unicode.h"

/* Not every x86-64 has an instruction for this. */
static inline uint32_t count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

static inline BlockTest is_return(Block block) { return block == '\r'; }

/* Moves over one window, but not past `to`, which lies ahead. */
static inline void step(Str text, Position *place, size_t to, bool feeds_only) {
    const char *at = text.ptr + place->offset;
    ByteWindow window = window_at(at, to - place->offset);
    uint32_t feeds = window_bits(&window, block_is_line_feed);
    if (!feeds_only) {
        bool feed_follows = place->offset + window.len < text.len && at[window.len] == '\n';
        feeds |= window_bits(&window, is_return) & ~(feeds >> 1 | (uint32_t)feed_follows << (window.len - 1));
    }
    uint32_t line_start = 63 - (uint32_t)__builtin_clzll((uint64_t)feeds << 1 | 1);
    uint32_t units = window.len, line_units = window.len - line_start;
    if (UNLIKELY(window_bits(&window, block_is_wide))) {
        units = (uint32_t)utf16_length((Str){at, units});
        line_units = (uint32_t)utf16_length((Str){at + line_start, line_units});
    }
    place->line += count_bits(feeds);
    place->column = (feeds ? 1 : place->column) + line_units;
    place->utf16_offset += units;
    place->offset += window.len;
}

void position_advance(Str text, Position *place, size_t to) {
    while (place->offset < to) step(text, place, to, true);
}

Position locate(Locator *locator, uint32_t offset) {
    if (offset == DUOVUE_NO_OFFSET) return (Position){.offset = DUOVUE_NO_OFFSET, .utf16_offset = DUOVUE_NO_OFFSET};
    uint32_t inside = offset < locator->text.len ? offset : (uint32_t)locator->text.len;
    if (!locator->checkpoints.len) VEC_PUSH(locator->arena, &locator->checkpoints, POSITION_START);
    /* There is a checkpoint where each window begins. */
    size_t index = (inside + (uintptr_t)locator->text.ptr % BLOCK_BYTES) / WINDOW_BYTES;
    while (locator->checkpoints.len <= index) {
        Position next = VEC_LAST(&locator->checkpoints);
        step(locator->text, &next, inside, locator->feeds_only);
        VEC_PUSH(locator->arena, &locator->checkpoints, next);
    }
    Position found = locator->checkpoints.items[index];
    if (found.offset < inside) step(locator->text, &found, inside, locator->feeds_only);
    found.offset = offset;
    found.utf16_offset += offset - inside;
    found.column += offset - inside;
    return found;
}
