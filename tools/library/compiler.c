#include "tools/library/compiler.h"

#include <stdlib.h>

static const Problem OUTPUT_TOO_LARGE = {
    "output-limit", DUOVUE_NO_CODE,
    "the compiled code would pass the limit of 256 MiB; split deeply nested or very long parts into components", false};

duovue_compiler *duovue_compiler_new(void) { return calloc(1, sizeof(duovue_compiler)); }

void duovue_compiler_free(duovue_compiler *compiler) {
    if (!compiler) return;
    arena_free(&compiler->arena);
    arena_free(&compiler->lasting);
    patterns_free(&compiler->patterns);
    free(compiler);
}

const char *duovue_version(void) { return DUOVUE_VERSION; }

void compiler_begin(duovue_compiler *compiler) {
    arena_reset(&compiler->arena);
    memset(&compiler->result, 0, sizeof compiler->result);
}

static void report_output_limit(void *data) { report(data, &OUTPUT_TOO_LARGE, span_of(0, 0)); }

duovue_status compiler_guard(Compilation *compilation, void (*work)(void *data), void *data) {
    duovue_status status = arena_guard(compilation->arena, work, data);
    if (status != DUOVUE_LIMIT || compilation->abandoned) return status;
    return arena_guard(compilation->arena, report_output_limit, compilation) == DUOVUE_OK ? status : DUOVUE_NO_MEMORY;
}
