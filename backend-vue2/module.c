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

/* Replaces a span of the parsed text, which may be empty. */
typedef struct {
    Span span;
    Str text;
} Edit;

/* A marked piece that is left out of the parsed text. One name stands in for it. */
typedef struct {
    uint32_t offset;
    Str code;
} Hole;

/* One function, or one piece of it, being copied to the module. */
typedef struct Rewriter {
    Compilation *compilation;
    Buf *out;
    const struct Rewriter *outer;
    const Map *locals; /* at the hole that is being filled */
    Str text;
    size_t copied;
    VEC(Edit) with_edits; /* in order, like the holes */
    VEC(Hole) holes;
    uint32_t next_with_edit, next_hole;
} Rewriter;

static void write_piece(Rewriter *outer, Str code);

/* ---- Copying ---- */

static void apply(Rewriter *rewriter, Edit edit) {
    if (edit.span.start < rewriter->copied) return;
    buf_put(rewriter->out, str_slice(rewriter->text, rewriter->copied, edit.span.start));
    buf_put(rewriter->out, edit.text);
    rewriter->copied = edit.span.end;
}

static void copy_up_to(Rewriter *rewriter, size_t offset) {
    while (rewriter->next_with_edit < rewriter->with_edits.len &&
           rewriter->with_edits.items[rewriter->next_with_edit].span.start <= offset)
        apply(rewriter, rewriter->with_edits.items[rewriter->next_with_edit++]);
    apply(rewriter, (Edit){span_of(offset, offset), STR_NONE});
}

/* ---- Names ---- */

static bool is_setup_binding(Compilation *compilation, Str name) {
    const duovue_binding *binding =
        vue2_uses_setup(compilation->options) ? compilation_binding(compilation, name) : NULL;
    return binding && binding->kind >= DUOVUE_BINDING_SETUP_LET && binding->kind <= DUOVUE_BINDING_SETUP_REF;
}

static bool is_declared_outside(const Rewriter *rewriter, Str name) {
    for (const Rewriter *outer = rewriter->outer; outer; outer = outer->outer)
        if (js_is_local(outer->locals, name)) return true;
    return false;
}

static void visit_name(void *user, const JsIdentifier *identifier) {
    Rewriter *rewriter = user;
    const JsNode *node = identifier->node;
    if (rewriter->next_hole < rewriter->holes.len &&
        rewriter->holes.items[rewriter->next_hole].offset == node->span.start) {
        copy_up_to(rewriter, node->span.start);
        rewriter->copied++;
        rewriter->locals = identifier->locals;
        write_piece(rewriter, rewriter->holes.items[rewriter->next_hole++].code);
        return;
    }
    if ((identifier->flags & (JS_ID_REFERENCE | JS_ID_LOCAL)) != JS_ID_REFERENCE) return;
    if (word_value(&UNPREFIXED_NAMES, node->text) || is_declared_outside(rewriter, node->text)) return;
    bool shorthand = identifier->flags & JS_ID_SHORTHAND;
    copy_up_to(rewriter, shorthand ? node->span.end : node->span.start);
    if (shorthand) BUF_PUT(rewriter->out, ": ");
    if (is_setup_binding(rewriter->compilation, node->text))
        BUF_PUT(rewriter->out, "_setup.");
    else
        BUF_PUT(rewriter->out, "_vm.");
    if (shorthand) buf_put(rewriter->out, node->text);
}

/* ---- `with` ---- */

static Str prologue_for(const duovue_options *options) {
    if (options->vue2.functional) return STR("");
    return vue2_uses_setup(options) ? STR("var _vm=this,_c=_vm._self._c,_setup=_vm._self._setupProxy;")
                                    : STR("var _vm=this,_c=_vm._self._c;");
}

static int compare_edits(const void *a, const void *b) {
    uint32_t first = ((const Edit *)a)->span.start, second = ((const Edit *)b)->span.start;
    return (first > second) - (first < second);
}

/* Each `with(this){` becomes the prologue, and its brace goes. An inline template has them too. */
static void plan_with_edits(Rewriter *rewriter, const JsNode *root) {
    Arena *arena = rewriter->compilation->arena;
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        if (node->kind != JS_WITH) continue;
        Span head = {node->span.start, js_child(node, JS_ROLE_BODY)->span.start + 1};
        VEC_PUSH(arena, &rewriter->with_edits, (Edit){head, prologue_for(rewriter->compilation->options)});
        VEC_PUSH(arena, &rewriter->with_edits, (Edit){{node->span.end - 1, node->span.end}, STR_NONE});
    }
    if (rewriter->with_edits.len > 2)
        qsort(rewriter->with_edits.items, rewriter->with_edits.len, sizeof(Edit), compare_edits);
}

/* ---- Functions ---- */

static void report_invalid_code(const Rewriter *rewriter, Str fault, size_t offset) {
    enum { CONTEXT_BYTES = 24 };
    Str text = rewriter->text;
    size_t start = offset > CONTEXT_BYTES ? offset - CONTEXT_BYTES : 0;
    size_t end = offset + CONTEXT_BYTES < text.len ? offset + CONTEXT_BYTES : text.len;
    while (start && utf8_is_continuation(text.ptr[start])) start--;
    while (end < text.len && utf8_is_continuation(text.ptr[end])) end++;
    REPORT(rewriter->compilation, &INVALID_CODE, SPAN_NONE, fault, str_slice(text, start, end));
}

static void put_with_holes(Rewriter *rewriter, Buf *text, Str code) {
    size_t at = 0;
    for (size_t start; (start = str_find_byte(code, VUE2_PIECE_START, at)) != STR_NOT_FOUND;) {
        buf_put(text, str_slice(code, at, start));
        size_t end = start + 1;
        for (size_t open = 1; end < code.len; end++) {
            open += (code.ptr[end] == VUE2_PIECE_START) - (code.ptr[end] == VUE2_PIECE_END);
            if (!open) break;
        }
        at = end + (end < code.len);
        VEC_PUSH(text->arena, &rewriter->holes, (Hole){(uint32_t)text->len, str_slice(code, start + 1, end)});
        buf_put_char(text, '_');
    }
    buf_put(text, str_from(code, at));
}

/* Parses the code as the body of a function that opens with `head`, and copies only the code. */
static void rewrite(Rewriter *rewriter, Str head, Str code) {
    static const Str TAIL = STR_INIT("\n}");
    Compilation *compilation = rewriter->compilation;
    Buf text = buf_new(compilation->arena, head.len + code.len + TAIL.len);
    buf_put(&text, head);
    put_with_holes(rewriter, &text, code);
    buf_put(&text, TAIL);
    rewriter->text = buf_finish(&text);
    rewriter->copied = head.len;

    JsSyntax syntax = JS_GENERATED | (compilation->options->is_ts ? JS_TYPESCRIPT : 0);
    JsParse parse = js_parse(compilation->arena, rewriter->text, JS_FORM_EXPRESSION, syntax);
    if (parse.too_deep) exceed_expression_depth(compilation, span_of(0, 0));
    if (!parse.root) {
        report_invalid_code(rewriter, str_of(parse.error), parse.error_offset);
        return;
    }
    plan_with_edits(rewriter, parse.root);
    js_walk_identifiers(compilation->arena, parse.root, DUOVUE_DIALECT_VUE2, visit_name, rewriter);
    copy_up_to(rewriter, text.len - TAIL.len);
    if (rewriter->next_hole < rewriter->holes.len)
        report_invalid_code(rewriter, STR("a string or a comment is left open"),
                            rewriter->holes.items[rewriter->next_hole].offset);
}

static void write_piece(Rewriter *outer, Str code) {
    rewrite(&(Rewriter){.compilation = outer->compilation, .out = outer->out, .outer = outer},
            STR("function(){return "), code);
}

static void write_function(Compilation *compilation, Buf *out, Str name, Str body) {
    Str parameters = compilation->options->vue2.functional ? STR("(_c,_vm){") : STR("(){");
    Str head = STR_CAT(compilation->arena, STR("function "), name, parameters);
    buf_put(out, head);
    rewrite(&(Rewriter){.compilation = compilation, .out = out}, head, body);
    BUF_PUT(out, "\n}");
}

static Str write_functions(Compilation *compilation, const Vue2Code *code) {
    Buf out = buf_new(compilation->arena, 2 * compilation->source.len + 256);
    BUF_PUT(&out, "var render = ");
    write_function(compilation, &out, STR("render"), code->render);
    BUF_PUT(&out, "\nvar staticRenderFns = [");
    for (uint32_t i = 0; i < code->static_renders.len; i++) {
        if (i) buf_put_char(&out, ',');
        write_function(compilation, &out, STR(""), code->static_renders.items[i]);
    }
    BUF_PUT(&out, "]\n");
    if (!compilation->options->production) BUF_PUT(&out, "render._withStripped = true");
    return buf_finish(&out);
}

Str vue2_write_module(Compilation *compilation, const Vue2Element *root, const Vue2Code *code) {
    static const Str STUB = STR_INIT("var render = function () {}\nvar staticRenderFns = []\n");
    if (compilation->errors.len) return STUB;
    Str module = write_functions(compilation, code);
    DiagnosticVec unplaced = compilation->errors;
    if (!unplaced.len) return module;

    compilation->errors = (DiagnosticVec){0};
    DiagnosticVec placed = vue2_check_expressions(
        compilation, root, compilation->options->is_ts ? VUE2_CHECK_ALL_AS_TYPESCRIPT : VUE2_CHECK_ALL);
    compilation->errors = placed.len ? placed : unplaced;
    return STUB;
}
