/* v-bind with an argument. */
#include "backend-vue3/transform/steps.h"

static const Problem dynamic_shorthand = {
    "dynamic-bind-shorthand", 53, "a binding with a dynamic name needs a value, as in :[name]=\"value\"", false};

bool vue3_has_modifier(const Vue3Prop *directive, Str name) {
    for (uint32_t i = 0; directive->modifiers && i < directive->modifiers->len; i++)
        if (str_equal(vue3_content(directive->modifiers->items[i]), name)) return true;
    return false;
}

/* `:user-name` stands for `:user-name="userName"`. */
static void expand_shorthand(Vue3Context *context, Vue3Prop *directive) {
    const Vue3Node *arg = directive->arg;
    if (!arg->is_static) {
        report(context->compilation, &dynamic_shorthand, arg->span);
        directive->exp = vue3_string(context, STR(""), arg->span);
        return;
    }
    Str name = str_camelize(context->arena, vue3_content(arg));
    size_t width = 0;
    if (name.len) utf8_next(name, &width);
    if (STR_STARTS(name, "-") || vue3_is_simple_identifier(str_slice(name, 0, width)))
        directive->exp = vue3_expression(context, name, arg->span, VUE3_UNPARSED);
}

void vue3_expand_bind_shorthands(Vue3Context *context, Vue3Element *element) {
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_V_BIND && !prop->exp && prop->arg) expand_shorthand(context, prop);
    }
}

/* A lone name changes in place. One with identifiers keeps their places for the source map. */
static Vue3Node *wrap(Vue3Context *context, Str before, Vue3Node *key, Str after) {
    if (key->kind != VUE3_SIMPLE)
        return VUE3_COMPOUND_OF(context, vue3_raw(context, before), key, vue3_raw(context, after));
    as_expression(key)->content = STR_CAT(context->arena, before, vue3_content(key), after);
    return key;
}

static Vue3Node *with_fallback(Vue3Context *context, Vue3Node *key) {
    if (key->kind != VUE3_SIMPLE) return wrap(context, STR("("), key, STR(") || \"\""));
    return wrap(context, STR_NONE, key, vue3_content(key).len ? STR(" || \"\"") : STR("\"\""));
}

/* The runtime sets `.name` as a property and `^name` as an attribute. */
static Vue3Node *with_sigil(Vue3Context *context, Vue3Node *key, Str sigil) {
    if (key->is_static) return wrap(context, sigil, key, STR_NONE);
    if (key->kind == VUE3_SIMPLE)
        return wrap(context, STR_CAT(context->arena, STR("`"), sigil, STR("${")), key, STR("}`"));
    return wrap(context, STR_CAT(context->arena, STR("'"), sigil, STR("' + (")), key, STR(")"));
}

static Vue3Node *apply_modifiers(Vue3Context *context, const Vue3Prop *directive, Vue3Node *key) {
    if (vue3_has_modifier(directive, STR("camel"))) {
        if (key->is_static) {
            as_expression(key)->content = str_camelize(context->arena, vue3_content(key));
        } else {
            vue3_use(context, HELPER_CAMELIZE);
            key = wrap(context, STR("_camelize("), key, STR(")"));
        }
    }
    if (context->options.in_ssr) return key;
    if (vue3_has_modifier(directive, STR("prop"))) key = with_sigil(context, key, STR("."));
    if (vue3_has_modifier(directive, STR("attr"))) key = with_sigil(context, key, STR("^"));
    return key;
}

void vue3_transform_bind(Vue3Context *context, Vue3Prop *directive, Vue3Properties *out) {
    Vue3Node *key = directive->arg, *value = directive->exp;
    if (!value || (value->kind == VUE3_SIMPLE && vue3_is_blank(vue3_content(value)))) {
        report(context->compilation, &vue3_bind_without_value, directive->span);
        vue3_add_property(context, out, directive, key, vue3_string(context, STR(""), directive->span));
        return;
    }
    if (!key->is_static) key = with_fallback(context, key);
    if (directive->modifiers) key = apply_modifiers(context, directive, key);
    vue3_add_property(context, out, directive, key, value);
}
