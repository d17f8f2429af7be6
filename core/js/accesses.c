/* Member accesses, calls, tagged templates and `new`. */
#include "core/js/grammar.h"

/* What a chain may hold besides dots. */
enum { WITH_CALLS = 1, WITH_BRACKETS = 2 };

JsNode *js_parse_element(JsParser *p) {
    if (!js_at(p, T_ELLIPSIS)) return js_parse_assignment(p);
    JsNode *spread = js_open(p, JS_SPREAD);
    js_add(spread, JS_ROLE_VALUE, js_parse_assignment(p));
    return js_finish(p, spread);
}

static void parse_arguments(JsParser *p, JsNode *call) {
    js_expect(p, T_OPEN_PAREN);
    while (!js_eat(p, T_CLOSE_PAREN)) {
        js_add(call, JS_ROLE_ARGUMENT, js_parse_element(p));
        js_end_item(p, T_CLOSE_PAREN);
    }
}

static void check_import_call(JsParser *p, const JsNode *call) {
    size_t count = 0;
    bool spreads = false;
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) count++, spreads |= argument->kind == JS_SPREAD;
    if (spreads || count < 1 || count > 2) js_fail_at(p, call->span.start, "import() takes one or two plain arguments");
}

/* Type arguments are first read as an instantiation, which a call, `new` or tag then takes apart. */
static JsNode *wrap_callee(JsParser *p, JsKind kind, uint32_t start, JsNode *callee) {
    if (!js_is_bare(callee, JS_INSTANTIATION)) return js_wrap(p, kind, start, JS_ROLE_CALLEE, callee);
    callee->kind = kind;
    callee->span.start = start;
    callee->first->role = JS_ROLE_CALLEE;
    return callee;
}

static JsNode *parse_call(JsParser *p, uint32_t start, JsNode *callee) {
    JsNode *call = wrap_callee(p, JS_CALL, start, callee);
    if (js_at_op(p, JS_OP_LESS)) js_add(call, JS_ROLE_TYPE_ARGUMENTS, js_parse_type_arguments(p));
    parse_arguments(p, call);
    if (callee->kind == JS_IMPORT_CALLEE) check_import_call(p, call);
    return call;
}

/* At the bracket, or past the dot. */
static JsNode *parse_member(JsParser *p, uint32_t start, JsNode *object, bool computed) {
    if (UNLIKELY(js_is_bare(object, JS_INSTANTIATION))) js_fail(p, "type arguments cannot come before a property");
    JsNode *member = js_wrap(p, JS_MEMBER, start, JS_ROLE_OBJECT, object);
    if (computed) {
        js_advance(p);
        member->flags = JS_COMPUTED;
        js_add(member, JS_ROLE_KEY, js_parse_expression(p));
        js_expect(p, T_CLOSE_BRACKET);
    } else if (js_at(p, T_PRIVATE_NAME) && object->kind != JS_SUPER) {
        js_add(member, JS_ROLE_KEY, js_parse_private_reference(p));
    } else {
        js_add(member, JS_ROLE_KEY, js_parse_word(p));
    }
    return member;
}

static JsNode *parse_optional_link(JsParser *p, uint32_t start, JsNode *object) {
    js_advance(p);
    bool at_call = js_at(p, T_OPEN_PAREN) || (js_at_op(p, JS_OP_LESS) && js_has(p, JS_TYPESCRIPT));
    JsNode *link = at_call ? parse_call(p, start, object) : parse_member(p, start, object, js_at(p, T_OPEN_BRACKET));
    link->flags |= JS_OPTIONAL;
    return link;
}

/* x! or x<T>, or NULL if the operator is an ordinary one. */
static JsNode *parse_type_link(JsParser *p, uint32_t start, JsNode *operand) {
    if (js_at_op(p, JS_OP_NOT) && !js_on_new_line(p)) {
        js_advance(p);
        return js_wrap(p, JS_NON_NULL, start, JS_ROLE_VALUE, operand);
    }
    JsNode *arguments = js_at_op(p, JS_OP_LESS) || js_at_op(p, JS_OP_SHIFT_LEFT) ? js_attempt_type_arguments(p) : NULL;
    if (!arguments) return NULL;
    JsNode *link = js_wrap(p, JS_INSTANTIATION, start, JS_ROLE_VALUE, operand);
    js_add(link, JS_ROLE_TYPE_ARGUMENTS, arguments);
    return link;
}

static JsNode *parse_chain(JsParser *p, uint32_t start, JsNode *node, unsigned allowed) {
    for (unsigned chained = 0;;) {
        JsNode *link = NULL;
        switch (p->token.type) {
        case T_DOT:
            js_advance(p);
            link = parse_member(p, start, node, false);
            break;
        case T_OPEN_BRACKET: link = allowed & WITH_BRACKETS ? parse_member(p, start, node, true) : NULL; break;
        case T_OPEN_PAREN: link = allowed & WITH_CALLS ? parse_call(p, start, node) : NULL; break;
        case T_QUESTION_DOT:
            if (!(allowed & WITH_CALLS)) js_fail(p, "`?.` cannot follow `new`");
            chained = JS_CHAINED;
            link = parse_optional_link(p, start, node);
            break;
        case T_BACKTICK:
            if (chained) js_fail(p, "a template literal cannot follow `?.`");
            link = wrap_callee(p, JS_TAGGED_TEMPLATE, start, node);
            js_add(link, JS_ROLE_VALUE, js_parse_template(p, true, js_parse_expression));
            break;
        case T_OPERATOR: link = js_has(p, JS_TYPESCRIPT) ? parse_type_link(p, start, node) : NULL; break;
        default: break;
        }
        if (!link) return node;
        link->flags |= chained;
        node = js_finish(p, link);
    }
}

JsNode *js_parse_accesses(JsParser *p) {
    uint32_t start = p->token.start;
    JsNode *operand = js_parse_operand(p);
    bool ends = js_at(p, T_COMMA) || js_at(p, T_CLOSE_PAREN) || js_is_bare(operand, JS_ARROW);
    return ends ? operand : parse_chain(p, start, operand, WITH_CALLS | WITH_BRACKETS);
}

static JsNode *parse_new_target(JsParser *p, JsNode *keyword) {
    JsNode *meta = js_wrap(p, JS_META_PROPERTY, keyword->span.start, JS_ROLE_LEFT, keyword);
    if (!STR_IS(js_token_text(p), "target") || !js_in(p, IN_OWN_THIS))
        js_fail(p, "only new.target exists, and only in a function");
    js_add(meta, JS_ROLE_RIGHT, js_parse_word(p));
    return js_finish(p, meta);
}

JsNode *js_parse_new(JsParser *p) {
    JsNode *keyword = js_parse_word(p);
    if (js_eat(p, T_DOT)) return parse_new_target(p, keyword);
    js_descend(p);
    uint32_t callee_start = p->token.start;
    JsNode *callee = js_parse_operand(p);
    if (callee->kind == JS_IMPORT_CALLEE || (callee->kind == JS_SUPER && js_at(p, T_OPEN_PAREN)))
        js_fail_at(p, callee_start, "this cannot follow `new`");
    JsNode *node = wrap_callee(p, JS_NEW, keyword->span.start, parse_chain(p, callee_start, callee, WITH_BRACKETS));
    js_ascend(p);
    if (js_at(p, T_OPEN_PAREN)) parse_arguments(p, node);
    return js_finish(p, node);
}

JsNode *js_parse_decorator(JsParser *p) {
    if (!js_has(p, JS_TOLERANT)) js_fail(p, "decorators are not available here");
    js_descend(p);
    js_advance(p);
    uint32_t start = p->token.start;
    JsNode *decorator = parse_chain(p, start, js_parse_operand(p), WITH_CALLS);
    js_ascend(p);
    return decorator;
}
