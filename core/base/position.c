#include "core/base/position.h"

#include "core/base/unicode.h"

enum { CHECKPOINT_BYTES = 256 };

static Position advance(Str text, Position from, size_t to) {
    Str passed = str_slice(text, from.offset, to);
    uint32_t units = (uint32_t)utf16_length(passed);
    size_t line_start = 0;
    for (size_t found; (found = str_find_byte(passed, '\n', line_start)) != STR_NOT_FOUND; from.line++)
        line_start = found + 1;
    from.column = line_start ? 1 + (uint32_t)utf16_length(str_from(passed, line_start)) : from.column + units;
    from.utf16_offset += units;
    from.offset = (uint32_t)to;
    return from;
}

Position locate(Locator *locator, uint32_t offset) {
    if (offset == DUOVUE_NO_OFFSET) return (Position){.offset = DUOVUE_NO_OFFSET, .utf16_offset = DUOVUE_NO_OFFSET};
    uint32_t inside = offset < locator->text.len ? offset : (uint32_t)locator->text.len;
    if (!locator->checkpoints.len) VEC_PUSH(locator->arena, &locator->checkpoints, (Position){.line = 1, .column = 1});
    while (locator->checkpoints.len <= inside / CHECKPOINT_BYTES) {
        Position last = VEC_LAST(&locator->checkpoints);
        VEC_PUSH(locator->arena, &locator->checkpoints, advance(locator->text, last, last.offset + CHECKPOINT_BYTES));
    }
    Position found = advance(locator->text, locator->checkpoints.items[inside / CHECKPOINT_BYTES], inside);
    found.offset = offset;
    found.utf16_offset += offset - inside;
    found.column += offset - inside;
    return found;
}
