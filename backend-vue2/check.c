/* Reports expressions that would not load. Like Vue's own check, it sees the children of each element, and
 * so passes over scoped slots and v-else branches. */
#include "backend-vue2/element.h"
#include "backend-vue2/passes.h"
#include "core/base/unicode.h"
#include "core/js/parser.h"

static const Problem INVALID_EXPRESSION = {"invalid-expression", DUOVUE_NO_CODE, "`{}` is not a valid expression: {}",
                                           false};
static const Problem INVALID_ALIAS = {"invalid-v-for-alias", DUOVUE_NO_CODE,
                                      "`{}` cannot be a v-for variable; use a name or a destructuring pattern ({})",
                                      false};
static const Problem INVALID_PARAMETERS = {"invalid-slot-parameters", DUOVUE_NO_CODE,
                                           "`{}` is not a valid list of slot parameters: {}", false};
static const Problem OPERATOR_AS_METHOD = {"operator-as-method", DUOVUE_NO_CODE,
                                           "`{}` is a JavaScript operator; give the method another name", false};

typedef struct {
    Compilation *compilation;
    Buf scratch;
} Checker;

/* What is being checked, for the message. */
typedef struct {
    Str written;
    Span place; /* as the official compiler gives it, so perhaps none */
    Span span;
} Subject;

static void check_syntax(Checker *checker, Str code, JsForm form, const Problem *problem, const Subject *subject) {
    JsParse parse = js_parse(checker->compilation->arena, code, form, JS_V8);
    if (parse.root) return;
    if (parse.too_deep) exceed_expression_depth(checker->compilation, subject->span);
    REPORT(checker->compilation, problem, subject->place, str_trim(subject->written), str_of(parse.error));
}

static void check_expression(Checker *checker, Str code, const Subject *subject) {
    check_syntax(checker, code, JS_FORM_RETURNED, &INVALID_EXPRESSION, subject);
}

static void check_alias(Checker *checker, Str alias, Subject subject) {
    if (!alias.ptr) return;
    checker->scratch.len = 0;
    VUE2_PUT(&checker->scratch, STR("var "), alias, STR("=_"));
    subject.written = alias;
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_FUNCTION_BODY, &INVALID_ALIAS, &subject);
}

static void check_loop(Checker *checker, const Vue2For *loop, const Subject *subject) {
    check_expression(checker, loop->list, subject);
    check_alias(checker, loop->alias, *subject);
    check_alias(checker, loop->iterator1, *subject);
    check_alias(checker, loop->iterator2, *subject);
}

static void check_directive(Checker *checker, const Vue2Element *element, const Vue2Attribute *attribute) {
    Str name = attribute->name, code = attribute->value;
    Span span = vue2_attribute_span(attribute);
    Subject subject = {code, element->node.unplaced ? SPAN_NONE : span, span};
    if (attribute->id == VUE2_ATTR_V_FOR) {
        if (element->loop) check_loop(checker, element->loop, &subject);
    } else if (name.ptr[0] == '#' || STR_IS(name, "v-slot")) {
        check_syntax(checker, code, JS_FORM_FUNCTION_PARAMETERS, &INVALID_PARAMETERS, &subject);
    } else {
        Str called =
            name.ptr[0] == '@' || STR_STARTS(name, "v-on:") ? vue2_called_operator(&checker->scratch, code) : STR_NONE;
        if (called.ptr) REPORT(checker->compilation, &OPERATOR_AS_METHOD, subject.place, called);
        check_expression(checker, code, &subject);
    }
}

static void check_text(Checker *checker, const Vue2Text *text) {
    checker->scratch.len = 0;
    vue2_put_text_expression(&checker->scratch, text);
    check_expression(checker, buf_str(&checker->scratch),
                     &(Subject){text->text, vue2_node_place(&text->node), text->node.span});
}

static void check_element(Checker *checker, const Vue2Element *element) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        if (vue2_is_directive(attribute->name) && attribute->value.len && !attribute->shadowed)
            check_directive(checker, element, attribute);
    }
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Node *child = element->children.items[i];
        if (child->type == VUE2_ELEMENT)
            check_element(checker, vue2_element(child));
        else if (child->type == VUE2_INTERPOLATED_TEXT)
            check_text(checker, vue2_text(child));
    }
}

void vue2_check_expressions(Compilation *compilation, const Vue2Element *root) {
    check_element(&(Checker){compilation, buf_new(compilation->arena, 256)}, root);
}
