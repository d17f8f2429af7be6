/* Functions, arrow functions, and the parentheses that may turn out to start one. */
#include "core/js/grammar.h"
#include "core/js/scope.h"

/* What a function sets anew, to be put back at its end. */
typedef struct {
    uint32_t context, suspension_end, await_name_end;
    JsLabel *labels;
} Outside;

static Outside enter_function(JsParser *p, const JsNode *function, uint32_t kept, uint32_t context) {
    if (function->flags & JS_ASYNC) context |= IN_ASYNC;
    if (function->flags & JS_GENERATOR) context |= IN_GENERATOR;
    Outside outside = {js_change_context(p, ~(kept | IN_STRICT | IN_AMBIENT), context | IN_FUNCTION),
                       p->place.suspension_end, p->place.await_name_end, p->place.labels};
    p->place.labels = NULL;
    return outside;
}

static JsNode *leave_function(JsParser *p, JsNode *function, Outside outside) {
    p->place.context = outside.context;
    p->place.suspension_end = outside.suspension_end;
    p->place.await_name_end = outside.await_name_end;
    p->place.labels = outside.labels;
    return js_finish(p, function);
}

static void check_no_suspension(JsParser *p, uint32_t parameters_start) {
    if (p->place.suspension_end > parameters_start)
        js_fail_at(p, parameters_start, "parameters cannot hold `await` or `yield`");
}

static bool has_simple_parameters(const JsNode *function) {
    JS_EACH(parameter, function, JS_ROLE_PARAMETER) if (parameter->kind != JS_IDENTIFIER) return false;
    return true;
}

/* For names that were read before `async` or "use strict" could apply to them. */
static void recheck_names(JsParser *p, const JsNode *function) {
    p->names.len = 0;
    js_bound_names(p->arena, function, &p->names);
    const JsNode *own = js_child(function, JS_ROLE_NAME);
    if (own) js_check_bound_name(p, own);
    for (uint32_t i = 0; i < p->names.len; i++) {
        const JsNode *name = p->names.items[i];
        if (!STR_IS(name->text, "this")) js_check_identifier(p, name, js_word_type(name->text));
        js_check_bound_name(p, name);
    }
}

static void check_repeated(JsParser *p, const JsNode *function, const JsNode *repeated) {
    if (repeated && (function->kind != JS_FUNCTION || js_in(p, IN_STRICT) || !has_simple_parameters(function)))
        js_fail_at(p, repeated->span.start, "two parameters have this name");
}

static void parse_function_body(JsParser *p, JsNode *function) {
    js_change_context(p, IN_FOR_HEAD | IN_CONSEQUENT, 0);
    js_open_scope(p, true);
    const JsNode *repeated = js_declare_parameters(p, function);
    JsNode *body = js_add(function, JS_ROLE_BODY, js_node(p, JS_BLOCK));
    js_expect(p, T_OPEN_BRACE);
    if (js_parse_body(p, body, T_CLOSE_BRACE)) {
        if (!has_simple_parameters(function)) js_fail_at(p, body->span.start, "\"use strict\" needs plain parameters");
        recheck_names(p, function);
    }
    check_repeated(p, function, repeated);
    js_close_scope(p);
    js_advance(p);
    js_finish(p, body);
}

static bool at_parameter_modifier(JsParser *p) {
    if (!js_at(p, T_PUBLIC) && !js_at(p, T_PRIVATE) && !js_at(p, T_PROTECTED) && !js_at(p, T_READONLY) &&
        !js_at(p, T_OVERRIDE))
        return false;
    return js_has(p, JS_TYPESCRIPT) && token_is_word(js_peek(p));
}

static JsNode *parse_function_parameter(JsParser *p, const JsNode *function) {
    while (js_at(p, T_AT)) js_parse_decorator(p);
    if (function->kind != JS_METHOD || !at_parameter_modifier(p)) return js_parse_parameter(p);
    JsNode *property = js_open(p, JS_PARAMETER_PROPERTY);
    while (at_parameter_modifier(p)) js_advance(p);
    js_add(property, JS_ROLE_VALUE, js_parse_parameter(p));
    return js_finish(p, property);
}

void js_parse_parameters(JsParser *p, JsNode *function) {
    if (js_has(p, JS_TYPESCRIPT) && js_at_op(p, JS_OP_LESS))
        js_add(function, JS_ROLE_TYPE_PARAMETERS, js_parse_type_parameters(p));
    uint32_t start = p->token.start;
    js_expect(p, T_OPEN_PAREN);
    for (; !js_eat(p, T_CLOSE_PAREN); js_end_item(p, T_CLOSE_PAREN))
        js_add(function, JS_ROLE_PARAMETER, parse_function_parameter(p, function));
    check_no_suspension(p, start);
}

static void check_accessor(JsParser *p, const JsNode *method) {
    size_t count = 0;
    JS_EACH(parameter, method, JS_ROLE_PARAMETER) {
        count += parameter->kind == JS_REST ? 2 : !JS_IS_NAMED(parameter, "this");
    }
    if (count != (method->op == JS_OP_SET))
        js_fail_at(p, method->span.start, "a getter takes no parameter, and a setter one");
}

JsNode *js_parse_function_rest(JsParser *p, JsNode *function, uint32_t context) {
    Outside outside = enter_function(p, function, 0, context | IN_OWN_THIS);
    js_parse_parameters(p, function);
    if (function->op) check_accessor(p, function);
    if (js_has(p, JS_TYPESCRIPT) && js_eat(p, T_COLON)) js_add(function, JS_ROLE_TYPE, js_parse_result_type(p));
    bool may_overload = js_has(p, JS_TYPESCRIPT) && (function->kind == JS_METHOD || function->flags & JS_DECLARATION);
    if (may_overload && !js_at(p, T_OPEN_BRACE)) {
        function->flags |= JS_AMBIENT;
        js_end_statement(p);
    } else {
        parse_function_body(p, function);
    }
    return leave_function(p, function, outside);
}

static JsNode *parse_function_from(JsParser *p, JsNode *function, bool needs_name) {
    js_expect(p, T_FUNCTION);
    if (js_eat_op(p, JS_OP_MULTIPLY)) function->flags |= JS_GENERATOR;
    const JsNode *name = NULL;
    if (needs_name || token_is_word(p->token)) {
        /* An expression's name is bound inside it, and a declaration's outside. */
        Outside outside = enter_function(p, function, 0, 0);
        if (function->flags & JS_DECLARATION) p->place.context = outside.context;
        name = js_add(function, JS_ROLE_NAME, js_parse_identifier(p));
        js_check_bound_name(p, name);
        leave_function(p, function, outside);
    }
    js_parse_function_rest(p, function, 0);
    if (name && (function->flags & (JS_DECLARATION | JS_AMBIENT)) == JS_DECLARATION) {
        bool plain = !js_in(p, IN_STRICT) && !(function->flags & (JS_ASYNC | JS_GENERATOR));
        js_declare(p, name, plain ? DECLARED_FUNCTION : DECLARED_FUNCTION | DECLARED_LEXICAL);
    }
    return function;
}

JsNode *js_parse_function(JsParser *p, unsigned flags, bool needs_name) {
    JsNode *function = js_node(p, JS_FUNCTION);
    function->flags = flags | (js_eat(p, T_ASYNC) ? JS_ASYNC : 0);
    return parse_function_from(p, function, needs_name);
}

/* At the `=>`. */
static JsNode *parse_arrow_body(JsParser *p, JsNode *arrow) {
    if (js_on_new_line(p)) js_fail(p, "`=>` cannot start a line");
    js_expect(p, T_ARROW);
    Outside outside = enter_function(
        p, arrow, IN_OWN_THIS | IN_METHOD | IN_CONSTRUCTOR | IN_INITIALIZER | IN_FOR_HEAD | IN_CONSEQUENT, 0);
    if (arrow->flags & JS_ASYNC) recheck_names(p, arrow);
    if (js_at(p, T_OPEN_BRACE)) {
        parse_function_body(p, arrow);
    } else {
        if (arrow->first && (arrow->first->next || arrow->first->kind != JS_IDENTIFIER)) {
            js_open_scope(p, true);
            check_repeated(p, arrow, js_declare_parameters(p, arrow));
            js_close_scope(p);
        }
        js_add(arrow, JS_ROLE_BODY, js_parse_assignment_here(p));
    }
    return leave_function(p, arrow, outside);
}

JsNode *js_parse_short_arrow(JsParser *p, uint32_t start, JsNode *parameter, unsigned flags) {
    if (start != p->place.arrow_start) js_fail_at(p, start, "an arrow function needs parentheses here");
    js_check_bound_name(p, parameter);
    JsNode *arrow = js_wrap(p, JS_ARROW, start, JS_ROLE_PARAMETER, parameter);
    arrow->flags = flags;
    return parse_arrow_body(p, arrow);
}

static JsNode *parse_arrow_result(JsParser *p) {
    js_advance(p);
    JsNode *type = js_parse_result_type(p);
    return js_at(p, T_ARROW) && !js_on_new_line(p) ? type : NULL;
}

/* In a ? (b) : c => d the colon is the conditional's, unless another follows the arrow function. Gives an arrow
 * function without parameters. */
static JsNode *parse_arrow_before_colon(JsParser *p, unsigned flags) {
    JsNode *result = parse_arrow_result(p);
    if (!result) return NULL;
    JsNode *arrow = js_wrap(p, JS_ARROW, result->span.start, JS_ROLE_TYPE, result);
    arrow->flags = flags;
    parse_arrow_body(p, arrow);
    return js_at(p, T_COLON) ? arrow : NULL;
}

static JsNode *parse_plain_arrow_before_colon(JsParser *p) { return parse_arrow_before_colon(p, 0); }
static JsNode *parse_async_arrow_before_colon(JsParser *p) { return parse_arrow_before_colon(p, JS_ASYNC); }

/* The result type at the current colon, or NULL. Where that took reading the body, the body is its `next`. */
static JsNode *attempt_arrow_result(JsParser *p, bool is_async, bool surely_parameters) {
    if (surely_parameters || !js_in(p, IN_CONSEQUENT)) return js_attempt(p, GUESS_ARROW_RESULT, parse_arrow_result);
    const JsNode *arrow =
        js_attempt(p, GUESS_ARROW_RESULT, is_async ? parse_async_arrow_before_colon : parse_plain_arrow_before_colon);
    return arrow ? arrow->first : NULL;
}

static bool could_be_parameters(const JsNode *list) {
    JS_EACH(item, list, JS_ROLE_ITEM) {
        switch (item->kind) {
        case JS_IDENTIFIER:
        case JS_OBJECT:
        case JS_ARRAY:
        case JS_SPREAD:
        case JS_ASSIGNMENT: break;
        default: return false;
        }
    }
    return true;
}

/* Reads `( items )`. True if only parameters can be written so. */
static bool parse_items(JsParser *p, JsNode *list, uint32_t *items_end) {
    bool annotated = false;
    js_expect(p, T_OPEN_PAREN);
    list->span.start = p->token.start;
    while (!js_eat(p, T_CLOSE_PAREN)) {
        JsNode *item = js_parse_element(p);
        if (js_has(p, JS_TYPESCRIPT) && (js_at(p, T_QUESTION) || js_at(p, T_COLON)) && item->kind != JS_ASSIGNMENT) {
            js_convert_to_binding(p, item);
            item = js_finish_parameter(p, item);
            annotated = true;
        }
        js_add(list, JS_ROLE_ITEM, item);
        *items_end = p->previous_end;
        if (js_at(p, T_CLOSE_PAREN)) continue;
        js_end_item(p, T_CLOSE_PAREN);
        if (js_at(p, T_CLOSE_PAREN)) list->flags |= JS_TRAILING_COMMA;
    }
    return annotated;
}

static void convert_to_arrow(JsParser *p, JsNode *list) {
    list->kind = JS_ARROW;
    for (JsNode *item = list->first; item; item = item->next) {
        item->role = JS_ROLE_PARAMETER;
        js_convert_to_binding(p, item);
        if (item->kind == JS_REST && (item->next || list->flags & JS_TRAILING_COMMA))
            js_fail_at(p, item->span.end, "nothing may follow a `...` rest, not even a comma");
    }
}

static JsNode *convert_to_call(JsParser *p, JsNode *list, JsNode *callee, JsNode *type_arguments) {
    list->kind = JS_CALL;
    list->span.start = callee->span.start;
    for (JsNode *item = list->first; item; item = item->next) item->role = JS_ROLE_ARGUMENT;
    if (type_arguments) js_prepend(list, JS_ROLE_TYPE_ARGUMENTS, type_arguments);
    js_prepend(list, JS_ROLE_CALLEE, callee);
    return js_finish(p, list);
}

static JsNode *convert_to_value(JsParser *p, JsNode *list) {
    if (!list->first || list->flags & JS_TRAILING_COMMA) js_fail_at(p, p->previous_end - 1, "a value is missing");
    JS_EACH_CHILD(item, list) if (item->kind == JS_SPREAD) js_fail_at(p, item->span.start, "a `...` is out of place");
    JsNode *value = list->first->next ? list : list->first;
    value->parent = NULL;
    value->role = JS_ROLE_ROOT;
    value->flags |= JS_PARENTHESIZED;
    return value;
}

JsNode *js_parse_parenthesized(JsParser *p, JsNode *async, JsNode *type_parameters) {
    uint32_t start = async ? async->span.start : type_parameters ? type_parameters->span.start : p->token.start;
    bool may_be_arrow = start == p->place.arrow_start;
    JsNode *list = js_node(p, JS_SEQUENCE), *result = NULL;
    bool annotated = parse_items(p, list, &list->span.end);
    if (js_at(p, T_COLON) && may_be_arrow && js_has(p, JS_TYPESCRIPT) && (annotated || could_be_parameters(list)))
        result = attempt_arrow_result(p, async, annotated);
    if (!result && !js_at(p, T_ARROW) && !annotated)
        return async ? convert_to_call(p, list, async, type_parameters) : convert_to_value(p, list);

    if (!may_be_arrow) js_fail_at(p, start, "an arrow function needs parentheses here");
    check_no_suspension(p, start);
    if (async && p->place.await_name_end > start) js_fail_at(p, start, "an async function has no name `await`");
    convert_to_arrow(p, list);
    list->span.start = start;
    list->flags = async ? JS_ASYNC : 0;
    if (type_parameters) js_prepend(list, JS_ROLE_TYPE_PARAMETERS, type_parameters);
    if (result) js_add(list, JS_ROLE_TYPE, result);
    if (!result || !result->next) return parse_arrow_body(p, list);
    js_add(list, JS_ROLE_BODY, result->next);
    return js_finish(p, list);
}

JsNode *js_parse_async(JsParser *p) {
    JsNode *async = js_parse_word(p);
    uint32_t start = async->span.start;
    if (js_at(p, T_ARROW)) return js_parse_short_arrow(p, start, async, 0);
    if (js_on_new_line(p)) return async;
    if (js_at(p, T_FUNCTION)) {
        JsNode *function = js_node_at(p, JS_FUNCTION, start);
        function->flags = JS_ASYNC;
        return parse_function_from(p, function, false);
    }
    if (start != p->place.arrow_start) return async;
    if (token_is_identifier(p->token) && js_peek(p).type == T_ARROW)
        return js_parse_short_arrow(p, start, js_parse_identifier(p), JS_ASYNC);
    JsNode *type_parameters = js_attempt_arrow_type_parameters(p);
    return js_at(p, T_OPEN_PAREN) ? js_parse_parenthesized(p, async, type_parameters) : async;
}
