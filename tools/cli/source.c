#include "tools/cli/source.h"

#include <unistd.h>

#include "tools/cli/process.h"
#include "tools/cli/terminal.h"
#include "tools/files/files.h"

typedef struct {
    Source *source;
    Str src, lang;
    Str text; /* the template so far, or the reason for failing */
    bool loaded;
} Load;

void source_check_flags(const InputFlags *flags, const CommandLine *line) {
    for (uint32_t i = 0; i < flags->preprocessors.len; i++) {
        Str rule = flags->preprocessors.items[i];
        size_t equals = str_find_byte(rule, '=', 0);
        if (equals == 0 || equals >= rule.len - 1)
            options_refuse(line, "--preprocess takes LANG=COMMAND, as in pug=pug");
    }
}

static const char *find_preprocessor(const InputFlags *flags, Str lang) {
    for (uint32_t i = 0; i < flags->preprocessors.len; i++) {
        Str rule = flags->preprocessors.items[i];
        if (str_starts_with(rule, lang) && rule.ptr[lang.len] == '=') return rule.ptr + lang.len + 1;
    }
    return NULL;
}

static bool fail(Load *load, Str reason) {
    load->text = reason;
    return false;
}

static bool follow_src(Load *load) {
    Source *source = load->source;
    TemplateFile file = template_file_read(source->job->scratch, source->input->path, load->src, load->lang,
                                           source->flags->follow_links);
    if (file.fault) return fail(load, str_of(file.fault));
    load->text = file.text;
    source->loaded_path = file.path;
    return true;
}

static Str preprocessor_fault(Arena *arena, const ProcessResult *result, Str input) {
    if (result->failure.ptr) return STR_CAT(arena, STR("the preprocessor "), result->failure);
    return result->out.len || !str_trim_html(input).len ? STR_NONE
                                                        : STR("the preprocessor wrote nothing to standard output");
}

bool source_preprocess(Arena *arena, const InputFlags *flags, Str path, Str lang, Str *text, Buf *err) {
    const char *command = find_preprocessor(flags, lang);
    if (!command) {
        *text = STR_CAT(arena, STR("pass --preprocess "), lang, STR("=COMMAND to turn it into HTML"));
        return false;
    }
    ProcessResult result = process_run(arena, command, path.ptr, file_without_bom(*text));
    put_visible_lines(err, result.err);
    if (result.err.len && !STR_ENDS(result.err, "\n")) buf_put_char(err, '\n');
    Str fault = preprocessor_fault(arena, &result, *text);
    *text = fault.ptr ? fault : result.out;
    return !fault.ptr;
}

static bool preprocess(Load *load) {
    Source *source = load->source;
    Job *job = source->job;
    Str path = load->src.ptr ? source->loaded_path : source->input->path;
    if (!source_preprocess(job->scratch, source->flags, path, load->lang, &load->text, &job->err)) return false;
    source->loaded_path = path_join(job->scratch, STR(""), STR_CAT(job->scratch, path, STR(PREPROCESSED_SUFFIX)));
    return true;
}

static void run_load(void *data) {
    Load *load = data;
    load->loaded = (!load->src.ptr || follow_src(load)) && (!load->lang.ptr || preprocess(load));
}

static bool load_template(void *user, Str src, Str lang, Str content, Str *text) {
    Load load = {.source = user, .src = src, .lang = lang, .text = content};
    /* Running out of memory must not unwind through the library. */
    *text = arena_guard(load.source->job->scratch, run_load, &load) == DUOVUE_OK ? load.text : STR("out of memory");
    return load.loaded;
}

void source_open(Source *source, Job *job, const Input *input, const InputFlags *flags, Str bytes) {
    Str text = file_without_bom(bytes);
    InputKind kind = input_kind(input->path);
    bool bare = kind == INPUT_UNKNOWN ? !input_looks_like_component(job->compiler, text) : kind == INPUT_BARE;
    *source = (Source){{bytes, bare, load_template, source}, text, input->path, input, flags, job};
}

bool source_read(Source *source, Job *job, const Input *input, const InputFlags *flags) {
    Str bytes = STR_NONE;
    int error = input->is_stdin ? file_read_descriptor(job->scratch, STDIN_FILENO, false, &bytes)
                                : file_read(job->scratch, input->path.ptr, input->regular, &bytes);
    if (error) {
        cli_put_error(&job->err, "%s: %s", input->path.ptr, strerror(error));
        job->status = EXIT_TROUBLE;
        return false;
    }
    source_open(source, job, input, flags, bytes);
    return true;
}
