/* Adds imports, and removes those from Vue that are no longer used. */
#include "core/base/buf.h"
#include "tools/migrate/edit/planned.h"

static const JsNode *script_of(const Document *document) {
    return document->program.plain.root ? document->program.plain.root : document->program.setup.root;
}

static bool imports_values_from(const ProgramImport *import, Str specifier) {
    return import->node->kind == JS_IMPORT && !(import->node->flags & JS_TYPE_ONLY) &&
           str_equal(import->specifier, specifier);
}

static const JsNode *local_of(const JsNode *specifier) {
    const JsNode *local = js_child(specifier, JS_ROLE_RIGHT);
    return local ? local : specifier->first;
}

/* ---- Choosing a name ---- */

static const JsNode *imported_already(const Document *document, Str specifier, Str name) {
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        if (!imports_values_from(import, specifier)) continue;
        JS_EACH(item, import->node, JS_ROLE_ITEM) {
            bool matches = item->op == JS_OP_DEFAULT ? STR_IS(name, "default")
                                                     : item->op != JS_OP_NAMESPACE && js_is_named(item->first, name);
            if (matches && !(item->flags & JS_TYPE_ONLY)) return local_of(item);
        }
    }
    return NULL;
}

static const JsNodeVec *declarations_of(Arena *arena, PlannedFile *file, Str name) {
    const JsNode *roots[] = {file->document->program.plain.root, file->document->program.setup.root};
    for (size_t i = 0; !file->has_declarations && i < COUNT_OF(roots); i++) {
        for (const JsNode *node = roots[i]; node; node = js_next(node, roots[i])) {
            const JsName *bound = node->kind == JS_IDENTIFIER ? js_name_of(node) : NULL;
            if (!bound || bound->declaration != node) continue;
            MapEntry *entry = map_entry(arena, &file->declarations, node->text, NULL);
            if (!entry->value) entry->value = ARENA_NEW(arena, JsNodeVec);
            VEC_PUSH(arena, (JsNodeVec *)entry->value, node);
        }
    }
    file->has_declarations = true;
    return map_get(&file->declarations, name);
}

/* The search goes round from the edit that `*at` counts to, since erasures mostly come in the order of the text. */
static bool is_erased(const Part *part, const JsNode *node, uint32_t *at) {
    for (uint32_t tried = 0; tried < part->edits.len; tried++, ++*at) {
        const Edit *edit = &part->edits.items[*at % part->edits.len].edit;
        if (!edit->keeps_text && edit->span.start <= node->span.start && node->span.start < edit->span.end) return true;
    }
    return false;
}

/* `own` is the import's own declaration, if it is there already. */
static bool is_taken(Change *change, const Document *document, const Request *wanted, const JsNode *own) {
    Arena *arena = change_arena(change);
    Part *part = change_part(change, document);
    const Request *earlier = map_get(&part->file->import_locals, wanted->local);
    if (earlier && !(str_equal(earlier->specifier, wanted->specifier) && str_equal(earlier->name, wanted->name)))
        return true;
    const JsNodeVec *declarations = declarations_of(arena, part->file, wanted->local);
    if (!declarations) return false;
    size_t *cleared = &map_entry(arena, &part->cleared, STR_CAT(arena, address_key(&own), wanted->local), NULL)->number;
    for (uint32_t at = 0; *cleared < declarations->len; ++*cleared)
        if (declarations->items[*cleared] != own && !is_erased(part, declarations->items[*cleared], &at)) return true;
    return false;
}

Str change_import(Change *change, const Document *document, Str specifier, Str name, Str local) {
    Arena *arena = change_arena(change);
    document = document->host;
    Request request = {REQUEST_IMPORT, .name = name, .specifier = specifier};
    const JsNode *present = imported_already(document, specifier, name);
    request.local = present ? present->text : local;
    if (present && !is_taken(change, document, &request, present)) return present->text;
    Str alias = STR_CAT(arena, STR("vue"), str_capitalize(arena, local));
    for (request.local = local; is_taken(change, document, &request, NULL); alias = STR_CAT(arena, alias, STR("_")))
        request.local = alias;
    change_request(change, document, &request);
    Part *part = change_part(change, document);
    map_set(arena, &part->file->import_locals, request.local, (void *)VEC_LAST(&part->requests));
    return request.local;
}

/* ---- Writing ---- */

typedef struct {
    Str default_local;
    Map named; /* the Requests, by local name */
} Wanted;

static bool is_common_js(const Document *document) {
    const JsNode *script = script_of(document);
    const Program *program = &document->program;
    if (!script || !(program_globals(program, STR("module")).len || program_globals(program, STR("exports")).len))
        return false;
    JS_EACH_CHILD(statement, script)
    if (statement->kind == JS_IMPORT || statement->kind == JS_EXPORT || statement->kind == JS_EXPORT_DEFAULT)
        return false;
    return true;
}

static Str specifier_code(Arena *arena, const Request *request, Str renames) {
    return str_equal(request->name, request->local) ? request->name
                                                    : STR_CAT(arena, request->name, renames, request->local);
}

static Str names_code(Arena *arena, const Wanted *wanted, Str renames) {
    Buf names = buf_new(arena, 32);
    for (uint32_t i = 0; i < wanted->named.len; i++) {
        buf_put(&names, i ? STR(", ") : STR("{ "));
        buf_put(&names, specifier_code(arena, wanted->named.items[i].value, renames));
    }
    BUF_PUT(&names, " }");
    return buf_finish(&names);
}

/* Returns whether an import of the file took the names. */
static bool is_removed(const Writing *writing, const JsNode *specifier) {
    for (uint32_t i = 0; i < writing->requests.len; i++)
        if (writing->requests.items[i]->kind == REQUEST_REMOVE_ENTRY && writing->requests.items[i]->node == specifier)
            return true;
    return false;
}

static bool join_import(Writing *writing, Str specifier, const Wanted *wanted) {
    Arena *arena = writing->arena;
    const Document *document = writing->file->document;
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        if (!imports_values_from(&document->program.imports.items[i], specifier)) continue;
        const JsNode *import = document->program.imports.items[i].node, *first = js_child(import, JS_ROLE_ITEM);
        if (import_brace(document->text, import)) {
            ListEdit *list = writing_list(writing, import);
            for (uint32_t j = 0; j < wanted->named.len; j++) {
                Str *code = ARENA_NEW(arena, Str);
                *code = specifier_code(arena, wanted->named.items[j].value, STR(" as "));
                VEC_PUSH(arena, &list->added, (NewEntry){"%0", code, NULL});
            }
            return true;
        }
        if (!first || first->op != JS_OP_DEFAULT || js_find_role(first->next, JS_ROLE_ITEM) ||
            is_removed(writing, first))
            continue;
        writing_insert(writing, first->span.end, STR_CAT(arena, STR(", "), names_code(arena, wanted, STR(" as "))));
        return true;
    }
    return false;
}

static Str statements(Writing *writing, const Setting *setting, Str specifier, const Wanted *wanted) {
    Arena *arena = writing->arena;
    bool requires = is_common_js(writing->file->document);
    const char *format = requires ? "const %0 = require('%1');\n" : "import %0 from '%1';\n";
    Str code = STR("");
    if (wanted->default_local.ptr)
        code = setting_format(arena, setting, format, (Str[]){wanted->default_local, specifier});
    if (!wanted->named.len || join_import(writing, specifier, wanted)) return code;
    Str names = names_code(arena, wanted, requires ? STR(": ") : STR(" as "));
    return STR_CAT(arena, code, setting_format(arena, setting, format, (Str[]){names, specifier}));
}

uint32_t start_with_comments(const Document *document, const JsNode *statement) {
    const Program *program = &document->program;
    uint32_t start = statement->span.start;
    JS_EACH(decorator, statement->first, JS_ROLE_DECORATOR)
    if (decorator->span.start <= start) start = decorator->span.start - 1;
    for (uint32_t i = program->comments.len; statement->kind != JS_IMPORT && i--;) {
        Span comment = program->comments.items[i];
        if (comment.end > start) continue;
        Str gap = str_slice(document->text, comment.end, start);
        size_t feed = str_find_byte(gap, '\n', 0);
        if (str_trim_html(gap).len || (feed != STR_NOT_FOUND && str_find_last_byte(gap, '\n') != feed)) break;
        start = comment.start;
    }
    return start;
}

/* Packages go before the other imports, and files of the project after them. */
static void place_statements(Writing *writing, const JsNode *script, Str specifier, const Wanted *wanted) {
    Arena *arena = writing->arena;
    const Document *document = writing->file->document;
    const JsNode *first = script->first, *last_import = NULL;
    while (js_is(first, JS_DIRECTIVE) && first->next) first = first->next;
    for (const JsNode *each = first; js_is(each, JS_IMPORT); each = each->next) last_import = each;
    uint32_t at = first ? start_with_comments(document, first) : document->program.plain.span.end;
    Setting setting = setting_at(&writing->file->manner, document, at);
    Str code = statements(writing, &setting, specifier, wanted), line_end = setting.manner.line_end;
    if (!code.len) return;
    Str bare = str_slice(code, 0, code.len - setting.indentation.len - line_end.len);
    if (last_import && STR_STARTS(specifier, ".")) {
        uint32_t end = last_import->span.end;
        if (!last_import->next || starts_line(document->text, start_with_comments(document, last_import->next)))
            while (!is_line_end_at(document->text, end) && end < script->span.end) end++;
        writing_insert(writing, end, setting_format(arena, &setting, "\n%0", &bare));
    } else {
        bool is_last = str_equal(specifier, writing->last_specifier);
        writing_insert(writing, at, last_import || !is_last ? code : setting_format(arena, &setting, "%0\n\n", &bare));
    }
}

static Map gather_imports(const Writing *writing) {
    Arena *arena = writing->arena;
    Map all = {0};
    for (int of_project = 0; of_project < 2; of_project++) {
        for (uint32_t i = 0; i < writing->requests.len; i++) {
            const Request *request = writing->requests.items[i];
            if (request->kind != REQUEST_IMPORT || STR_STARTS(request->specifier, ".") != of_project) continue;
            MapEntry *entry = map_entry(arena, &all, request->specifier, NULL);
            if (!entry->value) entry->value = ARENA_NEW(arena, Wanted);
            Wanted *wanted = entry->value;
            if (STR_IS(request->name, "default") && !wanted->default_local.ptr) wanted->default_local = request->local;
            if (!str_equal(wanted->default_local, request->local))
                map_set(arena, &wanted->named, request->local, (void *)request);
        }
    }
    return all;
}

Str write_imports(Writing *writing) {
    Map all = gather_imports(writing);
    const JsNode *script = script_of(writing->file->document);
    Setting setting = setting_in_new_script(&writing->file->manner);
    Str for_new_script = STR_NONE;
    if (all.len) writing->last_specifier = VEC_LAST(&all).key;
    for (uint32_t i = 0; i < all.len; i++) {
        if (script)
            place_statements(writing, script, all.items[i].key, all.items[i].value);
        else
            for_new_script = STR_CAT(writing->arena, for_new_script,
                                     statements(writing, &setting, all.items[i].key, all.items[i].value));
    }
    return for_new_script;
}

/* ---- Tidying ---- */

static bool is_used(const Document *document, const JsNode *local) {
    const JsName *name = js_name_of(local);
    JsNodeVec accesses =
        document->program.setup.root ? program_accesses(&document->program, local->text) : (JsNodeVec){0};
    for (uint32_t i = 0; i < accesses.len; i++)
        if (accesses.items[i]->kind == JS_IDENTIFIER) return true;
    return !name || name->references.len;
}

static bool is_left_unused(const Document *old, const Document *new, Str package, const JsNode *specifier) {
    if (specifier->op == JS_OP_NAMESPACE || is_used(new, local_of(specifier))) return false;
    Str name = specifier->op == JS_OP_DEFAULT ? STR("default") : specifier->first->text;
    const JsNode *earlier = imported_already(old, package, name);
    return earlier && is_used(old, earlier);
}

void write_import_list(Arena *arena, const Document *document, const ListEdit *list, EditVec *edits) {
    Str text = document->text;
    ListEdit named = *list;
    named.removed = (JsNodeVec){0};
    const JsNode *first = js_child(list->list, JS_ROLE_ITEM);
    bool loses_first = false;
    size_t kept = list->added.len;
    JS_EACH(item, list->list, JS_ROLE_ITEM) kept++;
    for (uint32_t i = 0; i < list->removed.len; i++, kept--) {
        if (list->removed.items[i]->op == JS_OP_DEFAULT || list->removed.items[i]->op == JS_OP_NAMESPACE)
            loses_first = true;
        else
            VEC_PUSH(arena, &named.removed, list->removed.items[i]);
    }
    Span erased = {0};
    if (!kept) {
        erased = span_of_own_lines(text, list->list->span);
    } else if (loses_first) {
        erased = (Span){first->span.start, skip_trivia(text, skip_trivia(text, first->span.end) + 1)};
    } else if (kept == 1 && first && first->op == JS_OP_DEFAULT) {
        size_t close = str_find_last_byte(str_slice(text, 0, js_child(list->list, JS_ROLE_SOURCE)->span.start), '}');
        erased = span_of(first->span.end, close + 1);
        kept = 0;
    }
    if (erased.end) VEC_PUSH(arena, edits, (Edit){erased, .source = erased.start});
    Manner manner = manner_of(document);
    manner_complete(&manner, &DEFAULT_MANNER);
    if (kept && (named.removed.len || named.added.len)) list_edit_write(arena, &named, &manner, document, edits);
}

EditVec imports_left_unused(Arena *arena, const Document *old, const Document *new) {
    /* Importing any of these does nothing by itself. */
    static const Str PACKAGES[] = {STR_INIT("vue"), STR_INIT("vue-router"), STR_INIT("vuex"), STR_INIT("vue-i18n"),
                                   STR_INIT("@vue/composition-api")};
    EditVec edits = {0};
    for (uint32_t i = 0; i < new->program.imports.len; i++) {
        const ProgramImport *import = &new->program.imports.items[i];
        if (!STR_IN(import->specifier, PACKAGES) || !imports_values_from(import, import->specifier)) continue;
        ListEdit list = {.list = import->node};
        JS_EACH(item, import->node, JS_ROLE_ITEM)
        if (is_left_unused(old, new, import->specifier, item)) VEC_PUSH(arena, &list.removed, item);
        if (list.removed.len) write_import_list(arena, new, &list, &edits);
    }
    return edits;
}
