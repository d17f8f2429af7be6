/* The kinds of value that an expression can have, as far as its form tells. */
#include "core/base/buf.h"
#include "core/base/unicode.h"
#include "tools/migrate/model/expression.h"

enum { DEEPEST = 24 };

typedef struct {
    Arena *arena;
    Str text;
} Source;

static const Values UNKNOWN = {VALUE_ANY, 0, VALUE_ANY};

static Values exactly(unsigned values) { return (Values){values, values, 0}; }
static Values only(Values values, unsigned mask) {
    return (Values){values.possible & mask, values.evident & mask, values.direct & mask};
}
static Values either(Values a, Values b) {
    return (Values){a.possible | b.possible, a.evident | b.evident, a.direct | b.direct};
}

/* `isOpen` and `hasItems` are flags. The convention is strong enough to raise a finding, never to drop one. */
static Values values_of_name(Str name) {
    static const Str PREFIXES[] = {STR_INIT("is"), STR_INIT("has"), STR_INIT("can"), STR_INIT("should")};
    if (STR_IS(name, "length")) return exactly(VALUE_NUMERIC);
    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++)
        if (name.len > PREFIXES[i].len && str_starts_with(name, PREFIXES[i]) &&
            ascii_is_upper(name.ptr[PREFIXES[i].len]))
            return (Values){VALUE_ANY, VALUE_BOOLEAN, VALUE_ANY};
    return UNKNOWN;
}

static Values values_of_path(Str path) {
    if (STR_IS(path, "true")) return exactly(VALUE_TRUE);
    if (STR_IS(path, "false")) return exactly(VALUE_FALSE);
    if (STR_IS(path, "null")) return exactly(VALUE_NULL);
    if (STR_IS(path, "undefined")) return exactly(VALUE_UNDEFINED);
    size_t dot = str_find_last_byte(path, '.');
    return values_of_name(dot == STR_NOT_FOUND ? path : str_from(path, dot + 1));
}

static Values values_of_call(const Source *source, const JsNode *call) {
    static const Str TEXTS[] = {STR_INIT("String"),      STR_INIT("toString"), STR_INIT("join"), STR_INIT("toFixed"),
                                STR_INIT("stringify"),   STR_INIT("trim"),     STR_INIT("$t"),   STR_INIT("$tc"),
                                STR_INIT("toLowerCase"), STR_INIT("require"),  STR_INIT("t"),    STR_INIT("replace"),
                                STR_INIT("toUpperCase")};
    static const Str FLAGS[] = {STR_INIT("Boolean"), STR_INIT("includes"),   STR_INIT("some"),     STR_INIT("every"),
                                STR_INIT("test"),    STR_INIT("startsWith"), STR_INIT("endsWith"), STR_INIT("isArray")};
    const JsNode *callee = call->first;
    Str name = callee->kind == JS_IDENTIFIER ? callee->text : STR_NONE;
    if (callee->kind == JS_MEMBER) name = js_key_name(source->arena, callee);
    if (callee->kind == JS_CALL && JS_IS_NAMED(callee->first, "_f"))
        name = str_camelize(source->arena, js_string_value(source->arena, js_child(callee, JS_ROLE_ARGUMENT)));
    if (STR_IN(name, TEXTS)) return exactly(VALUE_TEXT);
    if (STR_IN(name, FLAGS)) return exactly(VALUE_BOOLEAN);
    Values values = values_of_name(name);
    values.direct = 0;
    return values;
}

static bool same_code(const Source *source, const JsNode *a, const JsNode *b) {
    return str_equal(str_span(source->text, a->span), str_span(source->text, b->span));
}

static bool is_nullish(const JsNode *node) { return js_is(node, JS_NULL) || JS_IS_NAMED(node, "undefined"); }

/* The `a` of `a === false`, or NULL. */
static const JsNode *compared_with_false(const JsNode *test, JsOperator op) {
    return test->kind == JS_BINARY && test->op == op && test->first->next->kind == JS_FALSE ? test->first : NULL;
}

static Values values_of(const Source *source, const JsNode *node, int depth);

static Values values_of_conditional(const Source *source, const JsNode *node, int depth) {
    const JsNode *test = node->first, *then = test->next, *otherwise = then->next;
    Values first = values_of(source, then, depth), second = values_of(source, otherwise, depth);
    const JsNode *is_false = compared_with_false(test, JS_OP_STRICT_EQUAL);
    const JsNode *not_false = compared_with_false(test, JS_OP_STRICT_NOT_EQUAL);
    if (same_code(source, test, then)) first = only(first, ~VALUE_FALSY);
    if (not_false && same_code(source, not_false, then)) first = only(first, ~VALUE_FALSE);
    if (is_false && same_code(source, is_false, otherwise)) second = only(second, ~VALUE_FALSE);
    return either(first, second);
}

static Values values_of_binary(const Source *source, const JsNode *node, int depth) {
    if (node->op >= JS_OP_EQUAL && node->op <= JS_OP_INSTANCEOF) return exactly(VALUE_BOOLEAN);
    if (node->op > JS_OP_AND && node->op != JS_OP_ADD) return exactly(VALUE_NUMERIC);
    Values left = values_of(source, node->first, depth), right = values_of(source, node->first->next, depth);
    switch (node->op) {
    case JS_OP_OR: return left.possible & VALUE_FALSY ? either(only(left, ~VALUE_FALSY), right) : left;
    case JS_OP_NULLISH: return left.possible & VALUE_NULLISH ? either(only(left, ~VALUE_NULLISH), right) : left;
    case JS_OP_AND:
        /* What guards a constant is a flag; what guards other data is as often an object that may be missing. */
        if (right.possible == VALUE_STRING) left.evident |= left.direct & VALUE_FALSE;
        return either(only(left, VALUE_FALSY), right);
    default:
        if (left.possible == VALUE_STRING || right.possible == VALUE_STRING) return exactly(VALUE_STRING);
        return (Values){VALUE_NUMERIC | VALUE_TEXT, 0, 0};
    }
}

static Values values_of_unary(const JsNode *node) {
    if (node->op == JS_OP_NOT || node->op == JS_OP_DELETE) return exactly(VALUE_BOOLEAN);
    if (node->op == JS_OP_VOID) return exactly(VALUE_UNDEFINED);
    if (node->op == JS_OP_TYPEOF) return exactly(VALUE_STRING);
    return exactly(node->first->kind == JS_NUMBER ? VALUE_NUMBER : VALUE_NUMERIC);
}

static Values values_of(const Source *source, const JsNode *node, int depth) {
    node = js_unwrap(node);
    if (!node || depth++ == DEEPEST) return (Values){VALUE_ANY, 0, 0};
    switch (node->kind) {
    case JS_IDENTIFIER: return values_of_path(node->text);
    case JS_MEMBER: return values_of_name(js_key_name(source->arena, node));
    case JS_TRUE: return exactly(VALUE_TRUE);
    case JS_FALSE: return exactly(VALUE_FALSE);
    case JS_NULL: return exactly(VALUE_NULL);
    case JS_NUMBER: return exactly(js_number_value(source->arena, node) == 0 ? VALUE_ZERO : VALUE_NUMBER);
    case JS_STRING: return exactly(node->text.len ? VALUE_STRING : VALUE_EMPTY_STRING);
    case JS_TEMPLATE: return node->first->text.len ? exactly(VALUE_STRING) : (Values){VALUE_TEXT, VALUE_STRING, 0};
    case JS_ARRAY:
    case JS_OBJECT:
    case JS_FUNCTION:
    case JS_ARROW:
    case JS_NEW:
    case JS_REGEX: return exactly(VALUE_OBJECT);
    case JS_CALL: return values_of_call(source, node);
    case JS_UNARY: return values_of_unary(node);
    case JS_BINARY: return values_of_binary(source, node, depth);
    case JS_CONDITIONAL: return values_of_conditional(source, node, depth);
    default: return (Values){VALUE_ANY, 0, 0};
    }
}

Values expr_values(Arena *arena, Expr expr) {
    if (expr.is_literal) return exactly(expr.text.len ? VALUE_STRING : VALUE_EMPTY_STRING);
    Source source = {arena, str_trim_html(expr.text)};
    if (expr_is_path(source.text)) return values_of_path(source.text);
    return values_of(&source, expr_parse(arena, source.text), 0);
}

/* ---- Guards ---- */

static const JsNode *guarded_value(const Source *source, const JsNode *root, bool is_boolean) {
    const JsNode *first = root->first, *second = first ? first->next : NULL;
    if (is_boolean && root->kind == JS_UNARY && root->op == JS_OP_NOT && first && first->op == JS_OP_NOT)
        return first->first;
    if (!second) return NULL;
    if (root->kind == JS_BINARY && root->op == JS_OP_OR && is_nullish(second)) {
        /* This guard drops 0 and the empty string too. */
        Values values = values_of(source, first, 0);
        return is_boolean || !(values.evident & VALUE_ZERO) ? first : NULL;
    }
    if (is_boolean && root->kind == JS_BINARY && root->op == JS_OP_NULLISH && second->kind == JS_FALSE) return first;
    if (is_boolean && root->kind == JS_BINARY && root->op == JS_OP_NOT_EQUAL && is_nullish(second))
        return values_of(source, first, 0).possible & VALUE_FALSE ? NULL : first;
    if (root->kind != JS_CONDITIONAL) return NULL;
    const JsNode *is_false = compared_with_false(first, JS_OP_STRICT_EQUAL);
    const JsNode *not_false = compared_with_false(first, JS_OP_STRICT_NOT_EQUAL);
    if (is_false && is_nullish(second) && same_code(source, is_false, second->next)) return is_false;
    if (not_false && is_nullish(second->next) && same_code(source, not_false, second)) return not_false;
    return (second->kind == JS_TRUE || second->kind == JS_STRING) && is_boolean && is_nullish(second->next) ? first
                                                                                                            : NULL;
}

Expr expr_without_attribute_guard(Arena *arena, Expr expr, bool is_boolean) {
    const JsNode *root = expr.is_literal ? NULL : expr_parse(arena, expr.text);
    if (!root) return expr;
    Source source = {arena, expr.text};
    const JsNode *value = guarded_value(&source, root, is_boolean);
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
