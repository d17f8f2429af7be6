/* Strings the prepared elements together into the statements of the render function. */
#include "backend-vue3/ssr/server.h"
#include "core/html/elements.h"

static const Problem teleport_without_target = {"teleport-without-target", 66,
                                                "give this teleport a `to` that says where its content goes", false};
static const Problem dropped_slot = {
    "dropped-slot", DUOVUE_NO_CODE,
    "the server code would drop this content; put it directly into the built-in component, without v-slot", false};

typedef struct {
    Vue3Context *context;
    Vue3List *block;   /* takes the statements */
    Vue3List *literal; /* the template literal of the open _push, or null */
    Buf text;          /* markup that is not in the literal yet */
    bool has_text;     /* even empty text counts as a piece of the literal, whose layout depends on their number */
    bool in_slot;      /* `_scopeId` is in scope */
} Body;

/* How a list of children is written. */
enum {
    AS_FRAGMENT = 1 << 0,     /* between the comments that mark a fragment for hydration */
    FLATTENED = 1 << 1,       /* its v-if and v-for make no fragments */
    NO_COMMENTS = 1 << 2,     /* the author's own are dropped */
    NO_PLACEHOLDERS = 1 << 3, /* a false v-if leaves no comment */
    AS_SLOT = 1 << 4
};

static void add_children(Body *body, const Vue3List *children, unsigned manner);

/* ---- Text, expressions and statements ---- */

static Buf *text(Body *body) {
    body->has_text = true;
    return &body->text;
}

static void add_piece(Body *body, Vue3Node *piece) {
    Vue3Context *context = body->context;
    if (!body->literal) {
        body->literal = vue3_list(context, VUE3_TEMPLATE_LITERAL, NULL, 0);
        VEC_PUSH(context->arena, body->block, ssr_plain_call(context, STR("_push"), &body->literal->node));
    }
    VEC_PUSH(context->arena, body->literal, piece);
}

static void flush_text(Body *body) {
    if (!body->has_text) return;
    add_piece(body, vue3_raw(body->context, str_copy(body->context->arena, buf_str(&body->text))));
    body->text.len = 0;
    body->has_text = false;
}

static void add_expression(Body *body, Vue3Node *expression) {
    flush_text(body);
    add_piece(body, expression);
}

static void end_push(Body *body) {
    flush_text(body);
    body->literal = NULL;
}

static void add_statement(Body *body, Vue3Node *statement) {
    end_push(body);
    VEC_PUSH(body->context->arena, body->block, statement);
}

/* Ends the open _push, so it is for a statement that comes next. */
static Vue3Node *block_of(Body *body, const Vue3List *children, unsigned manner) {
    end_push(body);
    Vue3List *outer = body->block;
    Vue3List *block = body->block = vue3_list(body->context, VUE3_BLOCK, NULL, 0);
    add_children(body, children, manner);
    end_push(body);
    body->block = outer;
    return &block->node;
}

static Vue3Node *function_of(Body *body, Vue3Node *params, const Vue3List *children, unsigned manner, Span span) {
    Vue3Function *function = vue3_function(body->context, params, NULL, span);
    function->body = block_of(body, children, manner);
    return &function->node;
}

static Vue3Conditional *if_statement(Body *body, Vue3Node *test, Vue3Node *consequent, Vue3Node *alternate) {
    Vue3Conditional *statement = vue3_conditional(body->context, test, consequent, alternate, false);
    statement->node.kind = VUE3_IF_STATEMENT;
    return statement;
}

/* ---- Control flow ---- */

static bool is_single(const Vue3List *children, Vue3Kind kind) {
    return children->len == 1 && children->items[0]->kind == kind;
}

static void add_if(Body *body, const Vue3List *branches, unsigned manner) {
    Vue3Context *context = body->context;
    Vue3Node *first = NULL;
    Vue3Node **open = &first;
    for (uint32_t i = 0; i < branches->len; i++) {
        const Vue3Branch *branch = as_branch(branches->items[i]);
        bool is_bare =
            (manner & FLATTENED) || is_single(branch->children, VUE3_ELEMENT) || is_single(branch->children, VUE3_FOR);
        *open = block_of(body, branch->children, is_bare ? 0 : AS_FRAGMENT);
        if (!branch->condition) continue;
        Vue3Conditional *statement = if_statement(body, branch->condition, *open, NULL);
        *open = &statement->node;
        open = &statement->alternate;
    }
    if (!*open && !(manner & NO_PLACEHOLDERS)) {
        Vue3Node *placeholder = ssr_plain_call(context, STR("_push"), VUE3_RAW_CODE("`<!---->`"));
        *open = &vue3_list(context, VUE3_BLOCK, &placeholder, 1)->node;
    }
    add_statement(body, first);
}

static void add_for(Body *body, const Vue3For *loop, unsigned manner) {
    bool is_flat = manner & FLATTENED;
    if (!is_flat) BUF_PUT(text(body), "<!--[-->");
    Vue3Node *params = &vue3_loop_params(body->context, loop->loop, NULL)->node;
    unsigned item_manner = is_flat || is_single(loop->children, VUE3_ELEMENT) ? 0 : AS_FRAGMENT;
    Vue3Node *item = function_of(body, params, loop->children, item_manner, SPAN_NONE);
    add_statement(body, VUE3_CALL_OF(body->context, HELPER_SSR_RENDER_LIST, loop->loop->source, item));
    if (!is_flat) BUF_PUT(text(body), "<!--]-->");
}

/* ---- Elements and outlets ---- */

static void add_tag_part(Body *body, const SsrTagPart *part) {
    if (!part->name.ptr) {
        add_expression(body, part->code);
        return;
    }
    buf_put_char(text(body), ' ');
    buf_put(&body->text, part->name);
    if (!part->code && !part->value.ptr) return;
    BUF_PUT(&body->text, "=\"");
    if (part->code)
        add_expression(body, part->code);
    else
        buf_put_html(&body->text, part->value);
    buf_put_char(text(body), '"');
}

static void add_unknown_scope(Body *body) {
    if (body->context->compilation->scope_unknown)
        add_expression(body, VUE3_CODE(body->context, "_ownScope && \" \" + _ownScope"));
}

static void add_element(Body *body, const Vue3Element *element) {
    const SsrElement *prepared = element->ssr;
    buf_put_char(text(body), '<');
    buf_put(&body->text, element->tag);
    for (uint32_t i = 0; prepared && i < prepared->tag_parts.len; i++)
        add_tag_part(body, &prepared->tag_parts.items[i]);
    add_unknown_scope(body);
    if (body->in_slot) add_expression(body, VUE3_CODE(body->context, "_scopeId"));
    buf_put_char(text(body), '>');

    Vue3Node *content = prepared ? prepared->content : NULL;
    if (!content)
        add_children(body, element->children, 0);
    else if (content->kind == VUE3_TEXT)
        buf_put_html(&body->text, as_text(content)->content);
    else
        add_expression(body, content);

    if (element_traits(element->tag) & ELEMENT_VUE3_VOID) return;
    BUF_PUT(text(body), "</");
    buf_put(&body->text, element->tag);
    buf_put_char(&body->text, '>');
}

static void add_outlet(Body *body, const Vue3Element *outlet) {
    Vue3Context *context = body->context;
    Vue3Call *call = as_call(outlet->code);
    if (outlet->children->len)
        call->args.items[SSR_OUTLET_FALLBACK_ARGUMENT] = function_of(body, NULL, outlet->children, 0, SPAN_NONE);
    if (body->in_slot && call->args.len > SSR_OUTLET_SCOPE_ARGUMENT) {
        Vue3Node **scope = &call->args.items[SSR_OUTLET_SCOPE_ARGUMENT];
        *scope = vue3_raw(context, STR_CAT(context->arena, as_text(*scope)->content, STR(" + _scopeId")));
    } else if (body->in_slot) {
        ssr_add_argument(context, call, VUE3_RAW_CODE("_scopeId"));
    }
    add_statement(body, outlet->code);
}

/* ---- Components ---- */

static void add_user_component(Body *body, const Vue3Element *element) {
    Vue3Context *context = body->context;
    const SsrElement *prepared = element->ssr;
    bool was_in_slot = body->in_slot;
    body->in_slot = true;
    for (uint32_t i = 0; i < prepared->slots.len; i++) {
        const SsrSlot *slot = &prepared->slots.items[i];
        Vue3Node *strings = block_of(body, slot->children, AS_SLOT);
        slot->function->body = &if_statement(body, VUE3_CODE(context, "_push"), strings, slot->vnode_branch)->node;
    }
    body->in_slot = was_in_slot;
    if (body->in_slot) ssr_add_argument(context, as_call(element->code), VUE3_RAW_CODE("_scopeId"));
    bool pushes_itself = vue3_is_call(element->code, HELPER_SSR_RENDER_VNODE);
    add_statement(body, pushes_itself ? element->code : ssr_plain_call(context, STR("_push"), element->code));
}

static void add_teleport(Body *body, const Vue3Element *element) {
    Vue3Context *context = body->context;
    const Vue3Prop *to = vue3_find_prop(element, STR("to"), VUE3_WITH_VALUE);
    if (!to) {
        report(context->compilation, &teleport_without_target, element->node.span);
        return;
    }
    const Vue3Prop *disabled = vue3_find_prop(element, STR("disabled"), VUE3_EVEN_EMPTY);
    Vue3Node *is_disabled = disabled ? disabled->exp : NULL;
    if (!is_disabled)
        is_disabled = vue3_raw(context, disabled && disabled->kind == VUE3_ATTRIBUTE ? STR("true") : STR("false"));
    Vue3Node *push = VUE3_RAW_CODE("_push");
    Vue3Node *content =
        function_of(body, &VUE3_ARRAY_OF(context, push)->node, element->children, 0, element->node.span);
    add_statement(body, VUE3_CALL_OF(context, HELPER_SSR_RENDER_TELEPORT, push, content, ssr_prop_value(context, to),
                                     is_disabled, VUE3_RAW_CODE("_parent")));
}

static void add_suspense(Body *body, const Vue3Element *element) {
    const SsrElement *prepared = element->ssr;
    if (!element->code) return;
    for (uint32_t i = 0; i < prepared->slots.len; i++)
        prepared->slots.items[i].function->body = block_of(body, prepared->slots.items[i].children, 0);
    Vue3Node *push = VUE3_RAW_CODE("_push");
    add_statement(body, VUE3_CALL_OF(body->context, HELPER_SSR_RENDER_SUSPENSE, push, element->code));
}

static void add_tag_name(Body *body, const Vue3Prop *tag) {
    if (tag->kind == VUE3_ATTRIBUTE)
        buf_put(text(body), tag->value);
    else
        add_expression(body, tag->exp);
}

/* In a browser it flattens its children and drops comments, which hydration has to find the same. */
static void add_transition_group(Body *body, const Vue3Element *element) {
    const unsigned manner = FLATTENED | NO_COMMENTS | NO_PLACEHOLDERS;
    const Vue3Prop *tag = vue3_find_prop(element, STR("tag"), VUE3_WITH_VALUE);
    if (!tag) {
        add_children(body, element->children, manner | AS_FRAGMENT);
        return;
    }
    buf_put_char(text(body), '<');
    add_tag_name(body, tag);
    if (element->code) add_expression(body, element->code);
    if (body->context->options.scope_id.len) add_tag_part(body, &(SsrTagPart){.name = body->context->options.scope_id});
    add_unknown_scope(body);
    buf_put_char(text(body), '>');
    add_children(body, element->children, manner);
    BUF_PUT(text(body), "</");
    add_tag_name(body, tag);
    buf_put_char(text(body), '>');
}

static void add_transition(Body *body, const Vue3Element *element) {
    bool appears = vue3_find_prop(element, STR("appear"), VUE3_EVEN_EMPTY);
    if (appears) BUF_PUT(text(body), "<template>");
    add_children(body, element->children, FLATTENED | NO_COMMENTS);
    if (appears) BUF_PUT(text(body), "</template>");
}

static void add_component(Body *body, const Vue3Element *element, unsigned manner) {
    Vue3Helper builtin = ssr_builtin(element);
    switch (builtin) {
    case HELPER_NONE: add_user_component(body, element); break;
    case HELPER_TELEPORT: add_teleport(body, element); break;
    case HELPER_SUSPENSE: add_suspense(body, element); break;
    case HELPER_TRANSITION_GROUP: add_transition_group(body, element); break;
    default:
        /* A slot that pushes nothing would count as missing, and show its fallback. */
        if (manner & AS_SLOT) body->has_text = true;
        if (builtin == HELPER_TRANSITION)
            add_transition(body, element);
        else
            add_children(body, element->children, 0);
    }
}

static void add_child(Body *body, const Vue3Node *child, unsigned manner) {
    switch (child->kind) {
    case VUE3_ELEMENT:
        if (as_element(child)->type == VUE3_PLAIN)
            add_element(body, as_element(child));
        else if (as_element(child)->type == VUE3_COMPONENT)
            add_component(body, as_element(child), manner);
        else if (as_element(child)->type == VUE3_SLOT_OUTLET)
            add_outlet(body, as_element(child));
        else if (body->context->compilation->from_file && !body->context->compilation->errors.len)
            report(body->context->compilation, &dropped_slot, as_element(child)->start_tag);
        break;
    case VUE3_TEXT: buf_put_html(text(body), as_text(child)->content); break;
    case VUE3_COMMENT:
        if (manner & NO_COMMENTS) break;
        BUF_PUT(text(body), "<!--");
        buf_put(&body->text, as_text(child)->content);
        BUF_PUT(&body->text, "-->");
        break;
    case VUE3_INTERPOLATION:
        add_expression(body, VUE3_CALL_OF(body->context, HELPER_SSR_INTERPOLATE, as_wrapper(child)->content));
        break;
    case VUE3_IF: add_if(body, as_if(child)->children, manner); break;
    case VUE3_FOR: add_for(body, as_for(child), manner); break;
    default: break;
    }
}

static void add_children(Body *body, const Vue3List *children, unsigned manner) {
    if (manner & AS_FRAGMENT) BUF_PUT(text(body), "<!--[-->");
    for (uint32_t i = 0; i < children->len; i++) add_child(body, children->items[i], manner);
    if (manner & AS_FRAGMENT) BUF_PUT(text(body), "<!--]-->");
}

/* ---- The root ---- */

static bool is_fragment(const Vue3List *children) {
    for (uint32_t i = 0; children->len > 1 && i < children->len; i++)
        if (children->items[i]->kind != VUE3_TEXT && children->items[i]->kind != VUE3_INTERPOLATION) return true;
    return false;
}

static Vue3Node *css_vars_declaration(Vue3Context *context, Str object) {
    Vue3Node *variables = vue3_expression(context, object, span_of(0, 0), VUE3_AS_EXPRESSION);
    vue3_process_expression(context, variables, VUE3_AS_EXPRESSION);
    return VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("const _cssVars = { style: "), variables, VUE3_RAW_CODE("}"));
}

void vue3_ssr_finish(Vue3Context *context) {
    enum { TYPICAL_TEXT_BYTES = 512 };
    Body body = {.context = context,
                 .block = vue3_list(context, VUE3_BLOCK, NULL, 0),
                 .text = buf_new(context->arena, TYPICAL_TEXT_BYTES)};
    if (context->compilation->scope_unknown)
        add_statement(&body, VUE3_RAW_CODE("const _ownScope = _ctx.$options.__scopeId || \"\""));
    Str css_vars = context->compilation->options->vue3.ssr_css_vars;
    if (css_vars.len) add_statement(&body, css_vars_declaration(context, css_vars));
    add_children(&body, context->root->children, is_fragment(context->root->children) ? AS_FRAGMENT : 0);
    end_push(&body);
    context->root->code = &body.block->node;
}
