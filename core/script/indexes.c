/* Finishes a program: one walk over each tree binds its names, and gathers what the indexes hold. */
#include <stdlib.h>

#include "core/js/scope.h"
#include "core/script/reading.h"

typedef struct {
    Reading reading;
    JsBinder binder;
    JsNodeVec accesses, globals, calls, texts;
    JsNodeVec modular; /* what may import or export */
} Indexing;

static void note_call(Indexing *indexing, const JsNode *call) {
    Arena *scratch = indexing->reading.scratch;
    VEC_PUSH(scratch, &indexing->calls, call);
    if (call->first->kind == JS_IMPORT_CALLEE || JS_IS_NAMED(call->first, "require"))
        VEC_PUSH(scratch, &indexing->modular, call);
    else if (js_is(js_unwrap(call->last), JS_OBJECT) || js_is(call->last, JS_IDENTIFIER))
        VEC_PUSH(scratch, &indexing->reading.candidates, call);
}

static void note_chain(const JsNode *link) {
    const JsNode *above = js_is(link->parent, JS_CALL) ? link->parent->parent : link->parent;
    ((JsNode *)link)->note = above && script_is_link(above) ? above->note : link;
}

static void note(void *user, const JsNode *node) {
    Indexing *indexing = user;
    Reading *reading = &indexing->reading;
    if (script_is_link(node)) note_chain(node);
    switch (node->kind) {
    case JS_MEMBER: VEC_PUSH(reading->scratch, &indexing->accesses, node); break;
    case JS_OBJECT_PATTERN:
        JS_EACH_CHILD(item, node) if (item->kind == JS_PROPERTY) VEC_PUSH(reading->scratch, &indexing->accesses, item);
        break;
    case JS_CALL:
    case JS_NEW: note_call(indexing, node); break;
    case JS_STRING:
    case JS_TEMPLATE_TEXT:
    case JS_JSX_NAME: VEC_PUSH(reading->scratch, &indexing->texts, node); break;
    case JS_OBJECT:
    case JS_CLASS: VEC_PUSH(reading->scratch, &reading->candidates, node); break;
    case JS_JSX: VEC_PUSH(reading->arena, &reading->program->jsx, node); break;
    case JS_ASSIGNMENT:
        if (node->first->kind == JS_MEMBER && js_is(node->parent, JS_EXPRESSION_STATEMENT) &&
            js_is(node->parent->parent, JS_PROGRAM))
            VEC_PUSH(reading->scratch, &indexing->modular, node);
        break;
    case JS_IMPORT:
    case JS_EXPORT:
    case JS_EXPORT_DEFAULT:
        if (node->parent->kind == JS_PROGRAM) VEC_PUSH(reading->scratch, &indexing->modular, node);
        break;
    default: break;
    }
}

static void add_import(Reading *reading, const JsNode *node, const JsNode *source) {
    Str specifier = js_string_value(reading->arena, source);
    if (specifier.ptr) VEC_PUSH(reading->arena, &reading->program->imports, (ProgramImport){specifier, node});
}

static void add_export(Reading *reading, Str name, const JsNode *value) {
    if (name.ptr) map_set(reading->arena, &reading->program->exports, name, (void *)value);
}

static void export_declaration(Reading *reading, const JsNode *declaration) {
    if (declaration->kind != JS_VARIABLES) {
        const JsNode *name = js_child(declaration, JS_ROLE_NAME);
        bool is_shadowed = name && js_name_of(name) && js_name_of(name)->declaration != name;
        if (name && !is_shadowed) add_export(reading, name->text, declaration);
        return;
    }
    JsNodeVec names = {0};
    js_bound_names(reading->scratch, declaration, &names);
    for (uint32_t i = 0; i < names.len; i++) {
        const JsNode *name = names.items[i];
        bool is_settled = name->role == JS_ROLE_NAME && name->next && !js_name_of(name)->is_reassigned;
        add_export(reading, name->text, is_settled ? name->next : name);
    }
}

static void read_export(Reading *reading, const JsNode *export) {
    add_import(reading, export, js_child(export, JS_ROLE_SOURCE));
    JS_EACH_CHILD(item, export) {
        if (item->role == JS_ROLE_VALUE) export_declaration(reading, item);
        if (item->kind != JS_SPECIFIER) continue;
        if (item->first)
            add_export(reading, item->last->text, item);
        else
            VEC_PUSH(reading->arena, &reading->program->star_exports, export);
    }
}

static bool is_global(const JsNode *node, Str name) { return js_is_named(node, name) && !js_name_of(node); }

static bool is_module_exports(const JsNode *node) {
    return node->kind == JS_MEMBER && is_global(node->first, STR("module")) && STR_IS(js_key_text(node), "exports");
}

static void read_modular(Reading *reading, const JsNode *node) {
    switch (node->kind) {
    case JS_IMPORT: add_import(reading, node, node->last); break;
    case JS_EXPORT: read_export(reading, node); break;
    case JS_EXPORT_DEFAULT: add_export(reading, STR("default"), node->first); break;
    case JS_ASSIGNMENT:
        if (is_module_exports(node->first))
            add_export(reading, STR("default"), node->last);
        else if (is_module_exports(node->first->first) || is_global(node->first->first, STR("exports")))
            add_export(reading, js_key_text(node->first), node->last);
        break;
    default:
        if (!js_name_of(node->first)) add_import(reading, node, script_argument(node));
    }
}

static void bind_scripts(Indexing *indexing) {
    Reading *reading = &indexing->reading;
    const Program *program = reading->program;
    JsBinder *binder = &indexing->binder;
    if (program->plain.root) reading->plain_names = js_bind(binder, program->plain.root);
    if (program->setup.root) {
        reading->setup_names = js_bind(binder, program->setup.root);
        js_bind_free(binder, &reading->plain_names, 0);
        js_bind_free(binder, &reading->setup_names, 0); /* its imports are lifted to the module */
    }
    for (uint32_t i = 0; i < binder->free.len; i++)
        if (!js_is(binder->free.items[i]->parent, JS_TYPE_REFERENCE))
            VEC_PUSH(reading->scratch, &indexing->globals, binder->free.items[i]);
    binder->free.len = 0;
    for (uint32_t i = 0; i < indexing->modular.len; i++) read_modular(reading, indexing->modular.items[i]);
}

static bool is_pipe(const JsNode *node) {
    return js_is(node, JS_BINARY) && node->op == JS_OP_BIT_OR && !(node->flags & JS_PARENTHESIZED);
}

/* The `f` of `a | f` and `a | f(b)` is no member of the instance. */
static bool names_filter(const JsNode *name, const JsNode *root) {
    if (name->role == JS_ROLE_CALLEE) name = name->parent;
    /* Only such pipes can start where the whole does. */
    return name->role == JS_ROLE_RIGHT && is_pipe(root) && is_pipe(name->parent) &&
           name->parent->span.start == root->span.start;
}

static Map bind_snippet(Indexing *indexing, const JsNode *root, const SnippetScope *scope) {
    JsBinder *binder = &indexing->binder;
    Map names = js_bind(binder, root);
    for (; scope && binder->free.len; scope = scope->outer) js_bind_free(binder, &scope->names, 0);
    for (uint32_t i = 0; i < binder->free.len; i++) {
        const JsNode *name = binder->free.items[i];
        if (!js_is(name->parent, JS_TYPE_REFERENCE) && !names_filter(name, root))
            VEC_PUSH(binder->scratch, &indexing->accesses, name);
    }
    binder->free.len = 0;
    return names;
}

static void bind_template(Indexing *indexing) {
    Reading *reading = &indexing->reading;
    const Program *program = reading->program;
    uint32_t candidate_count = reading->candidates.len;
    indexing->modular.len = 0;
    for (uint32_t i = 0; i < program->scopes.len; i++) {
        SnippetScope *scope = program->scopes.items[i];
        Map names = bind_snippet(indexing, scope->arrow, scope->outer);
        scope->names = map_frozen_copy(reading->arena, &names);
    }
    for (uint32_t i = 0; i < program->snippets.len; i++)
        bind_snippet(indexing, program->snippets.items[i], program->snippet_scopes.items[i]);
    for (uint32_t i = 0; i < indexing->modular.len; i++)
        if (indexing->modular.items[i]->kind == JS_CALL) read_modular(reading, indexing->modular.items[i]);
    reading->candidates.len = candidate_count;
}

/* By their ends, since a.b.b has two accesses that start together. */
static int compare_nodes(const void *left, const void *right) {
    uint32_t a = (*(const JsNode *const *)left)->span.end, b = (*(const JsNode *const *)right)->span.end;
    return (a > b) - (a < b);
}

static void put_in_order(const JsNode **nodes, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (nodes[i - 1]->span.end <= nodes[i]->span.end) continue;
        qsort((void *)nodes, count, sizeof *nodes, compare_nodes);
        return;
    }
}

/* A counting sort. Each group's number becomes the place where it ends. */
static NodeIndex build_index(Reading *reading, JsNodeVec nodes) {
    Map groups = {0};
    uint32_t *group_of = ARENA_ARRAY(reading->scratch, uint32_t, nodes.len);
    uint32_t count = 0;
    for (uint32_t i = 0; i < nodes.len; i++) {
        const JsNode *node = nodes.items[i];
        Str name = node->kind == JS_IDENTIFIER ? node->text : js_key_text(node);
        if (!name.ptr && node->kind == JS_MEMBER && node->flags & JS_COMPUTED && js_is_written(node))
            name = STR(COMPUTED_WRITE);
        if (!name.ptr) continue;
        MapEntry *entry = map_entry(reading->scratch, &groups, name, NULL);
        entry->number++;
        group_of[count] = (uint32_t)(entry - groups.items);
        nodes.items[count++] = node;
    }
    if (!groups.len) return (NodeIndex){0};
    for (size_t i = 0, start = 0; i < groups.len; i++) {
        size_t size = groups.items[i].number;
        groups.items[i].number = start;
        start += size;
    }
    const JsNode **sorted = ARENA_ARRAY(reading->arena, const JsNode *, count);
    for (uint32_t i = 0; i < count; i++) sorted[groups.items[group_of[i]].number++] = nodes.items[i];
    for (size_t i = 0, start = 0; i < groups.len; start = groups.items[i++].number)
        put_in_order(sorted + start, groups.items[i].number - start);
    return (NodeIndex){map_frozen_copy(reading->arena, &groups), sorted};
}

static int compare_spans(const void *left, const void *right) {
    uint32_t a = ((const Span *)left)->start, b = ((const Span *)right)->start;
    return (a > b) - (a < b);
}

static JsNodeVec kept_list(Arena *arena, JsNodeVec nodes) {
    if (!nodes.len) return (JsNodeVec){0};
    const JsNode **kept = ARENA_ARRAY(arena, const JsNode *, nodes.len);
    memcpy((void *)kept, (const void *)nodes.items, nodes.len * sizeof *kept);
    return (JsNodeVec){kept, nodes.len, nodes.len};
}

static void finish(void *data) {
    Indexing *indexing = data;
    Reading *reading = &indexing->reading;
    Program *program = reading->program;
    reading->scratch->guard = reading->arena->guard;
    bind_scripts(indexing);
    program->calls = kept_list(reading->arena, indexing->calls);
    bind_template(indexing);
    program->texts = kept_list(reading->arena, indexing->texts);
    program->accesses = build_index(reading, indexing->accesses);
    program->globals = build_index(reading, indexing->globals);
    if (program->comments.len && program->setup.root && program->setup.span.start < program->plain.span.start)
        qsort(program->comments.items, program->comments.len, sizeof(Span), compare_spans);
    find_definitions(reading);
}

void program_finish(Arena *arena, Program *program) {
    if (program->is_json) return;
    Arena scratch = {0};
    Indexing indexing = {.reading = {.arena = arena, .scratch = &scratch, .program = program},
                         .binder = {.arena = arena, .scratch = &scratch, .visit = note, .user = &indexing}};
    duovue_status status = arena_guard(arena, finish, &indexing);
    arena_free(&scratch);
    if (status != DUOVUE_OK) arena_abandon(arena, status);
}
