/* Finds the files of a project. */
#include <unistd.h>

#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/migrate/run/generated.h"
#include "tools/migrate/run/tree.h"

#define MANIFEST "package.json"

typedef struct {
    Run *run;
    Arena *arena;
    Tree tree;
    Str here;
    Map real_folders; /* a Str for each folder as it was written */
    Map listed;       /* the absolute paths */
    Map climbed;      /* the real folders whose packages have been looked for */
    GeneratedPaths generated;
} Listing;

static bool is_source_name(Str name) { return document_kind_of(name, &(DocumentKind){0}); }

static Str parent_of(Str folder) { return path_folder(str_slice(folder, 0, folder.len - 1)); }

static Str real_folder_of(Listing *listing, Str written) {
    MapEntry *entry = map_entry(listing->arena, &listing->real_folders, written, NULL);
    if (!entry->value) {
        Str *real = entry->value = ARENA_NEW(listing->arena, Str);
        *real = path_real_folder(listing->arena, written);
        if (!real->ptr) *real = listing->here;
    }
    return *(Str *)entry->value;
}

static Str searched_folder(Listing *listing, const Input *input) {
    return real_folder_of(listing, str_slice(input->path, 0, input->relative));
}

static Str absolute_path(Listing *listing, const Input *input) {
    return STR_CAT(listing->arena, searched_folder(listing, input), input_relative_path(input));
}

/* A file that is only read is shown by the shortest way from the working directory, however it was found. */
static void add_file(Listing *listing, TreeFile file) {
    if (!file.is_judged && str_starts_with(file.absolute, listing->here)) {
        file.input.path = str_copy(listing->arena, str_from(file.absolute, listing->here.len));
        file.input.relative = 0;
    }
    if (map_add(listing->arena, &listing->listed, file.absolute)) VEC_PUSH(listing->arena, &listing->tree.files, file);
}

static void add_inputs(Listing *listing, const InputVec *inputs, bool are_judged) {
    Str *absolute = ARENA_ARRAY(listing->arena, Str, inputs->len);
    for (uint32_t i = 0; i < inputs->len; i++) {
        absolute[i] = absolute_path(listing, &inputs->items[i]);
        if (STR_ENDS(absolute[i], "/" MANIFEST))
            generated_note_package(listing->arena, &listing->generated, path_folder(absolute[i]));
    }
    for (uint32_t i = 0; i < inputs->len; i++) {
        const Input *input = &inputs->items[i];
        if (input->named || input_kind(input->path) == INPUT_COMPONENT ||
            !is_generated(&listing->generated, absolute[i], searched_folder(listing, input)))
            add_file(listing, (TreeFile){*input, absolute[i], .is_judged = are_judged});
    }
}

/* ---- Packages ---- */

static bool names_vue(const JsNode *dependencies) {
    for (const JsNode *entry = js_is(dependencies, JS_OBJECT) ? dependencies->first : NULL; entry;
         entry = entry->next) {
        Str name = js_key_text(entry);
        if (str_find(name, STR("vue"), 0) != STR_NOT_FOUND || str_find(name, STR("nuxt"), 0) != STR_NOT_FOUND)
            return true;
    }
    return false;
}

/* A stray manifest in a home folder must not make all of that a project. */
static bool depends_on_vue(Listing *listing, Str manifest) {
    static const Str LISTS[] = {STR_INIT("dependencies"), STR_INIT("devDependencies"), STR_INIT("peerDependencies")};
    DocumentSource source = {manifest, .kind = DOCUMENT_JSON};
    if (file_read(listing->arena, manifest.ptr, true, &source.file.source)) return false;
    const JsNode *root = document_read(listing->arena, run_compiler(listing->run), &source)->program.plain.root;
    for (size_t i = 0; i < COUNT_OF(LISTS); i++)
        if (names_vue(script_entry_value(script_entry(root, LISTS[i])))) return true;
    return false;
}

static Input input_at(Listing *listing, Str absolute) {
    Str shown = path_from_folder(listing->arena, listing->here, absolute);
    return (Input){shown, (uint32_t)path_folder(shown).len, .regular = true};
}

/* Lists the manifests above a folder, and gives the folder of the nearest that depends on Vue. Since a migration is
 * not done until that one is, it is judged along with any folder below it. */
static Str climb(Listing *listing, Str start, bool judges_manifest, InputVec *judged, InputVec *read) {
    Arena *arena = listing->arena;
    Str repository = boundary_repository(arena, start), root = STR_NONE;
    for (Str folder = start; folder.len && folder.len >= repository.len; folder = parent_of(folder)) {
        Str manifest = path_join(arena, folder, STR(MANIFEST));
        if (access(manifest.ptr, R_OK)) continue;
        if (!listing->run->migration->follow_links && boundary_check_path(arena, manifest)) continue;
        bool is_root = !root.ptr && depends_on_vue(listing, manifest);
        if (is_root) root = folder;
        InputVec *list = is_root && judges_manifest ? judged : read;
        VEC_PUSH(arena, list, input_at(listing, manifest));
    }
    return root;
}

static void find_roots(Listing *listing, const StrVec *paths, StrVec *unsearched, InputVec *judged, InputVec *read) {
    Arena *arena = listing->arena;
    for (uint32_t i = 0; i < paths->len; i++) {
        bool is_folder = path_is_folder(paths->items[i]);
        Str folder = path_real_folder(arena, is_folder ? paths->items[i] : path_folder(paths->items[i]));
        if (!folder.ptr || !map_add(arena, &listing->climbed, STR_CAT(arena, folder, is_folder ? STR("") : STR("*"))))
            continue;
        VEC_PUSH(arena, &listing->tree.named_folders, folder);
        Str package = climb(listing, folder, is_folder, judged, read), root = package.ptr ? package : folder;
        if (str_in(root, listing->tree.roots.items, listing->tree.roots.len)) continue;
        VEC_PUSH(arena, &listing->tree.roots, root);
        generated_note_package(arena, &listing->generated, root);
        /* A file that is excluded is not judged, but may still be a parent that a rewrite must know of. */
        bool is_covered = is_folder && root.len == folder.len && !listing->run->migration->exclude_count;
        if (is_covered || (!is_folder && !package.ptr)) continue;
        Str shown = path_folder(input_at(listing, path_join(arena, root, STR(MANIFEST))).path);
        VEC_PUSH(arena, unsearched, str_copy(arena, shown.len ? shown : STR(".")));
    }
}

/* ---- The whole ---- */

static void add_given(Listing *listing, const duovue_given_file *given) {
    Str path = str_copy(listing->arena, given->path);
    Input input = {path, (uint32_t)path_folder(path).len, .named = true};
    add_file(listing, (TreeFile){input, absolute_path(listing, &input), true, .given = given});
}

static void give_project_paths(Tree *tree) {
    for (uint32_t i = 0; i < tree->files.len; i++)
        tree->folder =
            path_common_folder(tree->files.items[i].absolute, i ? tree->folder : tree->files.items[i].absolute);
    for (uint32_t i = 0; i < tree->files.len; i++)
        tree->files.items[i].path = str_from(tree->files.items[i].absolute, tree->folder.len);
}

Tree tree_list(Run *run, const TreeRequest *request) {
    const duovue_migration *migration = run->migration;
    Arena *arena = &run->arena;
    Listing listing = {run, arena, .here = path_real_folder(arena, STR(""))};
    StrVec unsearched = {0}, excludes = {(Str *)migration->excludes, .len = (uint32_t)migration->exclude_count};
    SearchRules rules = {excludes, migration->follow_links, .also_wants = is_source_name};
    InputVec named = search_files(arena, &request->paths, &rules, &run->faults), judged = {0}, read = {0};
    InputVec more = search_files(arena, &request->more_folders, &rules, &run->faults);
    if (named.len) find_roots(&listing, &request->paths, &unsearched, &judged, &read);
    rules.excludes = (StrVec){0};
    InputVec around = search_files(arena, &unsearched, &rules, &(StrVec){0});

    for (size_t i = 0; i < request->given_count; i++) add_given(&listing, &request->given[i]);
    add_inputs(&listing, &named, true);
    add_inputs(&listing, &judged, true);
    const InputVec *others[] = {&read, &more, &around};
    for (size_t i = 0; i < COUNT_OF(others); i++) add_inputs(&listing, others[i], false);
    give_project_paths(&listing.tree);
    return listing.tree;
}
