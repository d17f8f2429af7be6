#include "tests/unit/support/check.h"

#include <stdlib.h>

int arena_setup(void **state) { return !(*state = calloc(1, sizeof(Arena))); }

int arena_teardown(void **state) {
    arena_free(*state);
    free(*state);
    return 0;
}

int compiler_setup(void **state) { return !(*state = duovue_compiler_new()); }

int compiler_teardown(void **state) {
    duovue_compiler_free(*state);
    return 0;
}

void check_text_equal(Str actual, Str expected, const char *file, int line) {
    if (str_equal(actual, expected)) return;
    print_error("expected: %.*s\n     got: %.*s\n", STR_ARG(expected), STR_ARG(actual));
    _fail(file, line);
}

void check_text_contains(Str text, Str part, const char *file, int line) {
    if (str_find(text, part, 0) != STR_NOT_FOUND) return;
    print_error("expected: %.*s\n      in: %.*s\n", STR_ARG(part), STR_ARG(text));
    _fail(file, line);
}

uint32_t random_below(uint64_t *seed, uint32_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33) % bound;
}
