/* Turns the admitted parts of one file into its draft. */
#include <stdlib.h>

#include "core/base/buf.h"
#include "tools/migrate/edit/planned.h"

Str new_entry_key(Arena *arena, const NewEntry *entry) {
    Setting plain = setting_in_new_script(&DEFAULT_MANNER);
    return setting_format(arena, &plain, entry->format, entry->arguments);
}

ListEdit *writing_list(Writing *writing, const JsNode *node) {
    ListEdit *list = map_get(&writing->lists, address_key(&node));
    if (list) return list;
    list = ARENA_NEW(writing->arena, ListEdit);
    list->list = node;
    map_set(writing->arena, &writing->lists, address_key(&list->list), list);
    return list;
}

static void gather_entries(Writing *writing) {
    Arena *arena = writing->arena;
    Map seen = {0};
    for (uint32_t i = 0; i < writing->requests.len; i++) {
        const Request *request = writing->requests.items[i];
        bool adds = request->kind == REQUEST_ADD_ENTRY;
        if (!adds && request->kind != REQUEST_REMOVE_ENTRY) continue;
        Str code = adds ? new_entry_key(arena, &request->entry) : STR("");
        if (!map_add(arena, &seen, STR_CAT(arena, address_key(&request->node), code))) continue;
        ListEdit *list = writing_list(writing, adds ? request->node : request->node->parent);
        if (adds)
            VEC_PUSH(arena, &list->added, request->entry);
        else
            VEC_PUSH(arena, &list->removed, request->node);
    }
}

static void write_new_script(Writing *writing, Str imports, Str options) {
    const Document *document = writing->file->document;
    uint32_t at = (uint32_t)document->text.len;
    for (uint32_t i = 0; i < document->block_count; i++) {
        size_t end = str_find_byte(document->text, '>', document->blocks[i].content.end);
        if (STR_IS(document->blocks[i].type, "template") && end != STR_NOT_FOUND) at = (uint32_t)end + 1;
    }
    Setting setting = setting_in_new_script(&writing->file->manner);
    const char *format =
        imports.len ? "\n\n<script>\n%0\nexport default %1;\n</script>" : "\n\n<script>\nexport default %1;\n</script>";
    writing_insert(
        writing, at,
        setting_format(writing->arena, &setting, format, (Str[]){imports, options.ptr ? options : STR("{}")}));
}

static void write_requests(Writing *writing) {
    const PlannedFile *file = writing->file;
    gather_entries(writing);
    Str imports = write_imports(writing);
    writing->import_edit_count = writing->edits.len;
    Str options = write_options(writing);
    if (is_helper_module(file->document))
        write_helpers(writing, imports);
    else if (imports.ptr || options.ptr)
        write_new_script(writing, imports, options);
    for (uint32_t i = 0; i < writing->lists.len; i++) {
        const ListEdit *list = writing->lists.items[i].value;
        if (list->list->kind == JS_IMPORT)
            write_import_list(writing->arena, file->document, list, &writing->edits);
        else
            list_edit_write(writing->arena, list, &file->manner, file->document, &writing->edits);
    }
}

static int compare_numbers(uint32_t a, uint32_t b) { return (a > b) - (a < b); }

/* Of wrappers that meet, the larger is outside, and of equal ones the earlier. */
static int by_rank(const void *first, const void *second) {
    const RankedEdit *a = first, *b = second;
    if (a->role != b->role) return compare_numbers(a->role, b->role);
    int order = compare_numbers(b->wrapped.end - b->wrapped.start, a->wrapped.end - a->wrapped.start);
    if (!order) order = compare_numbers(a->order, b->order);
    return a->role == EDIT_CLOSES ? -order : order;
}

static void add_ranked(Arena *arena, RankedEditVec *all, RankedEdit edit) {
    edit.order = all->len;
    VEC_PUSH(arena, all, edit);
}

Draft write_file(Arena *arena, const PlannedFile *file, const PartVec *parts) {
    Writing writing = {arena, .file = file};
    RankedEditVec ranked = {0};
    for (uint32_t i = 0; i < parts->len; i++) {
        const Part *part = parts->items[i];
        for (uint32_t j = 0; j < part->edits.len; j++) add_ranked(arena, &ranked, part->edits.items[j]);
        for (uint32_t j = 0; j < part->requests.len; j++) VEC_PUSH(arena, &writing.requests, part->requests.items[j]);
    }
    write_requests(&writing);
    /* An import goes before a statement that is inserted at its offset, and a comma after the end of an entry. */
    EditVec edits = {0};
    for (uint32_t i = 0; i < writing.edits.len; i++) {
        if (i < writing.import_edit_count)
            VEC_PUSH(arena, &edits, writing.edits.items[i]);
        else
            add_ranked(arena, &ranked, (RankedEdit){writing.edits.items[i], .role = EDIT_PLAIN});
    }
    if (ranked.len) qsort(ranked.items, ranked.len, sizeof *ranked.items, by_rank);
    for (uint32_t i = 0; i < ranked.len; i++) VEC_PUSH(arena, &edits, ranked.items[i].edit);
    return draft_apply(arena, file->document->text, &edits);
}
