/* The compiler's options as flags, and the hooks that some of them need. */
#ifndef DUOVUE_TOOLS_CLI_COMPILER_FLAGS_H
#define DUOVUE_TOOLS_CLI_COMPILER_FLAGS_H

#include "tools/cli/options.h"

/* Ready to fill when zeroed. */
typedef struct {
    duovue_options options;
    StrVec custom_elements, stripped_attributes, asset_attributes, bindings;
    Str runtime_version;
} CompilerFlags;

/* Tables whose target is a CompilerFlags. The first three change what a template means. */
extern const Option TEMPLATE_FLAGS[], VUE2_TEMPLATE_FLAGS[], VUE3_TEMPLATE_FLAGS[];
/* These only shape the generated code. */
extern const Option CODE_FLAGS[], VUE2_CODE_FLAGS[], VUE3_CODE_FLAGS[];

/* Completes `flags->options`, but for its target, once every value is in. The hooks point at `flags`, and
 * are safe on any thread. Refuses values that make no sense. */
void compiler_flags_finish(CompilerFlags *flags, const CommandLine *line);

#endif
