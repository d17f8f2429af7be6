/* Props whose names are known only at run time: from v-bind objects, dynamic arguments and custom directives. */
#include "backend-vue3/ssr/server.h"
#include "core/html/elements.h"

Vue3Node *ssr_merge_props(Vue3Context *context, const Vue3BuiltProps *built) {
    Vue3Nodes sources = {0};
    /* Vue unwraps any call here, a lone toHandlers too. */
    if (built->props && built->props->kind == VUE3_CALL)
        sources = as_call(built->props)->args;
    else if (built->props)
        VEC_PUSH(context->arena, &sources, built->props);

    for (uint32_t i = 0; i < built->directives.len; i++) {
        Vue3Call *call = ssr_open_call(context, HELPER_SSR_GET_DIRECTIVE_PROPS);
        ssr_add_argument(context, call, VUE3_RAW_CODE("_ctx"));
        const Vue3List *arguments = vue3_directive_args(context, built->directives.items[i]);
        for (uint32_t j = 0; j < arguments->len; j++) ssr_add_argument(context, call, arguments->items[j]);
        VEC_PUSH(context->arena, &sources, &call->node);
    }
    if (sources.len > 1) return &vue3_call(context, HELPER_MERGE_PROPS, sources.items, sources.len)->node;
    return sources.len ? sources.items[0] : NULL;
}

/* Makes the props an assignment to a new variable, and returns its name. */
static Str keep_in_variable(Vue3Context *context, Vue3Node **props) {
    Buf name = buf_new(context->arena, 16);
    BUF_PUT(&name, "_temp");
    buf_put_int(&name, context->temp_count++);
    Vue3Node *variable = vue3_code(context, buf_str(&name), SPAN_NONE, VUE3_NOT_CONSTANT);
    *props = &vue3_list(context, VUE3_ASSIGNMENT, VUE3_NODES(variable, *props))->node;
    return buf_str(&name);
}

static Vue3Node *around(Vue3Context *context, Str before, Str variable, Str after) {
    return vue3_code(context, STR_CAT(context->arena, before, variable, after), SPAN_NONE, VUE3_NOT_CONSTANT);
}
#define AROUND(context, before, variable, after) around((context), STR(before), (variable), STR(after))

static bool has_content_directive(const Vue3Element *element) {
    return vue3_find_directive(element, VUE3_BIT(VUE3_V_TEXT) | VUE3_BIT(VUE3_V_HTML), VUE3_WITH_VALUE);
}

/* A textarea shows a `value` among its props in place of its text. */
static void take_textarea_value(Vue3Context *context, Vue3Element *element, Vue3Node **props) {
    const Vue3Node *first = element->children->len ? element->children->items[0] : NULL;
    if (has_content_directive(element) || (first && first->kind == VUE3_INTERPOLATION)) return;
    Str variable = keep_in_variable(context, props);
    bool has_text = first && (first->kind == VUE3_TEXT || first->kind == VUE3_COMMENT);
    Vue3Conditional *value = vue3_conditional(
        context, AROUND(context, "\"value\" in ", variable, ""), AROUND(context, "", variable, ".value"),
        vue3_string(context, has_text ? as_text(first)->content : STR(""), SPAN_NONE), false);
    ssr_element(context, element)->content = VUE3_CALL_OF(context, HELPER_SSR_INTERPOLATE, &value->node);
}

/* What v-model renders depends on the `type` among the props. Returns the variable that holds them. */
static Str add_model_props(Vue3Context *context, Vue3Node *model, Vue3Node **props) {
    Str variable = keep_in_variable(context, props);
    Vue3Node *kept = as_list(*props)->items[0];
    Vue3Call *merged = vue3_call(context, HELPER_MERGE_PROPS, &kept, 1);
    ssr_add_argument(context, merged, VUE3_CALL_OF(context, HELPER_SSR_GET_DYNAMIC_MODEL_PROPS, kept, model));
    *props = &vue3_list(context, VUE3_SEQUENCE, VUE3_NODES(*props, &merged->node))->node;
    return variable;
}

/* A custom directive may give an empty element its content. */
static Vue3Node *content_from_props(Vue3Context *context, Str variable) {
    Vue3Node *text = VUE3_CALL_OF(context, HELPER_SSR_INTERPOLATE, AROUND(context, "", variable, ".textContent"));
    return &vue3_conditional(context, AROUND(context, "\"textContent\" in ", variable, ""), text,
                             AROUND(context, "", variable, ".innerHTML ?? ''"), false)
                ->node;
}

/* Whether attribute names keep their case, or `value` is no attribute. */
static bool renderer_needs_tag(const Vue3Element *element) {
    if (STR_IS(element->tag, "textarea") || str_has_byte(element->tag, '-')) return true;
    uint32_t traits = element_traits(element->tag);
    return (traits & ELEMENT_VUE3_SVG) && (element->ns == VUE3_SVG || !(traits & ELEMENT_VUE3_HTML));
}

Vue3Node *ssr_render_merged_attributes(Vue3Context *context, Vue3Element *element) {
    vue3_transform_style(context, element);
    Vue3BuiltProps built = vue3_build_props(context, element, element->props, VUE3_PROPS_AS_MARKUP);
    Vue3Node *props = ssr_merge_props(context, &built);
    if (!props) return NULL;
    Vue3Call *call = ssr_open_call(context, HELPER_SSR_RENDER_ATTRS);

    if (STR_IS(element->tag, "textarea")) {
        take_textarea_value(context, element, &props);
    } else {
        bool is_input = STR_IS(element->tag, "input");
        const Vue3Prop *model = vue3_find_directive(element, VUE3_BIT(VUE3_V_MODEL), VUE3_WITH_VALUE);
        Str variable = STR_NONE;
        if (model && (is_input || vue3_is_custom_element(context, element->tag)))
            variable = add_model_props(context, model->exp, &props);
        if (!is_input && built.directives.len && !element->children->len && !has_content_directive(element)) {
            if (!variable.ptr) variable = keep_in_variable(context, &props);
            ssr_element(context, element)->content = content_from_props(context, variable);
        }
    }
    ssr_add_argument(context, call, props);
    if (renderer_needs_tag(element)) ssr_add_argument(context, call, vue3_string(context, element->tag, SPAN_NONE));
    return &call->node;
}
