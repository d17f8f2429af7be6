/* v-on with an argument: the listener's name, its handler, and the guards that modifiers add. */
#include "backend-vue3/transform/steps.h"

static const Problem old_vnode_hook = {"old-vnode-hook", 52, "write vnode hooks with `vue:`, as in @vue:mounted",
                                       false};

static bool has_capital(Str name) {
    for (size_t i = 0; i < name.len; i++)
        if (ascii_is_upper(name.ptr[i])) return true;
    return false;
}

static Str listener_name(Vue3Context *context, Str event) {
    Buf *name = vue3_begin_text(context);
    BUF_PUT(name, "on");
    buf_put(name, ascii_is_lower(event.ptr[0]) ? event : str_capitalize(context->arena, event));
    name->ptr[2] = ascii_upper(name->ptr[2]);
    return vue3_keep_text(context);
}

static Vue3Node *listener_key(Vue3Context *context, const Vue3Element *element, Vue3Node *arg) {
    Arena *arena = context->arena;
    if (!arg->is_static) {
        vue3_use(context, HELPER_TO_HANDLER_KEY);
        return VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("_toHandlerKey("), arg, VUE3_RAW_CODE(")"));
    }
    Str event = vue3_content(arg);
    if (STR_STARTS(event, "vnode") && !context->options.production)
        report(context->compilation, &old_vnode_hook, arg->span);
    if (STR_STARTS(event, "vue:")) event = STR_CAT(arena, STR("vnode-"), str_from(event, strlen("vue:")));
    /* A custom element's events are case-sensitive. */
    if (element->type == VUE3_PLAIN && !STR_STARTS(event, "vnode") && has_capital(event))
        return vue3_string(context, STR_CAT(arena, STR("on:"), event), arg->span);
    return vue3_string(context, listener_name(context, str_camelize(arena, event)), arg->span);
}

/* ---- Handlers ---- */

/* `a && a(...args)`, so that the cached function sees later values of `a`. */
static Vue3Node *forwarding_call(Vue3Context *context, Vue3Node *member) {
    if (member->kind != VUE3_SIMPLE)
        return VUE3_COMPOUND_OF(context, member, VUE3_RAW_CODE(" && "), member, VUE3_RAW_CODE("(...args)"));
    Str name = vue3_content(member);
    return vue3_code(context, STR_CAT(context->arena, name, STR(" && "), name, STR("(...args)")), member->span,
                     VUE3_NOT_CONSTANT);
}

static Vue3Node *arrow(Vue3Context *context, Vue3Node *params, Vue3Node *body, bool is_block) {
    return is_block ? VUE3_COMPOUND_OF(context, params, VUE3_RAW_CODE(" => {"), body, VUE3_RAW_CODE("}"))
                    : VUE3_COMPOUND_OF(context, params, VUE3_RAW_CODE(" => ("), body, VUE3_RAW_CODE(")"));
}

/* `*caches` comes in as whether the options and the place allow caching, and is cleared if the handler does not. */
static Vue3Node *handler_code(Vue3Context *context, const Vue3Element *element, Vue3Node *exp, bool *caches) {
    Vue3Shape shape = vue3_expression_shape(context, exp);
    bool is_block = str_has_byte(vue3_content(exp), ';'), is_ts = context->options.is_ts;
    if (context->options.prefix_identifiers) {
        uint32_t mark = vue3_scope_mark(context);
        if (shape == VUE3_SHAPE_OTHER) vue3_scope_declare(context, STR("$event"));
        vue3_process_expression(context, exp, is_block ? VUE3_AS_STATEMENTS : VUE3_AS_EXPRESSION);
        vue3_scope_restore(context, mark);
    }
    bool is_constant = exp->kind == VUE3_SIMPLE && exp->constancy;
    /* A component may look at how many parameters its listener takes, which a wrapper would hide. */
    bool keeps_identity = shape == VUE3_SHAPE_MEMBER && element->type == VUE3_COMPONENT;
    *caches = *caches && context->options.prefix_identifiers && !is_constant && !keeps_identity &&
              !vue3_uses_scope(context, exp);

    if (shape == VUE3_SHAPE_OTHER) return arrow(context, vue3_event_param(context), exp, is_block);
    if (shape == VUE3_SHAPE_FUNCTION || !*caches) return exp;
    return arrow(context, is_ts ? VUE3_RAW_CODE("\n//@ts-ignore\n(...args)") : VUE3_RAW_CODE("(...args)"),
                 forwarding_call(context, exp), is_block);
}

/* ---- Modifiers ---- */

enum { AS_OPTION = 1, AS_GUARD = 2, AS_KEY = 4 };

static bool is_keyboard_listener(const Vue3Node *key) {
    Str name = vue3_content(key);
    return str_equal_ascii_nocase(name, STR("onkeyup")) || str_equal_ascii_nocase(name, STR("onkeydown")) ||
           str_equal_ascii_nocase(name, STR("onkeypress"));
}

/* `side` is what .left and .right mean for this event: a mouse button, an arrow key, or either. */
static unsigned modifier_roles(Str modifier, unsigned side) {
    static const Str options[] = {STR_INIT("passive"), STR_INIT("once"), STR_INIT("capture")};
    static const Str guards[] = {STR_INIT("stop"), STR_INIT("prevent"), STR_INIT("self"),
                                 STR_INIT("ctrl"), STR_INIT("shift"),   STR_INIT("alt"),
                                 STR_INIT("meta"), STR_INIT("exact"),   STR_INIT("middle")};
    if (STR_IN(modifier, guards)) return AS_GUARD;
    if (STR_IN(modifier, options)) return AS_OPTION;
    return STR_IS(modifier, "left") || STR_IS(modifier, "right") ? side : AS_KEY;
}

/* The right and middle buttons fire no click. */
static Vue3Node *replace_click(Vue3Context *context, Vue3Node *key, Str listener) {
    if (key->is_static)
        return str_equal_ascii_nocase(vue3_content(key), STR("onclick")) ? vue3_string(context, listener, SPAN_NONE)
                                                                         : key;
    Str test = STR_CAT(context->arena, STR(") === \"onClick\" ? \""), listener, STR("\" : ("));
    return VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("("), key, vue3_raw(context, test), key, VUE3_RAW_CODE(")"));
}

static Vue3Node *guarded(Vue3Context *context, Vue3Node *handler, const Vue3List *modifiers, unsigned role,
                         unsigned side) {
    Buf *list = vue3_begin_text(context);
    for (uint32_t i = 0; i < modifiers->len; i++) {
        Str modifier = vue3_content(modifiers->items[i]);
        if (!(modifier_roles(modifier, side) & role)) continue;
        buf_put_char(list, list->len ? ',' : '[');
        buf_put_json(list, modifier);
    }
    if (!list->len) return handler;
    buf_put_char(list, ']');
    Vue3Node *names = vue3_raw(context, vue3_keep_text(context));
    return VUE3_CALL_OF(context, role == AS_KEY ? HELPER_WITH_KEYS : HELPER_WITH_MODIFIERS, handler, names);
}

static Vue3Node *with_options(Vue3Context *context, Vue3Node *key, const Vue3List *modifiers) {
    Buf *suffix = vue3_begin_text(context);
    for (uint32_t i = 0; i < modifiers->len; i++) {
        Str modifier = vue3_content(modifiers->items[i]);
        if (modifier_roles(modifier, 0) == AS_OPTION) buf_put(suffix, str_capitalize(context->arena, modifier));
    }
    if (!suffix->len) return key;
    if (key->is_static)
        return vue3_string(context, STR_CAT(context->arena, vue3_content(key), buf_str(suffix)), SPAN_NONE);
    Str after = STR_CAT(context->arena, STR(") + \""), buf_str(suffix), STR("\""));
    return VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("("), key, vue3_raw(context, after));
}

static void apply_modifiers(Vue3Context *context, const Vue3Prop *directive, Vue3Property *listener) {
    unsigned side = !listener->key->is_static             ? AS_GUARD | AS_KEY
                    : is_keyboard_listener(listener->key) ? AS_KEY
                                                          : AS_GUARD;
    if ((side & AS_GUARD) && vue3_has_modifier(directive, STR("right")))
        listener->key = replace_click(context, listener->key, STR("onContextmenu"));
    if (vue3_has_modifier(directive, STR("middle")))
        listener->key = replace_click(context, listener->key, STR("onMouseup"));
    listener->value = guarded(context, listener->value, directive->modifiers, AS_GUARD, side);
    if (side & AS_KEY) listener->value = guarded(context, listener->value, directive->modifiers, AS_KEY, side);
    listener->key = with_options(context, listener->key, directive->modifiers);
}

void vue3_transform_on(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out) {
    if (!directive->exp && !directive->modifiers) report(context->compilation, &vue3_on_without_value, directive->span);
    Vue3Property listener = {.key = listener_key(context, element, directive->arg), .origin = directive};
    bool caches = context->options.cache_handlers && !context->in_once;
    if (directive->exp && !vue3_is_blank(vue3_content(directive->exp)))
        listener.value = handler_code(context, element, directive->exp, &caches);
    else
        listener.value = vue3_code(context, STR("() => {}"), directive->span, VUE3_NOT_CONSTANT);
    if (directive->modifiers && !context->ssr) apply_modifiers(context, directive, &listener);
    if (caches) listener.value = &vue3_cache(context, listener.value)->node;
    listener.key->is_handler_key = true;
    VEC_PUSH(context->arena, out, listener);
}
