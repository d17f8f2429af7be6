/* Prefix, binary, conditional and assignment operators.
 *
 * Chains of them use no stack: a node that still waits for its last operand is linked, through `parent`, to the one
 * that waited before it. */
#include "core/js/grammar.h"

enum { RELATIONAL = 7 };

static const uint8_t PRECEDENCE[JS_OP_NAMESPACE + 1] = {
    [JS_OP_NULLISH] = 1,
    [JS_OP_OR] = 1,
    [JS_OP_AND] = 2,
    [JS_OP_BIT_OR] = 3,
    [JS_OP_BIT_XOR] = 4,
    [JS_OP_BIT_AND] = 5,
    [JS_OP_EQUAL... JS_OP_STRICT_NOT_EQUAL] = 6,
    [JS_OP_LESS... JS_OP_INSTANCEOF] = RELATIONAL,
    [JS_OP_SHIFT_LEFT... JS_OP_SHIFT_RIGHT_UNSIGNED] = 8,
    [JS_OP_ADD... JS_OP_SUBTRACT] = 9,
    [JS_OP_MULTIPLY... JS_OP_REMAINDER] = 10,
    [JS_OP_POWER] = 11,
};

static bool is_update(JsOperator op) { return op == JS_OP_INCREMENT || op == JS_OP_DECREMENT; }
static bool is_prefix(JsOperator op) { return op >= JS_OP_NOT || op == JS_OP_ADD || op == JS_OP_SUBTRACT; }

bool js_starts_expression(JsToken token) {
    switch (token.type) {
    case T_STRING:
    case T_NUMBER:
    case T_BIGINT:
    case T_PRIVATE_NAME:
    case T_BACKTICK:
    case T_OPEN_PAREN:
    case T_OPEN_BRACKET:
    case T_OPEN_BRACE:
    case T_CLASS:
    case T_FALSE:
    case T_FUNCTION:
    case T_IMPORT:
    case T_NEW:
    case T_NULL:
    case T_SUPER:
    case T_THIS:
    case T_TRUE: return true;
    default: return token_is_identifier(token) || is_prefix(token.op);
    }
}

static JsNode *wait_for_operand(JsNode *node, JsNode *waiting) {
    node->parent = waiting;
    return node;
}

/* Gives the newest waiting node its last operand, and returns it. */
static JsNode *complete(JsParser *p, JsNode **waiting, JsRole role, JsNode *operand) {
    JsNode *node = *waiting;
    *waiting = node->parent;
    node->parent = NULL;
    js_add(node, role, operand);
    return js_finish(p, node);
}

static void check_prefixed(JsParser *p, const JsNode *node) {
    const JsNode *operand = node->first;
    if (node->kind == JS_UPDATE) js_check_simple_target(p, operand, true);
    if (node->kind == JS_AWAIT) p->place.suspension_end = p->previous_end;
    if (node->op != JS_OP_DELETE) return;
    if ((operand->kind == JS_IDENTIFIER && js_in(p, IN_STRICT)) ||
        (operand->kind == JS_MEMBER && operand->last->kind == JS_PRIVATE_NAME))
        js_fail_at(p, node->span.start, "only a public property can be deleted here");
}

static inline JsNode *parse_postfix(JsParser *p) {
    if (UNLIKELY(js_at_op(p, JS_OP_LESS))) return js_parse_angled(p);
    uint32_t start = p->token.start;
    JsNode *operand = js_parse_accesses(p);
    if (LIKELY(!is_update(p->token.op)) || js_on_new_line(p) || js_is_bare(operand, JS_ARROW)) return operand;
    js_check_simple_target(p, operand, true);
    JsNode *update = js_wrap(p, JS_UPDATE, start, JS_ROLE_VALUE, operand);
    update->op = p->token.op;
    js_advance(p);
    return js_finish(p, update);
}

static bool at_prefix(const JsParser *p) { return is_prefix(p->token.op) || (js_at(p, T_AWAIT) && js_in(p, IN_ASYNC)); }

JsNode *js_parse_unary(JsParser *p) {
    JsNode *waiting = NULL;
    while (at_prefix(p)) {
        JsOperator op = p->token.op;
        waiting = wait_for_operand(js_open(p, is_update(op) ? JS_UPDATE : op ? JS_UNARY : JS_AWAIT), waiting);
        waiting->op = op;
        waiting->flags = JS_PREFIX;
    }
    JsNode *operand = parse_postfix(p);
    while (waiting) {
        operand = complete(p, &waiting, JS_ROLE_VALUE, operand);
        check_prefixed(p, operand);
    }
    return operand;
}

static inline unsigned precedence_here(const JsParser *p) {
    if (p->token.op) return js_at_op(p, JS_OP_IN) && js_in(p, IN_FOR_HEAD) ? 0 : PRECEDENCE[p->token.op];
    bool at_cast = js_at(p, T_AS) || js_at(p, T_SATISFIES);
    return at_cast && js_has(p, JS_TYPESCRIPT) && !js_on_new_line(p) ? RELATIONAL : 0;
}

static bool mixes_with_nullish(const JsNode *binary, const JsNode *operand) {
    return js_is_bare(operand, JS_BINARY) && operand->op <= JS_OP_AND &&
           (operand->op == JS_OP_NULLISH) != (binary->op == JS_OP_NULLISH);
}

static void check_binary(JsParser *p, const JsNode *node) {
    const JsNode *left = node->first, *right = node->last;
    if (node->op <= JS_OP_AND && (mixes_with_nullish(node, left) || mixes_with_nullish(node, right)))
        js_fail_at(p, node->span.start, "`??` beside `&&` or `||` needs parentheses");
    if (node->op == JS_OP_POWER && (js_is_bare(left, JS_UNARY) || js_is_bare(left, JS_AWAIT)))
        js_fail_at(p, node->span.start, "a prefix operator before `**` needs parentheses");
    if (right->kind == JS_PRIVATE_NAME) js_fail_at(p, right->span.start, "a private name is out of place");
}

static JsNode *parse_cast(JsParser *p, uint32_t start, JsNode *operand) {
    if (js_is_bare(operand, JS_IDENTIFIER) && STR_IS(operand->text, "await"))
        js_fail_at(p, start, "`await` is outside an async function");
    JsNode *cast = js_wrap(p, js_at(p, T_AS) ? JS_AS : JS_SATISFIES, start, JS_ROLE_VALUE, operand);
    js_advance(p);
    bool as_const = cast->kind == JS_AS && js_at(p, T_CONST);
    js_add(cast, JS_ROLE_TYPE, as_const ? js_parse_type_reference(p) : js_parse_type(p));
    return js_finish(p, cast);
}

static JsNode *parse_binary_chain(JsParser *p, uint32_t start, JsNode *operand) {
    for (JsNode *waiting = NULL;;) {
        unsigned precedence = precedence_here(p);
        while (waiting && PRECEDENCE[waiting->op] >= precedence && !js_at_op(p, JS_OP_POWER)) {
            operand = complete(p, &waiting, JS_ROLE_RIGHT, operand);
            check_binary(p, operand);
            start = operand->span.start;
        }
        if (!precedence) return operand;
        if (!p->token.op) {
            operand = parse_cast(p, start, operand);
            continue;
        }
        waiting = wait_for_operand(js_wrap(p, JS_BINARY, start, JS_ROLE_LEFT, operand), waiting);
        waiting->op = p->token.op;
        js_advance(p);
        start = p->token.start;
        operand = js_parse_unary(p);
    }
}

/* In (a?: T) => {} the question mark belongs to the parameter. */
static bool at_optional_mark(JsParser *p) {
    if (!js_has(p, JS_TYPESCRIPT)) return false;
    char next = p->text.ptr[p->token.end + (p->text.ptr[p->token.end] == ' ')];
    if (ascii_is_word(next) || next == '\'' || next == '"') return false;
    JsTokenType type = js_peek(p).type;
    return type == T_COLON || type == T_COMMA || type == T_CLOSE_PAREN;
}

static JsNode *begin_conditional(JsParser *p, uint32_t start, JsNode *test) {
    JsNode *conditional = js_wrap(p, JS_CONDITIONAL, start, JS_ROLE_TEST, test);
    js_advance(p);
    uint32_t outer = js_change_context(p, IN_FOR_HEAD, IN_CONSEQUENT);
    js_add(conditional, JS_ROLE_THEN, js_parse_assignment_here(p));
    p->place.context = outer;
    js_expect(p, T_COLON);
    return conditional;
}

static JsNode *begin_assignment(JsParser *p, uint32_t start, JsNode *target) {
    JsOperator op = js_at(p, T_ASSIGN) ? JS_OP_ASSIGN : p->token.assigns_op;
    if (js_is_cast(target) && target->kind != JS_NON_NULL && !(target->flags & JS_PARENTHESIZED))
        js_fail_at(p, start, "a cast that is assigned to needs parentheses");
    if (op == JS_OP_ASSIGN)
        js_convert_to_target(p, target);
    else
        js_check_simple_target(p, target, op > JS_OP_AND);
    JsNode *assignment = js_wrap(p, JS_ASSIGNMENT, start, JS_ROLE_LEFT, target);
    assignment->op = op;
    js_advance(p);
    return assignment;
}

static JsNode *parse_yield(JsParser *p) {
    JsNode *node = js_open(p, JS_YIELD);
    bool at_slash = js_at_op(p, JS_OP_DIVIDE) || p->token.assigns_op == JS_OP_DIVIDE;
    if (!js_on_new_line(p) &&
        (js_eat_op(p, JS_OP_MULTIPLY) || js_starts_expression(p->token) || at_slash || js_at_op(p, JS_OP_LESS)))
        js_add(node, JS_ROLE_VALUE, js_parse_assignment_here(p));
    p->place.suspension_end = p->previous_end;
    return js_finish(p, node);
}

JsNode *js_parse_assignment_here(JsParser *p) {
    js_descend(p);
    JsNode *waiting = NULL, *operand = NULL;
    for (;;) {
        if (UNLIKELY(js_at(p, T_YIELD)) && js_in(p, IN_GENERATOR)) {
            operand = parse_yield(p);
            break;
        }
        uint32_t start = p->place.arrow_start = p->token.start;
        operand = at_prefix(p) ? js_parse_unary(p) : parse_postfix(p);
        if (js_is_bare(operand, JS_ARROW)) break;
        if (precedence_here(p)) operand = parse_binary_chain(p, start, operand);
        if (js_at(p, T_QUESTION) && !at_optional_mark(p))
            waiting = wait_for_operand(begin_conditional(p, start, operand), waiting);
        else if (js_at(p, T_ASSIGN) || js_at(p, T_COMPOUND_ASSIGN))
            waiting = wait_for_operand(begin_assignment(p, start, operand), waiting);
        else
            break;
    }
    while (waiting)
        operand = complete(p, &waiting, waiting->kind == JS_CONDITIONAL ? JS_ROLE_ELSE : JS_ROLE_RIGHT, operand);
    js_ascend(p);
    return operand;
}

JsNode *js_parse_expression_here(JsParser *p) {
    uint32_t start = p->token.start;
    JsNode *first = js_parse_assignment_here(p);
    if (!js_at(p, T_COMMA)) return first;
    JsNode *sequence = js_wrap(p, JS_SEQUENCE, start, JS_ROLE_ITEM, first);
    while (js_eat(p, T_COMMA)) js_add(sequence, JS_ROLE_ITEM, js_parse_assignment_here(p));
    return js_finish(p, sequence);
}

static inline JsNode *parse_enclosed(JsParser *p, JsNode *(*parse)(JsParser *p)) {
    if (LIKELY(!js_in(p, IN_FOR_HEAD | IN_CONSEQUENT))) return parse(p);
    uint32_t outer = js_change_context(p, IN_FOR_HEAD | IN_CONSEQUENT, 0);
    JsNode *node = parse(p);
    p->place.context = outer;
    return node;
}

JsNode *js_parse_assignment(JsParser *p) { return parse_enclosed(p, js_parse_assignment_here); }
JsNode *js_parse_expression(JsParser *p) { return parse_enclosed(p, js_parse_expression_here); }
