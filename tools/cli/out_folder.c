#include "tools/cli/out_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/cli/interrupt.h"
#include "tools/cli/own_output.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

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

/* What stands where an output belongs. */
typedef enum { FOUND_NOTHING, FOUND_SAME, FOUND_OUTDATED, FOUND_FOREIGN } Found;

/* Only the start of a very large file is read, but an output is also told by its last lines. */
static Str with_ending(Arena *arena, Str path, Str start, off_t size) {
    enum { ENDING_BYTES = 4096 };
    char ending[ENDING_BYTES];
    int descriptor = open(path.ptr, O_RDONLY | O_CLOEXEC);
    ssize_t count = pread(descriptor, ending, sizeof ending, size - ENDING_BYTES);
    close(descriptor);
    return count > 0 ? STR_CAT(arena, start, ((Str){ending, count})) : start;
}

static Found look_at(Arena *arena, Str path, Str wanted) {
    struct stat status;
    if (lstat(path.ptr, &status)) return FOUND_NOTHING;
    Str text = STR_NONE;
    if (!S_ISREG(status.st_mode) || file_read(arena, path.ptr, true, &text)) return FOUND_FOREIGN;
    if (wanted.ptr && str_equal(text, wanted)) return FOUND_SAME;
    if (text.len > DUOVUE_MAX_SOURCE_BYTES) text = with_ending(arena, path, text, status.st_size);
    return is_own_output(arena, text) ? FOUND_OUTDATED : FOUND_FOREIGN;
}

static bool remove_if_own(Job *job, Str path) {
    if (look_at(job->arena, path, STR_NONE) != FOUND_OUTDATED) return false;
    if (unlink(path.ptr)) note_failure(job, "remove the outdated", path, errno);
    return true;
}

static void remove_output(const OutFolder *folder, Job *job, const Input *input, Str extension) {
    if (remove_if_own(job, output_path(folder, job->arena, input, extension, STR(""))))
        remove_if_own(job, output_path(folder, job->arena, input, extension, STR(".map")));
}

void out_folder_clear(const OutFolder *folder, Job *job, const Input *input, EmitKind kind) {
    Str plain = extension_for(folder, kind, false), typed = extension_for(folder, kind, true);
    remove_output(folder, job, input, plain);
    if (!str_equal(plain, typed)) remove_output(folder, job, input, typed);
}

typedef struct {
    Str path, text;
    Found found;
} Output;

/* Writes none if a file of the user's is in the way of any. */
static bool write_outputs(Job *job, Output *outputs, size_t count) {
    for (Output *output = outputs; output < outputs + count; output++) {
        output->found = look_at(job->scratch, output->path, output->text);
        if (output->found != FOUND_FOREIGN) continue;
        cli_put_error(&job->err,
                      "%s is not duovue's output, so it stays; move it, or choose another --out or --extension",
                      output->path.ptr);
        job->status = EXIT_TROUBLE;
        return false;
    }
    for (const Output *output = outputs; output < outputs + count; output++) {
        /* Leaving an equal file alone spares the disk, and whatever watches the folder. */
        interrupt_hold();
        int error = output->found == FOUND_SAME ? 0 : file_write(job->scratch, output->path.ptr, output->text);
        interrupt_release();
        if (!error) continue;
        note_failure(job, "write", output->path, error);
        return false;
    }
    return true;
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
    Output outputs[2];
    size_t count = 0;
    if (emit_has_map(emission)) {
        Str map_path = output_path(folder, arena, input, extension, STR(".map"));
        emit_map_comment(&code, arena, emission, str_from(map_path, path_folder(map_path).len));
        emission->source.name = source_from_output(folder, arena, input, emission->source.name);
        Buf map = buf_new(arena, emission->source.text.len * 2);
        emit_map(&map, emission);
        outputs[count++] = (Output){map_path, .text = buf_str(&map)};
    }
    outputs[count++] = (Output){output_path(folder, arena, input, extension, STR("")), .text = buf_str(&code)};
    bool written = write_outputs(job, outputs, count);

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
