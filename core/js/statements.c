/* Statements and variable declarations. */
#include "core/js/grammar.h"

struct JsLabel {
    JsLabel *outer;
    Str name;
    uint32_t start, body_start;
    bool names_loop;
};

/* Where a statement stands, which decides whether it may declare anything. */
typedef enum { IN_LIST, AFTER_IF_OR_LABEL, AS_BODY } Spot;

static JsNode *parse_statement(JsParser *p, Spot spot);

JsNode *js_parse_statement(JsParser *p) { return parse_statement(p, IN_LIST); }

bool js_parse_body(JsParser *p, JsNode *parent, JsTokenType closer) {
    bool uses_strict = false;
    for (bool in_prologue = true; !js_at(p, closer);) {
        JsNode *statement = js_add(parent, JS_ROLE_ITEM, js_parse_statement(p));
        in_prologue =
            in_prologue && statement->kind == JS_EXPRESSION_STATEMENT && js_is_bare(statement->first, JS_STRING);
        if (!in_prologue) continue;
        statement->kind = JS_DIRECTIVE;
        uses_strict |= STR_IS(statement->first->text, "use strict");
        if (uses_strict) p->place.context |= IN_STRICT;
    }
    return uses_strict;
}

static JsNode *parse_block_in_scope(JsParser *p) {
    JsNode *block = js_node(p, JS_BLOCK);
    js_expect(p, T_OPEN_BRACE);
    while (!js_eat(p, T_CLOSE_BRACE)) js_add(block, JS_ROLE_ITEM, js_parse_statement(p));
    js_close_scope(p);
    return js_finish(p, block);
}

static JsNode *parse_block(JsParser *p) {
    js_open_scope(p, false);
    return parse_block_in_scope(p);
}

static bool at_variables(JsParser *p) {
    if (js_at(p, T_VAR) || js_at(p, T_CONST)) return true;
    if (!js_at(p, T_LET) && (!js_at(p, T_USING) || js_has(p, JS_V8))) return false;
    JsToken next = js_peek(p);
    if (js_at(p, T_USING)) return next.type == T_NAME && !token_on_new_line(next);
    return token_is_identifier(next) || next.type == T_OPEN_BRACKET || next.type == T_OPEN_BRACE;
}

static JsNode *parse_declarator(JsParser *p, JsOperator how) {
    JsNode *declarator = js_node(p, JS_DECLARATOR);
    JsNode *pattern = js_add(declarator, JS_ROLE_NAME, js_parse_binding(p));
    if (how != JS_OP_VAR && JS_IS_NAMED(pattern, "let")) js_fail_at(p, pattern->span.start, "`let` cannot be declared");
    js_declare(p, pattern, how == JS_OP_VAR ? DECLARED_VAR : DECLARED_LEXICAL);
    if (js_has(p, JS_TYPESCRIPT) && pattern->kind == JS_IDENTIFIER && !js_on_new_line(p)) js_eat_op(p, JS_OP_NOT);
    js_parse_annotation(p, pattern);
    if (js_eat(p, T_ASSIGN)) {
        js_add(declarator, JS_ROLE_VALUE, js_parse_assignment_here(p));
    } else if (how == JS_OP_CONST || pattern->kind != JS_IDENTIFIER) {
        bool iterates = js_in(p, IN_FOR_HEAD) && (js_at(p, T_IN) || js_at(p, T_OF));
        if (!iterates && !js_in(p, IN_AMBIENT)) js_fail(p, "this declaration needs a value");
    }
    return js_finish(p, declarator);
}

static JsNode *parse_variables(JsParser *p) {
    JsOperator how = js_at(p, T_VAR) ? JS_OP_VAR : js_at(p, T_LET) ? JS_OP_LET : JS_OP_CONST;
    JsNode *variables = js_open(p, JS_VARIABLES);
    variables->op = how;
    do js_add(variables, JS_ROLE_ITEM, parse_declarator(p, how));
    while (js_eat(p, T_COMMA));
    return js_finish(p, variables);
}

static JsNode *end_with_semicolon(JsParser *p, JsNode *statement) {
    js_end_statement(p);
    return js_finish(p, statement);
}

static void parse_head(JsParser *p, JsNode *statement, JsRole role) {
    js_expect(p, T_OPEN_PAREN);
    js_add(statement, role, js_parse_expression(p));
    js_expect(p, T_CLOSE_PAREN);
}

static JsNode *parse_if(JsParser *p) {
    JsNode *first = js_open(p, JS_IF), *branch = first;
    for (;;) {
        parse_head(p, branch, JS_ROLE_TEST);
        js_add(branch, JS_ROLE_THEN, parse_statement(p, AFTER_IF_OR_LABEL));
        if (!js_eat(p, T_ELSE)) break;
        if (!js_at(p, T_IF)) {
            js_add(branch, JS_ROLE_ELSE, parse_statement(p, AFTER_IF_OR_LABEL));
            break;
        }
        branch = js_add(branch, JS_ROLE_ELSE, js_open(p, JS_IF));
    }
    for (; branch; branch = branch->parent) js_finish(p, branch);
    return first;
}

static void parse_loop_body(JsParser *p, JsNode *loop) {
    uint32_t start = loop->span.start;
    for (JsLabel *label = p->place.labels; label && label->body_start == start; label = label->outer) {
        label->names_loop = true;
        start = label->start;
    }
    uint32_t outer = js_change_context(p, 0, IN_LOOP);
    js_add(loop, JS_ROLE_BODY, parse_statement(p, AS_BODY));
    p->place.context = outer;
}

static void parse_iteration_head(JsParser *p, JsNode *loop, JsNode *left) {
    loop->kind = js_at(p, T_IN) ? JS_FOR_IN : JS_FOR_OF;
    if (left->kind == JS_VARIABLES) {
        const JsNode *declarator = left->first;
        bool may_have_value = loop->kind == JS_FOR_IN && left->op == JS_OP_VAR && !js_in(p, IN_STRICT) &&
                              declarator->first->kind == JS_IDENTIFIER;
        if (declarator->next || (declarator->first->next && !may_have_value))
            js_fail_at(p, left->span.start, "this loop takes one variable, without a value");
    } else {
        js_convert_to_target(p, left);
    }
    js_advance(p);
    js_add(loop, JS_ROLE_RIGHT, loop->kind == JS_FOR_IN ? js_parse_expression(p) : js_parse_assignment(p));
}

static JsNode *parse_for(JsParser *p) {
    JsNode *loop = js_open(p, JS_FOR), *left = NULL;
    if (js_in(p, IN_ASYNC) && js_eat(p, T_AWAIT)) loop->flags = JS_ASYNC;
    js_expect(p, T_OPEN_PAREN);
    js_open_scope(p, false);
    if (!js_at(p, T_SEMICOLON)) {
        uint32_t outer = js_change_context(p, 0, IN_FOR_HEAD);
        left = js_add(loop, JS_ROLE_LEFT, at_variables(p) ? parse_variables(p) : js_parse_expression_here(p));
        p->place.context = outer;
    }
    if (loop->flags && !js_at(p, T_OF)) js_fail(p, "`for await` needs `of`");
    if (left && (js_at(p, T_IN) || js_at(p, T_OF))) {
        parse_iteration_head(p, loop, left);
    } else {
        js_expect(p, T_SEMICOLON);
        if (!js_at(p, T_SEMICOLON)) js_add(loop, JS_ROLE_TEST, js_parse_expression(p));
        js_expect(p, T_SEMICOLON);
        if (!js_at(p, T_CLOSE_PAREN)) js_add(loop, JS_ROLE_RIGHT, js_parse_expression(p));
    }
    js_expect(p, T_CLOSE_PAREN);
    parse_loop_body(p, loop);
    js_close_scope(p);
    return js_finish(p, loop);
}

static JsNode *parse_while(JsParser *p) {
    JsNode *loop = js_open(p, JS_WHILE);
    parse_head(p, loop, JS_ROLE_TEST);
    parse_loop_body(p, loop);
    return js_finish(p, loop);
}

static JsNode *parse_do_while(JsParser *p) {
    JsNode *loop = js_open(p, JS_DO_WHILE);
    parse_loop_body(p, loop);
    js_expect(p, T_WHILE);
    parse_head(p, loop, JS_ROLE_TEST);
    js_eat(p, T_SEMICOLON);
    return js_finish(p, loop);
}

static JsNode *parse_switch(JsParser *p) {
    JsNode *node = js_open(p, JS_SWITCH);
    parse_head(p, node, JS_ROLE_TEST);
    js_expect(p, T_OPEN_BRACE);
    js_open_scope(p, false);
    uint32_t outer = js_change_context(p, 0, IN_SWITCH);
    for (unsigned defaults = 0; !js_eat(p, T_CLOSE_BRACE);) {
        JsNode *clause = js_add(node, JS_ROLE_ITEM, js_node(p, JS_CASE));
        if (js_eat(p, T_CASE))
            js_add(clause, JS_ROLE_TEST, js_parse_expression(p));
        else if (defaults++ || !js_eat(p, T_DEFAULT))
            js_fail(p, "`case` is missing");
        js_expect(p, T_COLON);
        while (!js_at(p, T_CASE) && !js_at(p, T_DEFAULT) && !js_at(p, T_CLOSE_BRACE))
            js_add(clause, JS_ROLE_ITEM, js_parse_statement(p));
        js_finish(p, clause);
    }
    p->place.context = outer;
    js_close_scope(p);
    return js_finish(p, node);
}

static JsNode *parse_catch(JsParser *p) {
    JsNode *clause = js_open(p, JS_CATCH);
    js_open_scope(p, false);
    if (js_eat(p, T_OPEN_PAREN)) {
        JsNode *caught = js_add(clause, JS_ROLE_PARAMETER, js_parse_binding(p));
        js_declare(p, caught, caught->kind == JS_IDENTIFIER ? DECLARED_CAUGHT : DECLARED_LEXICAL);
        js_parse_annotation(p, caught);
        js_expect(p, T_CLOSE_PAREN);
    }
    js_add(clause, JS_ROLE_BODY, parse_block_in_scope(p));
    return js_finish(p, clause);
}

static JsNode *parse_try(JsParser *p) {
    JsNode *node = js_open(p, JS_TRY);
    js_add(node, JS_ROLE_BODY, parse_block(p));
    if (js_at(p, T_CATCH)) js_add(node, JS_ROLE_THEN, parse_catch(p));
    if (js_eat(p, T_FINALLY)) js_add(node, JS_ROLE_ELSE, parse_block(p));
    if (!node->first->next) js_fail(p, "`catch` or `finally` is missing");
    return js_finish(p, node);
}

static JsNode *parse_return(JsParser *p) {
    if (!js_in(p, IN_FUNCTION)) js_fail(p, "`return` is outside a function");
    JsNode *node = js_open(p, JS_RETURN);
    if (!js_at_statement_end(p)) js_add(node, JS_ROLE_VALUE, js_parse_expression(p));
    return end_with_semicolon(p, node);
}

static JsNode *parse_throw(JsParser *p) {
    JsNode *node = js_open(p, JS_THROW);
    if (js_on_new_line(p)) js_fail(p, "what is thrown must start on the line of `throw`");
    js_add(node, JS_ROLE_VALUE, js_parse_expression(p));
    return end_with_semicolon(p, node);
}

static const JsLabel *find_label(const JsParser *p, Str name) {
    const JsLabel *label = p->place.labels;
    while (label && !str_equal(label->name, name)) label = label->outer;
    return label;
}

static JsNode *parse_jump(JsParser *p, JsKind kind) {
    JsNode *jump = js_open(p, kind);
    bool lands = js_in(p, kind == JS_BREAK ? IN_LOOP | IN_SWITCH : IN_LOOP);
    if (!js_at_statement_end(p)) {
        const JsLabel *label = find_label(p, js_add(jump, JS_ROLE_NAME, js_parse_identifier(p))->text);
        lands = label && (kind == JS_BREAK || label->names_loop);
    }
    if (!lands) js_fail_at(p, jump->span.start, "there is no loop or label to leave here");
    return end_with_semicolon(p, jump);
}

static JsNode *parse_labeled(JsParser *p, JsNode *name, Spot spot) {
    if (find_label(p, name->text)) js_fail_at(p, name->span.start, "this label is in use");
    JsNode *node = js_wrap(p, JS_LABELED, name->span.start, JS_ROLE_NAME, name);
    JsLabel *label = ARENA_NEW(p->arena, JsLabel);
    *label = (JsLabel){p->place.labels, name->text, name->span.start, p->token.start, false};
    p->place.labels = label;
    js_add(node, JS_ROLE_BODY, parse_statement(p, spot == IN_LIST ? AFTER_IF_OR_LABEL : AS_BODY));
    p->place.labels = label->outer;
    return js_finish(p, node);
}

static JsNode *parse_with(JsParser *p) {
    if (js_in(p, IN_STRICT)) js_fail(p, "strict code has no `with`");
    JsNode *node = js_open(p, JS_WITH);
    parse_head(p, node, JS_ROLE_OBJECT);
    js_add(node, JS_ROLE_BODY, parse_statement(p, AS_BODY));
    return js_finish(p, node);
}

static bool at_async_function(JsParser *p) {
    JsToken next = js_peek(p);
    return next.type == T_FUNCTION && !token_on_new_line(next);
}

/* The declaration that starts here and may stand only in a list of statements, or NULL. */
static JsNode *parse_declaration(JsParser *p) {
    JsNode *typed = js_has(p, JS_TYPESCRIPT) ? js_parse_type_declaration(p) : NULL;
    if (typed) return typed;
    switch (p->token.type) {
    case T_ASYNC: return at_async_function(p) ? js_parse_function(p, JS_DECLARATION, true) : NULL;
    case T_FUNCTION: return js_parse_function(p, JS_DECLARATION, true);
    case T_AT:
    case T_CLASS: return js_parse_class(p, JS_DECLARATION, true);
    case T_IMPORT: {
        JsTokenType next = js_peek(p).type;
        return next == T_OPEN_PAREN || next == T_DOT ? NULL : js_parse_import(p);
    }
    case T_EXPORT: return js_parse_export(p);
    default: return at_variables(p) ? end_with_semicolon(p, parse_variables(p)) : NULL;
    }
}

static JsNode *parse_other_statement(JsParser *p, Spot spot) {
    uint32_t start = p->token.start;
    /* Outside a list, a `let` at the end of a line is a variable. */
    bool is_name = js_at(p, T_NAME) || (spot != IN_LIST && js_at(p, T_LET) && token_on_new_line(js_peek(p)));
    /* A function that is the body of an `if` is as if in a block; a labelled one is not. */
    bool has_own_scope = spot == AFTER_IF_OR_LABEL && js_at(p, T_FUNCTION) && p->text.ptr[p->previous_end - 1] != ':';
    if (has_own_scope) js_open_scope(p, false);
    JsNode *node = is_name ? NULL : parse_declaration(p);
    if (has_own_scope) js_close_scope(p);
    if (node) {
        bool plain_function = node->kind == JS_FUNCTION && !(node->flags & (JS_ASYNC | JS_GENERATOR));
        bool passes = node->op == JS_OP_VAR || node->kind >= JS_ENUM ||
                      (plain_function && spot == AFTER_IF_OR_LABEL && !js_in(p, IN_STRICT));
        if (spot != IN_LIST && !passes) js_fail_at(p, start, "this declaration needs braces around it");
        return node;
    }
    node = js_parse_expression(p);
    if (js_is_bare(node, JS_IDENTIFIER) && js_eat(p, T_COLON)) return parse_labeled(p, node, spot);
    return end_with_semicolon(p, js_wrap(p, JS_EXPRESSION_STATEMENT, start, JS_ROLE_VALUE, node));
}

static JsNode *parse_by_keyword(JsParser *p, Spot spot) {
    switch (p->token.type) {
    case T_OPEN_BRACE: return parse_block(p);
    case T_SEMICOLON: return js_finish(p, js_open(p, JS_EMPTY));
    case T_DEBUGGER: return end_with_semicolon(p, js_open(p, JS_DEBUGGER));
    case T_IF: return parse_if(p);
    case T_FOR: return parse_for(p);
    case T_WHILE: return parse_while(p);
    case T_DO: return parse_do_while(p);
    case T_SWITCH: return parse_switch(p);
    case T_TRY: return parse_try(p);
    case T_RETURN: return parse_return(p);
    case T_THROW: return parse_throw(p);
    case T_BREAK: return parse_jump(p, JS_BREAK);
    case T_CONTINUE: return parse_jump(p, JS_CONTINUE);
    case T_WITH: return parse_with(p);
    case T_END: js_fail_unexpected(p);
    default: return parse_other_statement(p, spot);
    }
}

static JsNode *parse_statement(JsParser *p, Spot spot) {
    js_descend(p);
    JsNode *statement = parse_by_keyword(p, spot);
    js_ascend(p);
    return statement;
}
