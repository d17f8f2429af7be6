/* Reads a file into the project. The reading uses the caller's compiler; only the copying takes the lock. */
#include <stdlib.h>

#include "core/base/buf.h"
#include "core/sfc/blocks.h"
#include "core/sfc/template_source.h"
#include "tools/library/compiler.h"
#include "tools/migrate/project/skim.h"

typedef struct {
    duovue_project *project;
    Compilation compilation;
    Str path, source;
    ComponentFacts component;
    ModuleFacts module;
    ProjectFile file; /* borrows from the source and the compiler */
    Skim skim;
} Reading;

duovue_project *duovue_project_new(void) {
    duovue_project *project = calloc(1, sizeof(duovue_project));
    if (project) pthread_mutex_init(&project->lock, NULL);
    return project;
}

void duovue_project_free(duovue_project *project) {
    if (!project) return;
    pthread_mutex_destroy(&project->lock);
    arena_free(&project->arena);
    free(project);
}

/* ---- Reading ---- */

static ScriptBlock script_in(Str sfc, const duovue_block *block) {
    if (!block) return (ScriptBlock){0};
    return (ScriptBlock){str_span(sfc, block->content), block_attribute_value(block, STR("lang"))};
}

static void read_component_file(Reading *reading) {
    TemplateSource source;
    duovue_file file = {.source = reading->source};
    template_source_open(&reading->compilation, &file, DUOVUE_DIALECT_VUE3, &source);
    bool elsewhere = source.script && block_attribute(source.script, STR("src"));
    if (elsewhere || (!source.has_template && !source.script && !source.script_setup)) return;
    Scripts scripts = {script_in(source.sfc, source.script), script_in(source.sfc, source.script_setup)};
    reading->component = script_read_component(reading->compilation.arena, &scripts);
    if (source.script_setup || contains(scripts.plain.text, STR("export default {")))
        reading->file.traits |= FILE_SHOWS_PROPS;
    if (contains(scripts.setup.text, STR("defineModel"))) reading->file.traits |= FILE_DEFINES_MODEL;
    if (reading->component.components.len) skim_lazy_imports(&reading->skim, scripts.plain.text);
    skim_instance_uses(&reading->skim, scripts.plain.text, false);
    skim_instance_uses(&reading->skim, scripts.setup.text, false);
    if (source.has_template && source.status == DUOVUE_OK) skim_template(&reading->skim, source.text);
    if (source.has_template && source.status != DUOVUE_OK) reading->component.emitted.complete = false;
}

static void read_module_file(Reading *reading, Str extension) {
    Arena *arena = reading->compilation.arena;
    Scripts scripts = {.plain = {reading->source, extension}};
    if (STR_STARTS(reading->source, "\xEF\xBB\xBF")) scripts.plain.text = str_from(reading->source, 3);
    if (!contains(reading->source, STR("export")) && !contains(reading->source, STR("omponent("))) return;
    reading->module = script_read_module(arena, scripts.plain);
    if (reading->module.error.message || !contains(reading->source, STR("default"))) return;
    reading->component = script_read_component(arena, &scripts);
    if (reading->component.found) skim_instance_uses(&reading->skim, reading->source, false);
}

static Str extension_of(Str path) {
    size_t dot = str_find_last_byte(path, '.');
    return dot == STR_NOT_FOUND || str_has_byte(str_from(path, dot), '/') ? STR("") : str_from(path, dot + 1);
}

static void read_file(void *data) {
    Reading *reading = data;
    reading->skim = (Skim){reading->compilation.arena, &reading->file, &reading->component.emitted};
    reading->path = project_normal_path(reading->compilation.arena, reading->path);
    Str extension = extension_of(reading->path);
    if (str_equal_ascii_nocase(extension, STR("vue")))
        read_component_file(reading);
    else if (reading->source.len <= DUOVUE_MAX_SOURCE_BYTES)
        read_module_file(reading, extension);
}

/* ---- Keeping ---- */

static Str kept_text(Arena *arena, Str text) { return text.ptr ? str_copy(arena, text) : STR_NONE; }

static Map kept_names(Arena *arena, const Map *names, bool camel) {
    Map kept = {0};
    for (uint32_t i = 0; i < names->len; i++) {
        Str name = camel ? str_camelize(arena, names->items[i].key) : names->items[i].key;
        map_entry(arena, &kept, str_copy(arena, name), NULL)->number = names->items[i].number;
    }
    return kept;
}

static NameSet kept_set(Arena *arena, const NameSet *set, bool camel) {
    return (NameSet){kept_names(arena, &set->names, camel), set->complete};
}

static RegistrationVec kept_registrations(Arena *arena, const RegistrationVec *all) {
    RegistrationVec kept = {ARENA_ARRAY(arena, Registration, all->len), all->len, all->len};
    for (uint32_t i = 0; i < all->len; i++)
        kept.items[i] = (Registration){kept_text(arena, all->items[i].name), kept_text(arena, all->items[i].source),
                                       kept_text(arena, all->items[i].imported)};
    return kept;
}

/* Of several `export *`, each gets a key of its own: `*`, `**` and so on, up to a number that can be searched. */
static Map kept_by_name(Arena *arena, const RegistrationVec *all, bool kebab) {
    static const char STARS[] = "****************************************************************";
    RegistrationVec kept = kept_registrations(arena, all);
    Map index = {0};
    for (uint32_t i = 0, stars = 0; i < kept.len; i++) {
        Str name = kept.items[i].name;
        if (STR_IS(name, "*") && stars < strlen(STARS)) name = (Str){STARS, ++stars};
        if (name.len) map_set(arena, &index, kebab ? str_hyphenate(arena, name) : name, &kept.items[i]);
    }
    return index;
}

/* Where files compete for a path, as a.js and a.vue do for `a`, the order of adding must not decide. */
static void claim_path(duovue_project *project, Str path, ProjectFile *file) {
    MapEntry *entry = map_entry(&project->arena, &project->files, path, NULL);
    const ProjectFile *other = entry->value;
    if (!other || str_compare(file->path, other->path) < 0) entry->value = file;
}

static void claim_name(duovue_project *project, ProjectFile *file) {
    bool added = false;
    MapEntry *entry = map_entry(&project->arena, &project->named, str_hyphenate(&project->arena, file->name), &added);
    entry->value = added ? file : NULL;
}

static void keep_file(void *data) {
    const Reading *reading = data;
    const ComponentFacts *facts = &reading->component;
    duovue_project *project = reading->project;
    Arena *arena = &project->arena;
    ProjectFile *file = ARENA_NEW(arena, ProjectFile);
    *file =
        (ProjectFile){.path = str_copy(arena, reading->path),
                      .found = facts->found && !facts->error.message,
                      .name = kept_text(arena, facts->name),
                      .props = kept_set(arena, &facts->props, true),
                      .emits = kept_set(arena, &facts->emits, true),
                      .emitted = kept_set(arena, &facts->emitted, false),
                      .tested_slots = kept_names(arena, &reading->file.tested_slots, false),
                      .lazy = kept_names(arena, &reading->file.lazy, false),
                      .has_model = facts->has_model,
                      .inherit_attrs = facts->inherit_attrs,
                      .model_prop = kept_text(arena, facts->model_prop),
                      .model_event = kept_text(arena, facts->model_event),
                      .root = kept_text(arena, reading->file.root),
                      .traits = reading->file.traits | (facts->uses_listeners == FACT_YES ? FILE_USES_LISTENERS : 0),
                      .mixins = kept_registrations(arena, &facts->mixins),
                      .globals = kept_registrations(arena, &reading->module.components),
                      .components = kept_by_name(arena, &facts->components, true),
                      .exports = kept_by_name(arena, &reading->module.exports, false)};
    if (file->found && file->name.len) claim_name(project, file);
    if (file->globals.len) VEC_PUSH(arena, &project->registrars, file);
    project->linked = false;
    Str extension = extension_of(file->path);
    Str stem = str_slice(file->path, 0, file->path.len - (extension.len ? extension.len + 1 : 0));
    claim_path(project, file->path, file);
    claim_path(project, stem, file);
    if (STR_ENDS(stem, "/index")) claim_path(project, str_slice(stem, 0, stem.len - strlen("/index")), file);
    if (STR_IS(stem, "index")) claim_path(project, STR(""), file);
}

duovue_status duovue_project_add(duovue_project *project, duovue_compiler *compiler, duovue_string path,
                                 duovue_string source) {
    static const duovue_options DEFAULTS;
    compiler_begin(compiler);
    Reading reading = {project, compiler_compilation(compiler, source, &DEFAULTS), path, .source = source};
    duovue_status status = arena_guard(&compiler->arena, read_file, &reading);
    if (status != DUOVUE_OK) return status == DUOVUE_NO_MEMORY ? status : DUOVUE_OK;
    pthread_mutex_lock(&project->lock);
    status = arena_guard(&project->arena, keep_file, &reading);
    pthread_mutex_unlock(&project->lock);
    return status;
}
