/* v-model: a value and an update listener, and on a form control the runtime directive that fits it. */
#include "backend-vue3/transform/steps.h"

static const Problem model_without_value = {"model-without-value", 41, "give v-model a variable to read and write",
                                            false};
static const Problem model_not_assignable = {"model-not-assignable", 42,
                                             "v-model needs something it can assign to, such as a or a.b", false};
static const Problem model_on_scope_variable = {
    "model-on-scope-variable", 43,
    "a v-for or v-slot variable cannot be assigned to; bind list[index] or a property of it", false};
static const Problem model_on_prop = {
    "model-on-prop", 44, "a prop cannot be assigned to; use defineModel(), or bind it and emit an update", false};
static const Problem model_on_constant = {"model-on-constant", 45, "a constant cannot be assigned to; make it a ref",
                                          false};
static const Problem model_argument_on_element = {"model-argument-on-element", 59,
                                                  "only a component's v-model takes an argument; remove it", false};

static const Problem *target_problem(Vue3Context *context, const Vue3Node *target, Str written,
                                     duovue_binding_kind binding) {
    if (binding == DUOVUE_BINDING_PROPS || binding == DUOVUE_BINDING_PROPS_ALIASED) return &model_on_prop;
    if (binding == DUOVUE_BINDING_LITERAL_CONST || binding == DUOVUE_BINDING_SETUP_CONST) return &model_on_constant;
    bool may_be_ref = context->options.inline_render && vue3_may_be_ref(binding);
    if (!written.len || (!may_be_ref && !vue3_is_member_expression(context, target))) return &model_not_assignable;
    return vue3_scope_find(context, written) ? &model_on_scope_variable : NULL;
}

static Vue3Node *update_handler(Vue3Context *context, Vue3Node *target, Str written, duovue_binding_kind binding) {
    Arena *arena = context->arena;
    Str before = STR(" => (("), after = STR(") = $event)");
    if (context->options.inline_render && vue3_may_be_ref(binding)) {
        target = vue3_code(context, written, target->span, VUE3_NOT_CONSTANT);
        after = STR(").value = $event)");
        if (binding != DUOVUE_BINDING_SETUP_REF) {
            Str otherwise =
                binding == DUOVUE_BINDING_SETUP_LET ? STR_CAT(arena, written, STR(" = $event")) : STR("null");
            before =
                STR_CAT(arena, STR(" => ("), vue3_use_alias(context, HELPER_IS_REF), STR("("), written, STR(") ? ("));
            after = STR_CAT(arena, STR(").value = $event : "), otherwise, STR(")"));
        }
    }
    return VUE3_COMPOUND_OF(context, vue3_event_param(context), vue3_raw(context, before), target,
                            vue3_raw(context, after));
}

static Vue3Node *update_key(Vue3Context *context, Vue3Node *arg) {
    if (!arg) return VUE3_STRING(context, "onUpdate:modelValue");
    if (!arg->is_static) return VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("\"onUpdate:\" + "), arg);
    Str name = str_camelize(context->arena, vue3_content(arg));
    return vue3_string(context, STR_CAT(context->arena, STR("onUpdate:"), name), SPAN_NONE);
}

static Vue3Node *modifiers_key(Vue3Context *context, Vue3Node *arg) {
    if (!arg) return VUE3_STRING(context, "modelModifiers");
    if (!arg->is_static) return VUE3_COMPOUND_OF(context, arg, VUE3_RAW_CODE(" + \"Modifiers\""));
    return vue3_string(context, STR_CAT(context->arena, vue3_content(arg), STR("Modifiers")), SPAN_NONE);
}

static Vue3Node *modifiers_value(Vue3Context *context, const Vue3Prop *directive) {
    Buf *out = vue3_begin_text(context);
    for (uint32_t i = 0; i < directive->modifiers->len; i++) {
        buf_put(out, i ? STR(", ") : STR("{ "));
        vue3_put_key(out, vue3_content(directive->modifiers->items[i]));
        BUF_PUT(out, ": true");
    }
    BUF_PUT(out, " }");
    return vue3_code(context, vue3_keep_text(context), directive->span, VUE3_CAN_CACHE);
}

bool vue3_transform_model_props(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out) {
    Vue3Node *target = directive->exp, *arg = directive->arg;
    if (!target) {
        report(context->compilation, &model_without_value, directive->span);
        return false;
    }
    Str written = str_trim(as_expression(target)->script->source);
    duovue_binding_kind binding = vue3_binding_kind(context, written);
    const Problem *problem = target_problem(context, target, written, binding);
    if (problem) {
        report(context->compilation, problem, target->span);
        return false;
    }
    Vue3Node *handler = update_handler(context, target, written, binding);
    const Vue3Options *options = &context->options;
    if (options->cache_handlers && options->prefix_identifiers && !context->in_once &&
        !vue3_uses_scope(context, target))
        handler = &vue3_cache(context, handler)->node;
    vue3_add_property(context, out, directive, arg ? arg : VUE3_STRING(context, "modelValue"), target);
    vue3_add_property(context, out, directive, update_key(context, arg), handler);
    if (directive->modifiers && element->type == VUE3_COMPONENT)
        vue3_add_property(context, out, directive, modifiers_key(context, arg), modifiers_value(context, directive));
    return true;
}

/* ---- Form controls ---- */

static Vue3Helper input_runtime(const Vue3Element *element) {
    const Vue3Prop *type = vue3_find_prop(element, STR("type"), VUE3_WITH_VALUE);
    if (!type) return vue3_has_dynamic_key_binding(element) ? HELPER_MODEL_DYNAMIC : HELPER_MODEL_TEXT;
    if (type->kind == VUE3_V_BIND) return HELPER_MODEL_DYNAMIC;
    if (STR_IS(type->value, "radio")) return HELPER_MODEL_RADIO;
    if (STR_IS(type->value, "checkbox")) return HELPER_MODEL_CHECKBOX;
    return STR_IS(type->value, "file") ? HELPER_NONE : HELPER_MODEL_TEXT;
}

static Vue3Control classify_control(const Vue3Context *context, const Vue3Element *element) {
    Vue3Control control = {.element = element, .refusal = &vue3_model_on_wrong_element};
    if (STR_IS(element->tag, "input") || vue3_is_custom_element(context, element->tag)) {
        control.runtime = input_runtime(element);
        control.refusal = &vue3_model_on_file_input;
    } else if (STR_IS(element->tag, "select")) {
        control.runtime = HELPER_MODEL_SELECT;
    } else if (STR_IS(element->tag, "textarea")) {
        control.runtime = HELPER_MODEL_TEXT;
    }
    /* Vue looks no further than the first binding. */
    const Vue3Prop *first = vue3_find_directive(element, VUE3_BIT(VUE3_V_BIND), VUE3_WITH_VALUE);
    if (control.runtime == HELPER_MODEL_TEXT && first && vue3_is_static_named(first->arg, STR("value")))
        control.rival = first;
    return control;
}

static Vue3Helper control_runtime(Vue3Context *context, const Vue3Element *element, const Vue3Prop *directive) {
    Vue3Control *control = &context->scratch->control;
    if (control->element != element) *control = classify_control(context, element);
    if (!control->runtime) report(context->compilation, control->refusal, directive->span);
    if (control->rival && !context->options.production)
        report(context->compilation, &vue3_model_with_value, control->rival->span);
    return control->runtime;
}

void vue3_transform_model(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out) {
    uint32_t value = out->len;
    if (!vue3_transform_model_props(context, element, directive, out) || element->type == VUE3_COMPONENT) return;
    if (directive->arg)
        report(context->compilation, &model_argument_on_element, directive->arg->span);
    else
        VEC_REMOVE(out, value); /* the runtime directive gets it instead */
    directive->runtime = control_runtime(context, element, directive);
    if (directive->runtime) vue3_use(context, directive->runtime);
}
