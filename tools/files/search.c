#include "tools/files/search.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "core/base/map.h"
#include "tools/files/boundary.h"
#include "tools/files/files.h"

typedef struct {
    Arena *arena;
    const SearchRules *rules;
    InputVec inputs;
    StrVec *faults;
    /* Of the path being searched. */
    uint32_t relative;
    bool matched;           /* something was found, if only to be excluded or refused */
    StrVec folders, linked; /* still to search */
    Map visited;            /* by device and inode */
    Str root, boundary;     /* the boundary is found at the first link */
    /* While a linked folder outside the boundary is searched: the link, and what is wrong with it. */
    Str outside;
    const char *outside_fault;
} Search;

/* ---- Excluding ---- */

static Str without_dots(Str path) {
    while (path.len > 1 && path.ptr[0] == '.' && path.ptr[1] == '/') path = str_from(path, 2);
    return path;
}

/* Moves the first name of `*path` into `name`. */
static void take_name(Str *path, char name[NAME_MAX + 1]) {
    size_t slash = str_find_byte(*path, '/', 0);
    size_t len = slash == STR_NOT_FOUND ? path->len : slash;
    size_t kept = len < NAME_MAX ? len : NAME_MAX;
    memcpy(name, path->ptr, kept);
    name[kept] = '\0';
    *path = str_from(*path, len + (slash != STR_NOT_FOUND));
}

bool glob_covers(Str glob, Str path, bool anywhere) {
    if (!glob.len) return true;
    char pattern[NAME_MAX + 1], name[NAME_MAX + 1];
    take_name(&glob, pattern);
    if (!strcmp(pattern, "**")) return glob_covers(glob, path, true);
    bool is_plain = !strpbrk(pattern, "*?[\\");
    do {
        if (!path.len) return false;
        take_name(&path, name);
        if ((is_plain ? !strcmp(pattern, name) : !fnmatch(pattern, name, 0)) && glob_covers(glob, path, false))
            return true;
    } while (anywhere);
    return false;
}

/* A glob of one name matches at any depth. One with a slash starts at the working directory, or at the
 * folder that was named. */
static bool is_excluded(Search *search, Str path, bool named) {
    Str below = str_from(path, search->relative);
    for (uint32_t i = 0; i < search->rules->excludes.len; i++) {
        Str glob = search->rules->excludes.items[i];
        bool one_name = !str_has_byte(str_slice(glob, 0, glob.len - 1), '/');
        glob = without_dots(glob);
        if (glob_covers(glob, below, one_name) || glob_covers(glob, without_dots(path), one_name && named))
            return search->matched = true;
    }
    return false;
}

/* ---- Searching ---- */

static void refuse(Search *search, Str path, const char *reason) {
    VEC_PUSH(search->arena, search->faults,
             STR_CAT(search->arena, path.len ? path : STR("."), STR(": "), str_of(reason)));
    search->matched = true;
}

static bool is_also_wanted(const Search *search, Str name) {
    return search->rules->also_wants && search->rules->also_wants(name);
}

static const char *check_link(Search *search, Str link) {
    if (search->rules->follow_links) return NULL;
    if (!search->boundary.ptr) search->boundary = boundary_of(search->arena, search->root);
    return boundary_check_link(search->arena, search->boundary, link);
}

/* Nothing outside the boundary is listed. That is an error only when a component is left out, since a project
 * may also link to such things as a folder of uploads. */
static void add_found(Search *search, Str path, bool is_component, bool is_link) {
    const char *fault = search->outside_fault ? search->outside_fault : is_link ? check_link(search, path) : NULL;
    if (!fault) {
        VEC_PUSH(search->arena, &search->inputs, (Input){.path = path, .relative = search->relative, .regular = true});
        search->matched = true;
    } else if (is_component && !search->outside_fault) {
        refuse(search, path, fault);
    } else if (is_component && search->outside.ptr) {
        refuse(search, search->outside, fault);
        search->outside = STR_NONE;
    }
}

/* Some file systems do not give types with names. */
static int type_of_entry(Str path, const struct dirent *entry) {
    struct stat status;
    return entry->d_type == DT_UNKNOWN && !lstat(path.ptr, &status) ? IFTODT(status.st_mode) : entry->d_type;
}

static void visit_entry(Search *search, Str folder, const struct dirent *entry) {
    Str name = str_of(entry->d_name);
    /* macOS keeps a file's metadata in `._NAME`, and Emacs its lock in `.#NAME`. */
    if (STR_STARTS(name, "._") || STR_STARTS(name, ".#")) return;
    bool is_component = path_has_extension(name, STR(".vue"));
    bool wanted = is_component || is_also_wanted(search, name);
    bool may_enter = name.ptr[0] != '.' && !STR_IS(name, "node_modules");
    int type = entry->d_type;
    if (!wanted && (type == DT_REG || !may_enter)) return;

    Str path = path_join(search->arena, folder, name);
    if (is_excluded(search, path, false)) return;
    type = type_of_entry(path, entry);
    bool is_link = type == DT_LNK;
    if (is_link && search->outside_fault) return;
    if (is_link || type == DT_UNKNOWN) {
        struct stat status;
        if (stat(path.ptr, &status)) {
            if (is_component) refuse(search, path, strerror(errno));
            return;
        }
        type = IFTODT(status.st_mode);
    }
    if (type == DT_DIR) {
        StrVec *pending = is_link ? &search->linked : &search->folders;
        if (may_enter) VEC_PUSH(search->arena, pending, path);
    } else if (type == DT_REG && wanted) {
        add_found(search, path, is_component, is_link);
    } else if (is_component) {
        refuse(search, path, "not a regular file");
    }
}

static bool is_first_visit(Search *search, DIR *folder) {
    struct stat status;
    if (fstat(dirfd(folder), &status)) return true;
    uint64_t identity[] = {status.st_dev, status.st_ino};
    return map_add(search->arena, &search->visited, str_copy(search->arena, (Str){(char *)identity, sizeof identity}));
}

static void visit_folder(Search *search, Str path) {
    DIR *folder = opendir(path.len ? path.ptr : ".");
    if (!folder) {
        if (!search->outside_fault) refuse(search, path, strerror(errno));
        return;
    }
    if (is_first_visit(search, folder)) {
        for (const struct dirent *entry; errno = 0, entry = readdir(folder);) visit_entry(search, path, entry);
        if (errno) refuse(search, path, strerror(errno));
    }
    closedir(folder);
}

static int compare_paths(const void *a, const void *b) { return str_compare(*(const Str *)b, *(const Str *)a); }

/* Each folder is searched once, which ends loops. Links wait until the real folders are done, and go in
 * order, so a file's name does not depend on how the disk lists them. */
static void search_folder(Search *search, Str path) {
    if (STR_IS(path, ".")) path = STR("");
    search->relative = path_join(search->arena, path, STR("")).len;
    search->matched = false;
    search->visited = (Map){0};
    search->root = path;
    search->boundary = STR_NONE;
    search->outside_fault = NULL;
    visit_folder(search, path);
    for (StrVec round = {0}; search->folders.len || search->linked.len || round.len;) {
        if (search->folders.len) {
            visit_folder(search, search->folders.items[--search->folders.len]);
        } else if (round.len) {
            search->outside = round.items[--round.len];
            search->outside_fault = check_link(search, search->outside);
            visit_folder(search, search->outside);
        } else {
            round = search->linked;
            search->linked = (StrVec){0};
            qsort(round.items, round.len, sizeof *round.items, compare_paths);
        }
    }
    if (!search->matched) refuse(search, path, "no .vue files in this folder");
}

static bool is_descriptor(Str path) {
    return STR_IS(path, "/dev/stdin") || str_equal(path_folder(path), STR("/dev/fd/"));
}

static void add_named(Search *search, Str path) {
    bool is_stdin = STR_IS(path, "-");
    struct stat status = {0};
    if (is_stdin) {
        path = search->rules->stdin_name.ptr ? search->rules->stdin_name : STR("<stdin>");
    } else if (stat(path.ptr, &status)) {
        refuse(search, path.len ? path : STR("\"\""), strerror(errno));
        return;
    }
    search->relative = path_folder(path).len;
    if (!S_ISDIR(status.st_mode) && is_excluded(search, path, true)) return;
    const char *fault = is_stdin || search->rules->follow_links ? NULL : boundary_check_path(search->arena, path);
    if (fault) {
        refuse(search, path, fault);
        return;
    }
    if (S_ISDIR(status.st_mode)) {
        search_folder(search, path);
        return;
    }
    bool regular = S_ISREG(status.st_mode);
    /* What a pipe holds is told by its text, and a descriptor's path says nothing of its file. */
    if (regular && !is_descriptor(path) && input_kind(path) == INPUT_UNKNOWN &&
        !is_also_wanted(search, str_from(path, search->relative)))
        refuse(search, path,
               search->rules->also_wants ? "neither a .vue file, an .html template, a script nor a style sheet"
                                         : "neither a .vue file nor an .html template");
    else
        VEC_PUSH(search->arena, &search->inputs, (Input){path, search->relative, true, regular, is_stdin});
}

InputKind input_kind(Str path) {
    if (path_has_extension(path, STR(".vue"))) return INPUT_COMPONENT;
    return path_has_extension(path, STR(".html")) || path_has_extension(path, STR(".htm")) ? INPUT_BARE : INPUT_UNKNOWN;
}

static bool is_directive(Str name) { return STR_STARTS(name, "v-") || STR_STARTS(name, "#") || STR_STARTS(name, ":"); }

bool input_looks_like_component(duovue_compiler *compiler, Str text) {
    const duovue_blocks *split = duovue_split(compiler, text, DUOVUE_DIALECT_VUE3);
    for (size_t i = 0; i < split->block_count; i++) {
        const duovue_block *block = &split->blocks[i];
        bool is_block =
            STR_IS(block->type, "template") || STR_IS(block->type, "script") || STR_IS(block->type, "style");
        for (size_t a = 0; is_block && a < block->attribute_count; a++)
            is_block = !is_directive(block->attributes[a].name);
        if (is_block) return true;
    }
    return false;
}

/* ---- Ordering ---- */

static int compare_inputs(const void *first, const void *second) {
    const Input *a = first, *b = second;
    int order = strcmp(without_dots(a->path).ptr, without_dots(b->path).ptr);
    return order ? order : (int)input_relative_path(b).len - (int)input_relative_path(a).len;
}

/* A file that several paths lead to keeps its place under the outermost. */
static void sort_without_repeats(InputVec *inputs) {
    if (!inputs->len) return;
    qsort(inputs->items, inputs->len, sizeof *inputs->items, compare_inputs);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < inputs->len; i++)
        if (!str_equal(without_dots(inputs->items[i].path), without_dots(inputs->items[kept - 1].path)))
            inputs->items[kept++] = inputs->items[i];
    inputs->len = kept;
}

InputVec search_files(Arena *arena, const StrVec *paths, const SearchRules *rules, StrVec *faults) {
    Search search = {.arena = arena, .rules = rules, .faults = faults};
    uint32_t earlier_faults = faults->len;
    for (uint32_t i = 0; i < paths->len; i++) add_named(&search, paths->items[i]);
    sort_without_repeats(&search.inputs);
    if (paths->len && !search.inputs.len && faults->len == earlier_faults)
        VEC_PUSH(arena, faults, STR("no files are left after --exclude"));
    return search.inputs;
}
