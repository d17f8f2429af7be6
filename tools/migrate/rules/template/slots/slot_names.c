#include "tools/migrate/rules/template/slots/slot_names.h"

#include "core/base/buf.h"
#include "core/loop_syntax.h"
#include "tools/migrate/model/expression.h"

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

/* Whether the loop gives that name a key or an index, which is there in each row and in no two the same. */
static bool is_loop_key(Arena *arena, const Attribute *attribute, Str name) {
    LoopSyntax loop;
    if (!attribute || !split_loop(attribute->text, &loop)) return false;
    if (str_equal(name, str_trim_html(loop.key)) || str_equal(name, str_trim_html(loop.index))) return true;
    const JsNode *list = str_equal(name, loop.value) ? code_parse(arena, (Code){.text = loop.source}) : NULL;
    if (js_is(list, JS_NUMBER)) return true;
    return js_is(list, JS_CALL) && list->first->kind == JS_MEMBER && JS_IS_NAMED(list->first->first, "Object") &&
           STR_IS(js_key_name(arena, list->first), "keys");
}

static bool may_be_missing(const Rewrite *rewrite, const SlotUse *use) {
    for (const Node *node = use->node; node; node = node->parent) {
        const Attribute *loop = ATTRIBUTE(node, "v-for");
        if (loop && expr_is_path(use->name) && loop_declares_any(rewrite->arena, loop, use->name))
            return !is_loop_key(rewrite->arena, loop, use->name);
    }
    return rewrite_values(rewrite, use->node, use->name).possible & VALUE_NULLISH;
}

Refusal put_slot_directive(Rewrite *rewrite, uint32_t at, const SlotUse *use) {
    Str argument = argument_for(rewrite->arena, use);
    if (!argument.ptr) return "the slot's name cannot be written as an argument of v-slot";
    if (use->dynamic && !use->scope && may_be_missing(rewrite, use)) {
        if (rewrite->round->options->both || !expr_is_path(use->name))
            return "the name may be undefined, which only to `slot` means the default slot";
        argument = STR_CAT(rewrite->arena, STR("["), use->name, STR(OR_DEFAULT_SLOT), STR("]"));
    }
    const Attribute *source = use->target ? use->target : use->scope;
    edit_insert_for(rewrite, at, STR_CAT(rewrite->arena, STR("#"), argument), source ? source->span.start : at);
    if (use->scope) edit_copy(rewrite, at, (Span){use->scope->modifiers.end, use->scope->span.end});
    return NULL;
}

bool slot_name_is_unique(const Rewrite *rewrite, const Node *node, const SlotUse *use) {
    const Markup *markup = rewrite->markup;
    const Attribute *key = ATTRIBUTE(node, ":key");
    if (!key) key = ATTRIBUTE(markup_sole_child(markup, node), ":key");
    const JsNode *root = code_parse(rewrite->arena, (Code){.text = use->name});
    for (const JsNode *part = root; part;) {
        Str text = str_span(use->name, part->span);
        bool is_key = key && str_equal(text, str_trim_html(key->text));
        if (part->kind != JS_TEMPLATE_TEXT && text.len &&
            (is_key || (expr_is_path(text) && is_loop_key(rewrite->arena, ATTRIBUTE(node, "v-for"), text))))
            return true;
        part = is_sum(part) || part->kind == JS_TEMPLATE ? js_next(part, root) : js_skip(part, root);
    }
    return false;
}

/* ---- Names that may be equal ---- */

/* What a name surely starts and ends with. */
typedef struct {
    Str start, end;
    bool is_whole;
} Outline;

static Str fixed_edge(const JsNode *node, bool is_end) {
    while (is_sum(node)) node = is_end ? node->first->next : node->first;
    if (js_is(node, JS_TEMPLATE))
        for (node = node->first; is_end && node->next;) node = node->next;
    bool is_fixed = js_is(node, JS_STRING) || js_is(node, JS_TEMPLATE_TEXT);
    return is_fixed && !str_has_byte(node->text, '\\') ? node->text : STR("");
}

static Outline outline_of(Arena *arena, const SlotUse *use) {
    if (use->mixed) return (Outline){STR(""), STR(""), false};
    if (!use->dynamic) return (Outline){use->name, use->name, true};
    const JsNode *root = code_parse(arena, (Code){.text = use->name});
    return (Outline){fixed_edge(root, false), fixed_edge(root, true), false};
}

static bool fits(Outline a, Outline b, bool (*has_edge)(Str text, Str edge), Str a_edge, Str b_edge) {
    return (!b.is_whole && has_edge(a_edge, b_edge)) || (!a.is_whole && has_edge(b_edge, a_edge));
}

static bool may_be_equal(Outline a, Outline b) {
    return fits(a, b, str_starts_with, a.start, b.start) && fits(a, b, str_ends_with, a.end, b.end);
}

/* Vue 2 joins the content of equal `slot`s, lets a scoped slot hide them, and of two scoped ones takes the later.
 * Under Vue 3 a computed name replaces whatever else has it. */
static bool would_replace(const Rewrite *rewrite, const SlotUse *own, const SlotUse *other) {
    bool is_other_scoped = other->scope || other->modern;
    if (!own->dynamic) return rewrite->round->options->both && !own->scope && other->dynamic && !is_other_scoped;
    if (!own->scope) return !other->dynamic || is_other_scoped || !str_equal(own->name, other->name);
    return is_other_scoped && !other->dynamic && other->node->index > own->node->index &&
           !markup_condition(other->node);
}

bool slot_name_may_clash(const Rewrite *rewrite, const SlotUnit *unit) {
    enum { MOST_COMPARED = 10000 };
    const Markup *markup = rewrite->markup;
    const Node *component = unit->first->parent;
    NodeState *state = round_state(rewrite->round, component);
    if (!state->has_bound_slots) return false;
    for (const Node *branch = unit->first; branch; branch = markup_next_branch(markup, branch)) {
        SlotUse own = slot_use_of(rewrite->round, branch);
        if (own.modern || own.loose || (!own.dynamic && !rewrite->round->options->both)) continue;
        Outline outline = outline_of(rewrite->arena, &own);
        for (const Node *child = component->first; (child = markup_skip_blanks(markup, child)); child = child->next) {
            if (state->slots_compared++ > MOST_COMPARED) return true;
            if (round_state(rewrite->round, child)->slot_unit == unit) continue;
            SlotUse other = slot_use_of(rewrite->round, child);
            if (other.modern && STR_STARTS(other.name, "[")) {
                other.dynamic = true;
                other.name = str_slice(other.name, 1, other.name.len - (other.name.len > 1));
            }
            if (would_replace(rewrite, &own, &other) && may_be_equal(outline, outline_of(rewrite->arena, &other)))
                return true;
        }
    }
    return false;
}
