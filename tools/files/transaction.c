#include "tools/files/transaction.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

/* A journal holds the way from its folder to each file, followed by a NUL. */
#define PREPARING ".duovue-preparing"
#define COMMITTED ".duovue-committed"

static Str staged_path(Arena *arena, Str path) {
    Str folder = path_folder(path);
    return path_join(arena, folder, STR_CAT(arena, STR("."), str_from(path, folder.len), STR(".duovue-new")));
}

static Str failure(Arena *arena, Str path, int error) {
    Str reason = str_of(error == ESTALE ? "it has changed since it was read" : strerror(error));
    return STR_CAT(arena, STR("cannot rewrite "), path, STR(": "), reason);
}

/* ---- Writing ---- */

static int check_unchanged(Arena *arena, const Replacement *file) {
    Str present = STR_NONE;
    int error = file_read(arena, file->real_path.ptr, true, &present);
    if (error) return error == ENOENT && !file->old_text.ptr ? 0 : error;
    return str_equal(present, file->text) || (file->old_text.ptr && str_equal(present, file->old_text)) ? 0 : ESTALE;
}

static int stage(const Replacement *file, Str staged) {
    struct stat old;
    /* A rename would get round a file's being read-only. */
    if (file->old_text.ptr && (stat(file->real_path.ptr, &old) || access(file->real_path.ptr, W_OK))) return errno;
    unlink(staged.ptr);
    return file_create(staged.ptr, file->text, file->old_text.ptr ? &old : NULL, true);
}

static Str journal_text(Arena *arena, Str folder, const Replacement *files, size_t count) {
    Buf text = buf_new(arena, count * 64);
    for (size_t i = 0; i < count; i++) {
        buf_put(&text, path_from_folder(arena, folder, files[i].real_path));
        buf_put_char(&text, '\0');
    }
    return buf_str(&text);
}

Str transaction_write(Arena *arena, Str folder, const Replacement *files, size_t count) {
    if (!count) return STR_NONE;
    Str preparing = path_join(arena, folder, STR(PREPARING)), committed = path_join(arena, folder, STR(COMMITTED));
    Str *staged = ARENA_ARRAY(arena, Str, count);
    for (size_t i = 0; i < count; i++) staged[i] = staged_path(arena, files[i].real_path);
    int error = file_create(preparing.ptr, journal_text(arena, folder, files, count), NULL, true);
    if (error == EEXIST) return STR_CAT(arena, STR("another run is rewriting "), folder);
    if (error) return failure(arena, files[0].shown, error);

    size_t at = 0;
    while (at < count && !(error = stage(&files[at], staged[at]))) at++;
    if (!error)
        for (at = 0; at < count && !(error = check_unchanged(arena, &files[at]));) at++;
    if (!error && rename(preparing.ptr, committed.ptr)) error = errno, at = 0;
    if (error) {
        for (size_t i = 0; i < count; i++) unlink(staged[i].ptr);
        unlink(preparing.ptr);
        return STR_CAT(arena, failure(arena, files[at].shown, error), STR("; no file was changed"));
    }
    for (at = 0; at < count; at++)
        if (rename(staged[at].ptr, files[at].real_path.ptr))
            return STR_CAT(arena, failure(arena, files[at].shown, errno), STR("; mend that, and run --fix again"));
    unlink(committed.ptr);
    return STR_NONE;
}

/* ---- After a kill ---- */

static bool is_regular(Str path, struct stat *status) { return !lstat(path.ptr, status) && S_ISREG(status->st_mode); }

bool transaction_is_unfinished(Arena *arena, Str folder) {
    struct stat status;
    return is_regular(path_join(arena, folder, STR(PREPARING)), &status) ||
           is_regular(path_join(arena, folder, STR(COMMITTED)), &status);
}

static Str finish_file(Arena *arena, Str path, const struct stat *journal, bool is_committed) {
    Str staged = staged_path(arena, path);
    struct stat status;
    if (!is_regular(staged, &status)) return STR_NONE;
    if (is_committed && !lstat(path.ptr, &status) && status.st_mtime > journal->st_ctime)
        return STR_CAT(arena, path, STR(" was edited after a rewrite was cut short; take what you want from "), staged,
                       STR(", delete that, and run --fix again"));
    return (is_committed ? rename(staged.ptr, path.ptr) : unlink(staged.ptr)) ? failure(arena, path, errno) : STR_NONE;
}

Str transaction_finish(Arena *arena, Str folder) {
    struct stat status;
    Str journal = path_join(arena, folder, STR(COMMITTED)), text = STR_NONE;
    bool is_committed = is_regular(journal, &status);
    if (!is_committed) journal = path_join(arena, folder, STR(PREPARING));
    int error = file_read(arena, journal.ptr, true, &text);
    if (error) return failure(arena, journal, error);
    /* A journal may be a stranger's too. */
    Str boundary = boundary_of(arena, folder);
    for (size_t start = 0, end; (end = str_find_byte(text, '\0', start)) != STR_NOT_FOUND; start = end + 1) {
        Str path = path_join(arena, folder, str_slice(text, start, end));
        Str fault = boundary_holds(arena, boundary, path_folder(path)) ? finish_file(arena, path, &status, is_committed)
                                                                       : STR_NONE;
        if (fault.ptr) return fault;
    }
    return unlink(journal.ptr) ? failure(arena, journal, errno) : STR_NONE;
}
