/* Reports expressions that would not load. */
#include "backend-vue2/element.h"
#include "backend-vue2/passes.h"
#include "core/base/unicode.h"
#include "core/js/lexer.h"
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
    JsSyntax syntax;
    Buf scratch;
} Checker;

/* What is being checked, for the message. */
typedef struct {
    Str written;
    Span place; /* may be none */
    Span span;
} Subject;

static Subject subject_of(const Vue2Element *element, const Vue2Attribute *attribute) {
    Span span = vue2_written_place(attribute);
    return (Subject){attribute->value, element->node.unplaced ? SPAN_NONE : span, span};
}

static bool holds_code(const Vue2Attribute *attribute) {
    return attribute->prefix && attribute->value.len && !attribute->shadowed;
}

/* Half of all expressions look like `!a.b`, and need no parser. */
static bool is_dotted_name(Str code) {
    size_t start = STR_STARTS(code, "!"), first_end = vue2_skip_name(code, start), at = first_end;
    if (at == start) return false;
    while (at < code.len) {
        size_t end = vue2_skip_name(code, at + 1);
        if (code.ptr[at] != '.' || end == at + 1) return false;
        at = end;
    }
    JsTokenType word = js_word_type(str_slice(code, start, first_end));
    return word < T_ARGUMENTS || word == T_TRUE || word == T_FALSE;
}

static void check_syntax(Checker *checker, Str code, JsForm form, const Problem *problem, const Subject *subject) {
    Arena *arena = checker->compilation->arena, before = *arena;
    JsParse parse = js_parse(arena, code, form, checker->syntax);
    arena_rewind(arena, &before);
    if (parse.root) return;
    if (parse.too_deep) exceed_expression_depth(checker->compilation, subject->span);
    REPORT(checker->compilation, problem, subject->place, str_trim(subject->written), str_of(parse.error));
}

static void check_expression(Checker *checker, Str code, JsForm form, const Subject *subject) {
    if (!is_dotted_name(code)) check_syntax(checker, code, form, &INVALID_EXPRESSION, subject);
}

static void check_alias(Checker *checker, Str alias, Subject subject) {
    if (!alias.ptr) return;
    checker->scratch.len = 0;
    VUE2_PUT(&checker->scratch, STR("var "), alias, STR("=_"));
    subject.written = alias;
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_FUNCTION_BODY, &INVALID_ALIAS, &subject);
}

static void check_loop(Checker *checker, const Vue2For *loop, const Subject *subject) {
    if (!loop) return;
    check_expression(checker, loop->list, JS_FORM_RETURNED, subject);
    check_alias(checker, loop->alias, *subject);
    check_alias(checker, loop->iterator1, *subject);
    check_alias(checker, loop->iterator2, *subject);
}

static void check_text(Checker *checker, const Vue2Text *text) {
    const Vue2TextPart *part = text->parts, *end = part + text->part_count;
    while (part < end && (!part->written.ptr || is_dotted_name(part->text))) part++;
    if (part == end) return;
    checker->scratch.len = 0;
    vue2_put_text_expression(&checker->scratch, text);
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_RETURNED, &INVALID_EXPRESSION,
                 &(Subject){text->text, vue2_node_place(&text->node), text->node.span});
}

/* ---- Vue's own check: directives as written, in the elements that are reached through children ---- */

static void check_directive(Checker *checker, const Vue2Element *element, const Vue2Attribute *attribute) {
    Str name = attribute->name, code = attribute->value;
    Subject subject = subject_of(element, attribute);
    if (attribute->id == VUE2_ATTR_V_FOR) {
        check_loop(checker, element->loop, &subject);
    } else if (name.ptr[0] == '#' || STR_IS(name, "v-slot")) {
        check_syntax(checker, code, JS_FORM_FUNCTION_PARAMETERS, &INVALID_PARAMETERS, &subject);
    } else {
        Str called = attribute->prefix == VUE2_PREFIX_ON ? vue2_called_operator(&checker->scratch, code) : STR_NONE;
        if (called.ptr) REPORT(checker->compilation, &OPERATOR_AS_METHOD, subject.place, called);
        check_expression(checker, code, JS_FORM_RETURNED, &subject);
    }
}

static void check_element(Checker *checker, const Vue2Element *element) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        if (holds_code(attribute)) check_directive(checker, element, attribute);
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
    check_element(&(Checker){compilation, JS_V8, buf_new(compilation->arena, 256)}, root);
}

/* ---- What that passes over, above all scoped slots and v-else branches: each as the code has it ---- */

static void check_handler(Checker *checker, Str code, const Subject *subject) {
    if (is_dotted_name(code)) return;
    bool is_function = vue2_handler_shape(code) == VUE2_HANDLER_FUNCTION;
    checker->scratch.len = 0;
    VUE2_PUT(&checker->scratch, is_function ? STR("(") : STR("{"), code, is_function ? STR(")") : STR("}"));
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_FUNCTION_BODY, &INVALID_EXPRESSION, subject);
}

/* Vue's check reads statements, so it lets these pass where the code has room only for an expression. */
static bool may_end_early(Str code) { return str_has_byte(code, ';') || str_has_byte(code, '/'); }

static void check_as_emitted(Checker *checker, const Vue2Element *element, const Vue2Attribute *attribute) {
    Str code = attribute->value;
    Subject subject = subject_of(element, attribute);
    if (attribute->id == VUE2_ATTR_V_FOR) {
        check_loop(checker, element->loop, &subject);
    } else if (attribute->prefix == VUE2_PREFIX_ON) {
        check_handler(checker, str_trim(code), &subject);
    } else if (attribute->prefix == VUE2_PREFIX_BIND) {
        check_expression(checker, vue2_apply_filters(checker->compilation->arena, code), JS_FORM_PARENTHESIZED,
                         &subject);
    } else if (attribute->prefix != VUE2_PREFIX_SLOT) {
        check_expression(checker, code, JS_FORM_PARENTHESIZED, &subject);
    }
}

static void check_hidden(Checker *checker, const Vue2Element *element, bool hidden) {
    for (uint32_t i = 0; !element->verbatim && i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        if (holds_code(attribute) && (hidden || may_end_early(attribute->value)))
            check_as_emitted(checker, element, attribute);
    }
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Node *child = element->children.items[i];
        if (child->type == VUE2_ELEMENT)
            check_hidden(checker, vue2_element(child), hidden);
        else if (hidden)
            check_text(checker, vue2_text(child));
    }
    /* The three branches of a dynamic input have the same expressions. */
    for (uint32_t i = element->synthetic ? 3 : 1; i < element->branches.len; i++)
        check_hidden(checker, element->branches.items[i].element, true);
    for (uint32_t i = 0; element->slots && i < element->slots->scoped.len; i++) {
        const Vue2Element *slot = element->slots->scoped.items[i].value;
        Subject subject = subject_of(slot->synthetic ? element : slot, slot->slots->scope.source);
        if (subject.written.len && !is_dotted_name(subject.written))
            check_syntax(checker, subject.written, JS_FORM_FUNCTION_PARAMETERS, &INVALID_PARAMETERS, &subject);
        check_hidden(checker, slot, true);
    }
}

void vue2_check_hidden_expressions(Compilation *compilation, const Vue2Element *root, bool typescript) {
    check_hidden(&(Checker){compilation, typescript ? JS_TYPESCRIPT : JS_V8, buf_new(compilation->arena, 256)}, root,
                 false);
}
