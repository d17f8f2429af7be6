/* The handle behind every public call, and the steps that those calls share. */
#ifndef DUOVUE_TOOLS_LIBRARY_COMPILER_H
#define DUOVUE_TOOLS_LIBRARY_COMPILER_H

#include "core/html/patterns.h"

struct duovue_compiler {
    Arena arena;
    Arena lasting; /* what duovue_fix keeps between its comparisons */
    Patterns patterns;
    /* Outside the arena, so that there is a result to return when memory has run out. */
    union {
        duovue_file_result file;
        duovue_blocks blocks;
        duovue_diff_result diff;
    } result;
};

/* Starts a public call: drops what the last one returned. */
void compiler_begin(duovue_compiler *compiler);

static inline Compilation compiler_compilation(duovue_compiler *compiler, Str source, const duovue_options *options) {
    return (Compilation){
        .arena = &compiler->arena, .patterns = &compiler->patterns, .source = source, .options = options};
}

/* Runs a step of a compilation. If it passes the output limit, that is reported as an error. */
duovue_status compiler_guard(Compilation *compilation, void (*work)(void *data), void *data);

#endif
