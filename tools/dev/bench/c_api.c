/* Times the C API: bench-c-api RUNS < JOB, where the job is {"target", "options", "templates"} in JSON.
 * Prints the best run's milliseconds. Besides the batch protocol's targets, it knows "diff" and "fix".
 * With "project", a folder, in place of the templates, those two work on all of that. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "tools/protocol/options.h"

typedef struct {
    Arena arena;
    json_t *job;
    long runs;
} Bench;

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void work_on(duovue_compiler *compiler, Str target, Str template, const duovue_options *options) {
    duovue_file file = {.source = template, .bare = true};
    if (STR_IS(target, "diff"))
        duovue_diff(compiler, &file, NULL, &(duovue_diff_options){0});
    else if (STR_IS(target, "fix"))
        duovue_fix(compiler, &file, &(duovue_fix_options){0});
    else
        duovue_compile(compiler, template, options);
}

static bool migrate(Str target, Str folder) {
    duovue_task task = STR_IS(target, "fix") ? DUOVUE_REWRITE : DUOVUE_JUDGE;
    duovue_report *report = duovue_migrate(&(duovue_migration){task, &folder, 1, .threads = 1});
    bool has_worked = report->status == DUOVUE_OK && report->file_count;
    duovue_report_free(report);
    return has_worked;
}

static void measure(void *data) {
    Bench *bench = data;
    Str target = protocol_string(json_object_get(bench->job, "target"));
    json_t *templates = json_object_get(bench->job, "templates"), *project = json_object_get(bench->job, "project");
    ProtocolOptions read = {.options = {.production = true, .vue3.source_map = DUOVUE_OFF}};
    if (protocol_find_target(target, &read.options.target) &&
        !protocol_read_options(&bench->arena, json_object_get(bench->job, "options"), &read))
        arena_abandon(&bench->arena, DUOVUE_REFUSED);
    duovue_compiler *compiler = duovue_compiler_new();
    if (!compiler) arena_abandon(&bench->arena, DUOVUE_NO_MEMORY);
    double best = INFINITY;
    for (long run = 0; run < bench->runs; run++) {
        double start = now_ms();
        if (project && !migrate(target, protocol_string(project))) {
            duovue_compiler_free(compiler);
            arena_abandon(&bench->arena, DUOVUE_REFUSED);
        }
        for (size_t i = 0; i < json_array_size(templates); i++)
            work_on(compiler, target, protocol_string(json_array_get(templates, i)), &read.options);
        best = fmin(best, now_ms() - start);
    }
    duovue_compiler_free(compiler);
    printf("%f\n", best);
}

int main(int argc, char **argv) {
    if (argc != 2) return EXIT_FAILURE;
    Bench bench = {.job = json_loadf(stdin, JSON_ALLOW_NUL, NULL), .runs = strtol(argv[1], NULL, 10)};
    bool measured = bench.job && arena_guard(&bench.arena, measure, &bench) == DUOVUE_OK;
    json_decref(bench.job);
    arena_free(&bench.arena);
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
