#include "tools/dev/fuzz/input.h"

#include "tools/dev/fuzz/invariants.h"

unsigned choose(FuzzInput *input, unsigned count) {
    unsigned value = 0;
    for (unsigned weight = 1; weight < count; weight *= 2, input->bits_taken++) {
        REQUIRE(input->bits_taken / 8 < CHOICE_BYTES);
        value += weight * (input->choices[input->bits_taken / 8] >> input->bits_taken % 8 & 1);
    }
    return value % count;
}

Str take_part(FuzzInput *input) {
    Str text = input->text;
    size_t end = str_find_byte(text, '\f', 0);
    input->text = end == STR_NOT_FOUND ? STR_NONE : str_from(text, end + 1);
    if (end == STR_NOT_FOUND) return text;
    char *block_end = (char *)arena_alloc(input->arena, end) + arena_aligned(end);
    return (Str){memcpy(block_end - end, text.ptr, end), end};
}

static void run_target(void *input) { fuzz_one(input); }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static duovue_compiler *compiler, *second;
    if (size < CHOICE_BYTES) return 0;
    if (!compiler) compiler = duovue_compiler_new();
    if (!second) second = duovue_compiler_new();
    Arena arena = {0};
    FuzzInput input = {{(const char *)data + CHOICE_BYTES, size - CHOICE_BYTES}, data, 0, &arena, compiler, second};
    REQUIRE(arena_guard(&arena, run_target, &input) == DUOVUE_OK);
    arena_free(&arena);
    return 0;
}
