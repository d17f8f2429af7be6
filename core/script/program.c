/* Parses the pieces of a program, and answers from its indexes. */
#include "core/script/module.h"
#include "core/script/reading.h"

static ScriptTree tree_of(JsParse parse, Span span) {
    return (ScriptTree){parse.root, span, parse.error, parse.error_offset};
}

void program_add_script(Arena *arena, Program *program, Span span, Str lang, bool is_setup) {
    JsSyntax syntax = script_syntax(lang);
    if (syntax & JS_TYPESCRIPT) program->is_typescript = true;
    JsParse parse = js_parse_part(arena, program->text, span, JS_FORM_PROGRAM, syntax, &program->comments);
    *(is_setup ? &program->setup : &program->plain) = tree_of(parse, span);
}

void program_add_json(Arena *arena, Program *program, Span span) {
    program->plain = tree_of(js_parse_part(arena, program->text, span, JS_FORM_EXPRESSION, 0, NULL), span);
    program->is_json = true;
}

static const JsNode *parse_snippet(Arena *arena, const Program *program, Span span, JsForm form) {
    JsSyntax syntax = JS_TOLERANT | (program->is_typescript ? JS_TYPESCRIPT : 0);
    return js_parse_part(arena, program->text, span, form, syntax, NULL).root;
}

static Span without_parentheses(Str file, Span span) {
    Str text = str_trim_html(str_span(file, span));
    if (!STR_STARTS(text, "(") || !STR_ENDS(text, ")")) return span;
    size_t start = (size_t)(text.ptr - file.ptr);
    return span_of(start + 1, start + text.len - 1);
}

const SnippetScope *program_open_scope(Arena *arena, Program *program, Span parameters, const SnippetScope *outer) {
    const JsNode *arrow =
        parse_snippet(arena, program, without_parentheses(program->text, parameters), JS_FORM_ARROW_PARAMETERS);
    if (!js_is(arrow, JS_ARROW)) {
        program->has_broken_snippet = true;
        return outer;
    }
    SnippetScope *scope = ARENA_NEW(arena, SnippetScope);
    *scope = (SnippetScope){.arrow = arrow, .outer = outer};
    VEC_PUSH(arena, &program->scopes, scope);
    return scope;
}

const JsNode *program_add_snippet(Arena *arena, Program *program, Span span, bool is_handler,
                                  const SnippetScope *scope) {
    if (!str_trim_html(str_span(program->text, span)).len) return NULL;
    const JsNode *root = parse_snippet(arena, program, span, JS_FORM_EXPRESSION);
    if (!root && is_handler) root = parse_snippet(arena, program, span, JS_FORM_FUNCTION_BODY);
    if (!root) {
        program->has_broken_snippet = true;
        return NULL;
    }
    VEC_PUSH(arena, &program->snippets, root);
    VEC_PUSH(arena, &program->snippet_scopes, scope);
    return root;
}

static JsNodeVec group_of(const NodeIndex *index, Str name) {
    const MapEntry *entry = map_find(&index->groups, name);
    if (!entry) return (JsNodeVec){0};
    uint32_t start = entry == index->groups.items ? 0 : (uint32_t)entry[-1].number;
    uint32_t count = (uint32_t)entry->number - start;
    return (JsNodeVec){index->nodes + start, count, count};
}

JsNodeVec program_accesses(const Program *program, Str name) { return group_of(&program->accesses, name); }
JsNodeVec program_globals(const Program *program, Str name) { return group_of(&program->globals, name); }

const JsName *program_scope_name(const Program *program, uint32_t index, Str name) {
    return map_get(&program->scopes.items[index]->names, name);
}

static bool holds(const ScriptTree *tree, const JsNode *node) {
    return tree->root && node->span.start >= tree->span.start && node->span.end <= tree->span.end;
}

bool program_in_template(const Program *program, const JsNode *node) {
    return !holds(&program->plain, node) && !holds(&program->setup, node);
}

const JsNode *access_object(const JsNode *access) {
    if (access->kind == JS_MEMBER) return js_unwrap(access->first);
    if (access->kind != JS_PROPERTY) return NULL;
    const JsNode *pattern = access->parent;
    bool is_given = js_is(pattern->parent, JS_DECLARATOR) || js_is(pattern->parent, JS_ASSIGNMENT);
    return is_given ? js_unwrap(pattern->next) : NULL;
}

const JsNode *access_call(const JsNode *access) {
    access = js_with_casts(access);
    return access->role == JS_ROLE_CALLEE && access->parent->kind == JS_CALL ? access->parent : NULL;
}
