/* Jobs go out in batches of neighbours, so that threads seldom meet at the lock. A batch's results wait in a
 * ring of slots. The calling thread works too, and between its batches delivers those that are ready. */
#include "tools/cli/pool.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "core/base/parallel.h"
#include "tools/cli/terminal.h"

enum {
    LARGEST_BATCH = 16,
    MOST_JOBS_TAKEN = 128,
    SLOTS_PER_THREAD = 4,
    CACHE_LINE = 64,
    PROGRESS_DELAY_MS = 300,
    PROGRESS_INTERVAL_MS = 100
};

typedef struct {
    _Alignas(CACHE_LINE) Arena arena;
    Job jobs[LARGEST_BATCH];
    duovue_status stopped[LARGEST_BATCH]; /* why a job was abandoned */
    size_t count;
    bool ready;
} Slot;

typedef struct {
    const PoolPlan *plan;
    Slot *slots;
    size_t slot_count, batch_size;
    pthread_mutex_t lock;
    pthread_cond_t slot_ready, slot_freed;
    size_t batch_count, taken, delivered; /* under the lock */
    ExitStatus status;
    int64_t next_progress_ms;
} Pool;

typedef struct {
    _Alignas(CACHE_LINE) Pool *pool;
    duovue_compiler *compiler;
    Arena scratch;
    Job *job;
} Worker;

/* ---- Working ---- */

static void work(void *data) {
    Worker *worker = data;
    Job *job = worker->job;
    job->arena->guard = worker->scratch.guard; /* one guard serves both arenas */
    if (!worker->compiler) worker->compiler = duovue_compiler_new();
    if (!worker->compiler) arena_abandon(job->arena, DUOVUE_NO_MEMORY);
    job->compiler = worker->compiler;
    job->out = buf_new(job->arena, 0);
    job->err = buf_new(job->arena, 0);
    worker->pool->plan->work(worker->pool->plan->user, job);
}

static void run_batch(Worker *worker, size_t batch) {
    Pool *pool = worker->pool;
    Slot *slot = &pool->slots[batch % pool->slot_count];
    size_t first = batch * pool->batch_size;
    slot->count = pool->plan->count - first < pool->batch_size ? pool->plan->count - first : pool->batch_size;
    arena_reset(&slot->arena);
    for (size_t i = 0; i < slot->count; i++) {
        worker->job = &slot->jobs[i];
        *worker->job = (Job){.index = first + i, .scratch = &worker->scratch, .arena = &slot->arena};
        slot->stopped[i] = arena_guard(&worker->scratch, work, worker);
        arena_reset(&worker->scratch);
    }
}

/* Called and left with the lock held. Returns false when there is no batch, or no slot for it. */
static bool run_next_batch(Worker *worker) {
    Pool *pool = worker->pool;
    if (pool->taken >= pool->batch_count || pool->taken - pool->delivered == pool->slot_count) return false;
    size_t batch = pool->taken++;
    pthread_mutex_unlock(&pool->lock);
    run_batch(worker, batch);
    pthread_mutex_lock(&pool->lock);
    pool->slots[batch % pool->slot_count].ready = true;
    if (batch == pool->delivered) pthread_cond_signal(&pool->slot_ready);
    return true;
}

static void work_until_done(Worker *worker) {
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (pool->taken < pool->batch_count)
        if (!run_next_batch(worker)) pthread_cond_wait(&pool->slot_freed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

/* ---- Delivering ---- */

static int64_t now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

static void explain_abandoned(const PoolPlan *plan, Job *job, duovue_status stopped) {
    job->out = buf_new(job->arena, 0);
    job->err = buf_new(job->arena, 0);
    job->result = NULL;
    job->status = stopped == DUOVUE_LIMIT ? EXIT_FINDINGS : EXIT_TROUBLE;
    cli_put_error(&job->err, "%.*s: %s", STR_ARG(plan->name(plan->user, job->index)),
                  stopped == DUOVUE_LIMIT ? "the output passes the limit of 256 MiB" : "out of memory");
}

static void deliver_batch(void *data) {
    Pool *pool = data;
    const PoolPlan *plan = pool->plan;
    Slot *slot = &pool->slots[pool->delivered % pool->slot_count];
    for (size_t i = 0; i < slot->count; i++) {
        Job *job = &slot->jobs[i];
        if (slot->stopped[i] != DUOVUE_OK) explain_abandoned(plan, job, slot->stopped[i]);
        if (plan->deliver) plan->deliver(plan->user, job);
        terminal_write(STREAM_ERR, buf_str(&job->err));
        terminal_write(STREAM_OUT, buf_str(&job->out));
        pool->status = exit_worst(pool->status, job->status);
    }
    if (terminal_is_interactive(STREAM_ERR) && now_ms() >= pool->next_progress_ms) {
        terminal_progress(pool->delivered * pool->batch_size + slot->count, plan->count);
        pool->next_progress_ms = now_ms() + PROGRESS_INTERVAL_MS;
    }
}

static void work_and_deliver(Worker *worker) {
    Pool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (pool->delivered < pool->batch_count) {
        Slot *slot = &pool->slots[pool->delivered % pool->slot_count];
        if (!slot->ready) {
            if (!run_next_batch(worker)) pthread_cond_wait(&pool->slot_ready, &pool->lock);
            continue;
        }
        pthread_mutex_unlock(&pool->lock);
        if (arena_guard(&slot->arena, deliver_batch, pool) != DUOVUE_OK) cli_die("out of memory");
        pthread_mutex_lock(&pool->lock);
        slot->ready = false;
        pool->delivered++;
        if (terminal_failed()) pool->batch_count = pool->taken;
        pthread_cond_broadcast(&pool->slot_freed);
    }
    pthread_mutex_unlock(&pool->lock);
}

/* ---- Setting up ---- */

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Smaller when there are few jobs, to share them evenly, and when there are many threads, to save memory. */
static size_t batch_size_for(size_t count, size_t threads) {
    if (threads < 2) return 1;
    return least(least(count / threads / LARGEST_BATCH + 1, MOST_JOBS_TAKEN / threads), LARGEST_BATCH);
}

static void run_worker(void *workers, size_t thread) {
    (thread ? work_until_done : work_and_deliver)((Worker *)workers + thread);
}

ExitStatus pool_run(const PoolPlan *plan) {
    if (!plan->count) return EXIT_CLEAN;
    size_t threads = parallel_width((size_t)plan->threads, plan->count);
    Pool pool = {.plan = plan,
                 .slot_count = threads > 1 ? threads * SLOTS_PER_THREAD : 1,
                 .batch_size = batch_size_for(plan->count, threads),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .slot_ready = PTHREAD_COND_INITIALIZER,
                 .slot_freed = PTHREAD_COND_INITIALIZER,
                 .next_progress_ms = now_ms() + PROGRESS_DELAY_MS};
    pool.batch_count = (plan->count + pool.batch_size - 1) / pool.batch_size;
    pool.slots = aligned_alloc(CACHE_LINE, pool.slot_count * sizeof *pool.slots);
    if (!pool.slots) cli_die("out of memory");
    memset(pool.slots, 0, pool.slot_count * sizeof *pool.slots);
    Worker workers[MOST_THREADS] = {{.pool = &pool}};
    for (size_t i = 1; i < threads; i++) workers[i].pool = &pool;

    parallel_run(threads, run_worker, workers);

    for (size_t i = 0; i < threads; i++) {
        duovue_compiler_free(workers[i].compiler);
        arena_free(&workers[i].scratch);
    }
    for (size_t i = 0; i < pool.slot_count; i++) arena_free(&pool.slots[i].arena);
    free(pool.slots);
    return pool.status;
}
