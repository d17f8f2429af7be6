#include "tools/migrate/run/run.h"

#include <stdatomic.h>

typedef struct {
    Run *run;
    char *items;
    size_t count, item_size;
    RunJob job;
    atomic_size_t next;
    atomic_bool failed;
} Batch;

typedef struct {
    Batch *batch;
    Worker *worker;
} Shift;

static void take_jobs(void *data) {
    const Shift *shift = data;
    Batch *batch = shift->batch;
    shift->worker->scratch.guard = shift->worker->arena.guard;
    for (size_t index; !batch->failed && (index = batch->next++) < batch->count;)
        batch->job(batch->run, shift->worker, batch->items + index * batch->item_size);
}

static void work(void *user, size_t thread) {
    Batch *batch = user;
    Worker *worker = &batch->run->workers[thread];
    if (!worker->compiler) worker->compiler = duovue_compiler_new();
    if (!worker->compiler || arena_guard(&worker->arena, take_jobs, &(Shift){batch, worker}) != DUOVUE_OK)
        batch->failed = true;
}

void run_each(Run *run, void *items, size_t count, size_t item_size, RunJob job) {
    Batch batch = {run, items, count, item_size, .job = job};
    parallel_run(parallel_width(run->migration->threads, count), work, &batch);
    if (batch.failed) arena_abandon(&run->arena, DUOVUE_NO_MEMORY);
}

void run_clear_scratch(Run *run) {
    arena_reset(&run->scratch);
    for (size_t i = 0; i < MOST_THREADS; i++) arena_reset(&run->workers[i].scratch);
}

Str worker_keep_text(Worker *worker, Str text) {
    if (!text.ptr) return text;
    const MapEntry *kept = map_find(&worker->wordings, text);
    return (kept ? kept : map_entry(&worker->arena, &worker->wordings, str_copy(&worker->arena, text), NULL))->key;
}

duovue_project *run_new_project(Run *run, Str folder) {
    VEC_RESERVE(&run->arena, &run->projects);
    duovue_project *project = duovue_project_new();
    if (!project) arena_abandon(&run->arena, DUOVUE_NO_MEMORY);
    run->projects.items[run->projects.len++] = project;
    project->folder = folder;
    return project;
}

void run_drop_project(Run *run, const duovue_project *project) {
    uint32_t index = 0;
    while (run->projects.items[index] != project) index++;
    duovue_project_free(run->projects.items[index]);
    run->projects.items[index] = NULL;
}

duovue_compiler *run_compiler(Run *run) {
    Worker *worker = &run->workers[0];
    if (!worker->compiler) worker->compiler = duovue_compiler_new();
    if (!worker->compiler) arena_abandon(&run->arena, DUOVUE_NO_MEMORY);
    return worker->compiler;
}
