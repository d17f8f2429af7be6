/* Reads and parses the files of a project. */
#include <errno.h>
#include <stdlib.h>

#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/files/template_file.h"
#include "tools/migrate/run/generated.h"
#include "tools/migrate/run/tree.h"

typedef struct {
    const duovue_migration *migration;
    Arena *arena;
    Str path; /* of the component, and then of what has been loaded */
    Str src, lang;
    Str text;      /* the template so far, or the reason for failing */
    Str from_user; /* to be freed */
    bool is_loaded;
} Load;

static bool fail(Load *load, Str reason) {
    load->text = reason;
    return false;
}

static bool follow_src(Load *load) {
    TemplateFile file =
        template_file_read(load->arena, load->path, load->src, load->lang, load->migration->follow_links);
    if (file.fault) return fail(load, str_of(file.fault));
    load->path = file.path;
    load->text = file.text;
    return true;
}

static bool preprocess(Load *load) {
    const duovue_migration *migration = load->migration;
    if (!migration->preprocess) return fail(load, STR_NONE);
    bool worked =
        migration->preprocess(migration->user, load->path, load->lang, file_without_bom(load->text), &load->from_user);
    load->text = load->from_user.ptr ? str_copy(load->arena, load->from_user) : STR_NONE;
    load->path = STR_CAT(load->arena, load->path, STR(PREPROCESSED_SUFFIX));
    return worked;
}

static void run_load(void *data) {
    Load *load = data;
    load->is_loaded = (!load->src.ptr || follow_src(load)) && (!load->lang.ptr || preprocess(load));
}

static bool load_template(void *user, Str src, Str lang, Str content, Str *text) {
    Load *load = user;
    load->src = src;
    load->lang = lang;
    load->text = content;
    duovue_status status = arena_guard(load->arena, run_load, load);
    free((void *)load->from_user.ptr);
    if (status != DUOVUE_OK) arena_abandon(load->arena, DUOVUE_NO_MEMORY);
    *text = load->text;
    return load->is_loaded;
}

static DocumentKind kind_of(const TreeFile *file, duovue_compiler *compiler) {
    DocumentKind kind;
    if (document_kind_of(file->input.path, &kind)) return kind;
    bool is_bare = input_kind(file->input.path) == INPUT_BARE ||
                   !input_looks_like_component(compiler, file_without_bom(file->bytes));
    return is_bare ? DOCUMENT_TEMPLATE : DOCUMENT_COMPONENT;
}

static void read_file(Run *run, Worker *worker, void *item) {
    TreeFile *file = item;
    if (file->given)
        file->bytes = str_copy(&worker->arena, file->given->source);
    else
        file->error = file_read(&worker->arena, file->input.path.ptr, file->input.regular, &file->bytes);
    if (file->error == ENOMEM) arena_abandon(&worker->arena, DUOVUE_NO_MEMORY);
    if (file->error) return;
    Load load = {run->migration, &worker->arena, .path = file->input.path};
    DocumentSource source = {file->path,
                             file->input.path,
                             kind_of(file, worker->compiler),
                             {file->bytes, .loader = load_template, .user = &load},
                             &load.path,
                             run->migration->options.diff.vue2.options.delimiters};
    Document *document = document_read(&worker->arena, worker->compiler, &source);
    if (!file->input.named && is_minified(document)) return;
    file->document = document;
    document->is_judged = file->is_judged && (document->kind != DOCUMENT_JSON || STR_ENDS(file->path, "package.json"));
    if (document->template) document->template->is_judged = document->is_judged;
}

duovue_project *tree_read(Run *run, Tree *tree) {
    RUN_EACH(run, &tree->files, read_file);
    duovue_project *project = run_new_project(run, tree->folder);
    for (uint32_t i = 0; i < tree->files.len; i++) {
        const TreeFile *file = &tree->files.items[i];
        if (file->document) VEC_PUSH(&run->arena, &project->documents, file->document);
        if (!file->error || !file->is_judged) continue;
        VEC_PUSH(&run->arena, &run->faults,
                 STR_CAT(&run->arena, file->input.path, STR(": "), str_of(strerror(file->error))));
        run->report.unread_count++;
    }
    return project;
}
