#include "tools/cli/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* macOS declares it in no header. */
extern char **environ; /* NOLINT(readability-redundant-declaration) */

enum { STREAM_COUNT = 3, READ_BYTES = 16 << 10 };

/* The arrays are indexed by the child's descriptor. */
typedef struct {
    struct pollfd ours[STREAM_COUNT];
    int theirs[STREAM_COUNT];
    Str input;
    Buf received[STREAM_COUNT];
    pid_t child;
} Process;

static void close_once(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

static int open_pipes(Process *process) {
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        int ends[2];
        if (pipe(ends)) return errno;
        for (int end = 0; end < 2; end++) fcntl(ends[end], F_SETFD, FD_CLOEXEC);
        bool we_write = stream == STDIN_FILENO;
        process->ours[stream] = (struct pollfd){.fd = ends[we_write], .events = we_write ? POLLOUT : POLLIN};
        process->theirs[stream] = ends[!we_write];
    }
    return fcntl(process->ours[STDIN_FILENO].fd, F_SETFL, O_NONBLOCK) ? errno : 0;
}

static int spawn(Process *process, const char *command, const char *argument) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    for (int stream = 0; !error && stream < STREAM_COUNT; stream++)
        error = posix_spawn_file_actions_adddup2(&actions, process->theirs[stream], stream);

    /* A child would inherit our ignoring these. */
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    const char *argv[] = {"sh", "-c", command, "sh", argument, NULL};
    if (!error) error = posix_spawn(&process->child, "/bin/sh", &actions, &attributes, (char **)argv, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Returns false once the stream has ended. */
static bool move_bytes(Process *process, int stream) {
    int descriptor = process->ours[stream].fd;
    if (stream == STDIN_FILENO) {
        ssize_t count = write(descriptor, process->input.ptr, process->input.len);
        if (count < 0) return errno == EAGAIN;
        process->input = str_from(process->input, count);
        return process->input.len;
    }
    char bytes[READ_BYTES];
    ssize_t count = read(descriptor, bytes, sizeof bytes);
    if (count > 0) buf_put(&process->received[stream], (Str){bytes, count});
    return count > 0;
}

static void exchange(void *data) {
    Process *process = data;
    for (int open = STREAM_COUNT; open && poll(process->ours, STREAM_COUNT, -1) >= 0;) {
        for (int stream = 0; stream < STREAM_COUNT; stream++) {
            if (!process->ours[stream].revents || move_bytes(process, stream)) continue;
            close_once(&process->ours[stream].fd);
            open--;
        }
    }
}

static Str describe_failure(Arena *arena, int error, duovue_status stopped, int status) {
    if (!error && stopped == DUOVUE_OK && !status) return STR_NONE;
    Buf failure = buf_new(arena, 64);
    if (error)
        buf_printf(&failure, "could not be run: %s", strerror(error));
    else if (stopped != DUOVUE_OK)
        BUF_PUT(&failure, "wrote more than the limit");
    else if (WIFSIGNALED(status))
        buf_printf(&failure, "was ended by signal %d", WTERMSIG(status));
    else
        buf_printf(&failure, "exited with status %d", WEXITSTATUS(status));
    return buf_finish(&failure);
}

ProcessResult process_run(Arena *arena, const char *command, const char *argument, Str input) {
    Process process = {.input = input};
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        process.ours[stream].fd = process.theirs[stream] = -1;
        process.received[stream] = buf_new(arena, 0);
    }
    /* Another thread's child must not inherit a pipe before it is marked. macOS cannot make and mark one at once. */
    static pthread_mutex_t spawning = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&spawning);
    int error = open_pipes(&process);
    if (!error) error = spawn(&process, command, argument);
    pthread_mutex_unlock(&spawning);
    for (int stream = 0; stream < STREAM_COUNT; stream++) close_once(&process.theirs[stream]);
    duovue_status stopped = error ? DUOVUE_OK : arena_guard(arena, exchange, &process);
    for (int stream = 0; stream < STREAM_COUNT; stream++) close_once(&process.ours[stream].fd);

    int status = 0;
    if (stopped != DUOVUE_OK) kill(process.child, SIGKILL);
    if (!error && waitpid(process.child, &status, 0) < 0) error = errno;
    return (ProcessResult){buf_str(&process.received[STDOUT_FILENO]), buf_str(&process.received[STDERR_FILENO]),
                           describe_failure(arena, error, stopped, status)};
}
