/* The strict form: the generated functions without `with`, their free names read from `_vm` or `_setup`. */
#include <stdlib.h>

#include "backend-vue2/passes.h"
#include "backend-vue2/syntax.h"
#include "core/base/unicode.h"
#include "core/base/words.h"
#include "core/js/parser.h"
#include "core/js/scope.h"

#include "backend-vue2/words/globals.words.inc"

static const Problem INVALID_CODE = {
    "invalid-expression", DUOVUE_NO_CODE,
    "an expression does not fit where the template has it: {}; look for the part of the template that gives `{}`",
    false};

/* Replaces a span of the function, which may be empty. */
typedef struct {
    Span span;
    Str text;
} Edit;

/* One function being copied to the module. */
typedef struct {
    Compilation *compilation;
    Buf out;
    Str prologue;
    Str function;
    size_t copied;
    VEC(Edit) with_edits; /* in order */
    uint32_t next_with_edit;
} Rewriter;

static void apply(Rewriter *rewriter, Edit edit) {
    if (edit.span.start < rewriter->copied) return;
    buf_put(&rewriter->out, str_slice(rewriter->function, rewriter->copied, edit.span.start));
    buf_put(&rewriter->out, edit.text);
    rewriter->copied = edit.span.end;
}

static void copy_up_to(Rewriter *rewriter, size_t offset) {
    while (rewriter->next_with_edit < rewriter->with_edits.len &&
           rewriter->with_edits.items[rewriter->next_with_edit].span.start <= offset)
        apply(rewriter, rewriter->with_edits.items[rewriter->next_with_edit++]);
    apply(rewriter, (Edit){span_of(offset, offset), STR_NONE});
}

static bool is_setup_binding(Compilation *compilation, Str name) {
    const duovue_binding *binding =
        vue2_uses_setup(compilation->options) ? compilation_binding(compilation, name) : NULL;
    return binding && binding->kind >= DUOVUE_BINDING_SETUP_LET && binding->kind <= DUOVUE_BINDING_SETUP_REF;
}

static void prefix_free_name(void *user, const JsIdentifier *identifier) {
    Rewriter *rewriter = user;
    const JsNode *node = identifier->node;
    if ((identifier->flags & (JS_ID_REFERENCE | JS_ID_LOCAL)) != JS_ID_REFERENCE) return;
    if (word_value(&UNPREFIXED_NAMES, node->text)) return;
    bool shorthand = identifier->flags & JS_ID_SHORTHAND;
    copy_up_to(rewriter, shorthand ? node->span.end : node->span.start);
    if (shorthand) BUF_PUT(&rewriter->out, ": ");
    if (is_setup_binding(rewriter->compilation, node->text))
        BUF_PUT(&rewriter->out, "_setup.");
    else
        BUF_PUT(&rewriter->out, "_vm.");
    if (shorthand) buf_put(&rewriter->out, node->text);
}

static int compare_edits(const void *a, const void *b) {
    uint32_t first = ((const Edit *)a)->span.start, second = ((const Edit *)b)->span.start;
    return (first > second) - (first < second);
}

/* Each `with(this){` becomes the prologue, and its brace goes. An inline template has them too. */
static void plan_with_edits(Rewriter *rewriter, const JsNode *root) {
    Arena *arena = rewriter->compilation->arena;
    rewriter->with_edits.len = rewriter->next_with_edit = 0;
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        if (node->kind != JS_WITH) continue;
        Span head = {node->span.start, js_child(node, JS_ROLE_BODY)->span.start + 1};
        VEC_PUSH(arena, &rewriter->with_edits, (Edit){head, rewriter->prologue});
        VEC_PUSH(arena, &rewriter->with_edits, (Edit){{node->span.end - 1, node->span.end}, STR_NONE});
    }
    if (rewriter->with_edits.len > 2)
        qsort(rewriter->with_edits.items, rewriter->with_edits.len, sizeof(Edit), compare_edits);
}

static void report_invalid_code(Compilation *compilation, Str function, const JsParse *parse) {
    enum { CONTEXT_BYTES = 24 };
    if (parse->too_deep) exceed_expression_depth(compilation, SPAN_NONE);
    size_t start = parse->error_offset > CONTEXT_BYTES ? parse->error_offset - CONTEXT_BYTES : 0;
    size_t end =
        parse->error_offset + CONTEXT_BYTES < function.len ? parse->error_offset + CONTEXT_BYTES : function.len;
    while (start && utf8_is_continuation(function.ptr[start])) start--;
    while (end < function.len && utf8_is_continuation(function.ptr[end])) end++;
    REPORT(compilation, &INVALID_CODE, SPAN_NONE, str_of(parse->error), str_slice(function, start, end));
}

static void write_function(Rewriter *rewriter, Str name, Str body) {
    Compilation *compilation = rewriter->compilation;
    const duovue_options *options = compilation->options;
    Str parameters = options->vue2.functional ? STR("(_c,_vm){") : STR("(){");
    rewriter->function = STR_CAT(compilation->arena, STR("function "), name, parameters, body, STR("\n}"));
    rewriter->copied = 0;
    JsParse parse = js_parse(compilation->arena, rewriter->function, JS_FORM_EXPRESSION,
                             JS_GENERATED | (options->is_ts ? JS_TYPESCRIPT : 0));
    if (!parse.root) {
        report_invalid_code(compilation, rewriter->function, &parse);
        return;
    }
    plan_with_edits(rewriter, parse.root);
    js_walk_identifiers(compilation->arena, parse.root, DUOVUE_DIALECT_VUE2, prefix_free_name, rewriter);
    copy_up_to(rewriter, rewriter->function.len);
}

static Str prologue_for(const duovue_options *options) {
    if (options->vue2.functional) return STR("");
    return vue2_uses_setup(options) ? STR("var _vm=this,_c=_vm._self._c,_setup=_vm._self._setupProxy;")
                                    : STR("var _vm=this,_c=_vm._self._c;");
}

static Str write_functions(Compilation *compilation, const Vue2Code *code) {
    Rewriter rewriter = {.compilation = compilation,
                         .out = buf_new(compilation->arena, 2 * compilation->source.len + 256),
                         .prologue = prologue_for(compilation->options)};
    Buf *out = &rewriter.out;
    BUF_PUT(out, "var render = ");
    write_function(&rewriter, STR("render"), code->render);
    BUF_PUT(out, "\nvar staticRenderFns = [");
    for (uint32_t i = 0; i < code->static_renders.len; i++) {
        if (i) buf_put_char(out, ',');
        write_function(&rewriter, STR(""), code->static_renders.items[i]);
    }
    BUF_PUT(out, "]\n");
    if (!compilation->options->production) BUF_PUT(out, "render._withStripped = true");
    return buf_finish(out);
}

Str vue2_write_module(Compilation *compilation, const Vue2Element *root, const Vue2Code *code) {
    static const Str STUB = STR_INIT("var render = function () {}\nvar staticRenderFns = []\n");
    if (compilation->errors.len) return STUB;
    Str module = write_functions(compilation, code);
    DiagnosticVec unplaced = compilation->errors;
    if (!unplaced.len) return module;

    compilation->errors = (DiagnosticVec){0};
    vue2_check_hidden_expressions(compilation, root, compilation->options->is_ts);
    if (!compilation->errors.len) compilation->errors = unplaced;
    return STUB;
}
