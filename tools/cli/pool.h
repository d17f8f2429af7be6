/* Runs numbered jobs on several threads, and hands their results over in order. Only a few results wait
 * at any time, so memory does not grow with the number of jobs. */
#ifndef DUOVUE_TOOLS_CLI_POOL_H
#define DUOVUE_TOOLS_CLI_POOL_H

#include "tools/cli/cli.h"

typedef struct {
    size_t index;
    duovue_compiler *compiler; /* the thread's own; only during `work` */
    Arena *scratch;            /* only during `work` */
    Arena *arena;              /* lasts until the job is delivered */
    Buf out, err;              /* for standard output and standard error, in `arena` */
    void *result;              /* for `deliver`, in `arena` */
    ExitStatus status;
} Job;

typedef struct {
    size_t count;
    int threads; /* 0 for every core */
    /* On any thread, with both arenas guarded. */
    void (*work)(void *user, Job *job);
    /* May be null. On the calling thread, in order, before the pool writes `out` and `err`, which it may
     * change. A job that ran out of memory comes with a null `result` and a message in `err`. */
    void (*deliver)(void *user, Job *job);
    /* What to call a job in that message. */
    Str (*name)(void *user, size_t index);
    void *user;
} PoolPlan;

/* Returns the worst status. Shows progress on a terminal, and stops early once output cannot be written. */
ExitStatus pool_run(const PoolPlan *plan);

#endif
