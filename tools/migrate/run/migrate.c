/* duovue_migrate: reads one or two trees, judges them, and rewrites the new one in memory. */
#include <stdlib.h>

#include "tools/files/transaction.h"
#include "tools/migrate/run/publish.h"
#include "tools/migrate/run/rewriting.h"

/* ---- Judging ---- */

typedef struct {
    Versions versions;
    PublicFindingVec *findings;
    bool *is_partial;
} Trial;

static void judge(Run *run, Worker *worker, void *item) {
    const Trial *trial = item;
    *trial->findings = judge_file(run, worker, &trial->versions, trial->is_partial);
}

/* With a `rewritten` project, it judges that and gives each subject its `rest`. */
static void judge_all(Run *run, const duovue_project *old, const duovue_project *rewritten,
                      const SubjectVec *subjects) {
    VEC(Trial) trials = {0};
    for (Subject *subject = subjects->items; subject < subjects->items + subjects->len; subject++) {
        if (!subject->file) continue;
        const Document *document = rewritten ? project_document(rewritten, subject->document->path) : subject->document;
        VEC_PUSH(&run->arena, &trials,
                 (Trial){{old, subject_before(subject), document},
                         rewritten ? &subject->rest : &subject->findings,
                         &subject->is_partial});
    }
    RUN_EACH(run, &trials, judge);
}

static Str place_key(Arena *arena, const duovue_finding *found) {
    return STR_CAT(arena, str_of(found->rule->name), (Str){(const char *)&found->start.offset, sizeof(uint32_t)});
}

static void copy_marks(Arena *arena, const PublicFindingVec *marked, PublicFindingVec *findings) {
    Map by_place = {0};
    for (uint32_t i = 0; findings->len && i < marked->len; i++)
        map_set(arena, &by_place, place_key(arena, &marked->items[i]), &marked->items[i]);
    for (duovue_finding *found = findings->items; found < findings->items + findings->len; found++) {
        const duovue_finding *same =
            found->side == DUOVUE_DIALECT_VUE3 ? map_get(&by_place, place_key(arena, found)) : NULL;
        found->fixed = same && same->fixed;
        found->not_fixed = same ? same->not_fixed : "only the comparison with the old tree shows it";
    }
}

/* The rewrite starts from the new tree alone. What counts is how that compares with the old one, before and after. */
static void judge_rewrite(Run *run, const duovue_project *old, const duovue_project *new, const SubjectVec *subjects) {
    Subject *marked =
        memcpy(ARENA_ARRAY(&run->arena, Subject, subjects->len), subjects->items, subjects->len * sizeof(Subject));
    judge_all(run, old, NULL, subjects);
    if (run->migration->task == DUOVUE_REWRITE) judge_all(run, old, rewritten_project(run, new, subjects), subjects);
    for (uint32_t i = 0; i < subjects->len; i++) {
        copy_marks(&run->arena, &marked[i].findings, &subjects->items[i].findings);
        if (run->migration->task == DUOVUE_REWRITE) copy_marks(&run->arena, &marked[i].rest, &subjects->items[i].rest);
    }
}

/* ---- The run ---- */

static StrVec own_paths(Arena *arena, const Str *paths, size_t count) {
    StrVec copies = {0};
    for (size_t i = 0; i < count; i++) VEC_PUSH(arena, &copies, str_copy(arena, paths[i]));
    return copies;
}

/* Returns whether that changed any file. */
static bool recover(Run *run, const Tree *tree) {
    bool changed = false;
    for (uint32_t i = 0; i < tree->roots.len; i++) {
        Str folder = tree->roots.items[i];
        if (!transaction_is_unfinished(&run->arena, folder)) continue;
        Str fault = run->migration->finishes_writing ? transaction_finish(&run->arena, folder)
                                                     : STR_CAT(&run->arena, STR("a rewrite of "), folder,
                                                               STR(" was cut short; run --fix to finish it"));
        if (fault.ptr) VEC_PUSH(&run->arena, &run->faults, fault);
        changed |= !fault.ptr;
        run->is_half_written |= fault.ptr != NULL;
    }
    return changed;
}

static Tree list_new_tree(Run *run) {
    const duovue_migration *migration = run->migration;
    TreeRequest request = {own_paths(&run->arena, migration->paths, migration->path_count),
                           own_paths(&run->arena, migration->project_folders, migration->project_folder_count),
                           migration->given_files, migration->given_file_count};
    Tree tree = tree_list(run, &request);
    uint32_t listing_faults = run->faults.len;
    if (recover(run, &tree) && run->faults.len == listing_faults) {
        run->faults.len = 0;
        tree = tree_list(run, &request);
    }
    if (tree.roots.len) run->journal_folder = tree.roots.items[0];
    return tree;
}

static void migrate(void *data) {
    Run *run = data;
    const duovue_migration *migration = run->migration;
    run->scratch.guard = run->arena.guard;
    Tree tree = list_new_tree(run), old_tree = {0};
    if (run->is_half_written) return;
    duovue_project *project = tree_read(run, &tree), *old = NULL;
    if (migration->before.ptr) {
        old_tree = tree_list(run, &(TreeRequest){.paths = own_paths(&run->arena, &migration->before, 1)});
        old = tree_read(run, &old_tree);
        old->is_old_tree = true;
        project_make_ready(&run->arena, old);
    }
    SubjectVec subjects = pair_files(run, old ? &old_tree : NULL, &tree);
    if (!subjects.len) return;
    project_make_ready(&run->arena, project);

    if (migration->task == DUOVUE_JUDGE)
        judge_all(run, old, NULL, &subjects);
    else
        rewrite_project(run, &tree, project, &subjects);
    if (old && migration->task != DUOVUE_JUDGE) judge_rewrite(run, old, project, &subjects);
    publish_subjects(run, &subjects);
}

static duovue_report NO_MEMORY = {.status = DUOVUE_NO_MEMORY};

duovue_report *duovue_migrate(const duovue_migration *migration) {
    Run *run = calloc(1, sizeof *run);
    if (!run) return &NO_MEMORY;
    run->migration = migration;
    duovue_status status = arena_guard(&run->arena, migrate, run);
    for (size_t i = 0; i < MOST_THREADS; i++) {
        duovue_compiler_free(run->workers[i].compiler);
        arena_free(&run->workers[i].scratch);
    }
    arena_free(&run->scratch);
    run->migration = NULL;
    if (status != DUOVUE_OK) {
        duovue_report_free(&run->report);
        return &NO_MEMORY;
    }
    publish_faults(run);
    return &run->report;
}

static void write_files(void *data) {
    Run *run = data;
    Arena *arena = &run->arena;
    const duovue_report *report = &run->report;
    Replacement *files = ARENA_ARRAY(arena, Replacement, report->rewritten_count);
    Str fault = STR_NONE;
    for (size_t i = 0; i < report->rewritten_count; i++) {
        const duovue_rewritten_file *file = &report->rewritten[i];
        files[i] = (Replacement){file->path, file->real_path, file->old_text, file->text};
        if (!file->real_path.ptr)
            fault =
                STR_CAT(arena, STR("cannot rewrite "), file->path, STR(": it is no file; add --dry-run for a patch"));
    }
    if (!fault.ptr) fault = transaction_write(arena, run->journal_folder, files, report->rewritten_count);
    if (fault.ptr) VEC_PUSH(arena, &run->faults, fault);
}

bool duovue_report_write(duovue_report *report) {
    if (report == &NO_MEMORY) return false;
    Run *run = (Run *)report;
    uint32_t earlier_faults = run->faults.len;
    bool has_memory = arena_guard(&run->arena, write_files, run) == DUOVUE_OK;
    publish_faults(run);
    if (!has_memory) report->status = DUOVUE_NO_MEMORY;
    return has_memory && run->faults.len == earlier_faults;
}

void duovue_report_free(duovue_report *report) {
    if (!report || report == &NO_MEMORY) return;
    Run *run = (Run *)report;
    for (uint32_t i = 0; i < run->projects.len; i++) duovue_project_free(run->projects.items[i]);
    for (size_t i = 0; i < MOST_THREADS; i++) arena_free(&run->workers[i].arena);
    arena_free(&run->arena);
    free(run);
}
