#include "tools/migrate/project/store.h"

#include <stdlib.h>

/* Threads parse at the same time, each into a shelf that it has to itself until it is done. */
struct Shelf {
    Arena arena;
    Shelf *next;
};

typedef struct {
    duovue_project *project;
    duovue_compiler *compiler;
    Shelf *shelf;
    Str path, source;
    Document *document;
} Adding;

duovue_project *duovue_project_new(void) {
    duovue_project *project = calloc(1, sizeof(duovue_project));
    if (project) pthread_mutex_init(&project->lock, NULL);
    return project;
}

void duovue_project_free(duovue_project *project) {
    if (!project) return;
    for (Shelf *shelf = project->idle_shelves, *next; shelf; shelf = next) {
        next = shelf->next;
        arena_free(&shelf->arena);
        free(shelf);
    }
    pthread_mutex_destroy(&project->lock);
    arena_free(&project->arena);
    free(project);
}

static Shelf *take_shelf(duovue_project *project) {
    pthread_mutex_lock(&project->lock);
    Shelf *shelf = project->idle_shelves;
    if (shelf) project->idle_shelves = shelf->next;
    pthread_mutex_unlock(&project->lock);
    return shelf ? shelf : calloc(1, sizeof(Shelf));
}

static void read_document(void *data) {
    Adding *adding = data;
    Arena *arena = &adding->shelf->arena;
    DocumentSource source = {.path = str_copy(arena, project_normal_path(arena, adding->path)),
                             .file.source = str_copy(arena, adding->source)};
    if (!document_kind_of(source.path, &source.kind)) source.kind = DOCUMENT_SCRIPT;
    adding->document = document_read(arena, adding->compiler, &source);
}

static void keep_document(void *data) {
    const Adding *adding = data;
    VEC_PUSH(&adding->project->arena, &adding->project->documents, adding->document);
    adding->project->is_linked = false;
}

duovue_status duovue_project_add(duovue_project *project, duovue_compiler *compiler, duovue_string path,
                                 duovue_string source) {
    if (source.len > DUOVUE_MAX_SOURCE_BYTES) return DUOVUE_OK;
    Adding adding = {project, compiler, take_shelf(project), path, .source = source};
    if (!adding.shelf) return DUOVUE_NO_MEMORY;
    duovue_status status = arena_guard(&adding.shelf->arena, read_document, &adding);
    pthread_mutex_lock(&project->lock);
    adding.shelf->next = project->idle_shelves;
    project->idle_shelves = adding.shelf;
    if (status == DUOVUE_OK) status = arena_guard(&project->arena, keep_document, &adding);
    pthread_mutex_unlock(&project->lock);
    return status == DUOVUE_NO_MEMORY ? status : DUOVUE_OK;
}

static void link_anew(void *project) { project_link(project); }

void project_make_ready(Arena *arena, const duovue_project *shared) {
    duovue_project *project = (duovue_project *)shared;
    if (project->is_linked) return;
    pthread_mutex_lock(&project->lock);
    duovue_status status = project->is_linked ? DUOVUE_OK : arena_guard(&project->arena, link_anew, project);
    pthread_mutex_unlock(&project->lock);
    if (status != DUOVUE_OK) arena_abandon(arena, status);
}
