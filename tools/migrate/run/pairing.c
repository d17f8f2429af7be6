/* Finds each file's version in the old tree. */
#include "tools/files/paths.h"
#include "tools/migrate/compare/diff.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/run/moves.h"

static bool is_subject(const TreeFile *file) { return file->document && file->document->is_judged; }

static void refuse(Run *run, const char *first, Str old, const char *second, Str new, const char *rest) {
    VEC_PUSH(&run->arena, &run->faults, STR_CAT(&run->arena, str_of(first), old, str_of(second), new, str_of(rest)));
}

/* A package's manifest is judged along with a folder below it, so it has no path under that folder. */
static Str pairing_key(const Tree *tree, const TreeFile *file) {
    Str named = tree->named_folders.len ? tree->named_folders.items[0] : STR_NONE;
    if (file->input.named) return STR("");
    return str_starts_with(file->absolute, named) ? str_from(file->absolute, named.len) : STR("..");
}

static void set_generation(Document *document, Generation generation) {
    document->generation = generation;
    if (document->template) document->template->generation = generation;
}

/* Users often raise the dependency before they migrate. So what they have not touched is still written for Vue 2. */
static void note_versions(const Subject *subject) {
    Document *document = subject->file->document, *before = subject->old_file ? subject->old_file->document : NULL;
    if (!before) {
        set_generation(document, GENERATION_VUE3);
        return;
    }
    document->old_path = before->path;
    if (str_equal(before->text, document->text) && !is_in_vue3_project(before))
        set_generation(document, GENERATION_VUE2);
}

static bool pair_with_old(Run *run, const Tree *old, const Tree *new, SubjectVec *subjects) {
    Arena *arena = &run->arena;
    Map olds = {0}, taken = {0};
    for (const TreeFile *file = old->files.items; file < old->files.items + old->files.len; file++)
        if (is_subject(file)) map_set(arena, &olds, pairing_key(old, file), (void *)file);
    bool shares_path = false, is_all_paired = true;
    for (Subject *subject = subjects->items; subject < subjects->items + subjects->len; subject++) {
        subject->old_file = map_get(&olds, pairing_key(new, subject->file));
        shares_path |= subject->old_file && subject->document->kind != DOCUMENT_JSON;
    }
    pair_moved_files(arena, old, subjects);
    for (const Subject *subject = subjects->items; subject < subjects->items + subjects->len; subject++) {
        note_versions(subject);
        memo_entry(arena, &taken, subject->old_file);
        is_all_paired &= subject->old_file != NULL;
    }
    for (uint32_t i = 0; i < olds.len; i++)
        if (!memo_find(&taken, olds.items[i].value))
            VEC_PUSH(arena, subjects, (Subject){.old_file = olds.items[i].value});
    return shares_path || is_all_paired;
}

SubjectVec pair_files(Run *run, const Tree *old, const Tree *new) {
    SubjectVec subjects = {0};
    for (const TreeFile *file = new->files.items; file < new->files.items + new->files.len; file++)
        if (is_subject(file)) VEC_PUSH(&run->arena, &subjects, (Subject){file, .document = file->document});
    if (!old) return subjects;
    if (!old->files.len || !subjects.len) return (SubjectVec){0};

    const duovue_migration *migration = run->migration;
    Str old_path = str_copy(&run->arena, migration->before);
    Str new_path = str_copy(&run->arena, migration->path_count ? migration->paths[0] : migration->given_files[0].path);
    bool are_folders = path_is_folder(old_path);
    if (are_folders != path_is_folder(new_path))
        refuse(run, "--before compares two folders or two files, but only '", are_folders ? old_path : new_path, "'",
               STR(""), " is a folder");
    else if (pair_with_old(run, old, new, &subjects))
        return subjects;
    else
        refuse(run, "no file under '", old_path, "' has the same relative path under '", new_path,
               "'; name the folders that match");
    return (SubjectVec){0};
}
