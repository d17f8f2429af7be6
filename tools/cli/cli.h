/* What the subcommands share: exit statuses, and how they complain. */
#ifndef DUOVUE_TOOLS_CLI_CLI_H
#define DUOVUE_TOOLS_CLI_CLI_H

#include "core/base/buf.h"

typedef enum {
    EXIT_CLEAN,
    EXIT_FINDINGS, /* a template has errors or findings, or passes a limit */
    EXIT_TROUBLE   /* wrong usage, or failed I/O */
} ExitStatus;

static inline ExitStatus exit_worst(ExitStatus a, ExitStatus b) { return a > b ? a : b; }

/* `argv[0]` is the subcommand's name. The arena is guarded, lasts for the whole run, and belongs to the
 * main thread. main() flushes the output afterwards, and turns a failed write into EXIT_TROUBLE. */
ExitStatus command_compile(Arena *arena, int argc, char **argv);
ExitStatus command_check(Arena *arena, int argc, char **argv);
ExitStatus command_diff(Arena *arena, int argc, char **argv);
ExitStatus command_explain(Arena *arena, int argc, char **argv);
ExitStatus command_conformance(Arena *arena, int argc, char **argv);
ExitStatus command_batch(Arena *arena, int argc, char **argv);

/* Each gives one `duovue: ...` line, with control characters made visible. */
__attribute__((format(printf, 2, 3))) void cli_put_error(Buf *buf, const char *format, ...);
/* To standard error, from the main thread. */
__attribute__((format(printf, 1, 2))) void cli_error(const char *format, ...);
/* The same, and exits with EXIT_TROUBLE. */
__attribute__((format(printf, 1, 2))) _Noreturn void cli_die(const char *format, ...);

#endif
