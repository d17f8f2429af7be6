/* Names, literals, arrays and objects. */
#include "core/js/grammar.h"

/* A node made of the current token alone. */
static inline JsNode *take_leaf(JsParser *p, JsKind kind) {
    JsNode *node = js_node(p, kind);
    node->span.end = p->token.end;
    node->text = js_token_text(p);
    if (kind == JS_PRIVATE_NAME) node->text = str_from(node->text, 1);
    if (kind == JS_STRING) node->text = str_slice(node->text, 1, node->text.len - 1);
    if (UNLIKELY(p->token.flags & TOKEN_ESCAPED)) {
        node->flags = JS_ESCAPED;
        if (kind != JS_STRING) node->text = js_decode(p->arena, node->text);
    }
    js_advance(p);
    return node;
}

JsNode *js_parse_word(JsParser *p) {
    if (UNLIKELY(!token_is_word(p->token))) js_fail_expecting(p, T_NAME);
    return take_leaf(p, JS_IDENTIFIER);
}

static bool is_reserved(const JsParser *p, JsTokenType type) {
    switch (type) {
    case T_ARGUMENTS: return js_in(p, IN_INITIALIZER);
    case T_AWAIT: return js_in(p, IN_ASYNC | IN_STATIC_BLOCK) || js_has(p, JS_MODULE);
    case T_YIELD: return js_in(p, IN_GENERATOR | IN_STRICT);
    default: return type >= T_BREAK || (type >= T_IMPLEMENTS && js_in(p, IN_STRICT) && !js_in(p, IN_AMBIENT));
    }
}

void js_check_identifier(JsParser *p, const JsNode *name, JsTokenType type) {
    if (name->flags & JS_ESCAPED) type = js_word_type(name->text);
    if (is_reserved(p, type)) js_fail_at(p, name->span.start, "a reserved word is used as a name");
    if (type == T_AWAIT) p->place.await_name_end = name->span.end;
}

static inline JsNode *parse_identifier(JsParser *p) {
    JsTokenType type = p->token.type;
    JsNode *name = take_leaf(p, JS_IDENTIFIER);
    if (UNLIKELY(type >= T_ARGUMENTS || name->flags)) js_check_identifier(p, name, type);
    return name;
}

JsNode *js_parse_identifier(JsParser *p) {
    if (!token_is_word(p->token)) js_fail_expecting(p, T_NAME);
    return parse_identifier(p);
}

JsNode *js_parse_literal(JsParser *p) {
    if (UNLIKELY(p->token.flags & TOKEN_OCTAL) && js_in(p, IN_STRICT))
        js_fail(p, "strict code has no octal numbers or escapes");
    switch (p->token.type) {
    case T_STRING: return take_leaf(p, JS_STRING);
    case T_NUMBER: return take_leaf(p, JS_NUMBER);
    case T_BIGINT: return take_leaf(p, JS_BIGINT);
    case T_TRUE: return take_leaf(p, JS_TRUE);
    case T_FALSE: return take_leaf(p, JS_FALSE);
    case T_NULL: return take_leaf(p, JS_NULL);
    case T_PRIVATE_NAME: return take_leaf(p, JS_PRIVATE_NAME);
    default: js_fail_unexpected(p);
    }
}

JsNode *js_parse_string(JsParser *p) {
    if (!js_at(p, T_STRING)) js_fail_expecting(p, T_STRING);
    return js_parse_literal(p);
}

JsNode *js_parse_template(JsParser *p, bool tagged, JsNode *(*parse_part)(JsParser *p)) {
    JsNode *template = js_node(p, JS_TEMPLATE);
    for (;;) {
        JsNode *text = js_add(template, JS_ROLE_ITEM, js_node(p, JS_TEMPLATE_TEXT));
        text->span = js_scan_template_text(p);
        text->text = str_span(p->text, text->span);
        if (p->token.flags & TOKEN_ESCAPED) text->flags = JS_ESCAPED;
        if (p->token.flags & (TOKEN_OCTAL | TOKEN_BAD_ESCAPE) && !tagged)
            js_fail_at(p, text->span.start, "this template literal has a malformed escape");
        js_advance(p);
        if (p->text.ptr[text->span.end] == '`') return js_finish(p, template);
        js_add(template, JS_ROLE_ITEM, parse_part(p));
        if (!js_at(p, T_CLOSE_BRACE)) js_fail(p, "a `}` is missing");
    }
}

/* After an item of an array or an object. A pattern may have no comma after a rest. */
static void end_item(JsParser *p, JsNode *list, JsTokenType closer) {
    if (js_at(p, closer)) return;
    js_end_item(p, closer);
    if (js_at(p, closer)) list->flags |= JS_TRAILING_COMMA;
}

static JsNode *parse_array(JsParser *p) {
    JsNode *array = js_open(p, JS_ARRAY);
    while (!js_eat(p, T_CLOSE_BRACKET)) {
        js_add(array, JS_ROLE_ITEM, js_at(p, T_COMMA) ? js_node(p, JS_HOLE) : js_parse_element(p));
        end_item(p, array, T_CLOSE_BRACKET);
    }
    return js_finish(p, array);
}

bool js_starts_key(JsToken token) {
    return token_is_word(token) || (token.type >= T_STRING && token.type <= T_PRIVATE_NAME) ||
           token.type == T_OPEN_BRACKET;
}

bool js_parse_method_prefix(JsParser *p, JsNode *member) {
    if (js_at(p, T_GET) || js_at(p, T_SET)) {
        if (!js_starts_key(js_peek(p))) return false;
        member->op = js_at(p, T_GET) ? JS_OP_GET : JS_OP_SET;
        js_advance(p);
        return true;
    }
    if (js_at(p, T_ASYNC)) {
        JsToken next = js_peek(p);
        if (token_on_new_line(next) || (!js_starts_key(next) && next.op != JS_OP_MULTIPLY)) return false;
        member->flags |= JS_ASYNC;
        js_advance(p);
    }
    if (js_eat_op(p, JS_OP_MULTIPLY)) member->flags |= JS_GENERATOR;
    return member->flags & (JS_ASYNC | JS_GENERATOR);
}

void js_parse_key(JsParser *p, JsNode *member) {
    if (token_is_word(p->token)) {
        js_add(member, JS_ROLE_KEY, take_leaf(p, JS_IDENTIFIER));
    } else if (js_eat(p, T_OPEN_BRACKET)) {
        member->flags |= JS_COMPUTED;
        js_add(member, JS_ROLE_KEY, js_parse_assignment(p));
        js_expect(p, T_CLOSE_BRACKET);
    } else {
        if (js_at(p, T_PRIVATE_NAME) && member->kind != JS_FIELD) js_fail(p, "a private name is out of place");
        js_add(member, JS_ROLE_KEY, js_parse_literal(p));
    }
}

void js_finish_shorthand(JsParser *p, JsNode *property, JsToken key) {
    if (!token_is_word(key)) js_fail_expecting(p, T_COLON);
    js_check_identifier(p, property->first, key.type);
    property->flags |= JS_SHORTHAND;
    JsNode *value = js_node(p, JS_IDENTIFIER);
    *value = *property->first;
    if (js_eat(p, T_ASSIGN)) {
        value = js_wrap(p, JS_DEFAULTED, key.start, JS_ROLE_LEFT, value);
        js_add(value, JS_ROLE_RIGHT, js_parse_assignment(p));
        js_finish(p, value);
    }
    js_add(property, JS_ROLE_VALUE, value);
}

static JsNode *parse_property(JsParser *p) {
    if (js_at(p, T_ELLIPSIS)) return js_parse_element(p);
    JsNode *property = js_node(p, JS_PROPERTY);
    bool prefixed = !js_at(p, T_NAME) && js_parse_method_prefix(p, property);
    JsToken key = p->token;
    js_parse_key(p, property);
    if (prefixed || js_at(p, T_OPEN_PAREN) || js_at_op(p, JS_OP_LESS)) {
        property->kind = JS_METHOD;
        js_parse_function_rest(p, property, IN_METHOD);
        if (property->flags & JS_AMBIENT) js_fail_expecting(p, T_OPEN_BRACE);
    } else if (js_eat(p, T_COLON)) {
        js_add(property, JS_ROLE_VALUE, js_parse_assignment(p));
    } else {
        js_finish_shorthand(p, property, key);
    }
    return js_finish(p, property);
}

static bool sets_prototype(JsParser *p, const JsNode *property) {
    if (property->kind != JS_PROPERTY || property->flags & (JS_COMPUTED | JS_SHORTHAND)) return false;
    const JsNode *key = property->first;
    return STR_IS(key->flags & JS_ESCAPED ? js_key_name(p->arena, property) : key->text, "__proto__");
}

static JsNode *parse_object(JsParser *p) {
    JsNode *object = js_open(p, JS_OBJECT);
    for (unsigned prototypes = 0; !js_eat(p, T_CLOSE_BRACE);) {
        const JsNode *property = js_add(object, JS_ROLE_ITEM, parse_property(p));
        if (property->last->kind == JS_DEFAULTED || (sets_prototype(p, property) && prototypes++))
            object->flags |= JS_PATTERN_ONLY;
        end_item(p, object, T_CLOSE_BRACE);
    }
    if (object->flags & JS_PATTERN_ONLY) p->place.pattern_only_count++;
    return js_finish(p, object);
}

static JsNode *parse_super(JsParser *p) {
    JsNode *node = take_leaf(p, JS_SUPER);
    bool member = js_at(p, T_DOT) || js_at(p, T_OPEN_BRACKET);
    if (js_at(p, T_OPEN_PAREN) ? !js_in(p, IN_CONSTRUCTOR) : !member || !js_in(p, IN_METHOD))
        js_fail_at(p, node->span.start, "`super` is out of place");
    return node;
}

static JsNode *parse_import_operand(JsParser *p) {
    JsNode *keyword = take_leaf(p, JS_IMPORT_CALLEE);
    if (js_at(p, T_OPEN_PAREN)) return keyword;
    if (!js_eat(p, T_DOT) || !STR_IS(js_token_text(p), "meta") || !js_has(p, JS_MODULE))
        js_fail_at(p, keyword->span.start, "only import() is available here");
    keyword->kind = JS_IDENTIFIER;
    JsNode *meta = js_wrap(p, JS_META_PROPERTY, keyword->span.start, JS_ROLE_LEFT, keyword);
    js_add(meta, JS_ROLE_RIGHT, js_parse_word(p));
    return js_finish(p, meta);
}

/* The left side of `#x in object`. */
static JsNode *parse_private_test(JsParser *p) {
    JsNode *name = js_parse_private_reference(p);
    if (!js_at(p, T_IN) || js_in(p, IN_FOR_HEAD)) js_fail_at(p, name->span.start, "a private name is out of place");
    return name;
}

static JsNode *parse_other_operand(JsParser *p) {
    switch (p->token.type) {
    case T_STRING:
    case T_NUMBER:
    case T_BIGINT:
    case T_TRUE:
    case T_FALSE:
    case T_NULL: return js_parse_literal(p);
    case T_OPEN_PAREN: return js_parse_parenthesized(p, NULL, NULL);
    case T_OPEN_BRACKET: return parse_array(p);
    case T_OPEN_BRACE: return parse_object(p);
    case T_BACKTICK: return js_parse_template(p, false, js_parse_expression);
    case T_THIS: return take_leaf(p, JS_THIS);
    case T_NEW: return js_parse_new(p);
    case T_ASYNC: return js_parse_async(p);
    case T_FUNCTION: return js_parse_function(p, 0, false);
    case T_AT:
    case T_CLASS: return js_parse_class(p, 0, false);
    case T_SUPER: return parse_super(p);
    case T_IMPORT: return parse_import_operand(p);
    case T_PRIVATE_NAME: return parse_private_test(p);
    default:
        if (token_is_word(p->token)) js_fail(p, "a reserved word is used as a name");
        if (!js_at_op(p, JS_OP_DIVIDE) && p->token.assigns_op != JS_OP_DIVIDE) js_fail(p, "a value is missing");
        js_scan_regex(p);
        return take_leaf(p, JS_REGEX);
    }
}

JsNode *js_parse_operand(JsParser *p) {
    if (!token_is_identifier(p->token) || js_at(p, T_ASYNC)) return parse_other_operand(p);
    JsNode *name = parse_identifier(p);
    return js_at(p, T_ARROW) ? js_parse_short_arrow(p, name->span.start, name, 0) : name;
}
