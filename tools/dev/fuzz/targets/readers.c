/* What the command reads besides templates: batch requests, fixture files, baselines and duovue.json. */
#include <jansson.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tools/cli/compile_flags.h"
#include "tools/cli/conformance/judge.h"
#include "tools/cli/diff/flags.h"
#include "tools/cli/terminal.h"
#include "tools/dev/fuzz/invariants.h"
#include "tools/migrate/report/baseline.h"
#include "tools/protocol/long_string.h"
#include "tools/protocol/options.h"
#include "tools/protocol/request.h"

static void require_visible(Str text) {
    REQUIRE(is_utf8(text));
    for (size_t i = 0; i < text.len; i++) REQUIRE((unsigned char)text.ptr[i] >= ' ' || text.ptr[i] == '\n');
}

static Str answer_to(FuzzInput *input, Str line) {
    Str answer = protocol_answer(input->compiler, input->arena, line);
    REQUIRE(str_find_byte(answer, '\n', 0) == answer.len - 1);
    require_json(answer);
    return answer;
}

static void read_request(FuzzInput *input) {
    Str line = input->text, template = STR_NONE;
    answer_to(input, line);

    /* Taking the template out first changes neither Jansson's verdict nor the template. */
    Str rest = protocol_take_string(input->arena, line, STR("\"template\""), &template);
    const size_t flags = JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES;
    json_t *whole = json_loadb(line.ptr, line.len, flags, NULL), *emptied = json_loadb(rest.ptr, rest.len, flags, NULL);
    if (is_utf8(line)) REQUIRE(!whole == !emptied);
    if (whole && template.ptr) REQUIRE(str_equal(template, protocol_string(json_object_get(whole, "template"))));
    json_decref(whole);
    json_decref(emptied);
}

/* A second part stands for the answer of another compiler. */
static void read_fixture(FuzzInput *input) {
    FixtureRunVec runs = {0};
    Str text = take_part(input);
    FixtureFault fault = fixture_read(input->arena, STR("topic"), text, &runs);
    if (fault.message) REQUIRE(fault.line >= 1 && fault.line <= text.len + 1);
    for (uint32_t i = 0; !fault.message && i < runs.len; i++) {
        Buf request = buf_new(input->arena, 0), report = buf_new(input->arena, 0);
        judge_put_request(&request, &runs.items[i]);
        require_json(buf_str(&request));
        Str answer = input->text.ptr ? input->text : answer_to(input, buf_str(&request));
        REQUIRE(judge_answer(&report, false, &runs.items[i], answer) == !report.len);
        require_visible(buf_str(&report));
    }
}

static void read_baseline(FuzzInput *input) {
    Baseline first = {0}, second = {0};
    if (baseline_parse(&first, input->arena, take_part(input)).message) return;
    /* What is written reads back the same, whatever a new entry's path and text are. */
    Str path = take_part(input);
    if (path.len && !str_has_byte(path, '\0'))
        VEC_PUSH(input->arena, &baseline_file(&first, input->arena, path)->keys,
                 baseline_key(input->arena, "rule", input->text, (duovue_position){0},
                              (duovue_position){.offset = (uint32_t)input->text.len}));
    Str written = baseline_text(&first, input->arena);
    REQUIRE(!baseline_parse(&second, input->arena, written).message);
    REQUIRE(str_equal(baseline_text(&second, input->arena), written));
}

static Arena *settings_arena;

_Noreturn void __real_exit(int status);
_Noreturn void __wrap_exit(int status) {
    if (!settings_arena) __real_exit(status);
    REQUIRE(status == EXIT_TROUBLE);
    arena_abandon(settings_arena, DUOVUE_REFUSED);
}

static int file_holding(Str text) {
    static int file;
    if (!file) {
        terminal_open();
        file = memfd_create("duovue.json", 0);
    }
    REQUIRE(!ftruncate(file, 0) && pwrite(file, text.ptr, text.len, 0) == (ssize_t)text.len);
    return file;
}

/* Whatever the file says, it cannot make the command write or run anything. */
static void parse_flags(void *data) {
    FuzzInput *input = data;
    char config[64];
    snprintf(config, sizeof config, "--config=/proc/self/fd/%d", file_holding(input->text));
    char *commands[] = {"diff", "compile", "check"};
    unsigned command = choose(input, COUNT_OF(commands));
    char *argv[] = {commands[command], config, "src", NULL};
    if (command == 0) {
        DiffFlags flags;
        diff_parse_flags(&flags, input->arena, 3, argv);
        REQUIRE(!flags.update_baseline && !flags.fix && !flags.input.preprocessors.len);
    } else {
        CompileFlags flags = {0};
        compile_flags_read(&flags, command == 2, input->arena, 3, argv);
        REQUIRE(!flags.out.path.ptr && !flags.input.preprocessors.len);
    }
}

static void read_settings(FuzzInput *input) {
    settings_arena = input->arena;
    duovue_status status = arena_guard(input->arena, parse_flags, input);
    settings_arena = NULL;
    REQUIRE(status == DUOVUE_OK || status == DUOVUE_REFUSED);
}

void fuzz_one(FuzzInput *input) {
    static void (*const READERS[])(FuzzInput *) = {read_request, read_fixture, read_baseline, read_settings};
    CHOOSE(input, READERS)(input);
}
