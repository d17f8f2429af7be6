#include "tools/files/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_BYTES = 64 << 10, BOM_BYTES = 3 };
#define MOST_READ_BYTES (DUOVUE_MAX_SOURCE_BYTES + BOM_BYTES + 1)

/* ---- Paths ---- */

bool path_has_extension(Str path, Str extension) {
    return path.len >= extension.len && str_equal_ascii_nocase(str_from(path, path.len - extension.len), extension);
}

Str path_folder(Str path) {
    size_t slash = str_find_last_byte(path, '/');
    return str_slice(path, 0, slash == STR_NOT_FOUND ? 0 : slash + 1);
}

Str path_join(Arena *arena, Str folder, Str name) {
    if (STR_STARTS(name, "/")) folder = STR("");
    Str slash = !folder.len || folder.ptr[folder.len - 1] == '/' ? STR("") : STR("/");
    Str path = STR_CAT(arena, folder, slash, name, STR("\0"));
    return str_slice(path, 0, path.len - 1);
}

/* ---- Reading ---- */

typedef struct {
    Arena *arena;
    int descriptor, error;
    bool regular;
    Str text;
} Reading;

static size_t next_capacity(int descriptor, size_t full) {
    struct stat status;
    size_t wanted =
        !fstat(descriptor, &status) && (size_t)status.st_size >= full ? (size_t)status.st_size + 1 : full * 2;
    return wanted < MOST_READ_BYTES ? wanted : MOST_READ_BYTES;
}

static void read_all(void *data) {
    Reading *reading = data;
    size_t len = 0, cap = FIRST_READ_BYTES;
    char *bytes = arena_alloc(reading->arena, cap);
    while (len < MOST_READ_BYTES) {
        if (len == cap) {
            cap = next_capacity(reading->descriptor, len);
            bytes = arena_resize(reading->arena, bytes, len, cap);
        }
        ssize_t count = read(reading->descriptor, bytes + len, cap - len);
        if (count < 0) reading->error = errno;
        if (count <= 0) break;
        len += count;
        if (reading->regular && len < cap) break;
    }
    reading->text = (Str){arena_resize(reading->arena, bytes, cap, len), len};
}

int file_read_descriptor(Arena *arena, int descriptor, bool regular, Str *text) {
    Reading reading = {.arena = arena, .descriptor = descriptor, .regular = regular};
    if (arena_guard(arena, read_all, &reading) != DUOVUE_OK) return ENOMEM;
    *text = reading.text;
    return reading.error;
}

int file_read(Arena *arena, const char *path, bool regular, Str *text) {
    /* Should a pipe have taken a regular file's place, opening it must not wait. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | (regular ? O_NONBLOCK : 0));
    if (descriptor < 0) return errno;
    int error = file_read_descriptor(arena, descriptor, regular, text);
    close(descriptor);
    return error;
}

/* ---- Writing ---- */

static int write_and_close(int descriptor, Str text, bool durable) {
    int error = 0;
    while (!error && text.len) {
        ssize_t count = write(descriptor, text.ptr, text.len);
        if (count < 0)
            error = errno;
        else
            text = str_from(text, count);
    }
    if (!error && durable && fsync(descriptor)) error = errno;
    if (close(descriptor) && !error) error = errno;
    return error;
}

int file_create(const char *path, Str text, const struct stat *like, bool durable) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, like ? 0600 : 0666);
    if (descriptor < 0) return errno;
    /* Only root may give a file away; for anyone else it becomes their own, as an editor would make it. */
    if (like && fchown(descriptor, like->st_uid, like->st_gid)) (void)!fchown(descriptor, -1, like->st_gid);
    int mode_error = like && fchmod(descriptor, like->st_mode & ~S_IFMT) ? errno : 0;
    int error = write_and_close(descriptor, text, durable);
    if (error || mode_error) unlink(path);
    return error ? error : mode_error;
}

/* Writes beside `path`, then renames. */
static int write_whole(const char *path, Str text, const struct stat *old, bool durable) {
    static atomic_uint serial;
    char temporary[PATH_MAX + 64];
    int error;
    do {
        snprintf(temporary, sizeof temporary, "%.*s.duovue-%d-%u.tmp", STR_ARG(path_folder(str_of(path))), getpid(),
                 serial++);
        error = file_create(temporary, text, old, durable);
    } while (error == EEXIST);
    if (error || !rename(temporary, path)) return error;
    error = errno;
    unlink(temporary);
    return error;
}

int file_make_folders(Arena *arena, Str path) {
    char *copy = (char *)str_copy(arena, path).ptr;
    for (char *slash = strchr(copy + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(copy, 0777) && errno != EEXIST) return errno;
        *slash = '/';
    }
    return 0;
}

int file_write(Arena *arena, const char *path, Str text) {
    int error = write_whole(path, text, NULL, false);
    if (error != ENOENT) return error;
    error = file_make_folders(arena, str_of(path));
    return error ? error : write_whole(path, text, NULL, false);
}

int file_replace(Arena *arena, const char *path, Str text) {
    struct stat old;
    if (stat(path, &old)) return errno == ENOENT ? write_whole(path, text, NULL, true) : errno;
    if (!S_ISREG(old.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return descriptor < 0 ? errno : write_and_close(descriptor, text, false);
    }
    char *real = arena_alloc(arena, PATH_MAX);
    /* A rename would get round a file's being read-only. */
    if (!realpath(path, real) || access(real, W_OK)) return errno;
    return write_whole(real, text, &old, true);
}
