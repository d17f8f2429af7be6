/* Every file and every finding, for programs. The library writes them; `--code` is added here. */
#include "core/base/json.h"
#include "tools/cli/diff/code.h"
#include "tools/cli/terminal.h"

typedef struct {
    const Reporting *run;
    Str *codes; /* the members that each file gains */
} Codes;

static void put_code(Buf *out, Str opening, Str code) {
    buf_put(out, opening);
    if (code.ptr)
        json_put_text(out, code);
    else
        BUF_PUT(out, "null");
}

static void compile_file(void *user, Job *job) {
    const Reporting *run = ((const Codes *)user)->run;
    const duovue_file_report *file = &run->report->files[job->index];
    if (!has_code(file)) return;
    BothCodes codes = compile_both(run, job, file, PAGE_WIDTH);
    put_code(&job->out, STR(",\"vue2\":"), codes.vue2.code);
    put_code(&job->out, STR(",\"vue3\":"), codes.vue3.code);
}

static void keep_codes(void *user, Job *job) {
    const Codes *codes = user;
    codes->codes[job->index] = str_copy(codes->run->arena, buf_str(&job->out));
    job->out.len = 0;
}

static Str file_name(void *user, size_t index) { return ((const Codes *)user)->run->report->files[index].path; }

static Str codes_of(void *user, const duovue_file_report *file) {
    const Codes *codes = user;
    return codes->codes[file - codes->run->report->files];
}

static void write_piece(void *user, Str piece) {
    (void)user;
    terminal_write(STREAM_OUT, piece);
}

ExitStatus write_json(Reporting *run) {
    const DiffFlags *flags = run->flags;
    size_t count = flags->code ? run->report->file_count : 0;
    Codes codes = {run, ARENA_ARRAY(run->arena, Str, count)};
    ExitStatus status = pool_run(&(PoolPlan){count, flags->input.jobs, compile_file, keep_codes, file_name, &codes});
    if (terminal_failed()) return EXIT_TROUBLE;
    duovue_json_options options = {write_piece,        flags->code ? codes_of : NULL, &codes, run->after_rewrite,
                                   .with_marks = true, .with_reasons = flags->fix};
    duovue_status written = duovue_report_json(run->report, &options);
    if (written != DUOVUE_OK) arena_abandon(run->arena, written);
    return status;
}
