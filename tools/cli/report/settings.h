/* duovue.json: the options that a project repeats, under the names of their flags. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_SETTINGS_H
#define DUOVUE_TOOLS_CLI_REPORT_SETTINGS_H

#include "tools/cli/options.h"

typedef struct {
    Str file;
    bool skip;
    bool allow_commands;
    StrVec paths; /* set by settings_load: the file's "paths", as seen from the working directory */
} SettingsFlags;

/* `--config`, `--ignore-config` and `--allow-commands`, into a SettingsFlags. */
extern const Option SETTINGS_FLAGS[];

/* Call right after options_parse. Finds the file and applies it; its "paths" become the operands if there
 * are none. A fault in it is reported with its place, and exits with EXIT_TROUBLE. */
void settings_load(CommandLine *line, SettingsFlags *flags);

#endif
