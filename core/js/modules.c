/* Import and export declarations. */
#include "core/js/grammar.h"

static JsNode *open_declaration(JsParser *p, JsKind kind) {
    bool at_top = p->place.depth == 1 || js_has(p, JS_TYPESCRIPT | JS_TOLERANT);
    if (!js_has(p, JS_MODULE) || !at_top) js_fail(p, "`import` and `export` belong at the top of a module");
    return js_open(p, kind);
}

static JsNode *parse_exported_name(JsParser *p) { return js_at(p, T_STRING) ? js_parse_literal(p) : js_parse_word(p); }

/* Tells the modifier in `type A` and `type as as B` from the name in `type as B`. */
static bool at_type_modifier(JsParser *p) {
    if (!js_at(p, T_TYPE) || !js_has(p, JS_TYPESCRIPT)) return false;
    JsToken current = p->token;
    uint32_t previous_end = p->previous_end, words = 0;
    for (; words < 4 && (token_is_word(p->token) || js_at(p, T_STRING)); js_advance(p)) words++;
    p->token = current;
    p->previous_end = previous_end;
    return words % 2 == 0;
}

static JsNode *parse_specifier(JsParser *p, bool imports) {
    JsNode *specifier = js_node(p, JS_SPECIFIER);
    if (at_type_modifier(p)) {
        specifier->flags = JS_TYPE_ONLY;
        js_advance(p);
    }
    JsToken first = p->token;
    const JsNode *left = js_add(specifier, JS_ROLE_LEFT, parse_exported_name(p));
    if (js_eat(p, T_AS)) {
        js_add(specifier, JS_ROLE_RIGHT, imports ? js_parse_identifier(p) : parse_exported_name(p));
    } else {
        if (imports && !token_is_identifier(first)) js_fail(p, "`as` is missing");
        JsNode *right = js_node(p, left->kind);
        *right = *left;
        js_add(specifier, JS_ROLE_RIGHT, right);
    }
    return js_finish(p, specifier);
}

static void parse_specifiers(JsParser *p, JsNode *declaration) {
    js_expect(p, T_OPEN_BRACE);
    for (; !js_eat(p, T_CLOSE_BRACE); js_end_item(p, T_CLOSE_BRACE))
        js_add(declaration, JS_ROLE_ITEM, parse_specifier(p, declaration->kind == JS_IMPORT));
}

/* `*`, with or without a name. */
static void parse_namespace_specifier(JsParser *p, JsNode *declaration) {
    JsNode *specifier = js_add(declaration, JS_ROLE_ITEM, js_open(p, JS_SPECIFIER));
    specifier->op = JS_OP_NAMESPACE;
    if (declaration->kind == JS_IMPORT) {
        js_expect(p, T_AS);
        js_add(specifier, JS_ROLE_RIGHT, js_parse_identifier(p));
    } else if (js_eat(p, T_AS)) {
        js_add(specifier, JS_ROLE_RIGHT, parse_exported_name(p));
    }
    js_finish(p, specifier);
}

/* Babel's `export a from`, which stands for `export { default as a } from`. */
static void parse_default_specifier(JsParser *p, JsNode *export) {
    JsNode *specifier = js_add(export, JS_ROLE_ITEM, js_node(p, JS_SPECIFIER));
    specifier->op = JS_OP_DEFAULT;
    js_add(specifier, JS_ROLE_RIGHT, js_parse_word(p));
    js_finish(p, specifier);
}

static JsNode *parse_source(JsParser *p, JsNode *declaration) {
    js_add(declaration, JS_ROLE_SOURCE, js_parse_string(p));
    if (js_at(p, T_WITH) || (js_at(p, T_NAME) && !js_on_new_line(p) && STR_IS(js_token_text(p), "assert"))) {
        js_advance(p);
        if (!js_at(p, T_OPEN_BRACE)) js_fail_expecting(p, T_OPEN_BRACE);
        js_parse_operand(p);
    }
    js_end_statement(p);
    return js_finish(p, declaration);
}

/* The rest of TypeScript's `import x = y` and `export = x`. */
static JsNode *parse_alias(JsParser *p, JsNode *declaration) {
    declaration->kind = JS_TYPE_DECLARATION;
    js_add(declaration, JS_ROLE_VALUE, js_parse_expression(p));
    js_end_statement(p);
    return js_finish(p, declaration);
}

JsNode *js_parse_import(JsParser *p) {
    JsNode *import = open_declaration(p, JS_IMPORT);
    if (js_at(p, T_STRING)) return parse_source(p, import);
    if (js_at(p, T_TYPE) && js_has(p, JS_TYPESCRIPT)) {
        JsToken next = js_peek(p);
        if (next.type != T_FROM && next.type != T_COMMA && next.type != T_ASSIGN) {
            import->flags = JS_TYPE_ONLY;
            js_advance(p);
        }
    }
    bool has_more = true;
    if (token_is_word(p->token)) {
        JsNode *specifier = js_add(import, JS_ROLE_ITEM, js_node(p, JS_SPECIFIER));
        specifier->op = JS_OP_DEFAULT;
        js_add(specifier, JS_ROLE_RIGHT, js_parse_identifier(p));
        js_finish(p, specifier);
        if (js_has(p, JS_TYPESCRIPT) && js_eat(p, T_ASSIGN)) return parse_alias(p, import);
        has_more = js_eat(p, T_COMMA);
    }
    if (has_more) (js_at_op(p, JS_OP_MULTIPLY) ? parse_namespace_specifier : parse_specifiers)(p, import);
    js_expect(p, T_FROM);
    return parse_source(p, import);
}

static JsNode *parse_default_export(JsParser *p) {
    JsToken next = js_at(p, T_ASYNC) || js_at(p, T_ABSTRACT) ? js_peek(p) : p->token;
    if (next.type == T_FUNCTION) return js_parse_function(p, JS_DECLARATION, false);
    if (next.type == T_CLASS || next.type == T_AT) return js_parse_class(p, JS_DECLARATION, false);
    if (js_at(p, T_INTERFACE)) return js_parse_statement(p);
    JsNode *value = js_parse_assignment(p);
    js_end_statement(p);
    return value;
}

static JsNode *parse_exported_declaration(JsParser *p) {
    JsNode *declaration = js_parse_statement(p);
    JsKind kind = declaration->kind;
    if (kind != JS_VARIABLES && kind != JS_FUNCTION && kind != JS_CLASS && kind < JS_ENUM)
        js_fail_at(p, declaration->span.start, "only a declaration can follow `export`");
    return declaration;
}

JsNode *js_parse_export(JsParser *p) {
    JsNode *export = open_declaration(p, JS_EXPORT);
    if (js_has(p, JS_TYPESCRIPT)) {
        if (js_eat(p, T_ASSIGN)) return parse_alias(p, export);
        if (js_eat(p, T_AS)) {
            js_expect(p, T_NAMESPACE);
            return parse_alias(p, export);
        }
        JsToken next = js_at(p, T_TYPE) ? js_peek(p) : (JsToken){0};
        if (next.type == T_OPEN_BRACE || next.op == JS_OP_MULTIPLY) {
            export->flags = JS_TYPE_ONLY;
            js_advance(p);
        }
    }
    if (js_has(p, JS_TOLERANT) && js_at(p, T_NAME) && js_peek(p).type == T_FROM) {
        parse_default_specifier(p, export);
        js_expect(p, T_FROM);
        return parse_source(p, export);
    }
    if (js_eat(p, T_DEFAULT)) {
        export->kind = JS_EXPORT_DEFAULT;
        js_add(export, JS_ROLE_VALUE, parse_default_export(p));
    } else if (js_at_op(p, JS_OP_MULTIPLY)) {
        parse_namespace_specifier(p, export);
        js_expect(p, T_FROM);
        return parse_source(p, export);
    } else if (js_at(p, T_OPEN_BRACE)) {
        parse_specifiers(p, export);
        if (js_eat(p, T_FROM)) return parse_source(p, export);
        js_end_statement(p);
    } else {
        js_add(export, JS_ROLE_VALUE, parse_exported_declaration(p));
    }
    return js_finish(p, export);
}
