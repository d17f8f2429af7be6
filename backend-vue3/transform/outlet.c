/* <slot>: a call of renderSlot. */
#include "backend-vue3/transform/steps.h"

static const Problem directive_on_outlet = {
    "directive-on-outlet", 36, "<slot> renders no element for this directive to act on; move it to a wrapper", false};

Vue3Outlet vue3_process_outlet(Vue3Context *context, Vue3Element *outlet) {
    Vue3Outlet result = {.name = VUE3_RAW_CODE("\"default\"")};
    Vue3Props passed = {0};
    for (uint32_t i = 0; i < outlet->props.len; i++) {
        Vue3Prop *prop = outlet->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE) {
            if (!prop->value.ptr) continue;
            if (STR_IS(prop->name, "name")) {
                buf_put_json(vue3_begin_text(context), prop->value);
                result.name = vue3_raw(context, vue3_keep_text(context));
                continue;
            }
            prop->name = str_camelize(context->arena, prop->name);
        } else if (prop->kind == VUE3_V_BIND && vue3_is_static(prop->arg)) {
            if (prop->exp && STR_IS(vue3_content(prop->arg), "name")) {
                result.name = prop->exp;
                continue;
            }
            as_expression(prop->arg)->content = str_camelize(context->arena, vue3_content(prop->arg));
        }
        VEC_PUSH(context->arena, &passed, prop);
    }
    if (!passed.len) return result;
    Vue3BuiltProps built = vue3_build_props(context, outlet, passed, 0);
    if (built.directives.len) report(context->compilation, &directive_on_outlet, built.directives.items[0]->span);
    result.props = built.props;
    return result;
}

void vue3_transform_outlet(Vue3Context *context, Vue3Element *outlet) {
    Vue3Outlet parts = vue3_process_outlet(context, outlet);
    const Vue3Options *options = &context->options;
    Vue3Node *args[5] = {options->prefix_identifiers ? VUE3_RAW_CODE("_ctx.$slots") : VUE3_RAW_CODE("$slots"),
                         parts.name, parts.props};
    size_t count = parts.props ? 3 : 2;
    if (outlet->children->len) {
        args[3] = &vue3_function(context, NULL, &outlet->children->node, outlet->node.span)->node;
        count = 4;
    }
    if (options->scope_id.ptr && !options->slotted) {
        args[4] = VUE3_RAW_CODE("true");
        count = 5;
    }
    for (size_t i = 2; i < count; i++)
        if (!args[i]) args[i] = vue3_raw(context, i == 2 ? STR("{}") : STR("undefined"));
    outlet->code = &vue3_call(context, HELPER_RENDER_SLOT, args, count)->node;
    outlet->code->span = outlet->node.span;
}
