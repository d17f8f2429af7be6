/* Points each free name of an expression at where its value lives: `_ctx.a`, `$setup.a`, `a.value` and so on.
 * The new text is spliced from the old. */
#include "backend-vue3/expression/syntax.h"
#include "backend-vue3/scratch.h"
#include "core/base/words.h"
#include "core/js/scope.h"

enum { NAME_GLOBAL = 1, NAME_LITERAL = 2, NAME_REQUIRE = 4 };
#include "backend-vue3/expression/names.words.inc"

static const Problem too_many_assignments = {
    "output-limit", DUOVUE_NO_CODE,
    "the code for these assignments to `let` variables would pass the output limit; move them into a function", false};

typedef struct {
    Vue3Context *context;
    Buf *out;
    Str source;
    Span span;
    uint32_t copied;         /* how much of `source` has reached `out` */
    uint32_t depth;          /* above 0 for the copy of an assignment's value */
    const Map *outer_locals; /* what is declared around that assignment */
    uint32_t scope_use;
    bool has_identifier, has_variable;
} Rewrite;

static void rewrite_tree(Rewrite *rewrite, const JsNode *root);
static void put_reference(Rewrite *rewrite, Str name, const JsIdentifier *use);

static bool is_const(duovue_binding_kind kind) {
    return kind == DUOVUE_BINDING_SETUP_CONST || kind == DUOVUE_BINDING_LITERAL_CONST;
}

/* A lone name follows rules of its own: a binding hides a global, and `require` is not special. */
static bool is_free_name(Vue3Context *context, Str name, uint32_t traits) {
    if (traits & NAME_LITERAL) return false;
    return !(traits & NAME_GLOBAL) || vue3_binding_kind(context, name);
}

static void put_between(Buf *out, Str before, Str name, Str after) {
    buf_put(out, before);
    buf_put(out, name);
    buf_put(out, after);
}

/* ---- Inline mode, where the render function closes over the script's variables ---- */

static void put_unref(Rewrite *rewrite, Str name, unsigned flags) {
    bool in_new = flags & JS_ID_IN_NEW;
    vue3_use(rewrite->context, HELPER_UNREF);
    put_between(rewrite->out, in_new ? STR("(_unref(") : STR("_unref("), name, in_new ? STR("))") : STR(")"));
}

static void put_ref_test(Rewrite *rewrite, Str name) {
    put_between(rewrite->out, STR("_isRef("), name,
                rewrite->context->options.is_ts ? STR(") //@ts-ignore\n ? ") : STR(") ? "));
}

/* Each assignment in a chain repeats the rest, so the work doubles with each and needs a budget of its own. */
static void put_assigned_value(Rewrite *rewrite, Str value, const Map *locals) {
    enum { COST_OF_A_PARSE = 64, BUDGET = DUOVUE_MAX_OUTPUT_BYTES / 16 };
    Vue3Context *context = rewrite->context;
    if (rewrite->depth >= DUOVUE_MAX_EXPRESSION_DEPTH) exceed_expression_depth(context->compilation, rewrite->span);
    context->scratch->reparsed_bytes += value.len + COST_OF_A_PARSE;
    if (context->scratch->reparsed_bytes > BUDGET)
        abandon_with(context->compilation, DUOVUE_LIMIT, &too_many_assignments, rewrite->span);

    Rewrite inner = {context, rewrite->out, value, rewrite->span, .depth = rewrite->depth + 1, .outer_locals = locals};
    if (!vue3_is_simple_identifier(value))
        rewrite_tree(&inner, vue3_parse_script(context, value, JS_FORM_PARENTHESIZED, JS_MODULE, span_of(0, 0)));
    else if (!vue3_scope_find(context, value) && is_free_name(context, value, word_value(&special_names, value)))
        put_reference(&inner, value, NULL);
    else
        buf_put(rewrite->out, value);
}

/* `a = 1` becomes `_isRef(a) ? a.value = 1 : a = 1`, of which the last ` = 1` is the source's own. */
static void put_let_assignment(Rewrite *rewrite, Str name, const JsIdentifier *use) {
    const JsNode *assignment = use->node->parent;
    Buf *out = rewrite->out;
    put_ref_test(rewrite, name);
    buf_put(out, name);
    Str operation = assignment->op == JS_OP_ASSIGN ? STR_NONE : js_operator_text(assignment->op);
    put_between(out, STR(".value "), operation, STR("= "));
    put_assigned_value(rewrite, str_span(rewrite->source, js_child(assignment, JS_ROLE_RIGHT)->span), use->locals);
    put_between(out, STR(" : "), name, STR_NONE);
    vue3_use(rewrite->context, HELPER_IS_REF);
}

static void put_let_update(Rewrite *rewrite, Str name, const JsNode *update) {
    Str operation = js_operator_text(update->op);
    Str before = update->flags & JS_PREFIX ? operation : STR_NONE, after = before.len ? STR_NONE : operation;
    put_ref_test(rewrite, name);
    put_between(rewrite->out, before, name, STR(".value"));
    put_between(rewrite->out, after, STR(" : "), STR_NONE);
    put_between(rewrite->out, before, name, after);
    vue3_use(rewrite->context, HELPER_IS_REF);
}

static void put_prop(Buf *out, Str name) {
    if (vue3_is_simple_identifier(name)) {
        put_between(out, STR("__props."), name, STR_NONE);
        return;
    }
    BUF_PUT(out, "__props[");
    buf_put_json(out, name);
    buf_put_char(out, ']');
}

static void put_inline_reference(Rewrite *rewrite, Str name, const duovue_binding *binding, const JsIdentifier *use) {
    Buf *out = rewrite->out;
    unsigned flags = use ? use->flags : 0;
    switch (binding->kind) {
    case DUOVUE_BINDING_SETUP_CONST:
    case DUOVUE_BINDING_LITERAL_CONST:
    case DUOVUE_BINDING_SETUP_REACTIVE_CONST: buf_put(out, name); break;
    case DUOVUE_BINDING_SETUP_REF: put_between(out, STR_NONE, name, STR(".value")); break;
    case DUOVUE_BINDING_SETUP_MAYBE_REF:
        if (flags & (JS_ID_ASSIGNED | JS_ID_UPDATED | JS_ID_DESTRUCTURED))
            put_between(out, STR_NONE, name, STR(".value"));
        else
            put_unref(rewrite, name, flags);
        break;
    case DUOVUE_BINDING_SETUP_LET:
        if (flags & JS_ID_ASSIGNED)
            put_let_assignment(rewrite, name, use);
        else if (flags & JS_ID_UPDATED)
            put_let_update(rewrite, name, use->node->parent);
        else if (flags & JS_ID_DESTRUCTURED)
            buf_put(out, name);
        else
            put_unref(rewrite, name, flags);
        break;
    case DUOVUE_BINDING_PROPS: put_prop(out, name); break;
    case DUOVUE_BINDING_PROPS_ALIASED: put_prop(out, binding->prop); break;
    default: put_between(out, STR("_ctx."), name, STR_NONE);
    }
}

/* ---- Every mode ---- */

static void put_bound_reference(Buf *out, Str name, const duovue_binding *binding) {
    switch (binding->kind) {
    case DUOVUE_BINDING_NONE: BUF_PUT(out, "_ctx."); break;
    case DUOVUE_BINDING_DATA: BUF_PUT(out, "$data."); break;
    case DUOVUE_BINDING_PROPS: BUF_PUT(out, "$props."); break;
    case DUOVUE_BINDING_OPTIONS: BUF_PUT(out, "$options."); break;
    case DUOVUE_BINDING_PROPS_ALIASED: put_between(out, STR("$props['"), binding->prop, STR("']")); return;
    default: BUF_PUT(out, "$setup.");
    }
    buf_put(out, name);
}

/* `use` is null for a lone name. */
static void put_reference(Rewrite *rewrite, Str name, const JsIdentifier *use) {
    Compilation *compilation = rewrite->context->compilation;
    const duovue_binding *binding = compilation->options->bindings ? compilation_binding(compilation, name) : NULL;
    if (rewrite->outer_locals && js_is_local(rewrite->outer_locals, name)) {
        buf_put(rewrite->out, name);
    } else if (!binding) {
        BUF_PUT(rewrite->out, "_ctx.");
        buf_put(rewrite->out, name);
    } else if (rewrite->context->options.inline_render) {
        put_inline_reference(rewrite, name, binding, use);
    } else {
        put_bound_reference(rewrite->out, name, binding);
    }
}

static void copy_up_to(Rewrite *rewrite, size_t offset) {
    if (offset > rewrite->copied) buf_put(rewrite->out, str_slice(rewrite->source, rewrite->copied, offset));
}

static bool keeps_identifiers(const Rewrite *rewrite) {
    return (!rewrite->has_variable || rewrite->context->options.keeps_identifiers) && !rewrite->depth;
}

/* The `++` goes with the name, since both are written twice. */
static bool replaces_update(const Rewrite *rewrite, const JsIdentifier *use) {
    Str name = use->node->text;
    return (use->flags & JS_ID_UPDATED) && rewrite->context->options.inline_render &&
           vue3_binding_kind(rewrite->context, name) == DUOVUE_BINDING_SETUP_LET &&
           !(rewrite->outer_locals && js_is_local(rewrite->outer_locals, name));
}

/* Each returns where the identifier is in the new text. */

static Span replace_identifier(Rewrite *rewrite, const JsIdentifier *use, Span written, bool is_free) {
    Str name = use->node->text;
    copy_up_to(rewrite, written.start);
    rewrite->copied = written.end;
    if (is_free && (use->flags & JS_ID_SHORTHAND)) put_between(rewrite->out, STR_NONE, name, STR(": "));
    size_t start = rewrite->out->len;
    if (is_free)
        put_reference(rewrite, name, use);
    else
        buf_put(rewrite->out, name);
    return span_of(start, rewrite->out->len);
}

static Span pass_identifier(const Rewrite *rewrite, Span written) {
    size_t start = rewrite->out->len + written.start - rewrite->copied;
    return span_of(start, start + written.end - written.start);
}

static void visit_identifier(void *user, const JsIdentifier *use) {
    Rewrite *rewrite = user;
    Vue3Context *context = rewrite->context;
    Str name = use->node->text;
    if ((use->flags & JS_ID_STATIC_KEY) || UNLIKELY(name.ptr[0] == '_' && STR_STARTS(name, "_filter_"))) return;

    uint32_t scope_use = vue3_scope_find(context, name);
    rewrite->scope_use = vue3_outermost(rewrite->scope_use, scope_use);
    bool is_variable =
        (use->flags & JS_ID_REFERENCE) && !(word_value(&special_names, name) & (NAME_GLOBAL | NAME_REQUIRE));
    bool is_free = is_variable && !scope_use && !(use->flags & JS_ID_LOCAL);
    bool is_constant = !is_variable && !(use->flags & JS_ID_ACCESSED);
    Span written = is_free && replaces_update(rewrite, use) ? use->node->parent->span : use->node->span;
    /* A name that is written with escapes or a type loses them. */
    bool stays = !is_free && written.end - written.start == name.len;
    Span rewritten = stays ? pass_identifier(rewrite, written) : replace_identifier(rewrite, use, written, is_free);

    rewrite->has_identifier = true;
    rewrite->has_variable |= !is_constant;
    if (keeps_identifiers(rewrite))
        VEC_PUSH(context->arena, &context->scratch->identifiers, (Vue3Identifier){written, rewritten, is_constant});
}

static void rewrite_tree(Rewrite *rewrite, const JsNode *root) {
    if (root) js_walk_identifiers(rewrite->context->arena, root, DUOVUE_DIALECT_VUE3, visit_identifier, rewrite);
    copy_up_to(rewrite, rewrite->source.len);
}

static void process_name(Vue3Context *context, Vue3Expression *expression, Vue3Syntax syntax) {
    Str name = expression->content;
    if (vue3_scope_find(context, name)) return;
    uint32_t traits = word_value(&special_names, name);
    if (syntax == VUE3_AS_PARAMS || !is_free_name(context, name, traits)) {
        expression->node.constancy = traits & NAME_LITERAL ? VUE3_CAN_STRINGIFY : VUE3_CAN_CACHE;
        return;
    }
    if (is_const(vue3_binding_kind(context, name))) expression->node.constancy = VUE3_CAN_SKIP_PATCH;
    Rewrite rewrite = {.context = context, .out = vue3_begin_text(context)};
    put_reference(&rewrite, name, NULL);
    expression->content = vue3_keep_text(context);
}

static const StrVec *declared_names(Arena *arena, const JsNode *root) {
    StrVec *names = ARENA_NEW(arena, StrVec);
    JsNodeVec identifiers = {0};
    if (js_is_function(root)) js_bound_names(arena, root, &identifiers);
    for (uint32_t i = 0; i < identifiers.len; i++) VEC_PUSH(arena, names, identifiers.items[i]->text);
    return names;
}

static void process_tree(Vue3Context *context, Vue3Expression *expression) {
    Vue3Script *script = expression->script;
    Vue3Scratch *scratch = context->scratch;
    scratch->identifiers.len = 0;
    Rewrite rewrite = {.context = context,
                       .out = vue3_begin_text(context),
                       .source = expression->content,
                       .span = expression->node.span};
    rewrite_tree(&rewrite, script->ast);
    expression->node.constancy = rewrite.has_variable ? VUE3_NOT_CONSTANT : VUE3_CAN_STRINGIFY;
    if (!rewrite.has_identifier) return;

    expression->node.kind = VUE3_REWRITTEN;
    expression->content = vue3_keep_text(context);
    expression->scope_use = rewrite.scope_use;
    if (!keeps_identifiers(&rewrite)) return;
    size_t size = scratch->identifiers.len * sizeof(Vue3Identifier);
    script->identifiers = memcpy(arena_alloc(context->arena, size), scratch->identifiers.items, size);
    script->identifier_count = scratch->identifiers.len;
}

/* Code that a transform made up is parsed late, and as plain JavaScript. */
static void parse_late(Vue3Context *context, Vue3Expression *expression, Vue3Syntax syntax) {
    Vue3Script *script = expression->script;
    JsForm form = syntax == VUE3_AS_PARAMS ? JS_FORM_ARROW_PARAMETERS : JS_FORM_PARENTHESIZED;
    Span span = expression->node.span.start == DUOVUE_NO_OFFSET ? span_of(0, 0) : expression->node.span;
    script->ast = vue3_parse_script(context, expression->content, form, JS_MODULE, span);
    script->is_invalid = !script->ast;
}

void vue3_process_expression(Vue3Context *context, Vue3Node *node, Vue3Syntax syntax) {
    if (!context->options.prefix_identifiers || node->kind != VUE3_SIMPLE) return;
    Vue3Expression *expression = as_expression(node);
    if (!expression->script) {
        expression->script = ARENA_NEW(context->arena, Vue3Script);
        expression->script->source = expression->content;
    }
    Vue3Script *script = expression->script;
    if (script->is_invalid) return;
    if (!script->ast) {
        if (!script->is_name && vue3_is_blank(expression->content)) return;
        if (script->is_name || vue3_is_simple_identifier(expression->content)) {
            process_name(context, expression, syntax);
            return;
        }
        parse_late(context, expression, syntax);
        if (script->is_invalid) return;
    }
    process_tree(context, expression);
    if (syntax == VUE3_AS_PARAMS) script->declared = declared_names(context->arena, script->ast);
}
