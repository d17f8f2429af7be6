#include "core/base/position.h"

static inline void find_line_ends(Stretch *stretch, Str text, bool feeds_only) {
    Str rest = str_from(text, stretch->start.offset);
    const char *bytes = rest.ptr;
    char padded[STRETCH_BYTES];
    if (UNLIKELY(rest.len < STRETCH_BYTES)) {
        bytes = memset(padded, 0, sizeof padded);
        if (rest.len) memcpy(padded, rest.ptr, rest.len);
    }
    uint64_t feeds = 0, returns = 0;
    Block any = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < STRETCH_BYTES; i += BLOCK_BYTES) {
        Block block = block_at(bytes + i);
        feeds |= (uint64_t)block_bits(block_is_line_feed(block)) << i;
        if (!feeds_only) returns |= (uint64_t)block_bits(block == '\r') << i;
        any |= block;
    }
    uint64_t feed_follows = returns && rest.len > STRETCH_BYTES && rest.ptr[STRETCH_BYTES] == '\n';
    stretch->line_ends = feeds | (returns & ~(feeds >> 1 | feed_follows << (STRETCH_BYTES - 1)));
    stretch->is_ascii = !block_bits(block_is_wide(any));
}

Stretch stretch_first(Str text, bool feeds_only) {
    Stretch first = {.start = POSITION_START};
    find_line_ends(&first, text, feeds_only);
    return first;
}

void stretch_advance(Stretch *stretch, Str text, bool feeds_only) {
    stretch->start = stretch_position(stretch, text, stretch->start.offset + STRETCH_BYTES);
    find_line_ends(stretch, text, feeds_only);
}

/* It reads some way ahead, since a loop costs less than coming back for each stretch. */
void locator_index(Locator *locator, uint32_t offset) {
    enum { AHEAD = 64 * STRETCH_BYTES };
    Str text = locator->text;
    size_t count = (text.len - offset < AHEAD ? text.len : offset + AHEAD) / STRETCH_BYTES + 1;
    VEC_START(locator->arena, &locator->stretches, (uint32_t)count);
    if (!locator->stretches.len)
        VEC_PUSH(locator->arena, &locator->stretches, stretch_first(text, locator->feeds_only));
    for (Stretch last = VEC_LAST(&locator->stretches); locator->stretches.len < count;) {
        last.start = stretch_position(&last, text, last.start.offset + STRETCH_BYTES);
        find_line_ends(&last, text, locator->feeds_only);
        VEC_PUSH(locator->arena, &locator->stretches, last);
    }
}
