/* v-html and v-text, which set an element's whole content. */
#include "backend-vue3/transform/steps.h"

static const Problem html_without_value = {"html-without-value", 54, "give v-html an expression, or remove it", false};
static const Problem html_with_children = {"html-with-children", 55,
                                           "v-html replaces this element's children; remove them", false};
static const Problem text_without_value = {"text-without-value", 56, "give v-text an expression, or remove it", false};
static const Problem text_with_children = {"text-with-children", 57,
                                           "v-text replaces this element's children; remove them", false};

void vue3_transform_content(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out) {
    bool is_html = directive->kind == VUE3_V_HTML;
    Vue3Node *value = directive->exp;
    if (!value) {
        report(context->compilation, is_html ? &html_without_value : &text_without_value, directive->span);
        value = VUE3_STRING(context, "");
    }
    if (element->children->len) {
        report(context->compilation, is_html ? &html_with_children : &text_with_children, directive->span);
        element->children->len = 0;
    }
    if (!is_html && !vue3_constancy(context, value)) {
        value = VUE3_CALL_OF(context, HELPER_TO_DISPLAY_STRING, value);
        value->span = directive->span;
    }
    Vue3Node *key =
        is_html ? vue3_string(context, STR("innerHTML"), directive->span) : VUE3_STRING(context, "textContent");
    vue3_add_property(context, out, directive, key, value);
}
