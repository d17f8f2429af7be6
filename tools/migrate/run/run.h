/* One call of duovue_migrate: its memory, its threads, and the files that it judges. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_RUN_H
#define DUOVUE_TOOLS_MIGRATE_RUN_RUN_H

#include "core/base/parallel.h"
#include "tools/migrate/edit/draft.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/review/finding.h"

enum { CACHE_LINE = 64 };

typedef struct {
    Arena arena;   /* lasts as long as the report */
    Arena scratch; /* until run_clear_scratch, or until a job that has it to itself clears it */
    Map wordings;  /* see worker_keep_text */
    duovue_compiler *compiler;
    char padding[CACHE_LINE]; /* keeps the threads off each other's arenas */
} Worker;

typedef struct {
    duovue_report report; /* first, so that a report leads to its run */
    const duovue_migration *migration;
    Arena arena, scratch;
    Worker workers[MOST_THREADS];
    VEC(duovue_project *) projects;
    StrVec faults;
    bool is_half_written; /* an earlier rewrite was cut short, so the files do not belong together */
    Str journal_folder;   /* where a write of several files keeps its list */
} Run;

typedef void (*RunJob)(Run *run, Worker *worker, void *item);

/* Does the job for each item of an array, on the run's threads. The worker's arenas are guarded. */
void run_each(Run *run, void *items, size_t count, size_t item_size, RunJob job);
#define RUN_EACH(run, vec, job) run_each((run), (vec)->items, (vec)->len, sizeof *(vec)->items, (job))

void run_clear_scratch(Run *run);
/* A copy that lasts as long as the report. Findings repeat their texts, so each is kept once. An absent one stays so.
 */
Str worker_keep_text(Worker *worker, Str text);

/* An empty project, which is freed with the report unless it is dropped before. */
duovue_project *run_new_project(Run *run, Str folder);
void run_drop_project(Run *run, const duovue_project *project);
/* For the calling thread, between two calls of run_each. */
duovue_compiler *run_compiler(Run *run);

#endif
