#include "tools/cli/conformance/suite.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "tools/files/files.h"
#include "tools/files/paths.h"

static const Str EXTENSION = STR_INIT(".fixture");

static int list_fixtures(Arena *arena, Str path, StrVec *files) {
    DIR *folder = opendir(path.ptr);
    if (!folder) return errno;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        Str name = str_of(entry->d_name);
        if (name.ptr[0] != '.' && path_has_extension(name, EXTENSION))
            VEC_PUSH(arena, files, path_join(arena, path, name));
    }
    closedir(folder);
    str_sort(files->items, files->len);
    return 0;
}

static bool has_fixtures(Arena *arena, Str folder) {
    StrVec files = {0};
    return !list_fixtures(arena, folder, &files) && files.len;
}

static bool find_program(char real[PATH_MAX]) {
#ifdef __APPLE__
    char path[PATH_MAX];
    return !_NSGetExecutablePath(path, &(uint32_t){sizeof path}) && realpath(path, real);
#else
    return realpath("/proc/self/exe", real);
#endif
}

Str suite_default_folder(Arena *arena) {
    /* From the program's folder: an installed copy, then a checkout or a package. */
    static const Str NEARBY[] = {STR_INIT("../share/duovue/fixtures"), STR_INIT("../fixtures"),
                                 STR_INIT("../../fixtures")};
    if (has_fixtures(arena, STR("fixtures"))) return STR("fixtures");
    char program[PATH_MAX];
    for (size_t i = 0; i < COUNT_OF(NEARBY) && find_program(program); i++) {
        Str folder = path_join(arena, path_folder(str_of(program)), NEARBY[i]);
        if (has_fixtures(arena, folder)) return path_join(arena, path_real_folder(arena, folder), STR(""));
    }
    cli_die("there are no fixtures in ./fixtures or beside this program; name their folder");
}

static ExitStatus load_file(Arena *arena, Str path, Suite *suite) {
    Str text;
    int error = file_read(arena, path.ptr, false, &text);
    if (error) {
        cli_error("%s: %s", path.ptr, strerror(error));
        return EXIT_TROUBLE;
    }
    Str topic = str_from(path, path_folder(path).len);
    if (path_has_extension(topic, EXTENSION)) topic.len -= EXTENSION.len;
    FixtureFile file = {.path = path};
    FixtureFault fault = fixture_read(arena, topic, text, &file.runs);
    if (fault.message) {
        cli_error("%s:%u: %s", path.ptr, fault.line, fault.message);
        return EXIT_TROUBLE;
    }
    VEC_PUSH(arena, suite, file);
    return EXIT_CLEAN;
}

ExitStatus suite_load(Arena *arena, Str path, Suite *suite) {
    if (!path_is_folder(path)) return load_file(arena, path, suite);
    StrVec files = {0};
    int error = list_fixtures(arena, path, &files);
    if (!files.len) cli_error("%s: %s", path.ptr, error ? strerror(error) : "no .fixture files in this folder");
    ExitStatus status = files.len ? EXIT_CLEAN : EXIT_TROUBLE;
    for (uint32_t i = 0; i < files.len; i++) status = exit_worst(status, load_file(arena, files.items[i], suite));
    return status;
}
