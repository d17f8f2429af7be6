/* duovue_split and duovue_tokenize. */
#include "core/html/tokenizer.h"
#include "core/input.h"
#include "core/sfc/blocks.h"
#include "tools/library/compiler.h"
#include "tools/library/diagnostics.h"

typedef struct {
    Compilation compilation;
    TokenizeRequest request;
    duovue_blocks *out;
} Job;

static Job begin(duovue_compiler *compiler, Str source, duovue_dialect dialect) {
    compiler_begin(compiler);
    return (Job){.compilation = compiler_compilation(compiler, source.ptr ? source : STR(""), NULL),
                 .request = {.dialect = dialect, .range = span_of(0, source.len)},
                 .out = &compiler->result.blocks};
}

static void split(void *data) {
    Job *job = data;
    Compilation *compilation = &job->compilation;
    duovue_status status = check_text(compilation);
    BlockVec blocks = status == DUOVUE_OK ? split_blocks(compilation, job->request.dialect) : (BlockVec){0};
    if (status == DUOVUE_OK && compilation->errors.len) status = DUOVUE_ERRORS;
    Locator locator = locator_new(compilation->arena, compilation->source);
    *job->out = (duovue_blocks){status, blocks.items, blocks.len, locate_diagnostics(&locator, &compilation->errors),
                                compilation->errors.len};
}

const duovue_blocks *duovue_split(duovue_compiler *compiler, duovue_string source, duovue_dialect dialect) {
    Job job = begin(compiler, source, dialect);
    if (arena_guard(&compiler->arena, split, &job) != DUOVUE_OK)
        *job.out = (duovue_blocks){.status = DUOVUE_NO_MEMORY, .errors = &OUT_OF_MEMORY_DIAGNOSTIC, .error_count = 1};
    return job.out;
}

static void check_and_tokenize(void *data) {
    Job *job = data;
    job->out->status = check_text(&job->compilation);
    if (job->out->status == DUOVUE_OK) tokenize(&job->compilation, &job->request);
}

duovue_status duovue_tokenize(duovue_compiler *compiler, duovue_string source, duovue_dialect dialect,
                              const duovue_string *delimiters, const duovue_token_handlers *handlers, void *user) {
    Job job = begin(compiler, source, dialect);
    job.request.delimiters = delimiters;
    job.request.handlers = handlers;
    job.request.user = user;
    duovue_status stopped = arena_guard(&compiler->arena, check_and_tokenize, &job);
    return stopped != DUOVUE_OK ? stopped : job.out->status;
}
