/* The command lines of `duovue compile` and `duovue check`. */
#ifndef DUOVUE_TOOLS_CLI_COMPILE_FLAGS_H
#define DUOVUE_TOOLS_CLI_COMPILE_FLAGS_H

#include "tools/cli/compiler_flags.h"
#include "tools/cli/out_folder.h"
#include "tools/cli/report/settings.h"

typedef enum { CHECK_TEXT, CHECK_SARIF, CHECK_GITHUB } CheckFormat;

typedef struct {
    duovue_dialect dialect;
    EmitKind emit;
    duovue_mode mode;
    OutFolder out;
    CheckFormat format;
    InputFlags input;
    SettingsFlags settings;
    CompilerFlags vue2, vue3; /* a settings file may hold both */

    StrVec paths;
    const duovue_options *options; /* those of the chosen version, with their target */
    bool setup_as_module;
} CompileFlags;

/* Fills zeroed flags, which must then stay where they are. Exits after wrong usage. */
void compile_flags_read(CompileFlags *flags, bool is_check, Arena *arena, int argc, char **argv);

#endif
