/* The command line of `duovue diff`. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_FLAGS_H
#define DUOVUE_TOOLS_CLI_DIFF_FLAGS_H

#include "tools/cli/compiler_flags.h"
#include "tools/cli/inputs.h"
#include "tools/cli/report/settings.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_GITHUB, FORMAT_HTML, FORMAT_PATCH } DiffFormat;

typedef enum { FIX_NOTHING, FIX_FOR_VUE3, FIX_FOR_BOTH } FixMode;

enum { SEVERITY_COUNT = DUOVUE_SEVERITY_ERROR + 1 };

typedef struct {
    InputFlags input;
    SettingsFlags settings;
    CompilerFlags vue2, vue3;
    StrVec paths, project_folders, ignored_components, disabled_rules, only_rules, listed_parts;
    Str before, baseline, filters_via;
    int format;                   /* a DiffFormat */
    int fail_on;                  /* a severity, or SEVERITY_COUNT for never */
    int show;                     /* the lowest severity that is given in full */
    int fix;                      /* a FixMode */
    bool lists_all, lists_causes; /* `listed_parts` holds the other values of `--list` */
    bool code, update_baseline, dry_run;
    duovue_diff_options options; /* for every file, but for the projects and paths */
} DiffFlags;

/* Exits after wrong usage. The flags point into themselves, so do not move them. */
void diff_parse_flags(DiffFlags *flags, Arena *arena, int argc, char **argv);

#endif
