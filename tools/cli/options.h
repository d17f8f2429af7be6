/* Command-line options as tables, which give parsing, `--help` and settings files one source. */
#ifndef DUOVUE_TOOLS_CLI_OPTIONS_H
#define DUOVUE_TOOLS_CLI_OPTIONS_H

#include "core/base/map.h"
#include "tools/cli/cli.h"

/* The comments give the type of the field. */
typedef enum {
    OPTION_FLAG,   /* bool; `--no-NAME` clears it */
    OPTION_TOGGLE, /* duovue_toggle; `--NAME` or `--no-NAME` */
    OPTION_TEXT,   /* Str, followed by a NUL */
    OPTION_LIST,   /* StrVec of such; the option repeats */
    OPTION_PAIR,   /* Str[2], written with a space or a comma between them */
    OPTION_NUMBER, /* int, at least 1 */
    OPTION_CHOICE  /* int or enum: `first` plus the word's place in `argument`, as in "text|json" */
} OptionKind;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): tables read best in this order
typedef struct {
    const char *name; /* without the dashes */
    OptionKind kind;
    size_t offset;        /* of the field, in the group's target */
    const char *argument; /* as help shows it; null for flags and toggles */
    const char *help;     /* one short line */
    int first;
    const char *implied; /* makes the value optional: `--NAME` alone means this, and `--NAME=VALUE` the rest */
} Option;

/* A table ends with a zeroed Option. A name that several groups have sets the field of each, so the
 * same table can be listed once for each side of a comparison, and again with each side's prefix. */
typedef struct {
    const char *title; /* the heading in help; null keeps the group out of help, "" continues the last one */
    const Option *options;
    void *target;
    const char *prefix; /* null, or such as "vue2-" */
} OptionGroup;

typedef struct {
    const char *usage;    /* the text before the options in help */
    const char *examples; /* the text after them */
    const OptionGroup *groups;
    size_t group_count;

    /* Set by options_parse. */
    Arena *arena;
    const char *command;
    StrVec operands; /* each followed by a NUL */
    Map given;       /* the options on the command line, by full name without `no-` */
    VEC(void *) given_fields;
} CommandLine;

/* Fills the targets. Exits after `--help`, and with EXIT_TROUBLE after wrong usage. */
void options_parse(CommandLine *line, Arena *arena, int argc, char **argv);

/* The option of that full name, or NULL. */
const Option *options_find(const CommandLine *line, Str name);

/* Applies a value from a settings file, after options_parse: the command line wins, and lists add up.
 * Flags and toggles take "true" and "false". The value is copied. Returns NULL, or what is wrong, worded
 * to follow the option's name: "takes text or json". */
const char *options_apply_setting(CommandLine *line, Str name, Str value);

/* Says what is wrong, points to `--help`, and exits with EXIT_TROUBLE. */
__attribute__((format(printf, 2, 3))) _Noreturn void options_refuse(const CommandLine *line, const char *format, ...);

#endif
