/* Object types, tuples and signatures. */
#include "core/js/grammar.h"

JsNode *js_parse_signature(JsParser *p, JsTokenType before_result) {
    JsNode *signature = js_node(p, JS_TYPE_SIGNATURE);
    js_parse_parameters(p, signature);
    JS_EACH(parameter, signature, JS_ROLE_PARAMETER) {
        if (parameter->kind == JS_DEFAULTED) js_fail_at(p, parameter->span.start, "a type's parameter has no default");
    }
    if (before_result == T_ARROW || js_at(p, before_result)) {
        js_expect(p, before_result);
        js_add(signature, JS_ROLE_TYPE, js_parse_result_type(p));
    }
    return js_finish(p, signature);
}

/* Whether the current token is a `[` that a name and then a `follower` come after. */
static bool at_bracketed_name(JsParser *p, JsTokenType follower) {
    if (!js_at(p, T_OPEN_BRACKET)) return false;
    JsToken opening = p->token;
    p->token = js_peek(p);
    bool found = token_is_identifier(p->token) && js_peek(p).type == follower;
    p->token = opening;
    return found;
}

JsNode *js_parse_index_signature(JsParser *p) {
    if (!at_bracketed_name(p, T_COLON)) return NULL;
    JsNode *index = js_open(p, JS_TYPE_OTHER);
    js_parse_annotation(p, js_add(index, JS_ROLE_PARAMETER, js_parse_word(p)));
    js_expect(p, T_CLOSE_BRACKET);
    js_parse_annotation(p, index);
    return js_finish(p, index);
}

static bool eat_sign(JsParser *p) { return js_eat_op(p, JS_OP_ADD) || js_eat_op(p, JS_OP_SUBTRACT); }

/* [K in T as N]?: V */
static JsNode *parse_mapping(JsParser *p) {
    JsNode *mapping = js_open(p, JS_TYPE_OTHER);
    js_add(mapping, JS_ROLE_NAME, js_parse_word(p));
    js_expect(p, T_IN);
    js_add(mapping, JS_ROLE_EXTENDS, js_parse_type(p));
    if (js_eat(p, T_AS)) js_add(mapping, JS_ROLE_KEY, js_parse_type(p));
    js_expect(p, T_CLOSE_BRACKET);
    if (eat_sign(p))
        js_expect(p, T_QUESTION);
    else
        js_eat(p, T_QUESTION);
    js_parse_annotation(p, mapping);
    return js_finish(p, mapping);
}

static bool starts_signature(JsToken token) { return token.type == T_OPEN_PAREN || token.op == JS_OP_LESS; }

static JsNode *parse_type_member(JsParser *p) {
    if (js_at(p, T_NEW) && starts_signature(js_peek(p))) js_advance(p);
    if (starts_signature(p->token)) return js_parse_signature(p, T_COLON);
    uint32_t start = p->token.start;
    if (eat_sign(p))
        js_expect(p, T_READONLY);
    else if ((js_at(p, T_READONLY) || js_at(p, T_GET) || js_at(p, T_SET)) && js_starts_key(js_peek(p)))
        js_advance(p);
    if (at_bracketed_name(p, T_IN)) return parse_mapping(p);
    JsNode *member = js_parse_index_signature(p);
    if (member) return member;
    member = js_node_at(p, JS_TYPE_PROPERTY, start);
    js_parse_key(p, member);
    if (js_eat(p, T_QUESTION)) member->flags |= JS_OPTIONAL;
    if (starts_signature(p->token))
        js_add(member, JS_ROLE_TYPE, js_parse_signature(p, T_COLON));
    else
        js_parse_annotation(p, member);
    return js_finish(p, member);
}

JsNode *js_parse_object_type(JsParser *p) {
    JsNode *object = js_node(p, JS_TYPE_OBJECT);
    js_expect(p, T_OPEN_BRACE);
    while (!js_eat(p, T_CLOSE_BRACE)) {
        js_add(object, JS_ROLE_ITEM, parse_type_member(p));
        if (!js_eat(p, T_COMMA)) js_end_statement(p);
    }
    return js_finish(p, object);
}

/* Passes `name:` or `name?:`. */
static void skip_tuple_label(JsParser *p) {
    if (!token_is_word(p->token)) return;
    JsToken word = p->token;
    p->token = js_peek(p);
    if (js_at(p, T_QUESTION)) p->token = js_peek(p);
    if (!js_eat(p, T_COLON)) p->token = word;
}

JsNode *js_parse_tuple_type(JsParser *p) {
    JsNode *tuple = js_open(p, JS_TYPE_OTHER);
    for (; !js_eat(p, T_CLOSE_BRACKET); js_end_item(p, T_CLOSE_BRACKET)) {
        js_eat(p, T_ELLIPSIS);
        skip_tuple_label(p);
        js_add(tuple, JS_ROLE_ITEM, js_parse_type(p));
        js_eat(p, T_QUESTION);
    }
    return js_finish(p, tuple);
}
