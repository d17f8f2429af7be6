/* The values of the model's expressions, and the guards that templates put around them. */
#include "core/base/buf.h"
#include "tools/migrate/model/expression.h"

static bool is_in_scope(const void *innermost, Str name) {
    const Scope *scope = innermost;
    while (scope && !scope_path(scope, name)) scope = scope->parent;
    return scope;
}

Values expr_values_in(Arena *arena, const Document *template, Expr expr) {
    unsigned literal = expr.text.len ? VALUE_STRING : VALUE_EMPTY_STRING;
    if (expr.is_literal) return (Values){literal, literal, 0};
    return loose_code_values(arena, &(LooseCode){template, expr.text, is_in_scope, expr.scope},
                             expr_parse(arena, expr.text));
}

static bool is_nullish(const JsNode *node) { return js_is(node, JS_NULL) || JS_IS_NAMED(node, "undefined"); }

static const JsNode *guarded_value(Arena *arena, const LooseCode *code, const JsNode *root, bool is_boolean) {
    const JsNode *first = root->first, *second = first ? first->next : NULL;
    if (is_boolean && root->kind == JS_UNARY && root->op == JS_OP_NOT && first && first->op == JS_OP_NOT)
        return first->first;
    if (!second) return NULL;
    if (root->kind == JS_BINARY && root->op == JS_OP_OR && is_nullish(second)) {
        /* This guard drops 0 and the empty string too. */
        Values values = loose_code_values(arena, code, first);
        return is_boolean || !(values.evident & VALUE_ZERO) ? first : NULL;
    }
    if (is_boolean && root->kind == JS_BINARY && root->op == JS_OP_NULLISH && second->kind == JS_FALSE) return first;
    if (is_boolean && root->kind == JS_BINARY && root->op == JS_OP_NOT_EQUAL && is_nullish(second))
        return loose_code_values(arena, code, first).possible & VALUE_FALSE ? NULL : first;
    if (root->kind != JS_CONDITIONAL) return NULL;
    const JsNode *is_false = compared_with_false(first, JS_OP_STRICT_EQUAL);
    const JsNode *not_false = compared_with_false(first, JS_OP_STRICT_NOT_EQUAL);
    if (is_false && is_nullish(second) && same_code(code->text, is_false, second->next)) return is_false;
    if (not_false && is_nullish(second->next) && same_code(code->text, not_false, second)) return not_false;
    return (second->kind == JS_TRUE || second->kind == JS_STRING) && is_boolean && is_nullish(second->next) ? first
                                                                                                            : NULL;
}

Expr expr_without_attribute_guard(Arena *arena, Expr expr, bool is_boolean) {
    const JsNode *root = expr.is_literal ? NULL : expr_parse(arena, expr.text);
    if (!root) return expr;
    const JsNode *value = guarded_value(arena, &(LooseCode){.text = expr.text}, root, is_boolean);
    if (value) return expr_code(str_span(expr.text, value->span), expr.scope);
    if (root->kind != JS_CONDITIONAL || !is_nullish(root->first->next->next)) return expr;
    Str test = str_span(expr.text, root->first->span), then = str_span(expr.text, root->first->next->span);
    return expr_code(STR_CAT(arena, STR("("), test, STR(") && ("), then, STR(")")), expr.scope);
}

/* Whether the node's value can become that of its parent, without being tested. */
static bool is_outcome(const JsNode *node) {
    const JsNode *parent = node->parent;
    if (parent->kind == JS_CONDITIONAL) return node->role != JS_ROLE_TEST;
    return parent->kind == JS_BINARY && parent->op <= JS_OP_AND && node->role == JS_ROLE_RIGHT;
}

Expr expr_with_nulls(Arena *arena, Expr expr, bool is_absent) {
    const JsNode *root = expr.is_literal ? NULL : expr_parse(arena, expr.text);
    if (!root) return expr;
    Buf text = buf_new(arena, expr.text.len);
    size_t done = 0;
    for (const JsNode *node = root; node;) {
        bool counts = node == root || is_outcome(node);
        if (counts && (JS_IS_NAMED(node, "undefined") || (is_absent && node->kind == JS_FALSE))) {
            buf_put(&text, str_slice(expr.text, done, node->span.start));
            BUF_PUT(&text, "null");
            done = node->span.end;
        }
        node = counts ? js_next(node, root) : js_skip(node, root);
    }
    buf_put(&text, str_from(expr.text, done));
    return expr_code(buf_str(&text), expr.scope);
}
