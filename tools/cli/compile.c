/* `duovue compile` and `duovue check`, which is compiling without the output. */
#include "core/base/json.h"
#include "tools/cli/compile_flags.h"
#include "tools/cli/frame.h"
#include "tools/cli/installed_vue.h"
#include "tools/cli/report/annotations.h"
#include "tools/cli/source.h"

/* Past this many in one file, a diagnostic is only its line. */
enum { MOST_FRAMES = 100 };

typedef struct {
    Arena *arena;
    CompileFlags flags;
    bool is_check;
    InputVec inputs;
    const uint8_t *runtimes; /* of each input, unless the flags settle it */
    AnnotationLog log;
    size_t failed_files;
} Run;

static Str name_of(void *user, size_t index) { return ((const Run *)user)->inputs.items[index].path; }

/* What the positions of a result count in. */
static FrameSource shown_source(const Source *source, const duovue_file_result *compiled) {
    return (FrameSource){compiled->loaded.ptr ? source->loaded_path : source->input->path, compiled->text,
                         terminal_has_color(STREAM_ERR)};
}

static void report_diagnostics(const Run *run, Job *job, const FrameSource *shown, const duovue_result *result) {
    AnnotationVec *annotations = job->result = ARENA_NEW(job->arena, AnnotationVec);
    for (size_t i = 0; i < result->error_count + result->tip_count; i++) {
        bool is_tip = i >= result->error_count;
        const duovue_diagnostic *diagnostic = is_tip ? &result->tips[i - result->error_count] : &result->errors[i];
        if (run->flags.format != CHECK_TEXT)
            VEC_PUSH(job->arena, annotations,
                     annotation_of_diagnostic(job->arena, shown->path, shown->text, diagnostic, is_tip));
        else if (i < MOST_FRAMES)
            put_diagnostic(&job->err, shown, diagnostic, is_tip);
        else
            put_diagnostic_headline(&job->err, shown, diagnostic, is_tip);
    }
    if (result->status != DUOVUE_OK) job->status = result->status == DUOVUE_NO_MEMORY ? EXIT_TROUBLE : EXIT_FINDINGS;
}

static void print_code(const Run *run, Job *job, const Emission *emission) {
    Buf *out = &job->out;
    buf_reserve(out, emission->compiled->result.code.len + emission->path.len + 256);
    bool several = run->inputs.len > 1;
    if (several && emission->kind < EMIT_JSON) {
        BUF_PUT(out, "// ");
        put_visible(out, emission->path);
        buf_put_char(out, '\n');
    } else if (several && emission->kind == EMIT_AST) {
        BUF_PUT(out, "{\"path\":");
        json_put_text(out, emission->path);
        BUF_PUT(out, ",\"ast\":");
    }
    emit_file(out, emission);
    if (several && emission->kind == EMIT_AST) {
        out->len--;
        BUF_PUT(out, "}\n");
    }
    if (emit_has_map(emission)) emit_map_comment(out, job->scratch, emission, STR_NONE);
    if (!terminal_is_interactive(STREAM_OUT)) return;
    /* The code repeats the template's expressions, with whatever they hold. */
    Str code = buf_str(out);
    *out = buf_new(job->arena, code.len);
    put_visible_lines(out, code);
}

static void compile_input(void *user, Job *job) {
    const Run *run = user;
    const CompileFlags *flags = &run->flags;
    const Input *input = &run->inputs.items[job->index];
    Source source;
    if (!source_read(&source, job, input, &flags->input)) return;
    duovue_options options = *flags->options;
    options.filename = input->path;
    if (run->runtimes) options.vue2.runtime = run->runtimes[job->index];
    const duovue_file_result *compiled =
        duovue_compile_file(job->compiler, &source.file, &options, flags->setup_as_module);
    FrameSource shown = shown_source(&source, compiled);
    report_diagnostics(run, job, &shown, &compiled->result);
    if (run->is_check) return;

    bool ok = job->status == EXIT_CLEAN;
    Emission emission = {flags->emit, &options, compiled, input->path, {shown.path, shown.text}};
    if (ok && !compiled->has_template)
        put_headline(&job->err, &shown, (duovue_position){0}, STYLE_CYAN, STR("note"),
                     STR("there is no <template> block, so nothing was emitted"), STR("no-template"));
    if (!flags->out.path.ptr) {
        if ((ok && compiled->has_template) || flags->emit == EMIT_JSON) print_code(run, job, &emission);
    } else if (ok && compiled->has_template) {
        out_folder_write(&flags->out, job, input, &emission);
    } else if (ok) {
        out_folder_clear(&flags->out, job, input, flags->emit);
    }
}

static void deliver(void *user, Job *job) {
    Run *run = user;
    const AnnotationVec *annotations = job->result;
    for (size_t i = 0; annotations && i < annotations->len; i++)
        annotation_log_add(&run->log, run->arena, &annotations->items[i]);
    if (job->status == EXIT_CLEAN) return;
    run->failed_files++;
    /* Here, since every kind of failure ends up here, running out of memory included. */
    if (run->flags.out.path.ptr)
        out_folder_clear(&run->flags.out, job, &run->inputs.items[job->index], run->flags.emit);
}

static Str totals_of(const Run *run) {
    Buf totals = buf_new(run->arena, 64);
    buf_printf(&totals, "%u file%s, %zu with errors", run->inputs.len, run->inputs.len == 1 ? "" : "s",
               run->failed_files);
    return buf_str(&totals);
}

/* For a person at a terminal, who would otherwise see nothing at all. */
static void print_summary(const Run *run) {
    if (!terminal_is_interactive(STREAM_ERR) || !run->inputs.len || !(run->is_check || run->flags.out.path.ptr)) return;
    terminal_write(STREAM_ERR, STR_CAT(run->arena, totals_of(run), STR("\n")));
}

static ExitStatus run_command(bool is_check, Arena *arena, int argc, char **argv) {
    Run run = {.arena = arena, .is_check = is_check};
    CompileFlags *flags = &run.flags;
    compile_flags_read(flags, is_check, arena, argc, argv);
    ExitStatus status = inputs_collect(arena, &flags->paths, &flags->input, &run.inputs);
    if (flags->out.path.ptr) status = exit_worst(status, out_folder_open(&flags->out, arena, &run.inputs, flags->emit));
    if (!is_check && flags->dialect == DUOVUE_DIALECT_VUE2 && !flags->vue2.runtime_version.ptr)
        run.runtimes = installed_runtimes(arena, &run.inputs);

    run.log.format = flags->format == CHECK_SARIF ? ANNOTATE_SARIF : ANNOTATE_GITHUB;
    PoolPlan plan = {run.inputs.len, flags->input.jobs, compile_input, deliver, name_of, &run};
    status = exit_worst(status, pool_run(&plan));
    if (flags->format != CHECK_TEXT) annotation_log_write(&run.log, arena, totals_of(&run), status != EXIT_TROUBLE);
    print_summary(&run);
    return status;
}

ExitStatus command_compile(Arena *arena, int argc, char **argv) { return run_command(false, arena, argc, argv); }
ExitStatus command_check(Arena *arena, int argc, char **argv) { return run_command(true, arena, argc, argv); }
