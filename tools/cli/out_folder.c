#include "tools/cli/out_folder.h"

#include <errno.h>
#include <unistd.h>

#include "tools/cli/files.h"
#include "tools/cli/report/paths.h"

static Str extension_for(const OutFolder *folder, EmitKind kind, bool typescript) {
    if (folder->extension.ptr) return folder->extension;
    if (kind >= EMIT_JSON) return kind == EMIT_JSON ? STR(".json") : STR(".ast.json");
    return typescript ? STR(".ts") : STR(".js");
}

static Str output_path(const OutFolder *folder, Arena *arena, const Input *input, Str extension, Str suffix) {
    return path_join(arena, folder->path, STR_CAT(arena, input_relative_path(input), extension, suffix));
}

static void note_failure(Job *job, const char *action, Str path, int error) {
    cli_put_error(&job->err, "cannot %s %s: %s", action, path.ptr, strerror(error));
    job->status = EXIT_TROUBLE;
}

static void remove_output(const OutFolder *folder, Job *job, const Input *input, Str extension) {
    Str path = output_path(folder, job->arena, input, extension, STR(""));
    if (!unlink(path.ptr))
        unlink(output_path(folder, job->arena, input, extension, STR(".map")).ptr);
    else if (errno != ENOENT && errno != ENOTDIR && errno != ENAMETOOLONG)
        note_failure(job, "remove the outdated", path, errno);
}

void out_folder_clear(const OutFolder *folder, Job *job, const Input *input, EmitKind kind) {
    Str plain = extension_for(folder, kind, false), typed = extension_for(folder, kind, true);
    remove_output(folder, job, input, plain);
    if (!str_equal(plain, typed)) remove_output(folder, job, input, typed);
}

static bool write_output(Job *job, Str path, const Buf *text) {
    int error = file_write(job->scratch, path.ptr, buf_str(text));
    if (error) note_failure(job, "write", path, error);
    return !error;
}

/* A map names its source by the way from its own folder. */
static Str source_from_output(const OutFolder *folder, Arena *arena, const Input *input, Str source) {
    Str below = path_folder(input_relative_path(input));
    return path_from_folder(arena, STR_CAT(arena, folder->real_path, below), source);
}

void out_folder_write(const OutFolder *folder, Job *job, const Input *input, Emission *emission) {
    Arena *arena = job->scratch;
    bool typescript = emit_is_typescript(emission);
    Str extension = extension_for(folder, emission->kind, typescript);
    Buf code = buf_new(arena, emission->compiled->result.code.len + 256);
    emit_file(&code, emission);
    bool written = true;
    if (emit_has_map(emission)) {
        Str map_path = output_path(folder, arena, input, extension, STR(".map"));
        emit_map_comment(&code, arena, emission, str_from(map_path, path_folder(map_path).len));
        emission->source.name = source_from_output(folder, arena, input, emission->source.name);
        Buf map = buf_new(arena, emission->source.text.len * 2);
        emit_map(&map, emission);
        written = write_output(job, map_path, &map);
    }
    written = written && write_output(job, output_path(folder, arena, input, extension, STR("")), &code);

    /* The script's language may have changed since the last run. */
    Str other = extension_for(folder, emission->kind, !typescript);
    if (written && !str_equal(other, extension)) remove_output(folder, job, input, other);
}

static ExitStatus drop_clashes(const OutFolder *folder, Arena *arena, InputVec *inputs, EmitKind kind) {
    Map first_users = {0};
    bool *clashes = arena_alloc_zeroed(arena, inputs->len);
    for (uint32_t i = 0; i < inputs->len; i++) {
        const Input *input = &inputs->items[i];
        bool added = false;
        MapEntry *first = map_entry(arena, &first_users, input_relative_path(input), &added);
        if (added) {
            first->number = i;
            continue;
        }
        clashes[i] = clashes[first->number] = true;
        cli_error("%s and %s would both be written to %s; name a folder that holds both",
                  inputs->items[first->number].path.ptr, input->path.ptr,
                  output_path(folder, arena, input, extension_for(folder, kind, false), STR("")).ptr);
    }
    uint32_t count = inputs->len;
    inputs->len = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!clashes[i]) inputs->items[inputs->len++] = inputs->items[i];
    return inputs->len < count ? EXIT_TROUBLE : EXIT_CLEAN;
}

ExitStatus out_folder_open(OutFolder *folder, Arena *arena, InputVec *inputs, EmitKind kind) {
    if (!inputs->len) return EXIT_CLEAN;
    int error = file_make_folders(arena, path_join(arena, folder->path, STR("")));
    folder->real_path = path_real_folder(arena, folder->path);
    if (error || !folder->real_path.ptr || !path_is_folder(folder->path))
        cli_die("cannot make the folder %s: %s", folder->path.ptr, strerror(error ? error : ENOTDIR));
    return drop_clashes(folder, arena, inputs, kind);
}
