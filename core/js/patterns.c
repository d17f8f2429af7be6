/* Binding patterns, and the expressions that turn out to be patterns. */
#include "core/js/grammar.h"

static const char NOT_A_TARGET[] = "this cannot be assigned to";
static const char NOT_A_BINDING[] = "this is not a name or a destructuring pattern";
static const char REST_NOT_LAST[] = "nothing may follow a `...` rest, not even a comma";

void js_check_bound_name(JsParser *p, const JsNode *name) {
    if (js_in(p, IN_STRICT) && (STR_IS(name->text, "eval") || STR_IS(name->text, "arguments")))
        js_fail_at(p, name->span.start, "strict code cannot change `eval` or `arguments`");
}

static JsNode *parse_default(JsParser *p, JsNode *pattern) {
    if (!js_eat(p, T_ASSIGN)) return pattern;
    JsNode *defaulted = js_wrap(p, JS_DEFAULTED, pattern->span.start, JS_ROLE_LEFT, pattern);
    js_add(defaulted, JS_ROLE_RIGHT, js_parse_assignment(p));
    return js_finish(p, defaulted);
}

static JsNode *parse_rest(JsParser *p) {
    JsNode *rest = js_open(p, JS_REST);
    js_add(rest, JS_ROLE_VALUE, js_parse_binding(p));
    return js_finish(p, rest);
}

static JsNode *parse_pattern_property(JsParser *p) {
    JsNode *property = js_node(p, JS_PROPERTY);
    JsToken key = p->token;
    js_parse_key(p, property);
    if (js_eat(p, T_COLON)) {
        js_add(property, JS_ROLE_VALUE, parse_default(p, js_parse_binding(p)));
    } else {
        js_finish_shorthand(p, property, key);
        js_check_bound_name(p, property->first);
    }
    return js_finish(p, property);
}

static JsNode *parse_pattern_item(JsParser *p, bool of_object, JsTokenType closer) {
    if (js_at(p, T_ELLIPSIS)) {
        JsNode *rest = parse_rest(p);
        if (of_object && rest->first->kind != JS_IDENTIFIER) js_fail_at(p, rest->span.start, NOT_A_BINDING);
        if (!js_at(p, closer)) js_fail(p, REST_NOT_LAST);
        return rest;
    }
    if (of_object) return parse_pattern_property(p);
    return js_at(p, T_COMMA) ? js_node(p, JS_HOLE) : parse_default(p, js_parse_binding(p));
}

JsNode *js_parse_binding(JsParser *p) {
    if (js_at(p, T_THIS) && js_has(p, JS_TYPESCRIPT)) return js_parse_word(p);
    bool is_object = js_at(p, T_OPEN_BRACE);
    if (!is_object && !js_at(p, T_OPEN_BRACKET)) {
        JsNode *name = js_parse_identifier(p);
        js_check_bound_name(p, name);
        return name;
    }
    js_descend(p);
    JsNode *pattern = js_open(p, is_object ? JS_OBJECT_PATTERN : JS_ARRAY_PATTERN);
    for (JsTokenType closer = is_object ? T_CLOSE_BRACE : T_CLOSE_BRACKET; !js_eat(p, closer); js_end_item(p, closer))
        js_add(pattern, JS_ROLE_ITEM, parse_pattern_item(p, is_object, closer));
    js_ascend(p);
    return js_finish(p, pattern);
}

void js_parse_annotation(JsParser *p, JsNode *node) {
    if (!js_has(p, JS_TYPESCRIPT) || !js_eat(p, T_COLON)) return;
    bool is_name = node->kind == JS_IDENTIFIER;
    Str name = node->text; /* shares its room with the last child */
    js_add(node, JS_ROLE_TYPE, js_parse_type(p));
    if (is_name) node->text = name;
    js_finish(p, node);
}

JsNode *js_finish_parameter(JsParser *p, JsNode *pattern) {
    if (js_has(p, JS_TYPESCRIPT) && js_eat(p, T_QUESTION)) js_finish(p, pattern)->flags |= JS_OPTIONAL;
    js_parse_annotation(p, pattern);
    if (pattern->kind != JS_REST) return parse_default(p, pattern);
    if (js_in(p, IN_AMBIENT)) js_eat(p, T_COMMA);
    if (!js_at(p, T_CLOSE_PAREN)) js_fail(p, REST_NOT_LAST);
    return pattern;
}

JsNode *js_parse_parameter(JsParser *p) {
    return js_finish_parameter(p, js_at(p, T_ELLIPSIS) ? parse_rest(p) : js_parse_binding(p));
}

void js_check_simple_target(JsParser *p, const JsNode *node, bool call_passes) {
    while (js_is_cast(node) && node->kind != JS_INSTANTIATION) node = node->first;
    if (node->kind == JS_IDENTIFIER) {
        js_check_bound_name(p, node);
        return;
    }
    /* `f() = 1` is left to fail at run time; Babel does so only in sloppy code. */
    bool is_call = node->kind == JS_CALL && node->first->kind != JS_IMPORT_CALLEE;
    bool passes = node->kind == JS_MEMBER || (is_call && call_passes && (js_has(p, JS_V8) || !js_in(p, IN_STRICT)));
    if (!passes || node->flags & JS_CHAINED) js_fail_at(p, node->span.start, NOT_A_TARGET);
}

static void convert(JsParser *p, JsNode *node, bool binds);

static void convert_item(JsParser *p, JsNode *item, bool binds) {
    if (item->kind == JS_PROPERTY) item = item->last;
    if (js_is_bare(item, JS_ASSIGNMENT) && item->op == JS_OP_ASSIGN) {
        item->kind = JS_DEFAULTED;
        item->op = JS_OP_NONE;
    }
    if (item->kind == JS_SPREAD) item->kind = JS_REST;
    if (item->kind == JS_DEFAULTED || item->kind == JS_REST) item = item->first;
    if (item->kind != JS_HOLE) convert(p, item, binds);
}

static bool is_destructuring(const JsNode *node) {
    return node->kind == JS_OBJECT || node->kind == JS_ARRAY || node->kind == JS_OBJECT_PATTERN ||
           node->kind == JS_ARRAY_PATTERN;
}

/* A pattern may be converted again: in ([a] = b) => c it is first a target, then a binding. */
static void convert(JsParser *p, JsNode *node, bool binds) {
    bool parenthesized = node->flags & JS_PARENTHESIZED;
    if (parenthesized || !is_destructuring(node)) {
        if (binds && (parenthesized || node->kind != JS_IDENTIFIER)) js_fail_at(p, node->span.start, NOT_A_BINDING);
        js_check_simple_target(p, node, false);
        return;
    }
    if (node->flags & JS_PATTERN_ONLY) p->place.pattern_only_count--;
    node->flags &= ~JS_PATTERN_ONLY;
    if (node->kind == JS_OBJECT) node->kind = JS_OBJECT_PATTERN;
    if (node->kind == JS_ARRAY) node->kind = JS_ARRAY_PATTERN;
    for (JsNode *item = node->first; item && item->role == JS_ROLE_ITEM; item = item->next) {
        if (item->kind == JS_SPREAD) {
            if (item->next || node->flags & JS_TRAILING_COMMA) js_fail_at(p, item->span.end, REST_NOT_LAST);
            if (node->kind == JS_OBJECT_PATTERN && is_destructuring(item->first))
                js_fail_at(p, item->span.start, NOT_A_TARGET);
        }
        convert_item(p, item, binds);
    }
}

void js_convert_to_binding(JsParser *p, JsNode *node) { convert_item(p, node, true); }

void js_convert_to_target(JsParser *p, JsNode *node) {
    if (js_unwrap(node)->kind == JS_CALL)
        js_check_simple_target(p, node, true);
    else
        convert(p, node, false);
}
