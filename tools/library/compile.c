/* duovue_compile and duovue_compile_file. */
#include "backend-vue2/vue2.h"
#include "backend-vue3/vue3.h"
#include "core/input.h"
#include "tools/library/compiler.h"
#include "tools/library/diagnostics.h"
#include "tools/library/file_options.h"

typedef struct {
    Compilation compilation;
    duovue_file_result *out;
    const duovue_file *file;
    bool setup_as_module;
    duovue_options file_options;
    TemplateSource source;
    uint32_t first_template_error; /* errors from here on count in the template, not the file */
} Job;

static const Problem BAD_TARGET = {"unknown-target", DUOVUE_NO_CODE, "the target is none of duovue_target", false};
static const Problem BAD_DELIMITERS = {"bad-delimiters", DUOVUE_NO_CODE, "give two delimiters, neither empty", false};

static duovue_dialect dialect_of(duovue_target target) {
    return target < DUOVUE_VUE3 ? DUOVUE_DIALECT_VUE2 : DUOVUE_DIALECT_VUE3;
}

static void run_backend(Compilation *compilation, duovue_result *result) {
    const duovue_options *options = compilation->options;
    const Str *delimiters = options->delimiters;
    if ((unsigned)options->target > DUOVUE_VUE3_MODULE)
        abandon_with(compilation, DUOVUE_REFUSED, &BAD_TARGET, SPAN_NONE);
    if ((delimiters[0].ptr || delimiters[1].ptr) && (!delimiters[0].len || !delimiters[1].len))
        abandon_with(compilation, DUOVUE_REFUSED, &BAD_DELIMITERS, SPAN_NONE);
    (dialect_of(options->target) == DUOVUE_DIALECT_VUE2 ? vue2_compile : vue3_compile)(compilation, result);
}

static void compile_template(void *data) {
    Job *job = data;
    job->out->result.status = check_text(&job->compilation);
    if (job->out->result.status == DUOVUE_OK) run_backend(&job->compilation, &job->out->result);
}

static void compile_file(void *data) {
    Job *job = data;
    Compilation *compilation = &job->compilation;
    TemplateSource *source = &job->source;
    duovue_dialect dialect = dialect_of(compilation->options->target);
    template_source_open(compilation, job->file, dialect, source);
    job->out->result.status = source->status;
    job->out->has_template = source->has_template;
    job->out->functional = source->functional;
    job->out->typescript = source->typescript;
    if (!source->has_template || source->status > DUOVUE_ERRORS) return;

    adapt_options_to_file(compilation, source, dialect, job->setup_as_module, &job->file_options);
    compilation->options = &job->file_options;
    compilation->source = source->text;
    job->first_template_error = compilation->errors.len;
    run_backend(compilation, &job->out->result);
}

static void move_into_file(Job *job, DiagnosticVec *diagnostics, uint32_t first) {
    for (uint32_t i = first; i < diagnostics->len; i++) {
        Span *span = &diagnostics->items[i].span;
        /* A fault of the whole template, such as having no root, is shown where the template begins. */
        if (span->start == DUOVUE_NO_OFFSET) span->start = 0;
        span->start = template_source_file_offset(job->compilation.arena, &job->source, span->start);
        span->end = template_source_file_offset(job->compilation.arena, &job->source, span->end);
    }
}

static void publish_diagnostics(void *data) {
    Job *job = data;
    Compilation *compilation = &job->compilation;
    duovue_result *result = &job->out->result;
    if (job->file) {
        move_into_file(job, &compilation->errors, job->first_template_error);
        move_into_file(job, &compilation->tips, 0);
    }
    Locator locator = locator_new(compilation->arena, job->out->text);
    result->errors = locate_diagnostics(&locator, &compilation->errors);
    result->error_count = compilation->errors.len;
    result->tips = locate_diagnostics(&locator, &compilation->tips);
    result->tip_count = compilation->tips.len;
}

static const duovue_file_result *run(Job *job, void (*work)(void *data)) {
    Compilation *compilation = &job->compilation;
    duovue_result *result = &job->out->result;
    duovue_status stopped = compiler_guard(compilation, work, job);
    if (stopped != DUOVUE_OK) *result = (duovue_result){.status = stopped};
    if (result->status == DUOVUE_OK && compilation->errors.len) result->status = DUOVUE_ERRORS;
    job->out->text = job->file ? job->source.file : compilation->source;
    if (job->source.loaded) job->out->loaded = job->source.file;

    bool has_diagnostics = compilation->errors.len || compilation->tips.len;
    if (stopped == DUOVUE_NO_MEMORY ||
        (has_diagnostics && arena_guard(compilation->arena, publish_diagnostics, job) != DUOVUE_OK))
        *result = (duovue_result){.status = DUOVUE_NO_MEMORY, .errors = &OUT_OF_MEMORY_DIAGNOSTIC, .error_count = 1};
    result->target = compilation->options->target;
    return job->out;
}

const duovue_result *duovue_compile(duovue_compiler *compiler, duovue_string source, const duovue_options *options) {
    compiler_begin(compiler);
    Job job = {.compilation = compiler_compilation(compiler, source.ptr ? source : STR(""), options),
               .out = &compiler->result.file};
    return &run(&job, compile_template)->result;
}

const duovue_file_result *duovue_compile_file(duovue_compiler *compiler, const duovue_file *file,
                                              const duovue_options *options, bool setup_as_module) {
    compiler_begin(compiler);
    Job job = {.compilation = compiler_compilation(compiler, file->source, options),
               .out = &compiler->result.file,
               .file = file,
               .setup_as_module = setup_as_module,
               .first_template_error = UINT32_MAX};
    return run(&job, compile_file);
}
