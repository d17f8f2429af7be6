/* The Vue 2 backend, in every target and with any options. */
#include "tools/dev/fuzz/invariants.h"

void fuzz_one(FuzzInput *input) { require_sound_compilation(input, DUOVUE_DIALECT_VUE2); }
