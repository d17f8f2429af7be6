/* Finds a dependency in node_modules. */
#include <sys/stat.h>
#include <unistd.h>

#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/migrate/libraries/reading.h"
#include "tools/migrate/project/store.h"

const JsNode *read_json(Arena *arena, Str path) {
    Str text;
    if (file_read(arena, path.ptr, true, &text) || text.len > DUOVUE_MAX_SOURCE_BYTES) return NULL;
    Program *program = ARENA_NEW(arena, Program);
    program->text = file_without_bom(text);
    program_add_json(arena, program, span_of(0, program->text.len));
    return program->plain.root;
}

bool is_file_within(Arena *arena, Str boundary, Str path) {
    struct stat status;
    return !stat(path.ptr, &status) && S_ISREG(status.st_mode) && boundary_holds(arena, boundary, path);
}

static const Installed *read_installed(Arena *arena, Str path, Str boundary, int wanted_major) {
    const JsNode *manifest = read_json(arena, path);
    Str version = js_string_text(json_member(manifest, STR("version")));
    if (!manifest || (wanted_major >= 0 && version.len && !range_allows(version, wanted_major))) return NULL;
    const JsNode *range = json_member(json_member(manifest, STR("peerDependencies")), STR("vue"));
    if (!range) range = json_member(json_member(manifest, STR("dependencies")), STR("vue"));
    Installed *installed = ARENA_NEW(arena, Installed);
    *installed = (Installed){path_folder(path), boundary, manifest, js_string_value(arena, range)};
    return installed;
}

const Installed *installed_package(Arena *arena, const Package *package, Str name) {
    Str root = package->manifest->project->folder;
    if (!root.ptr || !name.len || name.ptr[0] == '.' || str_find(name, STR("/."), 0) != STR_NOT_FOUND) return NULL;
    for (const Package *each = package; each; each = each->outer) {
        Str folder = path_join(arena, root, each->folder);
        Str path = path_join(arena, folder, STR_CAT(arena, STR("node_modules/"), name, STR("/package.json")));
        if (access(path.ptr, R_OK)) continue;
        Str boundary = boundary_of(arena, folder);
        return is_file_within(arena, boundary, path)
                   ? read_installed(arena, path, boundary, package_version(package, name).major)
                   : NULL;
    }
    return NULL;
}
