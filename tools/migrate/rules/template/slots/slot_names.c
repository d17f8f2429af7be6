#include "tools/migrate/rules/template/slots/slot_names.h"

#include "core/base/buf.h"
#include "core/loop_syntax.h"

static bool has_any(Str text, const char *bytes) {
    for (size_t i = 0; i < text.len; i++)
        if (is_html_space(text.ptr[i]) || str_has_byte(str_of(bytes), text.ptr[i])) return true;
    return false;
}

static bool is_sum(const JsNode *node) { return js_is(node, JS_BINARY) && node->op == JS_OP_ADD; }

/* An argument cannot hold quotes or spaces, so `'cell-' + name` has to become a template literal. */
static Str as_template_literal(Arena *arena, Str code) {
    const JsNode *root = code_parse(arena, (Code){.text = code}), *first = root;
    if (!is_sum(root)) return STR_NONE;
    while (is_sum(first)) first = first->first;
    if (first->kind != JS_STRING && first->next->kind != JS_STRING) return STR_NONE;
    Buf out = buf_new(arena, code.len + 8);
    buf_put_char(&out, '`');
    for (const JsNode *term = first; term; term = term->next ? term->next : term->parent->next) {
        if (term->kind == JS_STRING && has_any(term->text, "`$\\")) return STR_NONE;
        buf_put(&out,
                term->kind == JS_STRING ? term->text : STR_CAT(arena, STR("${"), str_span(code, term->span), STR("}")));
    }
    buf_put_char(&out, '`');
    return buf_finish(&out);
}

static Str argument_for(Arena *arena, const SlotUse *use) {
    static const char FORBIDDEN[] = "\"'<>/=&";
    if (!use->dynamic) return has_any(use->name, FORBIDDEN) || has_any(use->name, "[]") ? STR_NONE : use->name;
    Str code = has_any(use->name, FORBIDDEN) ? as_template_literal(arena, use->name) : use->name;
    return code.ptr && !has_any(code, FORBIDDEN) ? STR_CAT(arena, STR("["), code, STR("]")) : STR_NONE;
}

Refusal put_slot_directive(Rewrite *rewrite, uint32_t at, const SlotUse *use) {
    Str argument = argument_for(rewrite->arena, use);
    if (!argument.ptr) return "the slot's name cannot be written as an argument of v-slot";
    const Attribute *source = use->target ? use->target : use->scope;
    edit_insert_for(rewrite, at, STR_CAT(rewrite->arena, STR("#"), argument), source ? source->span.start : at);
    if (use->scope) edit_copy(rewrite, at, (Span){use->scope->modifiers.end, use->scope->span.end});
    return NULL;
}

static bool tells_rows_apart(const JsNode *part, Str code, const LoopSyntax *loop, const Attribute *key) {
    Str text = str_span(code, part->span);
    return str_equal(text, loop->value) || str_equal(text, str_trim_html(loop->key)) ||
           str_equal(text, str_trim_html(loop->index)) || (key && str_equal(text, str_trim_html(key->text)));
}

bool slot_name_is_unique(const Rewrite *rewrite, const Node *node, const SlotUse *use) {
    const Markup *markup = rewrite->markup;
    const Attribute *key = ATTRIBUTE(node, ":key");
    if (!key) key = ATTRIBUTE(markup_sole_child(markup, node), ":key");
    LoopSyntax loop;
    const JsNode *root = code_parse(rewrite->arena, (Code){.text = use->name});
    if (!root || !split_loop(ATTRIBUTE(node, "v-for")->text, &loop)) return false;
    for (const JsNode *part = root; part;) {
        if (part->kind != JS_TEMPLATE_TEXT && tells_rows_apart(part, use->name, &loop, key)) return true;
        part = is_sum(part) || part->kind == JS_TEMPLATE ? js_next(part, root) : js_skip(part, root);
    }
    return false;
}
