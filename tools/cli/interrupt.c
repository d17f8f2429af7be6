#include "tools/cli/interrupt.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_int holding_threads, pending_signal;
static _Thread_local int depth;

static void end_if_free(void) {
    if (!pending_signal || holding_threads) return;
    signal(pending_signal, SIG_DFL);
    raise(pending_signal);
}

static void note_signal(int number) {
    pending_signal = number;
    end_if_free();
}

static void catch_signals(void) {
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction old;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(numbers[i], NULL, &old) || old.sa_handler == SIG_IGN) continue;
        sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART}, NULL);
    }
}

void interrupt_hold(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (depth++) return;
    pthread_once(&once, catch_signals);
    holding_threads++;
    if (!pending_signal) return;
    /* No new work begins: this thread waits for the others to finish theirs. */
    interrupt_release();
    for (;;) pause();
}

void interrupt_release(void) {
    if (--depth) return;
    holding_threads--;
    end_if_free();
}
