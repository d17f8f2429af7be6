#include "backend-vue3/expression/syntax.h"

static const Problem invalid_expression = {"invalid-expression", 46, "this is not valid JavaScript: {}", false};

static JsParse parse_within_limit(Vue3Context *context, Str text, JsForm form, JsSyntax syntax, Span span) {
    JsParse parse = js_parse(context->arena, text, form, syntax);
    if (parse.too_deep) exceed_expression_depth(context->compilation, span);
    return parse;
}

const JsNode *vue3_parse_script(Vue3Context *context, Str text, JsForm form, JsSyntax syntax, Span span) {
    JsParse parse = parse_within_limit(context, text, form, syntax, span);
    if (!parse.root) REPORT(context->compilation, &invalid_expression, span, str_of(parse.error));
    return parse.root;
}

Vue3Node *vue3_expression(Vue3Context *context, Str content, Span span, Vue3Syntax syntax) {
    static const JsForm forms[] = {[VUE3_AS_EXPRESSION] = JS_FORM_PARENTHESIZED,
                                   [VUE3_AS_PARAMS] = JS_FORM_ARROW_PARAMETERS,
                                   [VUE3_AS_STATEMENTS] = JS_FORM_PROGRAM};
    Vue3Node *node = vue3_code(context, content, span, VUE3_NOT_CONSTANT);
    Vue3Script *script = as_expression(node)->script = ARENA_NEW(context->arena, Vue3Script);
    script->source = content;
    if (!context->options.prefix_identifiers || syntax == VUE3_UNPARSED || vue3_is_blank(content)) return node;
    script->is_name = vue3_is_simple_identifier(content);
    if (script->is_name) return node;
    script->ast = vue3_parse_script(context, content, forms[syntax], JS_TYPESCRIPT, span);
    script->is_invalid = !script->ast;
    return node;
}

Vue3Shape vue3_expression_shape(Vue3Context *context, const Vue3Node *node) {
    const Vue3Expression *expression = as_expression(node);
    if (expression->script && expression->script->is_name && js_is_plain_name(expression->content))
        return STR_IS(expression->content, "undefined") ? VUE3_SHAPE_OTHER : VUE3_SHAPE_MEMBER;
    const JsNode *root = expression->script ? expression->script->ast : NULL;
    if (!root)
        root = parse_within_limit(context, expression->content, JS_FORM_EXPRESSION, JS_TYPESCRIPT, node->span).root;

    bool is_program = js_is(root, JS_PROGRAM);
    if (is_program) {
        root = root->first;
        while (js_is(root, JS_DIRECTIVE)) root = root->next;
        root = js_is(root, JS_EXPRESSION_STATEMENT) ? root->first : NULL;
    }
    root = js_unwrap(root);
    if (js_is_function(root)) return VUE3_SHAPE_FUNCTION;
    bool is_member = js_is(root, JS_MEMBER) || (js_is(root, JS_IDENTIFIER) && !STR_IS(root->text, "undefined"));
    return is_member && !is_program ? VUE3_SHAPE_MEMBER : VUE3_SHAPE_OTHER;
}
