/* Writes static trees as the markup of a createStaticVNode call. */
#include "backend-vue3/stringify/stringify.h"

#include "backend-vue3/stringify/evaluate.h"
#include "backend-vue3/stringify/known_attributes.h"
#include "backend-vue3/stringify/normalize.h"
#include "backend-vue3/transform/transform.h"
#include "core/html/elements.h"

typedef struct {
    Vue3Context *context;
    Buf html; /* markup that is not yet in `code` */
    Buf code; /* the string expression so far */
    bool failed;
} Markup;

static void flush_html(Markup *markup) {
    buf_put_json_content(&markup->code, buf_str(&markup->html));
    markup->html.len = 0;
}

static Value evaluate_code(Markup *markup, Str code) {
    Value value = vue3_evaluate(markup->context->arena, code);
    markup->failed |= value.kind == VALUE_UNKNOWN;
    return value;
}

static Value evaluate(Markup *markup, const Vue3Node *node) {
    const Vue3Expression *expression = as_expression(node);
    if (node->kind == VUE3_SIMPLE) return evaluate_code(markup, expression->content);

    /* Of an expression that names globals, Vue joins the values of the names and drops the rest. */
    Arena *arena = markup->context->arena;
    Buf joined = buf_new(arena, 16);
    for (uint32_t i = 0; i < expression->script->identifier_count; i++) {
        Str name = str_span(expression->content, expression->script->identifiers[i].rewritten);
        buf_put(&joined, value_to_string(arena, evaluate_code(markup, name)));
    }
    return value_string(buf_str(&joined));
}

static void put_displayed(Markup *markup, const Vue3Node *expression) {
    buf_put_html(&markup->html, value_to_display_string(markup->context->arena, evaluate(markup, expression)));
}

static void put_name(Markup *markup, Str name) {
    buf_put_char(&markup->html, ' ');
    buf_put(&markup->html, name);
}

static void put_attribute(Markup *markup, Str name, Str value) {
    put_name(markup, name);
    BUF_PUT(&markup->html, "=\"");
    buf_put_html(&markup->html, value);
    buf_put_char(&markup->html, '"');
}

/* An asset's URL is known only when the module loads. */
static void put_imported_attribute(Markup *markup, Str name, Str code) {
    put_name(markup, name);
    BUF_PUT(&markup->html, "=\"");
    flush_html(markup);
    BUF_PUT(&markup->code, "\" + ");
    buf_put(&markup->code, code);
    BUF_PUT(&markup->code, " + \"");
    buf_put_char(&markup->html, '"');
}

static bool is_switched_off(const Vue3Context *context, Str name, Str code, Value value) {
    if (context->options.hoist_to_module)
        return (vue3_attribute_traits(name) & ATTRIBUTE_BOOLEAN_IN_3_4) && STR_IS(code, "false");
    return !value_is_truthy(value) && value.kind != VALUE_STRING && vue3_is_switch_attribute(name);
}

static void put_binding(Markup *markup, const Vue3Prop *binding) {
    Vue3Context *context = markup->context;
    Str name = vue3_content(binding->arg);
    Str code = vue3_content(binding->exp);
    if (STR_STARTS(code, "_")) {
        put_imported_attribute(markup, name, code);
        return;
    }
    if (binding->value.ptr && STR_IS(name, "style")) {
        Map declarations = vue3_parse_style(context, binding->value);
        put_attribute(markup, name, vue3_declarations_text(context, &declarations));
        return;
    }
    Value value = evaluate_code(markup, code);
    if (value_is_nullish(value) || is_switched_off(context, name, code, value)) return;
    if (STR_IS(name, "class"))
        put_attribute(markup, name, vue3_class_text(context->arena, value));
    else if (STR_IS(name, "style"))
        put_attribute(markup, name, vue3_style_text(context, value));
    else
        put_attribute(markup, name, value_to_string(context->arena, value));
}

static void put_content(Markup *markup, const Vue3Prop *directive) {
    if (directive->kind == VUE3_V_TEXT) {
        put_displayed(markup, directive->exp);
        return;
    }
    Value html = evaluate(markup, directive->exp);
    bool is_empty = markup->context->options.hoist_to_module ? !value_is_truthy(html) : value_is_nullish(html);
    if (!is_empty) buf_put(&markup->html, value_to_string(markup->context->arena, html));
}

/* Returns the v-html or v-text that supplies the content, if there is one. */
static const Vue3Prop *put_start_tag(Markup *markup, const Vue3Element *element) {
    const Vue3Prop *content = NULL;
    buf_put_char(&markup->html, '<');
    buf_put(&markup->html, element->tag);
    for (uint32_t i = 0; i < element->props.len; i++) {
        const Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE && prop->value.ptr)
            put_attribute(markup, prop->name, prop->value);
        else if (prop->kind == VUE3_ATTRIBUTE)
            put_name(markup, prop->name);
        else if (prop->kind == VUE3_V_BIND)
            put_binding(markup, prop);
        else if ((prop->kind == VUE3_V_HTML || prop->kind == VUE3_V_TEXT) && prop->exp)
            content = prop;
    }
    if (markup->context->options.scope_id.len) put_name(markup, markup->context->options.scope_id);
    buf_put_char(&markup->html, '>');
    return content;
}

static void put_nodes(Markup *markup, Vue3Node *const *nodes, size_t count);

static void put_element(Markup *markup, const Vue3Element *element) {
    const Vue3Prop *content = put_start_tag(markup, element);
    if (content)
        put_content(markup, content);
    else
        put_nodes(markup, element->children->items, element->children->len);
    if (element_traits(element->tag) & ELEMENT_VUE3_VOID) return;
    BUF_PUT(&markup->html, "</");
    buf_put(&markup->html, element->tag);
    buf_put_char(&markup->html, '>');
}

static void put_nodes(Markup *markup, Vue3Node *const *nodes, size_t count) {
    for (size_t i = 0; i < count && !markup->failed; i++) {
        const Vue3Node *node = nodes[i]->kind == VUE3_TEXT_CALL ? as_wrapper(nodes[i])->content : nodes[i];
        switch (node->kind) {
        case VUE3_ELEMENT: put_element(markup, as_element(node)); break;
        case VUE3_TEXT: buf_put_html(&markup->html, as_text(node)->content); break;
        case VUE3_INTERPOLATION: put_displayed(markup, as_wrapper(node)->content); break;
        case VUE3_COMPOUND: put_nodes(markup, as_list(node)->items, as_list(node)->len); break;
        case VUE3_COMMENT:
            BUF_PUT(&markup->html, "<!--");
            buf_put_html(&markup->html, as_text(node)->content);
            BUF_PUT(&markup->html, "-->");
            break;
        default: break;
        }
    }
}

Vue3Node *vue3_stringify(Vue3Context *context, Vue3Node *const *nodes, size_t count) {
    enum { TYPICAL_BYTES = 1024, COUNT_BYTES = 16 };
    Arena *arena = context->arena;
    Markup markup = {context, buf_new(arena, TYPICAL_BYTES), buf_new(arena, TYPICAL_BYTES), false};
    buf_put_char(&markup.code, '"');
    put_nodes(&markup, nodes, count);
    if (markup.failed) return NULL;
    flush_html(&markup);
    buf_put_char(&markup.code, '"');
    Vue3Node *html = vue3_raw(context, buf_finish(&markup.code));

    Buf number = buf_new(arena, COUNT_BYTES);
    buf_put_int(&number, (int64_t)count);
    return VUE3_CALL_OF(context, HELPER_CREATE_STATIC, html, vue3_raw(context, buf_str(&number)));
}
