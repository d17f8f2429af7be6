/* Finds the files to compare, and teaches the engine each tree's components before any is compared. */
#include "tools/cli/diff/run.h"

#include "tools/files/files.h"
#include "tools/files/paths.h"

enum {
    MAX_KEPT_BYTES = 32 << 20,   /* past this, files are read again rather than held */
    MAX_SCRIPT_BYTES = 256 << 10 /* a larger script is a bundle */
};

typedef struct {
    Arena *arena;
    VEC(TreeFile) files; /* those to compare, and then those that only teach */
    size_t compared_count, kept_bytes;
    duovue_project *project;
} Tree;

/* Tests register stand-ins under the names of real components. */
static bool can_teach(Str path) {
    static const Str marks[] = {STR_INIT(".min."), STR_INIT(".d."), STR_INIT(".spec."), STR_INIT(".test.")};
    Str name = str_from(path, path_folder(path).len);
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (str_find(name, marks[i], 0) != STR_NOT_FOUND) return false;
    return true;
}

/* Files named from several places need one spelling, or imports between them could not be followed. */
static void respell_paths(Tree *tree) {
    Str here = path_real_folder(tree->arena, STR(""));
    Map seen = {0};
    uint32_t kept = 0;
    for (size_t i = 0; i < tree->files.len; i++) {
        TreeFile file = tree->files.items[i];
        file.project_path = path_from_folder(tree->arena, here, file.input->path);
        if (map_add(tree->arena, &seen, file.project_path) || i < tree->compared_count)
            tree->files.items[kept++] = file;
    }
    tree->files.len = kept;
}

static void add_file(Tree *tree, const Input *input) {
    VEC_PUSH(tree->arena, &tree->files, (TreeFile){.input = input, .project_path = path_without_dot(input->path)});
}

static bool is_script(Str name) { return STR_ENDS(name, "js") || STR_ENDS(name, "ts") || STR_ENDS(name, "sx"); }

static ExitStatus inputs_collect_with_scripts(Arena *arena, const StrVec *paths, const InputFlags *flags,
                                              InputVec *inputs, InputVec *scripts) {
    SearchRules rules = {flags->excludes, flags->follow_links, flags->stdin_name, is_script};
    InputVec all = search_files(arena, paths, &rules, &(StrVec){0});
    for (uint32_t i = 0; i < all.len; i++)
        if (is_script(all.items[i].path)) VEC_PUSH(arena, scripts, all.items[i]);
    return inputs_collect(arena, paths, flags, inputs);
}

static ExitStatus list_tree(Tree *tree, const StrVec *paths, const StrVec *project_folders, const InputFlags *flags) {
    InputVec inputs = {0}, others = {0}, scripts = {0}, other_scripts = {0};
    ExitStatus status = inputs_collect_with_scripts(tree->arena, paths, flags, &inputs, &scripts);
    if (project_folders->len)
        status = exit_worst(status,
                            inputs_collect_with_scripts(tree->arena, project_folders, flags, &others, &other_scripts));
    for (size_t i = 0; i < inputs.len; i++) add_file(tree, &inputs.items[i]);
    tree->compared_count = inputs.len;

    const InputVec *teachers[] = {&others, &scripts, &other_scripts};
    for (size_t list = 0; list < COUNT_OF(teachers); list++)
        for (size_t i = 0; i < teachers[list]->len; i++)
            if (can_teach(teachers[list]->items[i].path)) add_file(tree, &teachers[list]->items[i]);
    if (project_folders->len || paths->len > 1) respell_paths(tree);
    return status;
}

/* A file that cannot be read is passed over: if it is to be compared, that reports it. */
static void learn_file(void *user, Job *job) {
    const Tree *tree = user;
    const TreeFile *file = &tree->files.items[job->index];
    const Input *input = file->input;
    Str *bytes = ARENA_NEW(job->arena, Str);
    if (!input->regular || file_read(job->arena, input->path.ptr, true, bytes)) return;
    bool compared = job->index < tree->compared_count;
    if (compared) job->result = bytes;
    if (!path_has_extension(input->path, STR(".vue")) && (compared || bytes->len > MAX_SCRIPT_BYTES)) return;
    if (duovue_project_add(tree->project, job->compiler, file->project_path, *bytes) != DUOVUE_OK)
        arena_abandon(job->arena, DUOVUE_NO_MEMORY);
}

static void keep_bytes(void *user, Job *job) {
    Tree *tree = user;
    const Str *bytes = job->result;
    if (!bytes || tree->kept_bytes + bytes->len > MAX_KEPT_BYTES) return;
    tree->kept_bytes += bytes->len;
    tree->files.items[job->index].bytes = str_copy(tree->arena, *bytes);
}

static Str file_name(void *user, size_t index) { return ((const Tree *)user)->files.items[index].input->path; }

static ExitStatus open_tree(Tree *tree, const StrVec *paths, const StrVec *project_folders, const InputFlags *flags) {
    ExitStatus status = list_tree(tree, paths, project_folders, flags);
    tree->project = duovue_project_new();
    if (!tree->project) arena_abandon(tree->arena, DUOVUE_NO_MEMORY);
    PoolPlan plan = {tree->files.len, flags->jobs, learn_file, keep_bytes, file_name, tree};
    return exit_worst(status, pool_run(&plan));
}

/* Both trees are sorted, so one walk matches their files. Two single files match whatever their names. */
static size_t pair_trees(DiffRun *run, const Tree *before, const Tree *after, bool folders) {
    size_t b = 0, a = 0, matched = 0;
    while (b < before->compared_count || a < after->compared_count) {
        int order = b == before->compared_count ? 1 : a == after->compared_count ? -1 : 0;
        if (!order && folders)
            order = str_compare(input_relative_path(before->files.items[b].input),
                                input_relative_path(after->files.items[a].input));
        Pair pair = {0};
        if (order <= 0) pair.before = before->files.items[b++];
        if (order >= 0) pair.after = after->files.items[a++];
        matched += !order;
        VEC_PUSH(run->arena, &run->pairs, pair);
    }
    return matched;
}

static ExitStatus open_old_tree(DiffRun *run, const Tree *after) {
    Str old = run->flags.before, new = run->flags.paths.items[0];
    Tree before = {.arena = run->arena};
    ExitStatus status = open_tree(&before, &(StrVec){&old, 1, 1}, &(StrVec){0}, &run->flags.input);
    run->before_project = before.project;
    if (!before.compared_count || !after->compared_count) return EXIT_TROUBLE;

    bool folders = path_is_folder(old);
    if (folders != path_is_folder(new)) {
        cli_error("--before compares two folders or two files, but only '%s' is a folder", (folders ? old : new).ptr);
        return EXIT_TROUBLE;
    }
    if (pair_trees(run, &before, after, folders)) return status;
    cli_error("no file under '%s' has the same relative path under '%s'; name the folders that match", old.ptr,
              new.ptr);
    run->pairs.len = 0;
    return EXIT_TROUBLE;
}

ExitStatus diff_open_trees(DiffRun *run) {
    Tree after = {.arena = run->arena};
    ExitStatus status = open_tree(&after, &run->flags.paths, &run->flags.project_folders, &run->flags.input);
    run->after_project = after.project;
    if (run->flags.before.ptr) return exit_worst(status, open_old_tree(run, &after));
    pair_trees(run, &(Tree){0}, &after, false);
    return status;
}
