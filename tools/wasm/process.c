/* Takes the place of tools/cli/process.c: Node runs the command. */
#include "tools/cli/process.h"

#include <stdlib.h>

#include "tools/wasm/host.h"

enum { OUT, ERR, FAILURE, TEXT_COUNT };

/* Sets each text to a block from malloc, or leaves it absent. */
FROM_HOST void duovue_run(const char *command, const char *argument, const char *input, size_t input_len,
                          Str texts[TEXT_COUNT]);

ProcessResult process_run(Arena *arena, const char *command, const char *argument, Str input) {
    Str texts[TEXT_COUNT] = {0};
    duovue_run(command, argument, input.ptr, input.len, texts);
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        void *block = (void *)texts[i].ptr;
        if (block) texts[i] = str_copy(arena, texts[i]);
        free(block);
    }
    return (ProcessResult){texts[OUT], texts[ERR], texts[FAILURE]};
}
