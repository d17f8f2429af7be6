#include "core/base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20 };

typedef struct {
    void (*work)(void *user, size_t thread);
    void *user;
    size_t index;
    pthread_t handle;
} Thread;

static size_t usable_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? online : 1;
}

size_t parallel_width(size_t wanted, size_t job_count) {
    if (job_count < 2) return 1;
    size_t width = wanted ? wanted : usable_cores();
    if (width > job_count) width = job_count;
    return width < MOST_THREADS ? width : MOST_THREADS;
}

static void *run_thread(void *data) {
    const Thread *thread = data;
    thread->work(thread->user, thread->index);
    return NULL;
}

void parallel_run(size_t width, void (*work)(void *user, size_t thread), void *user) {
    Thread threads[MOST_THREADS];
    pthread_attr_t attributes;
    size_t started = 1;
    if (width > 1 && !pthread_attr_init(&attributes)) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        for (; started < width; started++) {
            threads[started] = (Thread){work, user, .index = started};
            if (pthread_create(&threads[started].handle, &attributes, run_thread, &threads[started])) break;
        }
        pthread_attr_destroy(&attributes);
    }
    work(user, 0);
    for (size_t i = 1; i < started; i++) pthread_join(threads[i].handle, NULL);
}
