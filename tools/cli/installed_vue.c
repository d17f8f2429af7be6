#include "tools/cli/installed_vue.h"

#include "core/base/map.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/protocol/options.h"
#include "tools/protocol/parse.h"

static uint8_t runtime_in(Arena *arena, Str path, Str manifest) {
    json_error_t error;
    Str version = protocol_string(json_object_get(protocol_parse(arena, manifest, 0, &error), "version"));
    uint8_t runtime = DUOVUE_RUNTIME_2_6_13;
    if (STR_STARTS(version, "2.") && !protocol_find_runtime(version, &runtime))
        cli_die("%s is Vue %.*s, and the code needs 2.6.0 or later; upgrade it, or pass --runtime-version", path.ptr,
                STR_ARG(version));
    return runtime;
}

/* `known` has the answers for the folders so far. */
static uint8_t runtime_above(Arena *arena, Map *known, Str real_folder) {
    if (!real_folder.len) return DUOVUE_RUNTIME_2_6_13;
    const MapEntry *entry = map_find(known, real_folder);
    if (entry) return (uint8_t)entry->number;
    Str path = path_join(arena, real_folder, STR("node_modules/vue/package.json")), manifest = STR_NONE;
    uint8_t runtime = file_read(arena, path.ptr, true, &manifest)
                          ? runtime_above(arena, known, path_folder(str_slice(real_folder, 0, real_folder.len - 1)))
                          : runtime_in(arena, path, manifest);
    map_entry(arena, known, real_folder, NULL)->number = runtime;
    return runtime;
}

const uint8_t *installed_runtimes(Arena *arena, const InputVec *inputs) {
    uint8_t *runtimes = ARENA_ARRAY(arena, uint8_t, inputs->len + 1);
    Map known = {0};
    for (uint32_t i = 0; i < inputs->len; i++) {
        Str folder = path_folder(inputs->items[i].path);
        if (i && str_equal(folder, path_folder(inputs->items[i - 1].path))) {
            runtimes[i] = runtimes[i - 1];
            continue;
        }
        /* The name of standard input may be in no real folder. */
        Str real = path_real_folder(arena, folder);
        runtimes[i] = runtime_above(arena, &known, real.ptr ? real : path_real_folder(arena, STR("")));
    }
    return runtimes;
}
