#include <signal.h>

#include "tools/cli/cli.h"
#include "tools/cli/terminal.h"

static const char HELP[] =
    "Usage: duovue COMMAND [OPTION...] [PATH...]\n"
    "\n"
    "Compiles Vue 2 and Vue 3 templates, and shows what changes between the two.\n"
    "\n"
    "Commands:\n"
    "  compile       turn templates into render functions\n"
    "  check         report errors in templates, and emit nothing\n"
    "  diff          show what will behave differently under Vue 3\n"
    "  explain       describe one of diff's rules\n"
    "  conformance   run the fixture suite\n"
    "  batch         answer JSON requests, one a line\n"
    "\n"
    "`duovue COMMAND --help` lists a command's options, and `duovue --version` gives the version.\n"
    "\n"
    "Examples:\n"
    "  duovue diff src\n"
    "  duovue diff --code src/App.vue\n"
    "  duovue compile --vue 2 --out dist src\n"
    "  duovue check --vue 3 src\n"
    "\n"
    "Exit status: 0 clean; 1 a template has errors or findings; 2 wrong usage or failed I/O.\n";

static const struct {
    const char *name;
    ExitStatus (*run)(Arena *arena, int argc, char **argv);
} COMMANDS[] = {
    {"compile", command_compile},
    {"check", command_check},
    {"diff", command_diff},
    {"explain", command_explain},
    {"conformance", command_conformance},
    {"batch", command_batch},
};

typedef struct {
    Arena arena;
    int argc;
    char **argv; /* from the command's name on */
    ExitStatus status;
} Invocation;

static void dispatch(void *data) {
    Invocation *call = data;
    if (!call->argc) {
        terminal_write(STREAM_ERR, str_of(HELP));
        call->status = EXIT_TROUBLE;
        return;
    }
    Str name = str_of(call->argv[0]);
    if (STR_IS(name, "help") && call->argc > 1) {
        call->argv[0] = call->argv[1];
        call->argv[1] = "--help";
        name = str_of(call->argv[0]);
    }
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (!str_equal(name, str_of(COMMANDS[i].name))) continue;
        call->status = COMMANDS[i].run(&call->arena, call->argc, call->argv);
        return;
    }
    if (STR_IS(name, "--help") || STR_IS(name, "-h") || STR_IS(name, "help"))
        terminal_write(STREAM_OUT, str_of(HELP));
    else if (STR_IS(name, "--version") || STR_IS(name, "-V"))
        terminal_write(STREAM_OUT, STR("duovue " DUOVUE_VERSION "\n"));
    else
        cli_die("there is no command `%s`; `duovue --help` lists them", name.ptr);
}

int main(int argc, char **argv) {
    /* A closed pipe and a file size limit then come as failed writes, which are handled. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    terminal_open();

    Invocation call = {.argc = argc > 0 ? argc - 1 : 0, .argv = argv + 1};
    duovue_status status = arena_guard(&call.arena, dispatch, &call);
    /* Not a return: workers may still be using the arena. */
    if (status != DUOVUE_OK)
        cli_die(status == DUOVUE_LIMIT ? "the output passes the limit of 256 MiB" : "out of memory");
    arena_free(&call.arena);
    return terminal_close() ? (int)call.status : EXIT_TROUBLE;
}
