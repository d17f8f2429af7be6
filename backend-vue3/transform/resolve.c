/* Finds what a component's tag or a directive's name refers to: a built-in, a script binding, or a registration
 * that the runtime looks up. */
#include "backend-vue3/transform/resolve.h"

#include "backend-vue3/transform/steps.h"

void vue3_put_resolved_name(Buf *out, Str prefix, Str name) {
    enum { FIRST_ASTRAL = 0x10000, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_BITS = 10 };
    buf_put(out, prefix);
    for (size_t at = 0; at < name.len;) {
        char *to = buf_reserve(out, name.len - at);
        for (; at < name.len && (ascii_is_word(name.ptr[at]) || name.ptr[at] == '-'); at++)
            *to++ = name.ptr[at] == '-' ? '_' : name.ptr[at];
        out->len = (size_t)(to - out->ptr);
        if (at == name.len) break;
        uint32_t unit = utf8_next(name, &at);
        if (unit >= FIRST_ASTRAL) {
            buf_put_int(out, HIGH_SURROGATE + ((unit - FIRST_ASTRAL) >> SURROGATE_BITS));
            unit = LOW_SURROGATE + unit % (1U << SURROGATE_BITS);
        }
        buf_put_int(out, unit);
    }
}

static Vue3Node *resolved_name(Vue3Context *context, Str prefix, Str name) {
    vue3_put_resolved_name(vue3_begin_text(context), prefix, name);
    return vue3_raw(context, vue3_keep_text(context));
}

/* The binding that a name stands for in any of its spellings. Its kind counts for more than its spelling. */
static const duovue_binding *find_binding(Vue3Context *context, Str name) {
    static const uint8_t ranks[] = {[DUOVUE_BINDING_SETUP_CONST] = 7,   [DUOVUE_BINDING_SETUP_REACTIVE_CONST] = 6,
                                    [DUOVUE_BINDING_LITERAL_CONST] = 5, [DUOVUE_BINDING_SETUP_LET] = 4,
                                    [DUOVUE_BINDING_SETUP_REF] = 3,     [DUOVUE_BINDING_SETUP_MAYBE_REF] = 2,
                                    [DUOVUE_BINDING_PROPS] = 1};
    Str camel = str_camelize(context->arena, name);
    const Str spellings[] = {name, camel, str_capitalize(context->arena, camel)};
    const duovue_binding *best = NULL;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const duovue_binding *binding = compilation_binding(context->compilation, spellings[i]);
        if (binding && ranks[binding->kind] > (best ? ranks[best->kind] : 0)) best = binding;
    }
    return best;
}

static bool has_setup_bindings(const Vue3Context *context) {
    const duovue_bindings *bindings = context->compilation->options->bindings;
    return bindings && bindings->script_setup != DUOVUE_OFF;
}

/* The code that reads the script binding of that name, followed by `path`; or NULL. */
static Vue3Node *setup_reference(Vue3Context *context, Str name, Str path) {
    const duovue_binding *binding = find_binding(context, name);
    if (!binding) return NULL;
    bool is_inline = context->options.inline_render, is_prop = binding->kind == DUOVUE_BINDING_PROPS;
    bool unwraps = is_prop || (is_inline && vue3_may_be_ref(binding->kind));
    Buf *out = vue3_begin_text(context);
    if (unwraps) {
        buf_put(out, vue3_use_alias(context, HELPER_UNREF));
        buf_put_char(out, '(');
    }
    if (is_inline && !is_prop) {
        buf_put(out, binding->name);
    } else {
        buf_put(out, is_inline ? STR("__props[") : is_prop ? STR("$props[") : STR("$setup["));
        buf_put_json(out, binding->name);
        buf_put_char(out, ']');
    }
    if (unwraps) buf_put_char(out, ')');
    buf_put(out, path);
    return vue3_raw(context, vue3_keep_text(context));
}

static Vue3Node *setup_component(Vue3Context *context, Str tag) {
    Vue3Node *reference = setup_reference(context, tag, STR_NONE);
    size_t dot = str_find_byte(tag, '.', 0);
    if (reference || !dot || dot == STR_NOT_FOUND) return reference;
    return setup_reference(context, str_slice(tag, 0, dot), str_from(tag, dot));
}

static bool is_own_name(const Vue3Context *context, Str tag) {
    Str own = context->options.self_name;
    if (!own.len || !tag.len) return false;
    bool can_match = (unsigned char)tag.ptr[0] >= 0x80 || tag.ptr[0] == '-' || ascii_upper(tag.ptr[0]) == own.ptr[0];
    return can_match && str_equal(str_capitalize(context->arena, str_camelize(context->arena, tag)), own);
}

static Vue3Node *registered_component(Vue3Context *context, Str tag) {
    vue3_use(context, HELPER_RESOLVE_COMPONENT);
    if (is_own_name(context, tag)) {
        map_add(context->arena, &context->components, STR_CAT(context->arena, tag, VUE3_SELF_SUFFIX));
        return resolved_name(context, VUE3_COMPONENT_PREFIX, tag);
    }
    MapEntry *entry = map_entry(context->arena, &context->components, tag, NULL);
    if (!entry->value) entry->value = resolved_name(context, VUE3_COMPONENT_PREFIX, tag);
    return entry->value;
}

Vue3Node *vue3_resolve_component(Vue3Context *context, Vue3Element *element) {
    Str tag = element->tag;
    const Vue3Prop *is = vue3_find_prop(element, STR("is"), VUE3_WITH_VALUE);
    if (is && vue3_is_dynamic_component_tag(tag)) {
        Vue3Node *target = is->kind == VUE3_ATTRIBUTE ? vue3_string(context, is->value, SPAN_NONE) : is->exp;
        return VUE3_CALL_OF(context, HELPER_RESOLVE_DYNAMIC_COMPONENT, target);
    }
    if (is && is->kind == VUE3_ATTRIBUTE && STR_STARTS(is->value, "vue:")) tag = str_from(is->value, strlen("vue:"));

    Vue3Helper builtin = vue3_builtin_component(tag);
    if (builtin) return vue3_helper_node(context, context->ssr ? builtin : vue3_use(context, builtin));
    Vue3Node *reference = has_setup_bindings(context) ? setup_component(context, tag) : NULL;
    return reference ? reference : registered_component(context, tag);
}

static Vue3Node *resolve_directive(Vue3Context *context, const Vue3Prop *directive) {
    if (directive->runtime) return vue3_raw(context, vue3_use_alias(context, directive->runtime));
    if (has_setup_bindings(context)) {
        Vue3Node *reference = setup_reference(context, STR_CAT(context->arena, STR("v-"), directive->name), STR_NONE);
        if (reference) return reference;
    }
    vue3_use(context, HELPER_RESOLVE_DIRECTIVE);
    map_add(context->arena, &context->directives, directive->name);
    return resolved_name(context, VUE3_DIRECTIVE_PREFIX, directive->name);
}

static Vue3Node *modifiers_object(Vue3Context *context, const Vue3Prop *directive) {
    Vue3Object *object = VUE3_NEW(context, Vue3Object, VUE3_OBJECT, directive->span);
    Vue3Node *yes = vue3_code(context, STR("true"), directive->span, VUE3_NOT_CONSTANT);
    for (uint32_t i = 0; i < directive->modifiers->len; i++)
        vue3_add_property(context, &object->properties, directive, directive->modifiers->items[i], yes);
    return &object->node;
}

Vue3List *vue3_directive_args(Vue3Context *context, const Vue3Prop *directive) {
    Vue3List *args = VUE3_ARRAY_OF(context, resolve_directive(context, directive), directive->exp, directive->arg,
                                   directive->modifiers ? modifiers_object(context, directive) : NULL);
    args->node.span = directive->span;
    while (!VEC_LAST(args)) args->len--;
    for (uint32_t i = 1; i < args->len; i++)
        if (!args->items[i]) args->items[i] = VUE3_RAW_CODE("void 0");
    return args;
}
