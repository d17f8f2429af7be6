/* TypeScript's statements. */
#include "core/js/grammar.h"

static JsNode *parse_enum(JsParser *p) {
    JsNode *node = js_node(p, JS_ENUM);
    js_eat(p, T_CONST);
    js_advance(p);
    js_add(node, JS_ROLE_NAME, js_parse_identifier(p));
    js_expect(p, T_OPEN_BRACE);
    for (; !js_eat(p, T_CLOSE_BRACE); js_end_item(p, T_CLOSE_BRACE)) {
        JsNode *member = js_add(node, JS_ROLE_ITEM, js_node(p, JS_PROPERTY));
        js_add(member, JS_ROLE_KEY, js_at(p, T_STRING) ? js_parse_literal(p) : js_parse_word(p));
        if (js_eat(p, T_ASSIGN)) js_add(member, JS_ROLE_VALUE, js_parse_assignment(p));
        js_finish(p, member);
    }
    return js_finish(p, node);
}

static JsNode *open_named_type(JsParser *p, JsKind kind) {
    JsNode *node = js_open(p, kind);
    js_add(node, JS_ROLE_NAME, js_parse_identifier(p));
    if (js_at_op(p, JS_OP_LESS)) js_add(node, JS_ROLE_TYPE_PARAMETERS, js_parse_type_parameters(p));
    return node;
}

static JsNode *parse_interface(JsParser *p) {
    JsNode *node = open_named_type(p, JS_INTERFACE);
    for (bool more = js_eat(p, T_EXTENDS); more; more = js_eat(p, T_COMMA))
        js_add(node, JS_ROLE_EXTENDS, js_parse_type_reference(p));
    js_add(node, JS_ROLE_BODY, js_parse_object_type(p));
    return js_finish(p, node);
}

static JsNode *parse_type_alias(JsParser *p) {
    JsNode *node = open_named_type(p, JS_TYPE_ALIAS);
    js_expect(p, T_ASSIGN);
    js_add(node, JS_ROLE_TYPE, js_parse_type(p));
    js_end_statement(p);
    return js_finish(p, node);
}

static JsNode *parse_namespace(JsParser *p) {
    JsNode *node = js_node(p, JS_NAMESPACE);
    if (!js_at(p, T_GLOBAL)) js_advance(p);
    do js_add(node, JS_ROLE_NAME, js_at(p, T_STRING) ? js_parse_literal(p) : js_parse_identifier(p));
    while (js_eat(p, T_DOT));
    if (node->first->kind == JS_STRING && !js_at(p, T_OPEN_BRACE)) {
        js_end_statement(p);
        return js_finish(p, node);
    }
    JsNode *body = js_add(node, JS_ROLE_BODY, js_node(p, JS_BLOCK));
    js_expect(p, T_OPEN_BRACE);
    js_open_scope(p, true);
    while (!js_eat(p, T_CLOSE_BRACE)) js_add(body, JS_ROLE_ITEM, js_parse_statement(p));
    js_close_scope(p);
    js_finish(p, body);
    return js_finish(p, node);
}

static bool can_follow_declare(JsTokenType type) {
    static const uint8_t TYPES[] = {T_ABSTRACT,  T_ASYNC, T_CLASS,  T_CONST,     T_ENUM, T_FUNCTION, T_GLOBAL,
                                    T_INTERFACE, T_LET,   T_MODULE, T_NAMESPACE, T_TYPE, T_VAR};
    return memchr(TYPES, (int)type, sizeof TYPES);
}

static JsNode *parse_ambient(JsParser *p) {
    uint32_t start = p->token.start, outer = js_change_context(p, 0, IN_AMBIENT);
    js_advance(p);
    JsNode *node = js_parse_statement(p);
    if (node->kind == JS_EXPRESSION_STATEMENT) js_fail_at(p, node->span.start, "a declaration is missing");
    p->place.context = outer;
    node->span.start = start;
    node->flags |= JS_AMBIENT;
    return node;
}

/* Most of these words are also ordinary names, so the next token on the line decides. */
JsNode *js_parse_type_declaration(JsParser *p) {
    JsTokenType type = p->token.type;
    if (type == T_ENUM) return parse_enum(p);
    if (type == T_CONST) {
        const char *rest = p->text.ptr + p->token.end;
        bool ruled_out = rest[0] == ' ' && rest[1] != 'e' && ascii_is_word(rest[1]);
        return !ruled_out && js_peek(p).type == T_ENUM ? parse_enum(p) : NULL;
    }
    if (!token_is_identifier(p->token)) return NULL;
    JsToken next = js_peek(p);
    if (token_on_new_line(next)) return NULL;
    bool named = token_is_identifier(next);
    switch (type) {
    case T_INTERFACE: return parse_interface(p);
    case T_TYPE: return named && next.type != T_AS && next.type != T_SATISFIES ? parse_type_alias(p) : NULL;
    case T_NAMESPACE: return named ? parse_namespace(p) : NULL;
    case T_MODULE: return named || next.type == T_STRING ? parse_namespace(p) : NULL;
    case T_GLOBAL: return next.type == T_OPEN_BRACE ? parse_namespace(p) : NULL;
    case T_ABSTRACT: return next.type == T_CLASS ? js_parse_class(p, JS_DECLARATION, true) : NULL;
    case T_DECLARE: return can_follow_declare(next.type) ? parse_ambient(p) : NULL;
    default: return NULL;
    }
}
