/* Runs one function on several threads. */
#ifndef DUOVUE_CORE_BASE_PARALLEL_H
#define DUOVUE_CORE_BASE_PARALLEL_H

#include <stddef.h>

enum { MOST_THREADS = 32 };

/* How many threads to use for that many jobs; at least 1. A `wanted` of 0 stands for every core. */
size_t parallel_width(size_t wanted, size_t job_count);

/* Calls `work` once on each thread, and waits for all. Thread 0 is the caller's. A thread that cannot be started is
 * left out, so the others must be able to do its share. */
void parallel_run(size_t width, void (*work)(void *user, size_t thread), void *user);

#endif
