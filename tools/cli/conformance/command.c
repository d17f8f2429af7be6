/* `duovue conformance`. Our own compiler is asked through the batch protocol too, so there is one judge. */
#include "core/base/glob.h"
#include "tools/cli/conformance/judge.h"
#include "tools/cli/conformance/suite.h"
#include "tools/cli/options.h"
#include "tools/cli/process.h"
#include "tools/cli/terminal.h"
#include "tools/protocol/options.h"
#include "tools/protocol/request.h"

static const char USAGE[] =
    "Usage: duovue conformance [OPTION...] [DIR]\n\n"
    "Runs the fixture suite: small templates, with what the official compilers make of them. Each case counts\n"
    "once for each of its targets. DIR, which may also be one .fixture file, defaults to ./fixtures or the\n"
    "installed copy.\n";

static const char EXAMPLES[] = "  duovue conformance\n"
                               "  duovue conformance --filter slots/ --target vue2\n"
                               "  duovue conformance --compiler 'node my-compiler.js'\n";

typedef struct {
    Str compiler;
    StrVec filters, targets;
    bool list;
} Flags;

static const Option OPTIONS[] = {
    {"compiler", OPTION_TEXT, offsetof(Flags, compiler), "COMMAND",
     .help = "test this shell command, which speaks the batch protocol"},
    {"filter", OPTION_LIST, offsetof(Flags, filters), "TEXT",
     .help = "only cases whose TOPIC/NAME holds this; * is a wildcard"},
    {"target", OPTION_LIST, offsetof(Flags, targets), "TARGET", .help = "only this target of batch; may be repeated"},
    {"list", OPTION_FLAG, offsetof(Flags, list), .help = "print the cases' names and targets, and run nothing"},
    {0},
};

typedef struct {
    const FixtureRun *run;
    Str path;
    Str answer; /* absent when none came */
} Trial;

typedef VEC(Trial) TrialVec;

static TrialVec choose_trials(Arena *arena, const Suite *suite, const Flags *flags) {
    StrVec globs = {0};
    for (uint32_t i = 0; i < flags->filters.len; i++)
        VEC_PUSH(arena, &globs, STR_CAT(arena, STR("*"), flags->filters.items[i], STR("*")));
    TrialVec trials = {0};
    for (uint32_t i = 0; i < suite->len; i++) {
        const FixtureFile *file = &suite->items[i];
        for (uint32_t r = 0; r < file->runs.len; r++) {
            const FixtureRun *run = &file->runs.items[r];
            if (globs.len && !name_matches_any_glob(run->name, &globs)) continue;
            if (flags->targets.len && !str_in(run->target, flags->targets.items, flags->targets.len)) continue;
            VEC_PUSH(arena, &trials, (Trial){run, file->path, STR_NONE});
        }
    }
    return trials;
}

static void ask_ourselves(Arena *arena, TrialVec *trials) {
    duovue_compiler *compiler = duovue_compiler_new();
    if (!compiler) cli_die("out of memory");
    Arena scratch = {0};
    Buf request = buf_new(arena, 1024);
    for (uint32_t i = 0; i < trials->len; i++) {
        request.len = 0;
        judge_put_request(&request, trials->items[i].run);
        trials->items[i].answer = str_copy(arena, protocol_answer(compiler, &scratch, buf_str(&request)));
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    duovue_compiler_free(compiler);
}

/* Returns the next line that is not blank, or STR_NONE. */
static Str take_answer(Str *output) {
    *output = str_trim_html(*output);
    size_t end = str_find_byte(*output, '\n', 0);
    Str line = end == STR_NOT_FOUND ? *output : str_slice(*output, 0, end);
    *output = str_from(*output, line.len);
    return line.len ? line : STR_NONE;
}

/* Vue picks its build from NODE_ENV as it loads, so each build gets a process of its own. */
static ExitStatus ask_command(Arena *arena, Str command, bool production, TrialVec *trials) {
    Buf requests = buf_new(arena, 0);
    for (uint32_t i = 0; i < trials->len; i++)
        if (trials->items[i].run->production == production) judge_put_request(&requests, trials->items[i].run);
    if (!requests.len) return EXIT_CLEAN;
    Str script =
        STR_CAT(arena, STR("export NODE_ENV="), production ? STR("production; ") : STR("development; "), command);
    ProcessResult result = process_run(arena, str_copy(arena, script).ptr, NULL, buf_str(&requests));

    Buf said = buf_new(arena, result.err.len);
    put_visible_lines(&said, result.err);
    if (said.len && !STR_ENDS(result.err, "\n")) buf_put_char(&said, '\n');
    terminal_write(STREAM_ERR, buf_str(&said));
    bool answered = false;
    for (uint32_t i = 0; i < trials->len; i++) {
        if (trials->items[i].run->production != production) continue;
        trials->items[i].answer = take_answer(&result.out);
        answered |= trials->items[i].answer.ptr != NULL;
    }
    if (!result.failure.ptr && take_answer(&result.out).ptr)
        result.failure = STR("gave more answers than it had requests");
    if (!result.failure.ptr) return EXIT_CLEAN;
    cli_error("`%s` %.*s", command.ptr, STR_ARG(result.failure));
    return answered ? EXIT_FINDINGS : EXIT_TROUBLE;
}

static void put_title(Buf *buf, const FixtureRun *run) {
    put_visible(buf, run->name);
    buf_put_char(buf, ' ');
    buf_put(buf, run->target);
    if (run->production) BUF_PUT(buf, " production");
}

static bool judge_trial(Buf *report, const Trial *trial, bool color) {
    put_styled(report, color, STYLE_RED, STR("FAIL "));
    put_title(report, trial->run);
    BUF_PUT(report, " (");
    put_visible(report, trial->path);
    buf_printf(report, ":%u)\n", trial->run->line);
    return judge_answer(report, color, trial->run, trial->answer);
}

static ExitStatus judge_trials(Arena *arena, const TrialVec *trials) {
    Buf report = buf_new(arena, 1024);
    uint32_t passed = 0, unanswered = 0;
    for (uint32_t i = 0; i < trials->len; i++) {
        const Trial *trial = &trials->items[i];
        report.len = 0;
        /* A compiler that has stopped is shown once, at the request that stopped it. */
        if (!trial->answer.ptr && unanswered++) continue;
        if (judge_trial(&report, trial, terminal_has_color(STREAM_OUT))) {
            passed++;
            continue;
        }
        buf_put_char(&report, '\n');
        terminal_write(STREAM_OUT, buf_str(&report));
    }
    report.len = 0;
    if (unanswered) buf_printf(&report, "%u got no answer\n", unanswered);
    buf_printf(&report, "%u passed, %u failed\n", passed, trials->len - passed);
    terminal_write(STREAM_OUT, buf_str(&report));
    return passed == trials->len ? EXIT_CLEAN : EXIT_FINDINGS;
}

static void list_trials(Arena *arena, const TrialVec *trials) {
    Buf list = buf_new(arena, 1024);
    for (uint32_t i = 0; i < trials->len; i++) {
        put_title(&list, trials->items[i].run);
        buf_put_char(&list, '\n');
    }
    terminal_write(STREAM_OUT, buf_str(&list));
}

ExitStatus command_conformance(Arena *arena, int argc, char **argv) {
    Flags flags = {0};
    const OptionGroup group = {"Options", OPTIONS, &flags, NULL};
    CommandLine line = {.usage = USAGE, .examples = EXAMPLES, .groups = &group, .group_count = 1};
    options_parse(&line, arena, argc, argv);
    duovue_target target;
    for (uint32_t i = 0; i < flags.targets.len; i++)
        if (!protocol_find_target(flags.targets.items[i], &target))
            options_refuse(&line, "--target takes vue2, vue2-ssr, vue2-module, vue3, vue3-ssr or vue3-module");
    if (!line.operands.len) VEC_PUSH(arena, &line.operands, suite_default_folder(arena));

    Suite suite = {0};
    ExitStatus status = EXIT_CLEAN;
    for (uint32_t i = 0; i < line.operands.len; i++)
        status = exit_worst(status, suite_load(arena, line.operands.items[i], &suite));
    TrialVec trials = choose_trials(arena, &suite, &flags);
    if (!trials.len) {
        if (status == EXIT_CLEAN) cli_error("no case matches");
        return EXIT_TROUBLE;
    }
    if (flags.list) {
        list_trials(arena, &trials);
        return status;
    }
    if (flags.compiler.ptr) {
        status = exit_worst(status, ask_command(arena, flags.compiler, false, &trials));
        status = exit_worst(status, ask_command(arena, flags.compiler, true, &trials));
    } else {
        ask_ourselves(arena, &trials);
    }
    return exit_worst(status, judge_trials(arena, &trials));
}
