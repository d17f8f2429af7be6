#include "tools/cli/inputs.h"

const Option INPUT_FLAGS[] = {
    {"exclude", OPTION_LIST, offsetof(InputFlags, excludes), "GLOB",
     .help = "skip matching files and folders; may be repeated"},
    {"follow-links", OPTION_FLAG, offsetof(InputFlags, follow_links),
     .help = "also follow links and <template src> out of the repository"},
    {"jobs", OPTION_NUMBER, offsetof(InputFlags, jobs), "N", .help = "threads to use (default: every core)"},
    {"preprocess", OPTION_LIST, offsetof(InputFlags, preprocessors), "LANG=COMMAND",
     .help = "pipe <template lang=\"LANG\"> through COMMAND to get HTML"},
    {"stdin-filename", OPTION_TEXT, offsetof(InputFlags, stdin_name), "PATH",
     .help = "the name of the file that `-` stands for"},
    {0},
};

ExitStatus inputs_collect(Arena *arena, const StrVec *paths, const InputFlags *flags, InputVec *inputs) {
    StrVec faults = {0};
    *inputs = search_files(arena, paths, &(SearchRules){flags->excludes, flags->follow_links, flags->stdin_name, NULL},
                           &faults);
    for (uint32_t i = 0; i < faults.len; i++) cli_error("%.*s", STR_ARG(faults.items[i]));
    return faults.len ? EXIT_TROUBLE : EXIT_CLEAN;
}
