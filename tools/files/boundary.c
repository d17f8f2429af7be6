#include "tools/files/boundary.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/files/files.h"
#include "tools/files/paths.h"

Str boundary_repository(Arena *arena, Str folder) {
    for (Str real = path_real_folder(arena, folder); real.len; real = path_folder(str_slice(real, 0, real.len - 1)))
        if (!access(path_join(arena, real, STR(".git")).ptr, F_OK)) return real;
    return STR_NONE;
}

Str boundary_of(Arena *arena, Str folder) {
    Str repository = boundary_repository(arena, folder);
    if (repository.ptr) return repository;
    Str here = path_real_folder(arena, STR("")), real = path_real_folder(arena, folder);
    return here.ptr && str_starts_with(real, here) ? here : real;
}

/* A folder's ends in a slash. */
static Str real_path(Arena *arena, Str path) {
    char real[PATH_MAX];
    if (path_is_folder(path)) return path_real_folder(arena, path);
    return realpath(path.ptr, real) ? str_copy(arena, str_of(real)) : STR_NONE;
}

bool boundary_holds(Arena *arena, Str boundary, Str path) {
    Str real = real_path(arena, path);
    if (!real.ptr) real = path_real_folder(arena, path_folder(path));
    return !real.ptr || str_starts_with(real, boundary);
}

static bool changes_kind(Str link, Str real) {
    size_t dot = str_find_last_byte(link, '.');
    return !STR_ENDS(real, "/") && (dot == STR_NOT_FOUND || !path_has_extension(real, str_from(link, dot)));
}

const char *boundary_check_link(Arena *arena, Str boundary, Str link) {
    Str real = real_path(arena, link);
    if (!real.ptr || !boundary.ptr) return NULL;
    if (!str_starts_with(real, boundary)) return "a link leads outside the project; add --follow-links if you trust it";
    /* A CI service keeps its tokens in such files as `.env` and `.git/config`. */
    if (changes_kind(link, real) && str_find(real, STR("/."), boundary.len - 1) != STR_NOT_FOUND)
        return "a link leads to a hidden file of another kind; add --follow-links if you trust it";
    return NULL;
}

/* Outside a repository, a link that the user names is their own, unless it passes a file off as another kind. */
static const char *check_step(Arena *arena, Str step) {
    struct stat status;
    if (lstat(step.ptr, &status) || !S_ISLNK(status.st_mode)) return NULL;
    Str folder = path_folder(step);
    bool is_disguise = str_has_byte(str_from(step, folder.len), '.') && changes_kind(step, real_path(arena, step));
    return boundary_check_link(arena, is_disguise ? boundary_of(arena, folder) : boundary_repository(arena, folder),
                               step);
}

const char *boundary_check_path(Arena *arena, Str path) {
    const char *fault = NULL;
    for (size_t end = 1; !fault && end <= path.len; end++)
        if (end == path.len || path.ptr[end] == '/')
            fault = check_step(arena, str_copy(arena, str_slice(path, 0, end)));
    return fault;
}
