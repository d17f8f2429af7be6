#include "tools/cli/source.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/cli/boundary.h"
#include "tools/cli/files.h"
#include "tools/cli/process.h"
#include "tools/cli/terminal.h"

static const Str TEMPLATE_EXTENSIONS[] = {STR_INIT(".html"), STR_INIT(".htm"),     STR_INIT(".xhtml"),
                                          STR_INIT(".svg"),  STR_INIT(".vue"),     STR_INIT(".tpl"),
                                          STR_INIT(".tmpl"), STR_INIT(".template")};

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

/* A component may be a stranger's, as in a pull request, and must not pull a key file into a build or a log. */
static bool is_template_file(Arena *arena, Str path, Str lang) {
    for (size_t i = 0; i < COUNT_OF(TEMPLATE_EXTENSIONS); i++)
        if (path_has_extension(path, TEMPLATE_EXTENSIONS[i])) return true;
    return lang.ptr && path_has_extension(path, STR_CAT(arena, STR("."), lang));
}

static bool follow_src(Load *load) {
    Arena *arena = load->source->job->scratch;
    Str src = load->src;
    while (STR_STARTS(src, "./")) src = str_from(src, 2);
    if (!src.len || str_has_byte(src, '\0')) return fail(load, STR("that is no file name"));
    Str path = path_join(arena, path_folder(load->source->input->path), src);

    char real[PATH_MAX];
    struct stat status;
    if (!realpath(path.ptr, real) || stat(real, &status)) {
        bool is_alias = load->src.ptr[0] == '@' || load->src.ptr[0] == '~';
        return fail(load, is_alias ? STR("a bundler's aliases are not known here; use a relative path")
                                   : str_of(strerror(errno)));
    }
    if (!S_ISREG(status.st_mode) || !is_template_file(arena, str_of(real), load->lang))
        return fail(load, STR("only template files are read; give it an extension such as .html"));
    Str repository = boundary_repository(arena, path_folder(load->source->input->path));
    if (!load->source->flags->follow_links && repository.ptr && !boundary_holds(arena, repository, path))
        return fail(load, STR("it is outside the repository; add --follow-links if you trust this component"));
    int error = file_read(arena, real, true, &load->text);
    if (error) return fail(load, str_of(strerror(error)));
    load->source->loaded_path = path;
    return true;
}

static bool preprocess(Load *load, const char *command) {
    Source *source = load->source;
    Job *job = source->job;
    Str path = load->src.ptr ? source->loaded_path : source->input->path;
    ProcessResult result = process_run(job->scratch, command, path.ptr, file_without_bom(load->text));
    put_visible_lines(&job->err, result.err);
    if (result.err.len && !STR_ENDS(result.err, "\n")) buf_put_char(&job->err, '\n');
    if (result.failure.ptr) return fail(load, STR_CAT(job->scratch, STR("the preprocessor "), result.failure));
    if (!result.out.len && str_trim_html(load->text).len)
        return fail(load, STR("the preprocessor wrote nothing to standard output"));
    load->text = result.out;
    source->loaded_path = path_join(job->scratch, STR(""), STR_CAT(job->scratch, path, STR(PREPROCESSED_SUFFIX)));
    return true;
}

static void run_load(void *data) {
    Load *load = data;
    const char *command = load->lang.ptr ? find_preprocessor(load->source->flags, load->lang) : NULL;
    if (load->lang.ptr && !command)
        fail(load, STR_CAT(load->source->job->scratch, STR("pass --preprocess "), load->lang,
                           STR("=COMMAND to turn it into HTML")));
    else
        load->loaded = (!load->src.ptr || follow_src(load)) && (!command || preprocess(load, command));
}

static bool load_template(void *user, Str src, Str lang, Str content, Str *text) {
    Load load = {.source = user, .src = src, .lang = lang, .text = content};
    /* Running out of memory must not unwind through the library. */
    *text = arena_guard(load.source->job->scratch, run_load, &load) == DUOVUE_OK ? load.text : STR("out of memory");
    return load.loaded;
}

static bool is_directive(Str name) { return STR_STARTS(name, "v-") || STR_STARTS(name, "#") || STR_STARTS(name, ":"); }

/* For text without a file name: a component has a script, a style or a plain <template> at its root. */
static bool looks_like_component(duovue_compiler *compiler, Str text) {
    const duovue_blocks *split = duovue_split(compiler, text, DUOVUE_DIALECT_VUE3);
    for (size_t i = 0; i < split->block_count; i++) {
        const duovue_block *block = &split->blocks[i];
        bool is_block =
            STR_IS(block->type, "template") || STR_IS(block->type, "script") || STR_IS(block->type, "style");
        for (size_t a = 0; is_block && a < block->attribute_count; a++)
            is_block = !is_directive(block->attributes[a].name);
        if (is_block) return true;
    }
    return false;
}

void source_open(Source *source, Job *job, const Input *input, const InputFlags *flags, Str bytes) {
    Str text = file_without_bom(bytes);
    InputKind kind = input_kind(input->path);
    bool bare = kind == INPUT_UNKNOWN ? !looks_like_component(job->compiler, text) : kind == INPUT_BARE;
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
