#include "tools/migrate/rules/script/application/global_api.h"

VueSource vue_source(Arena *arena, const Document *document, const JsNode *node) {
    if (!node || project_is_vue(arena, document, node) != FACT_YES) return VUE_IS_NOT;
    Origin origin = project_origin(arena, document, node);
    return origin.package.len ? VUE_IMPORTED : js_name_of(origin.node) ? VUE_PARAMETER : VUE_GLOBAL;
}

const JsName *imported_vue(const Document *document) {
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        if (import->node->kind == JS_IMPORT && import->node->first->op == JS_OP_DEFAULT &&
            STR_IS(import->specifier, "vue"))
            return js_name_of(import->node->first->last);
    }
    return NULL;
}

JsNodeVec vue_members(Arena *arena, const Document *document, Str name) {
    JsNodeVec accesses = program_accesses(&document->program, name), members = {0};
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (access->kind != JS_MEMBER || program_in_template(&document->program, access)) continue;
        if (vue_source(arena, document, access->first)) VEC_PUSH(arena, &members, access);
    }
    return members;
}

const JsName *name_given_to(const JsNode *value) {
    value = js_with_casts(value);
    return value->role == JS_ROLE_VALUE && value->parent->kind == JS_DECLARATOR ? js_name_of(value->parent->first)
                                                                                : NULL;
}

const JsNode *statement_of(const JsNode *node) {
    node = js_with_casts(node)->parent;
    bool is_listed = js_is(node, JS_EXPRESSION_STATEMENT) && node->role == JS_ROLE_ITEM;
    return is_listed ? node : NULL;
}

const JsNode *top_statement(const JsNode *node) {
    while (node->parent->parent) node = node->parent;
    return node;
}

bool is_name_in_use(const Document *document, Str name) {
    const JsNode *scripts[] = {document->program.plain.root, document->program.setup.root};
    for (size_t i = 0; i < COUNT_OF(scripts); i++)
        for (const JsNode *node = scripts[i]; node; node = js_next(node, scripts[i]))
            if (js_is_named(node, name) && js_name_of(node)) return true;
    return program_globals(&document->program, name).len;
}
