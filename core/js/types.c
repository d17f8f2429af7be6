/* TypeScript's types, and the guesses about what a `<` means. */
#include "core/js/grammar.h"

/* Passes one character of a token such as `>>` or `>=`. */
static void advance_one_character(JsParser *p) {
    p->token.end = p->token.start + 1;
    js_advance(p);
}

static bool at_opening_angle(const JsParser *p) { return js_at_op(p, JS_OP_LESS) || js_at_op(p, JS_OP_SHIFT_LEFT); }
static bool at_closing_angle(const JsParser *p) { return p->text.ptr[p->token.start] == '>'; }

/* Leaves the closing `>` as the current token. */
static JsNode *parse_angle_list(JsParser *p, JsNode *(*parse_item)(JsParser *p)) {
    JsNode *list = js_node(p, JS_TYPE_LIST);
    advance_one_character(p);
    for (;;) {
        js_add(list, JS_ROLE_ITEM, parse_item(p));
        if (!js_eat(p, T_COMMA)) break;
        if (at_closing_angle(p)) {
            list->flags |= JS_TRAILING_COMMA;
            break;
        }
    }
    if (!at_closing_angle(p)) js_fail(p, "a `>` is missing");
    return list;
}

static JsNode *close_angle_list(JsParser *p, JsNode *list) {
    advance_one_character(p);
    return js_finish(p, list);
}

JsNode *js_parse_type_arguments(JsParser *p) {
    VEC_PUSH(p->arena, &p->open_type_lists, p->token.start);
    JsNode *list = parse_angle_list(p, js_parse_type);
    p->open_type_lists.len--;
    return close_angle_list(p, list);
}

/* A plain parameter comes out as a reference, so that <T> can still become an assertion. */
static JsNode *parse_type_parameter(JsParser *p) {
    JsNode *parameter = js_node(p, JS_TYPE_REFERENCE);
    while ((js_at(p, T_CONST) || js_at(p, T_IN) || STR_IS(js_token_text(p), "out")) &&
           token_is_identifier(js_peek(p))) {
        parameter->kind = JS_TYPE_OTHER;
        js_advance(p);
    }
    js_add(parameter, JS_ROLE_NAME, js_parse_identifier(p));
    if (js_eat(p, T_EXTENDS)) js_add(parameter, JS_ROLE_EXTENDS, js_parse_type(p));
    if (js_eat(p, T_ASSIGN)) js_add(parameter, JS_ROLE_VALUE, js_parse_type(p));
    if (parameter->first->next) parameter->kind = JS_TYPE_OTHER;
    return js_finish(p, parameter);
}

JsNode *js_parse_type_parameters(JsParser *p) { return close_angle_list(p, parse_angle_list(p, parse_type_parameter)); }

/* In a < b > c the angles compare: type arguments must be followed by a call, or by no operand. */
static JsNode *parse_arguments_in_expression(JsParser *p) {
    JsNode *list = parse_angle_list(p, js_parse_type);
    if (!js_at_op(p, JS_OP_GREATER)) return NULL;
    close_angle_list(p, list);
    if (js_at(p, T_OPEN_PAREN) || js_at(p, T_BACKTICK) || js_at(p, T_AS) || js_at(p, T_SATISFIES)) return list;
    if (js_at_op(p, JS_OP_GREATER) || js_at_op(p, JS_OP_SHIFT_RIGHT)) return NULL;
    return js_starts_expression(p->token) && !js_on_new_line(p) ? NULL : list;
}

JsNode *js_attempt_type_arguments(JsParser *p) {
    if (!p->last_greater) p->last_greater = str_find_last_byte(p->text, '>');
    if (p->last_greater == STR_NOT_FOUND || p->last_greater < p->token.start) return NULL;
    return js_attempt(p, GUESS_TYPE_ARGUMENTS, parse_arguments_in_expression);
}

static bool could_be_assertion(const JsNode *list) {
    return list->first->kind == JS_TYPE_REFERENCE && !list->first->next && !(list->flags & JS_TRAILING_COMMA);
}

static JsNode *parse_arrow_type_parameters(JsParser *p) {
    JsNode *list = parse_angle_list(p, parse_type_parameter);
    /* With JSX, <T>( opens an element. */
    if (js_has(p, JS_WITH_JSX) && could_be_assertion(list)) return NULL;
    close_angle_list(p, list);
    return js_at(p, T_OPEN_PAREN) ? list : NULL;
}

JsNode *js_attempt_arrow_type_parameters(JsParser *p) {
    if (!js_has(p, JS_TYPESCRIPT) || !js_at_op(p, JS_OP_LESS)) return NULL;
    return js_attempt(p, GUESS_TYPE_PARAMETERS, parse_arrow_type_parameters);
}

static JsNode *parse_asserted_type(JsParser *p) {
    js_advance(p);
    JsNode *type = js_at(p, T_CONST) ? js_parse_type_reference(p) : js_parse_type(p);
    if (!at_closing_angle(p)) js_fail(p, "a `>` is missing");
    advance_one_character(p);
    return type;
}

/* <T>(x) is read once: it is a generic arrow function if a `=>` turns up, and otherwise an assertion. */
JsNode *js_parse_angled(JsParser *p) {
    uint32_t start = p->token.start;
    JsNode *parameters = start == p->place.arrow_start ? js_attempt_arrow_type_parameters(p) : NULL;
    if (parameters && !could_be_assertion(parameters)) {
        JsNode *arrow = js_parse_parenthesized(p, NULL, parameters);
        if (!js_is_bare(arrow, JS_ARROW)) js_fail_expecting(p, T_ARROW);
        return arrow;
    }
    if (js_has(p, JS_WITH_JSX)) return js_parse_jsx(p);
    if (!js_has(p, JS_TYPESCRIPT)) js_fail(p, "a value is missing");
    JsNode *type = parameters ? parameters->first : parse_asserted_type(p);
    if (parameters) p->place.arrow_start = p->token.start;
    js_descend(p);
    JsNode *operand = js_parse_unary(p);
    js_ascend(p);
    if (parameters && js_is_bare(operand, JS_ARROW)) {
        js_prepend(operand, JS_ROLE_TYPE_PARAMETERS, parameters);
        operand->span.start = start;
        return operand;
    }
    JsNode *assertion = js_wrap(p, JS_TYPE_ASSERTION, start, JS_ROLE_VALUE, operand);
    js_add(assertion, JS_ROLE_TYPE, type);
    return js_finish(p, assertion);
}

/* In `a as number < b` the angle compares. */
static bool takes_no_arguments(const JsNode *reference) {
    static const Str PRIMITIVES[] = {STR_INIT("any"),    STR_INIT("bigint"),    STR_INIT("boolean"), STR_INIT("never"),
                                     STR_INIT("number"), STR_INIT("object"),    STR_INIT("string"),  STR_INIT("symbol"),
                                     STR_INIT("void"),   STR_INIT("undefined"), STR_INIT("unknown"), STR_INIT("this")};
    return js_is(reference->first, JS_IDENTIFIER) && !reference->first->next &&
           STR_IN(reference->first->text, PRIMITIVES);
}

static JsNode *finish_reference(JsParser *p, JsNode *reference) {
    while (js_eat(p, T_DOT)) js_add(reference, JS_ROLE_NAME, js_parse_word(p));
    if (at_opening_angle(p) && !js_on_new_line(p) && !takes_no_arguments(reference))
        js_add(reference, JS_ROLE_TYPE_ARGUMENTS, js_parse_type_arguments(p));
    return js_finish(p, reference);
}

JsNode *js_parse_type_reference(JsParser *p) {
    JsNode *reference = js_node(p, JS_TYPE_REFERENCE);
    js_add(reference, JS_ROLE_NAME, js_parse_word(p));
    return finish_reference(p, reference);
}

static JsNode *parse_import_type(JsParser *p) {
    JsNode *type = js_open(p, JS_TYPE_OTHER);
    js_expect(p, T_OPEN_PAREN);
    js_add(type, JS_ROLE_SOURCE, js_parse_string(p));
    if (js_eat(p, T_COMMA)) js_parse_assignment(p);
    js_expect(p, T_CLOSE_PAREN);
    return finish_reference(p, type);
}

static JsNode *parse_literal_type(JsParser *p) {
    JsNode *type = js_node(p, JS_TYPE_LITERAL);
    if (js_eat_op(p, JS_OP_SUBTRACT)) {
        type->kind = JS_TYPE_OTHER;
        if (!js_at(p, T_NUMBER) && !js_at(p, T_BIGINT)) js_fail_unexpected(p);
    }
    js_add(type, JS_ROLE_VALUE,
           js_at(p, T_BACKTICK) ? js_parse_template(p, false, js_parse_type) : js_parse_literal(p));
    return js_finish(p, type);
}

static JsNode *parse_primary_type(JsParser *p) {
    switch (p->token.type) {
    case T_STRING:
    case T_NUMBER:
    case T_BIGINT:
    case T_TRUE:
    case T_FALSE:
    case T_NULL:
    case T_BACKTICK: return parse_literal_type(p);
    case T_OPEN_BRACE: return js_parse_object_type(p);
    case T_OPEN_BRACKET: return js_parse_tuple_type(p);
    case T_IMPORT: return parse_import_type(p);
    case T_OPEN_PAREN: {
        js_advance(p);
        JsNode *type = js_parse_type(p);
        js_expect(p, T_CLOSE_PAREN);
        type->flags |= JS_PARENTHESIZED;
        return type;
    }
    case T_TYPEOF: {
        JsNode *query = js_open(p, JS_TYPE_OTHER);
        query->op = JS_OP_TYPEOF;
        js_add(query, JS_ROLE_VALUE, js_at(p, T_IMPORT) ? parse_import_type(p) : js_parse_type_reference(p));
        return js_finish(p, query);
    }
    default:
        if (js_at_op(p, JS_OP_SUBTRACT)) return parse_literal_type(p);
        if (!token_is_identifier(p->token) && !js_at(p, T_VOID) && !js_at(p, T_THIS)) js_fail(p, "a type is missing");
        return js_parse_type_reference(p);
    }
}

static JsNode *parse_type_in(JsParser *p, uint32_t context);

/* In `infer U extends X ? a : b` the `extends` belongs to the conditional, unless one is being read already. */
static JsNode *parse_infer_constraint(JsParser *p) {
    js_advance(p);
    JsNode *constraint = parse_type_in(p, IN_EXTENDS_TYPE);
    return js_in(p, IN_EXTENDS_TYPE) || !js_at(p, T_QUESTION) ? constraint : NULL;
}

static JsNode *parse_operator_type(JsParser *p) {
    static const char READONLY_NEEDS_LIST[] = "`readonly` needs an array or a tuple type";
    uint32_t start = p->token.start;
    bool operated = false, needs_list = false;
    for (; js_at(p, T_KEYOF) || js_at(p, T_UNIQUE) || js_at(p, T_READONLY); js_advance(p)) {
        if (needs_list) js_fail_at(p, start, READONLY_NEEDS_LIST);
        operated = true;
        needs_list = js_at(p, T_READONLY);
    }
    JsNode *type = NULL;
    if (js_eat(p, T_INFER)) {
        type = js_parse_identifier(p);
        if (js_at(p, T_EXTENDS)) js_attempt(p, GUESS_CONSTRAINT, parse_infer_constraint);
        operated = true;
    } else {
        type = parse_primary_type(p);
    }
    while (!js_on_new_line(p) && js_eat(p, T_OPEN_BRACKET)) {
        type = js_wrap(p, JS_TYPE_OTHER, start, JS_ROLE_OBJECT, type);
        if (!js_at(p, T_CLOSE_BRACKET)) js_add(type, JS_ROLE_KEY, js_parse_type(p));
        js_expect(p, T_CLOSE_BRACKET);
        js_finish(p, type);
    }
    if (needs_list && (p->text.ptr[p->previous_end - 1] != ']' || js_child(type, JS_ROLE_KEY)))
        js_fail_at(p, start, READONLY_NEEDS_LIST);
    return operated ? js_finish(p, js_wrap(p, JS_TYPE_OTHER, start, JS_ROLE_VALUE, type)) : type;
}

static JsNode *parse_joined_type(JsParser *p, JsKind kind, JsOperator op, JsNode *(*parse_part)(JsParser *p)) {
    uint32_t start = p->token.start;
    js_eat_op(p, op);
    JsNode *first = parse_part(p);
    if (!js_at_op(p, op)) return first;
    JsNode *joined = js_wrap(p, kind, start, JS_ROLE_ITEM, first);
    while (js_eat_op(p, op)) js_add(joined, JS_ROLE_ITEM, parse_part(p));
    return js_finish(p, joined);
}

static JsNode *parse_intersection(JsParser *p) {
    return parse_joined_type(p, JS_TYPE_INTERSECTION, JS_OP_BIT_AND, parse_operator_type);
}

/* Whether the current `(` opens parameters, and not a parenthesized type. A pattern can hold further types, so
 * the answer for one is remembered either way. */
static bool at_parameters(JsParser *p) {
    if (js_is_ruled_out(p, GUESS_PARENTHESIZED_TYPE)) return true;
    JsToken opening = p->token;
    uint32_t previous_end = p->previous_end;
    js_advance(p);
    uint32_t start = p->token.start;
    bool found = js_at(p, T_CLOSE_PAREN) || js_at(p, T_ELLIPSIS);
    bool has_name = token_is_identifier(p->token) || js_at(p, T_THIS);
    bool has_pattern =
        (js_at(p, T_OPEN_BRACE) || js_at(p, T_OPEN_BRACKET)) && js_attempt(p, GUESS_PATTERN, js_parse_binding);
    if (has_name) js_advance(p);
    if (has_name || has_pattern)
        found = js_at(p, T_COLON) || js_at(p, T_COMMA) || js_at(p, T_QUESTION) || js_at(p, T_ASSIGN) ||
                (js_eat(p, T_CLOSE_PAREN) && js_at(p, T_ARROW));
    if (has_pattern) js_rule_out(p, found ? opening.start : start, found ? GUESS_PARENTHESIZED_TYPE : GUESS_PATTERN);
    p->token = opening;
    p->previous_end = previous_end;
    return found;
}

static JsNode *parse_unconditional_type(JsParser *p) {
    if (js_at(p, T_ABSTRACT) && js_peek(p).type == T_NEW) js_advance(p);
    if (js_eat(p, T_NEW) || js_at_op(p, JS_OP_LESS) || (js_at(p, T_OPEN_PAREN) && at_parameters(p)))
        return js_parse_signature(p, T_ARROW);
    return parse_joined_type(p, JS_TYPE_UNION, JS_OP_BIT_OR, parse_intersection);
}

/* The branches of a chain of conditionals become the children of one node. */
static JsNode *parse_type_in(JsParser *p, uint32_t context) {
    js_descend(p);
    uint32_t outer = js_change_context(p, IN_EXTENDS_TYPE, context);
    uint32_t start = p->token.start;
    JsNode *type = parse_unconditional_type(p);
    if (!context && js_at(p, T_EXTENDS) && !js_on_new_line(p)) {
        type = js_wrap(p, JS_TYPE_OTHER, start, JS_ROLE_TEST, type);
        while (!js_on_new_line(p) && js_eat(p, T_EXTENDS)) {
            js_add(type, JS_ROLE_EXTENDS, parse_type_in(p, IN_EXTENDS_TYPE));
            js_expect(p, T_QUESTION);
            js_add(type, JS_ROLE_THEN, js_parse_type(p));
            js_expect(p, T_COLON);
            js_add(type, JS_ROLE_ELSE, parse_unconditional_type(p));
        }
        js_finish(p, type);
    }
    p->place.context = outer;
    js_ascend(p);
    return type;
}

JsNode *js_parse_type(JsParser *p) { return parse_type_in(p, 0); }

JsNode *js_parse_result_type(JsParser *p) {
    uint32_t start = p->token.start;
    if (!token_is_identifier(p->token) && !js_at(p, T_THIS)) return js_parse_type(p);
    JsToken next = js_peek(p);
    bool asserts = js_at(p, T_ASSERTS) && (token_is_identifier(next) || next.type == T_THIS);
    if (!asserts && (next.type != T_IS || token_on_new_line(next))) return js_parse_type(p);
    if (asserts) js_advance(p);
    JsNode *predicate = js_wrap(p, JS_TYPE_OTHER, start, JS_ROLE_NAME, js_parse_word(p));
    if (!js_on_new_line(p) && js_eat(p, T_IS)) js_add(predicate, JS_ROLE_TYPE, js_parse_type(p));
    return js_finish(p, predicate);
}
