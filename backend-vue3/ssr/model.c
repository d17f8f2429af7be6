/* v-model on the server: a control's value becomes its `value`, `checked`, `selected` or content. */
#include "backend-vue3/problems.h"
#include "backend-vue3/ssr/server.h"

/* Each one searches the element's props or options, and writes code for every option. */
enum { MAX_MODELS = 8 };

static const Problem too_many_models = {"model-limit", DUOVUE_NO_CODE,
                                        "this element passes the limit of 8 v-model directives; keep one", false};

static const Vue3Prop *find(const Vue3Element *element, Str name) {
    return vue3_find_prop(element, name, VUE3_WITH_VALUE);
}

static void reject_own_value(Vue3Context *context, const Vue3Element *element) {
    const Vue3Prop *value = find(element, STR("value"));
    if (value) report(context->compilation, &vue3_model_with_value, value->span);
}

static Vue3Node *own_value_or(Vue3Context *context, const Vue3Element *element, Str fallback) {
    const Vue3Prop *value = find(element, STR("value"));
    return value ? ssr_prop_value(context, value) : vue3_code(context, fallback, SPAN_NONE, VUE3_NOT_CONSTANT);
}

static bool has_selected(const Vue3Element *option) {
    for (uint32_t i = 0; i < option->props.len; i++)
        if (STR_IS(option->props.items[i]->name, "selected")) return true;
    return false;
}

static void select_option(Vue3Context *context, Vue3Element *option, Vue3Node *model) {
    Vue3Node *value = own_value_or(context, option, STR("null"));
    vue3_use(context, HELPER_SSR_INCLUDE_BOOLEAN_ATTR);
    Vue3Node *contains = VUE3_CALL_OF(context, HELPER_SSR_LOOSE_CONTAIN, model, value);
    Vue3Node *equals = VUE3_CALL_OF(context, HELPER_SSR_LOOSE_EQUAL, model, value);
    Vue3Node *is_array = ssr_plain_call(context, STR("Array.isArray"), model);
    Vue3Node *test = &vue3_conditional(context, is_array, contains, equals, true)->node;
    SsrElement *prepared = ssr_element(context, option);
    VEC_PUSH(context->arena, &prepared->tag_parts,
             (SsrTagPart){.code = ssr_boolean_attribute(context, STR("selected"), test)});
}

static void select_options(Vue3Context *context, const Vue3List *children, Vue3Node *model) {
    for (uint32_t i = 0; i < children->len; i++) {
        Vue3Node *child = children->items[i];
        bool is_element = child->kind == VUE3_ELEMENT;
        if (child->kind == VUE3_IF || child->kind == VUE3_BRANCH || child->kind == VUE3_FOR ||
            (is_element && STR_IS(as_element(child)->tag, "optgroup")))
            select_options(context, as_parent(child)->children, model);
        else if (vue3_is_element(child, VUE3_PLAIN) && STR_IS(as_element(child)->tag, "option") &&
                 !has_selected(as_element(child)))
            select_option(context, as_element(child), model);
    }
}

static Vue3Node *render_by_type(Vue3Context *context, const Vue3Element *input, const Vue3Prop *type, Vue3Node *model) {
    Vue3Call *call =
        vue3_call(context, HELPER_SSR_RENDER_DYNAMIC_MODEL,
                  VUE3_NODES(ssr_prop_value(context, type), model, own_value_or(context, input, STR("undefined"))));
    const Vue3Prop *true_value = find(input, STR("true-value"));
    return true_value ? ssr_add_argument(context, call, ssr_prop_value(context, true_value)) : &call->node;
}

static Vue3Node *transform_input(Vue3Context *context, const Vue3Element *input, const Vue3Prop *directive,
                                 Vue3Properties *out) {
    Vue3Node *model = directive->exp;
    const Vue3Prop *type = find(input, STR("type"));
    Str type_name = type ? type->value : STR_NONE;
    if (type && (type->kind == VUE3_V_BIND || STR_IS(type_name, "checkbox")))
        return render_by_type(context, input, type, model);

    if (STR_IS(type_name, "radio")) {
        Vue3Node *value = own_value_or(context, input, STR("undefined"));
        Vue3Node *checked = VUE3_CALL_OF(context, HELPER_SSR_LOOSE_EQUAL, model, value);
        VEC_PUSH(context->arena, out, (Vue3Property){VUE3_STRING(context, "checked"), checked, directive});
    } else if (STR_IS(type_name, "file")) {
        report(context->compilation, &vue3_model_on_file_input, directive->span);
    } else if (type || !vue3_has_dynamic_key_binding(input)) {
        reject_own_value(context, input);
        VEC_PUSH(context->arena, out, (Vue3Property){VUE3_STRING(context, "value"), model, directive});
    }
    return NULL;
}

/* Vue lets a v-model without a value pass where the server has no use for one. */
static bool needs_model_value(const Vue3Element *element, bool is_input) {
    if (!is_input) return element->children->len || STR_IS(element->tag, "textarea");
    const Vue3Prop *type = find(element, STR("type"));
    if (type && STR_IS(type->value, "file")) return false;
    return !vue3_has_dynamic_key_binding(element) || (type && type->value.ptr && !STR_IS(type->value, "checkbox"));
}

Vue3Node *ssr_transform_model(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out) {
    bool is_plain = element->type == VUE3_PLAIN;
    if (is_plain && ++ssr_element(context, element)->model_count > MAX_MODELS)
        abandon_with(context->compilation, DUOVUE_LIMIT, &too_many_models, directive->span);
    bool is_input = is_plain && (STR_IS(element->tag, "input") || vue3_is_custom_element(context, element->tag));
    bool is_textarea = STR_IS(element->tag, "textarea");
    if (is_plain && !is_input && !is_textarea && !STR_IS(element->tag, "select")) {
        report(context->compilation, &vue3_model_on_wrong_element, directive->span);
    } else if (!is_plain || (!directive->exp && needs_model_value(element, is_input))) {
        vue3_transform_model_props(context, element, directive, out);
    } else if (is_input) {
        return transform_input(context, element, directive, out);
    } else if (is_textarea) {
        reject_own_value(context, element);
        ssr_show_as_content(context, element, directive->exp);
    } else {
        select_options(context, element->children, directive->exp);
    }
    return NULL;
}
