#include "backend-vue3/problems.h"
#include "backend-vue3/ssr/server.h"

void vue3_ssr_enter(Vue3Context *context, Vue3Node *node) {
    if (node->kind == VUE3_ROOT) {
        ssr_check_branch_size(context);
        ssr_enter_root(context);
        return;
    }
    if (context->parent == context->root) ssr_enter_root_child(context, node);
    if (node->kind != VUE3_ELEMENT) return;

    Vue3Element *element = as_element(node);
    if (element->type == VUE3_SLOT_OUTLET) ssr_transform_outlet(context, element);
    if (element->type != VUE3_COMPONENT) return;
    ssr_enter_component(context, element);
    vue3_transform_style(context, element);
}

void vue3_ssr_exit(Vue3Context *context, Vue3Element *element) {
    if (element->type == VUE3_PLAIN)
        ssr_transform_element(context, element);
    else if (element->type == VUE3_COMPONENT)
        ssr_exit_component(context, element);
}

static void transform_show(Vue3Context *context, const Vue3Prop *directive, Vue3Properties *out) {
    if (!directive->exp) {
        report(context->compilation, &vue3_show_without_value, directive->span);
        return;
    }
    Vue3Property display = {VUE3_STRING(context, "display"), VUE3_STRING(context, "none"), NULL};
    Vue3Node *hidden = &vue3_object(context, &display, 1)->node;
    Vue3Conditional *style = vue3_conditional(context, directive->exp, VUE3_CODE(context, "null"), hidden, false);
    VEC_PUSH(context->arena, out, (Vue3Property){VUE3_STRING(context, "style"), &style->node, directive});
}

void vue3_ssr_directive(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out) {
    if (directive->kind == VUE3_V_SHOW)
        transform_show(context, directive, out);
    else
        ssr_transform_model(context, element, directive, out);
}
