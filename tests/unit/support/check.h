/* cmocka, with an arena or a compiler as each test's state. */
#ifndef DUOVUE_TESTS_UNIT_SUPPORT_CHECK_H
#define DUOVUE_TESTS_UNIT_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/base/str.h"

int arena_setup(void **state);
int arena_teardown(void **state);
int compiler_setup(void **state);
int compiler_teardown(void **state);

#define ARENA_TEST(test) cmocka_unit_test_setup_teardown(test, arena_setup, arena_teardown)
#define COMPILER_TEST(test) cmocka_unit_test_setup_teardown(test, compiler_setup, compiler_teardown)

void check_text_equal(Str actual, Str expected, const char *file, int line);
#define assert_text(actual, literal) check_text_equal((actual), STR(literal), __FILE__, __LINE__)
#define assert_same_text(actual, expected) check_text_equal((actual), (expected), __FILE__, __LINE__)

void check_text_contains(Str text, Str part, const char *file, int line);
#define assert_contains(text, literal) check_text_contains((text), STR(literal), __FILE__, __LINE__)

/* A seeded generator for property tests: a number below `bound`. */
uint32_t random_below(uint64_t *seed, uint32_t bound);

#endif
