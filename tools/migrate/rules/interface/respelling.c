/* The spellings that a migration gives to a component's own interface, which the comparison takes for the old ones. */
#include "core/base/buf.h"
#include "core/js/scope.h"
#include "tools/migrate/rules/interface/checks.h"

/* ---- Tags ---- */

static bool is_attrs(const JsNode *node) {
    return JS_IS_NAMED(node, "$attrs") ||
           (js_is(node, JS_MEMBER) && node->first->kind == JS_THIS && STR_IS(js_key_text(node), "$attrs"));
}

static bool is_attrs_key(const JsNode *node, Str key) {
    return js_is(node, JS_MEMBER) && is_attrs(node->first) && str_equal(js_key_text(node), key);
}

static bool is_helper_call(const JsNode *node, Str helper) {
    return js_is(node, JS_CALL) && js_is_named(node->first, helper) && is_attrs(script_argument(node));
}

static const JsNode *parse_if_attrs(Arena *arena, const Binding *binding) {
    bool may_have = binding && !binding->value.is_literal && str_has_byte(binding->value.text, '$');
    return may_have ? expr_parse(arena, binding->value.text) : NULL;
}

static const Binding *without_parents(Arena *arena, const Binding *older, const Binding *newer) {
    const JsNode *code = parse_if_attrs(arena, newer),
                 *old_code = older && code ? expr_parse(arena, older->value.text) : NULL;
    if (!code || (older && str_equal(older->value.text, newer->value.text))) return newer;
    if (is_attrs_key(code, newer->name)) return NULL;
    if (code->kind != JS_ARRAY || code->first == code->last || !is_attrs_key(code->last, newer->name)) return newer;
    Str text = newer->value.text, items = str_trim_html(str_slice(text, code->span.start + 1, code->last->span.start));
    items.len--;
    Binding *own = ARENA_NEW(arena, Binding);
    *own = *newer;
    bool is_list = code->first->next != code->last || (js_is(old_code, JS_ARRAY) && code->first->kind != JS_ARRAY);
    own->value.text = is_list ? STR_CAT(arena, STR("["), items, STR("]")) : items;
    return own;
}

/* { ...$attrs, class: null, style: null } */
static bool is_attrs_without_class(const JsNode *code) {
    if (!js_is(code, JS_OBJECT) || !js_is(code->first, JS_SPREAD) || !is_attrs(code->first->first)) return false;
    for (const JsNode *entry = code->first->next; entry; entry = entry->next) {
        const JsNode *value = script_entry_value(entry);
        bool is_cleared = js_is(value, JS_NULL) || JS_IS_NAMED(value, "undefined");
        if (!is_cleared || (!STR_IS(js_key_text(entry), "class") && !STR_IS(js_key_text(entry), "style"))) return false;
    }
    return true;
}

static bool has_attrs(Arena *arena, const BindingVec *bindings) {
    return bindings->len && expr_reads_name(arena, bindings->items[0].value.text, STR("$attrs"));
}

/* A prop that the component has newly declared came with `$attrs` before, so binding it there changes nothing.
 * `modelValue` did not: it takes the place of another prop. */
static void take_out_new_props(Pair *pair, const Tag *older, Tag *newer) {
    Arena *arena = pair->diff->arena;
    const Component *old = side_self(&pair->diff->older), *new = side_self(&pair->diff->newer);
    if (old == new || !has_attrs(pair->diff->arena, &older->spreads)) return;
    BindingVec kept = {0};
    for (uint32_t i = 0; i < newer->bindings.len; i++) {
        Binding binding = newer->bindings.items[i];
        Str name = str_camelize(arena, binding.name);
        bool is_own_prop = !binding.value.is_literal && !STR_IS(name, "modelValue") &&
                           str_equal(str_trim_html(binding.value.text), name);
        if (!is_own_prop || !has_lost_prop(arena, new, old, binding.name) || model_binding(older, binding.name))
            VEC_PUSH(arena, &kept, binding);
    }
    newer->bindings = kept;
}

void take_out_forwarding(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const Binding *class = without_parents(arena, pair->older->bound_class, pair->newer->bound_class);
    const Binding *style = without_parents(arena, pair->older->bound_style, pair->newer->bound_style);
    if (class == pair->newer->bound_class && style == pair->newer->bound_style &&
        !has_attrs(pair->diff->arena, &pair->newer->spreads) &&
        !has_attrs(pair->diff->arena, &pair->newer->listener_spreads))
        return;
    Tag *older = ARENA_NEW(arena, Tag), *newer = ARENA_NEW(arena, Tag);
    *older = *pair->older;
    *newer = *pair->newer;
    newer->bound_class = class;
    newer->bound_style = style;
    take_out_new_props(pair, older, newer);
    const JsNode *object = newer->spreads.len == 1 ? parse_if_attrs(arena, newer->spreads.items) : NULL;
    bool is_unchanged = object && older->spreads.len == 1 &&
                        str_equal(older->spreads.items->value.text, newer->spreads.items->value.text);
    if (is_helper_call(object, STR(ATTRIBUTES_IN)) && (!older->spreads.len || is_unchanged)) {
        older->spreads.len = newer->spreads.len = 0;
    } else if (is_helper_call(object, STR(ATTRIBUTES_IN)) || is_attrs_without_class(object)) {
        VEC_DETACH(arena, &newer->spreads);
        if (!older->spreads.len || spread_is(older->spreads.items, STR("$attrs")))
            newer->spreads.items[0].value.text = STR("$attrs");
    }
    object = newer->listener_spreads.len == 1 ? parse_if_attrs(arena, newer->listener_spreads.items) : NULL;
    const Binding *old = older->listener_spreads.len ? older->listener_spreads.items : NULL;
    if (is_helper_call(object, STR(LISTENERS_IN)) &&
        (!old || spread_is(old, STR("$listeners")) ||
         str_equal(old->value.text, newer->listener_spreads.items[0].value.text)))
        older->listener_spreads.len = newer->listener_spreads.len = 0;
    pair_set_tags(pair, older, newer);
}

/* ---- Expressions ---- */

typedef struct {
    Arena *arena;
    const Component *old, *new;
    Expr older;
    Str new_text;
    JsNodeVec new_events; /* the first argument of each $emit */
    uint32_t emit_count;
    Buf out;
    uint32_t copied;
} Respelling;

static void put(Respelling *respelling, Span span, Str text) {
    if (span.start < respelling->copied) return;
    buf_put(&respelling->out, str_slice(respelling->older.text, respelling->copied, span.start));
    buf_put(&respelling->out, text);
    respelling->copied = span.end;
}

static bool is_emit(const JsNode *callee) {
    return callee->role == JS_ROLE_CALLEE && (JS_IS_NAMED(callee, "$emit") || JS_IS_NAMED(callee, "emit")) &&
           js_is(script_argument(callee->parent), JS_STRING);
}

static void respell_event(Respelling *respelling, const JsNode *name) {
    uint32_t index = respelling->emit_count++;
    if (index >= respelling->new_events.len) return;
    const JsNode *other = respelling->new_events.items[index];
    if (has_lost_event(respelling->arena, respelling->old, respelling->new, name->text) &&
        child_emits(respelling->old, other->text) != FACT_YES)
        put(respelling, name->span, str_span(respelling->new_text, other->span));
}

/* `$.name` */
static bool is_member_of_inner(const JsNode *node, Str name) {
    return node->kind == JS_MEMBER && str_equal(js_key_text(node), name) &&
           STR_IS(script_imported_name(node->first), "$");
}

static void respell_listeners(Respelling *respelling, const JsNode *access) {
    Arena *arena = respelling->arena;
    const JsNode *member = access_key_read(access);
    Str event = js_key_text(member);
    if (expr_reads_name(respelling->arena, respelling->new_text, STR("$listeners"))) return;
    if (access_guarded(access))
        put(respelling, (Span){access->span.start, access_guarded(access)->span.start}, STR(""));
    if (access_is_whole(access)) put(respelling, access->span, STR(LISTENERS_IN "($attrs)"));
    if (!event.ptr) return;
    Str key = STR_CAT(arena, STR("['on"), str_capitalize(arena, str_camelize(arena, event)), STR("']"));
    bool is_in_attrs = child_declares_event(arena, respelling->new, event) != FACT_YES &&
                       !expr_has_node(arena, respelling->new_text, is_member_of_inner, STR("vnode"));
    put(respelling, member->span, STR_CAT(arena, is_in_attrs ? STR("$attrs") : STR("$.vnode.props?."), key));
}

/* The prop that has taken the place of a lost one: `modelValue` for the model's, or else the only new one. */
static Str successor_of(const Respelling *respelling, Str prop) {
    Arena *arena = respelling->arena;
    Str model, event, only = STR_NONE;
    if (!has_lost_prop(arena, respelling->old, respelling->new, prop)) return STR_NONE;
    for (MemberKind kind = MEMBER_DATA; kind <= MEMBER_SETUP; kind++)
        if (component_member(respelling->new, kind, prop, NULL)) return STR_NONE;
    child_model(respelling->old, &model, &event);
    if (str_equal(prop, model) && has_lost_prop(arena, respelling->new, respelling->old, STR("modelValue")))
        return STR("modelValue");
    const Map *props = respelling->new->definition ? &respelling->new->definition->members[MEMBER_PROP] : &(Map){0};
    for (uint32_t i = 0; i < props->len; i++) {
        if (!has_lost_prop(arena, respelling->new, respelling->old, props->items[i].key)) continue;
        if (only.ptr) return STR_NONE;
        only = props->items[i].key;
    }
    return only;
}

static void respell_name(void *user, const JsIdentifier *identifier) {
    Respelling *respelling = user;
    const JsNode *node = identifier->node, *access = node;
    if (node->role == JS_ROLE_KEY && node->parent->kind == JS_MEMBER && node->parent->first->kind == JS_THIS)
        access = node->parent;
    else if (!(identifier->flags & JS_ID_REFERENCE) || identifier->flags & JS_ID_LOCAL)
        return;
    for (const Scope *scope = respelling->older.scope; scope && access == node; scope = scope->parent)
        if (scope_path(scope, node->text)) return;
    if (is_emit(node)) respell_event(respelling, script_argument(node->parent));
    if (STR_IS(node->text, "$listeners")) respell_listeners(respelling, access);
    if (STR_IS(node->text, "$attrs") && access_is_whole(access) &&
        expr_reads_name(respelling->arena, respelling->new_text, STR(ATTRIBUTES_IN)) &&
        !expr_reads_name(respelling->arena, respelling->older.text, STR(ATTRIBUTES_IN)))
        put(respelling, access->span, STR(ATTRIBUTES_IN "($attrs)"));
    Str successor = successor_of(respelling, node->text);
    if (successor.ptr && identifier->flags & JS_ID_SHORTHAND)
        successor = STR_CAT(respelling->arena, node->text, STR(": "), successor);
    if (successor.ptr) put(respelling, node->span, successor);
}

static const JsNode *parse_code(Arena *arena, Str text, Reading reading) {
    const JsNode *root = expr_parse(arena, text);
    return root || reading < READ_AS_STATEMENTS ? root
                                                : js_parse(arena, text, JS_FORM_FUNCTION_BODY, JS_TYPESCRIPT).root;
}

Expr respell_interface(Diff *diff, Expr older, Reading reading, Expr newer) {
    Arena *arena = diff->arena;
    Respelling respelling = {arena, side_self(&diff->older), side_self(&diff->newer), older, .new_text = newer.text};
    if (!respelling.old || !respelling.new || older.is_literal || newer.is_literal || str_equal(older.text, newer.text))
        return older;
    const JsNode *old_code = parse_code(arena, older.text, reading), *new_code = parse_code(arena, newer.text, reading);
    if (!old_code || !new_code) return older;
    for (const JsNode *node = new_code; node; node = js_next(node, new_code))
        if (is_emit(node)) VEC_PUSH(arena, &respelling.new_events, script_argument(node->parent));
    respelling.out = buf_new(arena, older.text.len + 32);
    js_walk_identifiers(arena, old_code, DUOVUE_DIALECT_VUE3, respell_name, &respelling);
    put(&respelling, span_of(older.text.len, older.text.len), STR(""));
    older.text = buf_finish(&respelling.out);
    return older;
}
