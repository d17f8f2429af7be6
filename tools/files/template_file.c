#include "tools/files/template_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "tools/files/boundary.h"
#include "tools/files/files.h"

static const Str TEMPLATE_EXTENSIONS[] = {STR_INIT(".html"), STR_INIT(".htm"),     STR_INIT(".xhtml"),
                                          STR_INIT(".svg"),  STR_INIT(".vue"),     STR_INIT(".tpl"),
                                          STR_INIT(".tmpl"), STR_INIT(".template")};

/* A component may be a stranger's, as in a pull request, and must not pull a key file into a build or a log. */
static bool is_template_file(Arena *arena, Str path, Str lang) {
    for (size_t i = 0; i < COUNT_OF(TEMPLATE_EXTENSIONS); i++)
        if (path_has_extension(path, TEMPLATE_EXTENSIONS[i])) return true;
    return lang.ptr && path_has_extension(path, STR_CAT(arena, STR("."), lang));
}

static TemplateFile failure(const char *fault) { return (TemplateFile){.fault = fault}; }

TemplateFile template_file_read(Arena *arena, Str component_path, Str src, Str lang, bool follow_links) {
    bool is_alias = STR_STARTS(src, "@") || STR_STARTS(src, "~");
    while (STR_STARTS(src, "./")) src = str_from(src, 2);
    if (!src.len || str_has_byte(src, '\0')) return failure("that is no file name");
    TemplateFile file = {.path = path_join(arena, path_folder(component_path), src)};

    char real[PATH_MAX];
    struct stat status;
    if (!realpath(file.path.ptr, real) || stat(real, &status))
        return failure(is_alias ? "a bundler's aliases are not known here; use a relative path" : strerror(errno));
    if (!S_ISREG(status.st_mode) || !is_template_file(arena, str_of(real), lang))
        return failure("only template files are read; give it an extension such as .html");
    Str repository = boundary_repository(arena, path_folder(component_path));
    if (!follow_links && repository.ptr && !boundary_holds(arena, repository, file.path))
        return failure("it is outside the repository; add --follow-links if you trust this component");
    int error = file_read(arena, real, true, &file.text);
    return error ? failure(strerror(error)) : file;
}
