#include "tools/migrate/run/generated.h"

#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/files/search.h"

/* Beside a package.json, these hold what a build writes, or serves without compiling it. */
static const Str USUAL_PATTERNS[] = {STR_INIT("/dist"),   STR_INIT("/coverage"), STR_INIT("/public"),
                                     STR_INIT("/static"), STR_INIT("/vendor"),   STR_INIT("*.min.*")};

void generated_note_package(Arena *arena, GeneratedPaths *generated, Str real_folder) {
    MapEntry *entry = map_entry(arena, &generated->packages, real_folder, NULL);
    if (entry->value) return;
    StrVec *patterns = entry->value = ARENA_NEW(arena, StrVec);
    Str text = STR_NONE;
    if (file_read(arena, path_join(arena, real_folder, STR(".gitignore")).ptr, true, &text)) text = STR("");
    text = file_without_bom(text);
    for (size_t start = 0, end; start < text.len; start = end + 1) {
        end = str_find_byte(text, '\n', start);
        if (end == STR_NOT_FOUND) end = text.len;
        Str line = str_trim_html(str_slice(text, start, end));
        if (line.len && line.ptr[0] != '#') VEC_PUSH(arena, patterns, line);
    }
    for (size_t i = 0; i < COUNT_OF(USUAL_PATTERNS); i++) VEC_PUSH(arena, patterns, USUAL_PATTERNS[i]);
}

static bool pattern_covers(Str pattern, Str path) {
    bool anywhere = !str_has_byte(str_slice(pattern, 0, pattern.len - 1), '/');
    pattern = str_from(pattern, STR_STARTS(pattern, "/"));
    return pattern.len && glob_covers(pattern, path, anywhere);
}

/* As in Git, the last pattern that matches decides. */
static bool is_ignored(const StrVec *patterns, Str path, Str named) {
    for (uint32_t i = patterns->len; i--;) {
        bool is_exception = STR_STARTS(patterns->items[i], "!");
        Str pattern = str_from(patterns->items[i], is_exception);
        if (pattern.len && pattern_covers(pattern, path) && !pattern_covers(pattern, named)) return !is_exception;
    }
    return false;
}

bool is_generated(const GeneratedPaths *generated, Str path, Str named_folder) {
    for (Str folder = path_folder(path); folder.len; folder = path_folder(str_slice(folder, 0, folder.len - 1))) {
        const StrVec *patterns = map_get(&generated->packages, folder);
        if (!patterns) continue;
        Str named = named_folder.len > folder.len ? str_from(named_folder, folder.len) : STR("");
        if (is_ignored(patterns, str_from(path, folder.len), named)) return true;
    }
    return false;
}

/* ---- By content ---- */

/* A minifier shortens the names that a script declares, which no one would do by hand on such long lines. */
static size_t count_calls_of_short_names(const Program *program) {
    size_t count = 0;
    for (uint32_t i = 0; i < program->calls.len; i++) {
        const JsNode *callee = program->calls.items[i]->first;
        count += js_name_of(callee) && callee->text.len <= 2;
    }
    return count;
}

static size_t count_rules(const CssSheet *sheet) {
    size_t count = 0;
    CSS_EACH_NODE(node, sheet) count += node->selectors != NULL;
    return count;
}

bool is_minified(const Document *document) {
    enum { SHORTEST_MEAN_LINE = 500, FEWEST_SIGNS = 16, BYTES_A_SIGN = 1000 };
    Str text = document->text;
    size_t most_lines = text.len / SHORTEST_MEAN_LINE, lines = 1;
    for (size_t at = 0; lines <= most_lines && (at = str_find_byte(text, '\n', at)) != STR_NOT_FOUND; at++) lines++;
    if (lines > most_lines) return false;
    size_t signs = 0;
    if (document->kind == DOCUMENT_SCRIPT) signs = count_calls_of_short_names(&document->program);
    if (path_has_extension(document->path, STR(".css")) && document->styles.len)
        signs = count_rules(&document->styles.items[0].sheet);
    return signs >= FEWEST_SIGNS && signs >= text.len / BYTES_A_SIGN;
}
