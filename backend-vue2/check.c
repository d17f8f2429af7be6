/* Reports expressions that would not load.
 *
 * Vue's own check takes directives as written, and reaches elements only through children. What it passes
 * over, above all scoped slots and v-else branches, is checked as the code has it, and gives doubts. */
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
    Vue2Checking checking;
    Buf scratch;
    DiagnosticVec doubts;
} Checker;

/* What is being checked, for the message. */
typedef struct {
    Str written;
    Span span;
    bool unplaced;
    bool passed_over; /* by Vue's check */
} Subject;

static Subject subject_of(const Vue2Element *element, const Vue2Attribute *attribute, bool passed_over) {
    return (Subject){attribute->value, vue2_written_place(attribute), element->node.unplaced, passed_over};
}

static Span place_of(const Subject *subject) { return subject->unplaced ? SPAN_NONE : subject->span; }

static void check_syntax(Checker *checker, Str code, JsForm form, const Problem *problem, const Subject *subject) {
    Compilation *compilation = checker->compilation;
    bool typescript = subject->passed_over && checker->checking == VUE2_CHECK_ALL_AS_TYPESCRIPT;
    Arena *arena = compilation->arena, before = *arena;
    JsParse parse = js_parse(arena, code, form, typescript ? JS_TYPESCRIPT : JS_V8);
    arena_rewind(arena, &before);
    if (parse.root) return;
    if (parse.too_deep) exceed_expression_depth(compilation, subject->span);
    REPORT(compilation, problem, place_of(subject), str_trim(subject->written), str_of(parse.error));
    if (subject->passed_over) VEC_PUSH(arena, &checker->doubts, compilation->errors.items[--compilation->errors.len]);
}

static void check_parameters(Checker *checker, const Subject *subject) {
    if (subject->written.len && !vue2_is_variable_name(subject->written))
        check_syntax(checker, subject->written, JS_FORM_FUNCTION_PARAMETERS, &INVALID_PARAMETERS, subject);
}

static void check_alias(Checker *checker, Str alias, Subject subject) {
    if (!alias.ptr || vue2_is_variable_name(alias)) return;
    checker->scratch.len = 0;
    VUE2_PUT(&checker->scratch, STR("var "), alias, STR("=_"));
    subject.written = alias;
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_FUNCTION_BODY, &INVALID_ALIAS, &subject);
}

static void check_loop(Checker *checker, const Vue2For *loop, const Subject *subject) {
    if (!loop) return;
    if (!vue2_is_simple_operand(loop->list))
        check_syntax(checker, loop->list, JS_FORM_RETURNED, &INVALID_EXPRESSION, subject);
    check_alias(checker, loop->alias, *subject);
    check_alias(checker, loop->iterator1, *subject);
    check_alias(checker, loop->iterator2, *subject);
}

static void check_text(Checker *checker, const Vue2Text *text, bool passed_over) {
    if (!text->part_count) return;
    const Vue2TextPart *part = text->parts, *end = part + text->part_count;
    while (part < end && (!part->written.ptr || vue2_is_simple_operand(part->text))) part++;
    if (part == end) return;
    checker->scratch.len = 0;
    vue2_put_text_expression(&checker->scratch, text);
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_RETURNED, &INVALID_EXPRESSION,
                 &(Subject){text->text, text->node.span, text->node.unplaced, passed_over});
}

/* ---- Directives ---- */

static bool is_checked_as_parameters(const Vue2Attribute *attribute) {
    return attribute->prefix == VUE2_PREFIX_SLOT &&
           (attribute->name.ptr[0] == '#' || STR_IS(attribute->name, "v-slot"));
}

static void check_as_written(Checker *checker, const Vue2Element *element, const Vue2Attribute *attribute) {
    Subject subject = subject_of(element, attribute, false);
    if (attribute->id == VUE2_ATTR_V_FOR) {
        check_loop(checker, element->loop, &subject);
    } else if (is_checked_as_parameters(attribute)) {
        check_parameters(checker, &subject);
    } else {
        if (attribute->prefix == VUE2_PREFIX_ON && attribute->holds & VUE2_HOLDS_PARENTHESIS) {
            Str called = vue2_called_operator(&checker->scratch, attribute->value);
            if (called.ptr) REPORT(checker->compilation, &OPERATOR_AS_METHOD, place_of(&subject), called);
        }
        check_syntax(checker, attribute->value, JS_FORM_RETURNED, &INVALID_EXPRESSION, &subject);
    }
}

static void check_handler(Checker *checker, Str code, const Subject *subject) {
    bool is_function = vue2_handler_shape(code) == VUE2_HANDLER_FUNCTION;
    checker->scratch.len = 0;
    VUE2_PUT(&checker->scratch, is_function ? STR("(") : STR("{"), code, is_function ? STR(")") : STR("}"));
    check_syntax(checker, buf_str(&checker->scratch), JS_FORM_FUNCTION_BODY, &INVALID_EXPRESSION, subject);
}

static void check_as_emitted(Checker *checker, const Vue2Element *element, const Vue2Attribute *attribute) {
    Subject subject = subject_of(element, attribute, true);
    if (attribute->id == VUE2_ATTR_V_FOR) {
        check_loop(checker, element->loop, &subject);
    } else if (attribute->prefix == VUE2_PREFIX_ON) {
        check_handler(checker, str_trim(attribute->value), &subject);
    } else if (attribute->prefix != VUE2_PREFIX_SLOT) {
        Str code = attribute->prefix == VUE2_PREFIX_BIND ? vue2_bound_value(checker->compilation->arena, attribute).text
                                                         : attribute->value;
        check_syntax(checker, code, JS_FORM_PARENTHESIZED, &INVALID_EXPRESSION, &subject);
    }
}

/* ---- Elements ---- */

/* Doubts are of no use once there is an error. */
static bool wants_doubts(const Checker *checker) {
    return checker->checking != VUE2_CHECK_AS_VUE_DOES && !checker->compilation->errors.len;
}

static void check_attributes(Checker *checker, const Vue2Element *element, bool passed_over) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        if (!(attribute->holds & VUE2_HOLDS_CODE_TO_PARSE) || attribute->shadowed) continue;
        if (!passed_over) check_as_written(checker, element, attribute);
        /* Vue's check reads statements, so it lets these pass where the code has room only for an expression. */
        bool may_end_early = attribute->holds & VUE2_HOLDS_SEMICOLON_OR_SLASH;
        if ((passed_over || may_end_early) && !element->verbatim && wants_doubts(checker))
            check_as_emitted(checker, element, attribute);
    }
}

static void check_element(Checker *checker, const Vue2Element *element, bool passed_over) {
    if (element->has_code_to_parse) check_attributes(checker, element, passed_over);
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Node *child = element->children.items[i];
        if (child->type == VUE2_ELEMENT)
            check_element(checker, vue2_element(child), passed_over);
        else if (child->type == VUE2_INTERPOLATED_TEXT)
            check_text(checker, vue2_text(child), passed_over);
    }
    if (!wants_doubts(checker)) return;
    /* The three branches of a dynamic input have the same expressions. */
    for (uint32_t i = element->synthetic ? 3 : 1; i < element->branches.len; i++)
        check_element(checker, element->branches.items[i].element, true);
    for (uint32_t i = 0; element->slots && i < element->slots->scoped.len; i++) {
        const Vue2Element *slot = element->slots->scoped.items[i].value;
        Subject subject = subject_of(slot->synthetic ? element : slot, slot->slots->scope.source, true);
        check_parameters(checker, &subject);
        check_element(checker, slot, true);
    }
}

DiagnosticVec vue2_check_expressions(Compilation *compilation, const Vue2Element *root, Vue2Checking checking) {
    Checker checker = {compilation, checking, buf_new(compilation->arena, 256), {0}};
    check_element(&checker, root, false);
    return compilation->errors.len ? (DiagnosticVec){0} : checker.doubts;
}
