/* A fuzzer's input: CHOICE_BYTES that pick options, then the text. Choices of zero mean the defaults. */
#ifndef DUOVUE_TOOLS_DEV_FUZZ_INPUT_H
#define DUOVUE_TOOLS_DEV_FUZZ_INPUT_H

#include "core/base/str.h"

enum { CHOICE_BYTES = 12 };

typedef struct {
    Str text;
    const uint8_t *choices;
    size_t bits_taken;
    Arena *arena;                       /* guarded, and emptied after each input */
    duovue_compiler *compiler, *second; /* two, so that two results can be compared */
} FuzzInput;

/* Each target defines this. */
void fuzz_one(FuzzInput *input);

/* A number below `count`. */
unsigned choose(FuzzInput *input, unsigned count);
static inline bool choose_flag(FuzzInput *input) { return choose(input, 2); }
static inline duovue_dialect choose_dialect(FuzzInput *input) { return DUOVUE_DIALECT_VUE2 + choose(input, 2); }
#define CHOOSE(input, array) ((array)[choose((input), COUNT_OF(array))])

/* Null for the default ones. */
const Str *choose_delimiters(FuzzInput *input);
/* Any options for that version, with one of its targets. */
duovue_options choose_options(FuzzInput *input, duovue_dialect dialect);

/* Takes the text up to the next form feed, or all that is left. The part is a block of its own, so that ASan
 * sees a read past its end. STR_NONE once the last part is taken. */
Str take_part(FuzzInput *input);

#endif
