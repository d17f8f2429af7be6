/* Reads a file into the project. The reading uses the caller's compiler; only the copying takes the lock. */
#include <stdlib.h>

#include "core/base/buf.h"
#include "core/sfc/blocks.h"
#include "core/sfc/template_source.h"
#include "tools/library/compiler.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/project.h"

typedef struct {
    duovue_project *project;
    Compilation compilation;
    Str path, source;
    ComponentFacts component;
    ModuleFacts module;
    ProjectFile file; /* borrows from the source and the compiler */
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

/* ---- What the text shows ---- */

static bool contains(Str text, Str word) { return str_find(text, word, 0) != STR_NOT_FOUND; }

static Str name_at(Str text, size_t start) {
    size_t end = start;
    while (end < text.len && (ascii_is_word(text.ptr[end]) || text.ptr[end] == '-' || text.ptr[end] == ':')) end++;
    return str_slice(text, start, end);
}

static Str word_at(Str text, size_t start) {
    size_t end = start;
    while (end < text.len && ascii_is_word(text.ptr[end])) end++;
    return str_slice(text, start, end);
}

/* The quoted name that `text` starts with, or an empty string. */
static Str quoted_name(Str text) {
    text = str_trim_html(str_slice(text, 0, text.len < 256 ? text.len : 256));
    if (!text.len || (text.ptr[0] != '\'' && text.ptr[0] != '"' && text.ptr[0] != '`')) return STR_NONE;
    Str name = name_at(text, 1);
    return name.len + 1 < text.len && text.ptr[name.len + 1] == text.ptr[0] ? name : STR_NONE;
}

static Str near(Str text, size_t start, size_t end) {
    return str_trim_html(str_slice(text, start, end < text.len ? end : text.len));
}

/* `at` is that of `$slots` or `$scopedSlots`. A use that takes the nodes says nothing of what an empty slot changes. */
static void read_slot_use(Reading *reading, Str text, size_t at, bool is_scoped) {
    enum { CONTEXT = 16 };
    size_t start = at + (is_scoped ? strlen("$scopedSlots.") : strlen("$slots."));
    bool is_quoted = text.ptr[start - 1] == '[';
    Str name = is_quoted ? quoted_name(str_from(text, start)) : word_at(text, start);
    size_t end = start + name.len + (is_quoted && name.len ? strlen("'']") : 0);
    Str before = near(text, at > CONTEXT ? at - CONTEXT : 0, at), after = near(text, end, end + CONTEXT);
    if (STR_ENDS(before, "this.")) before = str_trim_html(str_slice(before, 0, before.len - strlen("this.")));
    bool tests = STR_ENDS(before, "!") || STR_ENDS(before, "Boolean(") || STR_STARTS(after, "!==") ||
                 STR_STARTS(after, "===") || STR_STARTS(after, "? ") || STR_STARTS(after, "&&");
    bool reads = STR_STARTS(after, ".") || STR_STARTS(after, "[") || STR_STARTS(after, "?.");
    tests |= STR_ENDS(before, "if (") || STR_ENDS(before, "&&") || STR_ENDS(before, "||") || STR_ENDS(before, "if=\"");
    map_entry(reading->compilation.arena, &reading->file.tested_slots, name, NULL)->number |= is_scoped ? SLOT_BY_SCOPED
                                                                                              : tests && !reads
                                                                                                  ? SLOT_TESTED
                                                                                                  : SLOT_READ;
}

static void read_instance_uses(Reading *reading, Str text, bool is_template) {
    Arena *arena = reading->compilation.arena;
    ProjectFile *file = &reading->file;
    for (size_t at = 0; (at = str_find_byte(text, '$', at)) != STR_NOT_FOUND; at++) {
        Str rest = str_from(text, at + 1);
        if (STR_STARTS(rest, "listeners")) file->traits |= FILE_USES_LISTENERS;
        if (STR_STARTS(rest, "scopedSlots.") || STR_STARTS(rest, "scopedSlots["))
            read_slot_use(reading, text, at, true);
        if (STR_STARTS(rest, "attrs") && !STR_STARTS(rest, "attrs.")) file->traits |= FILE_USES_ATTRS;
        if (STR_STARTS(rest, "parent.")) file->traits |= FILE_USES_PARENT;
        if (STR_STARTS(rest, "slots.") || STR_STARTS(rest, "slots[")) read_slot_use(reading, text, at, false);
        if (!is_template || !STR_STARTS(rest, "emit(")) continue;
        Str event = quoted_name(str_from(rest, strlen("emit(")));
        if (event.len) map_add(arena, &reading->component.emitted.names, event);
        reading->component.emitted.complete &= event.len > 0;
    }
}

/* From the `<` at `at` to the next one. */
static Str tag_at(Str text, size_t at) {
    size_t end = str_find_byte(text, '<', at + 1);
    return str_slice(text, at, end == STR_NOT_FOUND ? text.len : end);
}

static bool is_live_control(Str tag) {
    return !contains(tag, STR(" readonly")) && !contains(tag, STR("\"hidden\"")) && !contains(tag, STR("v-if"));
}

static bool has_fallback(Str text, size_t at) {
    Str tag = tag_at(text, at);
    bool is_closed = STR_STARTS(str_from(text, at + tag.len), "</slot");
    return is_closed ? !STR_ENDS(str_trim_html(tag), ">") : !contains(tag, STR("/>"));
}

static unsigned traits_of_tags(Str text) {
    unsigned traits = 0;
    bool seen_control = false;
    for (size_t at = 0; (at = str_find_byte(text, '<', at)) != STR_NOT_FOUND && at + 1 < text.len; at++) {
        char initial = text.ptr[at + 1];
        Str name = initial == 's' || initial == 'i' || initial == 't' ? name_at(text, at + 1) : STR_NONE;
        if (STR_IS(name, "slot") && has_fallback(text, at)) traits |= FILE_HAS_FALLBACK;
        if (seen_control || !name.len || !(platform_tag(name) & TAG_CONTROL)) continue;
        seen_control = true;
        if (is_live_control(tag_at(text, at))) traits |= FILE_HAS_CONTROL;
    }
    return traits;
}

static void read_template(Reading *reading, Str text) {
    ProjectFile *file = &reading->file;
    file->traits |= FILE_HAS_TEMPLATE;
    read_instance_uses(reading, text, true);
    file->traits |= traits_of_tags(text);
    size_t at = str_find_byte(text, '<', 0);
    while (at != STR_NOT_FOUND && STR_STARTS(str_from(text, at), "<!--"))
        at = str_find_byte(text, '<', str_find(text, STR("-->"), at));
    if (at == STR_NOT_FOUND) return;
    file->root = name_at(text, at + 1);
    /* These render no element, so the root is what they hold. */
    bool wraps = str_equal_ascii_nocase(file->root, STR("transition")) || STR_IS(file->root, "keep-alive");
    size_t inner = wraps ? str_find_byte(text, '<', at + 1) : STR_NOT_FOUND;
    Str tag = tag_at(text, inner == STR_NOT_FOUND ? at : inner);
    if (contains(tag, STR("$attrs"))) file->traits |= FILE_ROOT_TAKES_ATTRS;
    if (contains(tag, STR("v-bind="))) file->traits |= FILE_ROOT_TAKES_OBJECT;
}

/* ---- Reading ---- */

static ScriptBlock script_in(Str sfc, const duovue_block *block) {
    if (!block) return (ScriptBlock){0};
    return (ScriptBlock){str_span(sfc, block->content), block_attribute_value(block, STR("lang"))};
}

static void read_lazy_imports(Reading *reading, Str text) {
    if (contains(text, STR("defineAsyncComponent"))) return;
    for (size_t at = 0; (at = str_find(text, STR("=> import("), at)) != STR_NOT_FOUND;) {
        at += strlen("=> import(");
        /* A bundler's comment may come first. */
        size_t open = at;
        while (open < text.len && text.ptr[open] != '\'' && text.ptr[open] != '"' && text.ptr[open] != ')') {
            size_t end = STR_STARTS(str_from(text, open), "/*") ? str_find(text, STR("*/"), open) : open;
            open = end == STR_NOT_FOUND ? text.len : end + 1;
        }
        size_t close =
            open < text.len && text.ptr[open] != ')' ? str_find_byte(text, text.ptr[open], open + 1) : STR_NOT_FOUND;
        if (close != STR_NOT_FOUND)
            map_add(reading->compilation.arena, &reading->file.lazy, str_slice(text, open + 1, close));
        at = open < text.len ? open : text.len;
    }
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
    if (reading->component.components.len) read_lazy_imports(reading, scripts.plain.text);
    read_instance_uses(reading, scripts.plain.text, false);
    read_instance_uses(reading, scripts.setup.text, false);
    if (source.has_template && source.status == DUOVUE_OK) read_template(reading, source.text);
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
    if (reading->component.found) read_instance_uses(reading, reading->source, false);
}

static Str extension_of(Str path) {
    size_t dot = str_find_last_byte(path, '.');
    return dot == STR_NOT_FOUND || str_has_byte(str_from(path, dot), '/') ? STR("") : str_from(path, dot + 1);
}

static void read_file(void *data) {
    Reading *reading = data;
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
