/* Follows registrations and imports from a tag to its component's file. */
#include "core/base/buf.h"
#include "tools/migrate/project/project.h"

enum { MOST_IMPORTS = 128, MOST_MIXINS = 32 };

Str project_normal_path(Arena *arena, Str path) {
    Buf out = buf_new(arena, path.len + 1);
    size_t floor = 0; /* what is before this cannot be taken back */
    if (STR_STARTS(path, "/")) buf_put_char(&out, '/'), floor = 1;
    for (size_t start = 0, end; start < path.len; start = end + 1) {
        end = str_find_byte(path, '/', start);
        if (end == STR_NOT_FOUND) end = path.len;
        Str part = str_slice(path, start, end);
        if (!part.len || STR_IS(part, ".")) continue;
        if (STR_IS(part, "..") && out.len > floor) {
            size_t slash = str_find_last_byte(buf_str(&out), '/');
            out.len = slash == STR_NOT_FOUND || slash < floor ? floor : slash;
            continue;
        }
        if (out.len && out.ptr[out.len - 1] != '/') buf_put_char(&out, '/');
        buf_put(&out, part);
        if (STR_IS(part, "..")) floor = out.len;
    }
    return buf_finish(&out);
}

/* With its slash. */
static Str folder_of(Str path) {
    size_t slash = str_find_last_byte(path, '/');
    return str_slice(path, 0, slash == STR_NOT_FOUND ? 0 : slash + 1);
}

/* The bundler's aliases are not known. `@/a/b`, `~/a/b`, `@name/a/b` and `a/b` are looked for in each folder
 * above the importer, and in its `src`. */
static const ProjectFile *imported_file(Arena *arena, const duovue_project *project, Str importer, Str specifier) {
    Str folder = folder_of(importer);
    if (STR_STARTS(specifier, "."))
        return map_get(&project->files, project_normal_path(arena, STR_CAT(arena, folder, specifier)));
    size_t slash = str_find_byte(specifier, '/', 0);
    if (slash == STR_NOT_FOUND) return NULL;
    bool is_alias = !ascii_is_letter(specifier.ptr[0]);
    Str rest = project_normal_path(arena, is_alias ? str_from(specifier, slash + 1) : specifier);
    /* `@scope/name` alone is a package. */
    if (is_alias && slash > 2 && !str_has_byte(rest, '/')) return NULL;
    for (;; folder = folder_of(str_slice(folder, 0, folder.len - 1))) {
        const ProjectFile *file = map_get(&project->files, STR_CAT(arena, folder, STR("src/"), rest));
        if (!file) file = map_get(&project->files, STR_CAT(arena, folder, rest));
        if (file || !folder.len) return file;
    }
}

/* `budget` ends circles of imports. */
static const ProjectFile *follow(Arena *arena, const duovue_project *project, const ProjectFile *from, Str source,
                                 Str name, int *budget) {
    if (!source.len || --*budget < 0) return NULL;
    const ProjectFile *file = imported_file(arena, project, from->path, source);
    if (!file) return NULL;
    const Registration *passed = map_get(&file->exports, name);
    if (passed && passed->source.len) return follow(arena, project, file, passed->source, passed->imported, budget);
    if (STR_IS(name, "default")) return file->found ? file : NULL;
    for (Str stars = STR("*"); (passed = map_get(&file->exports, stars)); stars = STR_CAT(arena, stars, STR("*"))) {
        const ProjectFile *found = follow(arena, project, file, passed->source, name, budget);
        if (found) return found;
    }
    return NULL;
}

static const ProjectFile *registered_file(Arena *arena, const duovue_project *project, const ProjectFile *from,
                                          const Registration *registration) {
    int budget = MOST_IMPORTS;
    return follow(arena, project, from, registration->source, registration->imported, &budget);
}

static const Child *with_mixins(Arena *arena, const duovue_project *project, const ProjectFile *file) {
    if (!file || !file->found) return NULL;
    Child *child = ARENA_NEW(arena, Child);
    *child = (Child){.file = file, .whole = true};
    VEC_PUSH(arena, &child->parts, file);
    for (uint32_t i = 0, tries = 0; i < child->parts.len; i++) {
        const ProjectFile *part = child->parts.items[i];
        for (uint32_t j = 0; j < part->mixins.len; j++) {
            if (tries++ == MOST_MIXINS) {
                child->whole = false;
                return child;
            }
            const ProjectFile *mixin = registered_file(arena, project, part, &part->mixins.items[j]);
            child->whole &= mixin != NULL;
            if (mixin) VEC_PUSH(arena, &child->parts, mixin);
        }
    }
    return child;
}

/* ---- Global registrations ---- */

static void link_globals(void *data) {
    duovue_project *project = data;
    Arena *arena = &project->arena;
    map_clear(&project->globals);
    for (uint32_t i = 0; i < project->registrars.len; i++) {
        const ProjectFile *registrar = project->registrars.items[i];
        for (uint32_t j = 0; j < registrar->globals.len; j++) {
            const Registration *registration = &registrar->globals.items[j];
            const ProjectFile *file = registered_file(arena, project, registrar, registration);
            Str name = registration->name.len || !file ? registration->name : file->name;
            if (!name.len) continue;
            bool added = false;
            MapEntry *entry = map_entry(arena, &project->globals, str_hyphenate(arena, name), &added);
            entry->value = added || entry->value == file ? (void *)file : NULL;
        }
    }
    project->linked = true;
}

/* The first question after the last file builds the index. */
static const Map *globals_of(Arena *arena, const duovue_project *shared) {
    duovue_project *project = (duovue_project *)shared;
    if (project->linked) return &project->globals;
    pthread_mutex_lock(&project->lock);
    duovue_status status = project->linked ? DUOVUE_OK : arena_guard(&project->arena, link_globals, project);
    pthread_mutex_unlock(&project->lock);
    if (status != DUOVUE_OK) arena_abandon(arena, status);
    return &project->globals;
}

const Child *project_component_at(Arena *arena, const duovue_project *project, Str path) {
    return project ? with_mixins(arena, project, map_get(&project->files, project_normal_path(arena, path))) : NULL;
}

const Child *project_child(Arena *arena, const duovue_project *project, const Child *parent, Str name) {
    if (!project) return NULL;
    for (uint32_t i = 0; parent && i < parent->parts.len; i++) {
        const ProjectFile *part = parent->parts.items[i];
        const Registration *registration = map_get(&part->components, name);
        if (registration) return with_mixins(arena, project, registered_file(arena, project, part, registration));
    }
    if (parent && str_equal(str_hyphenate(arena, parent->file->name), name)) return parent;
    const MapEntry *global = map_find(globals_of(arena, project), name);
    if (global) return with_mixins(arena, project, global->value);
    /* Registrations that cannot be followed, such as `[Icon.name]: Icon` or a loop over a folder, go by the `name`
     * option. A name of one word is too likely to be a library's as well. */
    return str_has_byte(name, '-') ? with_mixins(arena, project, map_get(&project->named, name)) : NULL;
}
