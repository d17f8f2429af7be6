/* Finds the Vue 2 that will run each file's code. */
#ifndef DUOVUE_TOOLS_CLI_INSTALLED_VUE_H
#define DUOVUE_TOOLS_CLI_INSTALLED_VUE_H

#include "tools/cli/inputs.h"

/* A duovue_vue2_runtime for each input, from the nearest node_modules/vue. Exits at one older than 2.6. */
const uint8_t *installed_runtimes(Arena *arena, const InputVec *inputs);

#endif
