/* Prepares the start tag and the content of a plain element. */
#include "backend-vue3/problems.h"
#include "backend-vue3/ssr/server.h"
#include "backend-vue3/stringify/known_attributes.h"
#include "backend-vue3/stringify/normalize.h"
#include "core/base/unicode.h"

static const Problem unsafe_attribute = {
    "unsafe-attribute-name", 65, "a server cannot write the attribute `{}`; take the quotes or slashes out of its name",
    false};

typedef struct {
    Vue3Context *context;
    Vue3Element *element;
    SsrElement *prepared;
    bool is_merged; /* one call renders all of the attributes */
    bool is_input, is_textarea;
    Vue3Call *class_call, *style_call;
    Str static_class;
    Map static_style;
    uint32_t static_style_part; /* its index plus 1, or 0 */
    unsigned renames_tried;     /* a bit for each of RENAMED, so that a repeated attribute starts no second search */
} StartTag;

/* DOM properties whose attribute has another name, and the tags on which a static one is renamed. */
static const struct {
    Str property, attribute, tags[3];
} RENAMED[] = {
    {STR_INIT("className"), STR_INIT("class"), {{0}}},
    {STR_INIT("htmlFor"), STR_INIT("for"), {STR_INIT("label"), STR_INIT("output"), STR_INIT("script")}},
    {STR_INIT("httpEquiv"), STR_INIT("http-equiv"), {STR_INIT("meta")}},
    {STR_INIT("acceptCharset"), STR_INIT("accept-charset"), {STR_INIT("form")}},
};

static void add_part(StartTag *tag, Str name, Str value, Vue3Node *code) {
    VEC_PUSH(tag->context->arena, &tag->prepared->tag_parts, (SsrTagPart){name, value, code});
}

static void add_code(StartTag *tag, Vue3Node *code) {
    if (code) add_part(tag, STR_NONE, STR_NONE, code);
}

/* Gives a class or style call one more value. */
static void merge_into(Vue3Context *context, Vue3Call *call, Vue3Node *value) {
    Vue3Node *existing = call->args.items[0];
    if (existing->kind == VUE3_ARRAY)
        VEC_PUSH(context->arena, as_list(existing), value);
    else
        call->args.items[0] = &VUE3_ARRAY_OF(context, existing, value)->node;
}

static bool is_for_runtime_only(Str name) { return STR_IS(name, "key") || STR_IS(name, "ref"); }

void ssr_show_as_content(Vue3Context *context, Vue3Element *element, Vue3Node *expression) {
    element->children = VUE3_ARRAY_OF(context, vue3_wrapper(context, VUE3_INTERPOLATION, expression, expression->span));
}

Vue3Node *ssr_boolean_attribute(Vue3Context *context, Str name, Vue3Node *test) {
    Vue3Node *present = vue3_string(context, STR_CAT(context->arena, STR(" "), name), SPAN_NONE);
    Vue3Node *included = VUE3_CALL_OF(context, HELPER_SSR_INCLUDE_BOOLEAN_ATTR, test);
    return &vue3_conditional(context, included, present, VUE3_STRING(context, ""), false)->node;
}

/* ---- Bound attributes ---- */

static void add_bound_style(StartTag *tag, Vue3Node *value) {
    Vue3Context *context = tag->context;
    if (tag->style_call) {
        merge_into(context, tag->style_call, value);
        return;
    }
    if (tag->static_style_part)
        value = &VUE3_ARRAY_OF(context, vue3_raw(context, vue3_style_json(context, &tag->static_style)), value)->node;
    tag->style_call = vue3_call(context, HELPER_SSR_RENDER_STYLE, &value, 1);
    if (tag->static_style_part)
        tag->prepared->tag_parts.items[tag->static_style_part - 1].code = &tag->style_call->node;
    else
        add_part(tag, STR("style"), STR_NONE, &tag->style_call->node);
}

static Str bound_attribute_name(const StartTag *tag, Str name) {
    if (str_has_byte(tag->element->tag, '-')) return name;
    for (size_t i = 0; i < COUNT_OF(RENAMED); i++)
        if (str_equal(name, RENAMED[i].property)) return RENAMED[i].attribute;
    return str_lower(tag->context->arena, name);
}

static bool is_safe_name(Str name) {
    for (size_t at = 0; at < name.len; at++) {
        char c = name.ptr[at];
        if (c == '>' || c == '/' || c == '=' || c == '"' || c == '\'' || is_html_space(c)) return false;
    }
    return true;
}

static void add_property(StartTag *tag, Vue3Property property) {
    Vue3Context *context = tag->context;
    Str key = vue3_content(property.key);
    if (is_for_runtime_only(key) || !property.value) return;
    if (STR_IS(key, "class")) {
        tag->class_call = vue3_call(context, HELPER_SSR_RENDER_CLASS, &property.value, 1);
        add_part(tag, key, STR_NONE, &tag->class_call->node);
        return;
    }
    if (STR_IS(key, "style")) {
        add_bound_style(tag, property.value);
        return;
    }
    Str name = bound_attribute_name(tag, key);
    if (vue3_attribute_traits(name) & ATTRIBUTE_BOOLEAN) {
        add_code(tag, ssr_boolean_attribute(context, name, property.value));
    } else if (is_safe_name(name)) {
        Vue3Helper helper = STR_IS(name, "hidden") ? HELPER_SSR_RENDER_DYNAMIC_ATTR : HELPER_SSR_RENDER_ATTR;
        add_code(tag, VUE3_CALL_OF(context, helper, property.key, property.value));
    } else {
        REPORT(context->compilation, &unsafe_attribute, property.key->span, key);
    }
}

static void add_directive_properties(StartTag *tag, Vue3Prop *directive) {
    Vue3Properties properties = {0};
    if (directive->kind == VUE3_V_BIND)
        vue3_transform_bind(tag->context, directive, &properties);
    else if (directive->kind == VUE3_V_SHOW)
        vue3_ssr_directive(tag->context, tag->element, directive, &properties);
    else if (directive->kind == VUE3_V_MODEL)
        add_code(tag, ssr_transform_model(tag->context, tag->element, directive, &properties));
    for (uint32_t i = 0; i < properties.len; i++) add_property(tag, properties.items[i]);
}

static void add_directive(StartTag *tag, Vue3Prop *directive) {
    Vue3Context *context = tag->context;
    Vue3Node *exp = directive->exp;
    if (directive->kind == VUE3_V_SLOT) {
        report(context->compilation, &vue3_misplaced_slot, directive->span);
    } else if (exp && directive->kind == VUE3_V_HTML) {
        tag->prepared->content = VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("("), exp, VUE3_RAW_CODE(") ?? ''"));
    } else if (exp && directive->kind == VUE3_V_TEXT) {
        ssr_show_as_content(context, tag->element, exp);
    } else if (!tag->is_merged) {
        bool is_value = directive->kind == VUE3_V_BIND && vue3_is_static_named(directive->arg, STR("value"));
        if (exp && is_value && tag->is_textarea)
            ssr_show_as_content(context, tag->element, exp);
        else
            add_directive_properties(tag, directive);
    }
}

/* ---- Static attributes ---- */

static void add_static_style(StartTag *tag, Str css) {
    Vue3Context *context = tag->context;
    tag->static_style = vue3_parse_style(context, css);
    if (tag->style_call) {
        merge_into(context, tag->style_call, vue3_raw(context, vue3_style_json(context, &tag->static_style)));
        return;
    }
    add_part(tag, STR("style"), vue3_declarations_text(context, &tag->static_style), NULL);
    tag->static_style_part = tag->prepared->tag_parts.len;
}

static Str static_attribute_name(StartTag *tag, Str name) {
    const Vue3Element *element = tag->element;
    for (size_t i = 0; i < COUNT_OF(RENAMED); i++) {
        if (!str_equal(name, RENAMED[i].property) || (tag->renames_tried & 1U << i)) continue;
        tag->renames_tried |= 1U << i;
        bool applies = RENAMED[i].tags[0].len ? element->ns == VUE3_HTML && STR_IN(element->tag, RENAMED[i].tags)
                                              : element->ns != VUE3_SVG;
        if (applies && !vue3_is_custom_element(tag->context, element->tag) &&
            !vue3_find_prop(element, RENAMED[i].attribute, VUE3_EVEN_EMPTY))
            return RENAMED[i].attribute;
    }
    return name;
}

static void add_attribute(StartTag *tag, const Vue3Prop *attribute) {
    Str name = attribute->name;
    Str value = attribute->value;
    if (value.ptr && tag->is_textarea && STR_IS(name, "value")) {
        tag->prepared->content = value.len ? vue3_text(tag->context, VUE3_TEXT, value, SPAN_NONE) : NULL;
        return;
    }
    if (tag->is_merged || is_for_runtime_only(name)) return;
    if (value.ptr && STR_IS(name, "class")) tag->static_class = value;
    if (value.ptr && STR_IS(name, "style"))
        add_static_style(tag, value);
    else
        add_part(tag, static_attribute_name(tag, name), value, NULL);
}

static void merge_static_class(StartTag *tag) {
    Buf json = buf_new(tag->context->arena, tag->static_class.len + 2);
    buf_put_json(&json, tag->static_class);
    merge_into(tag->context, tag->class_call, vue3_raw(tag->context, buf_str(&json)));
    for (uint32_t i = 0; i < tag->prepared->tag_parts.len; i++) {
        const SsrTagPart *part = &tag->prepared->tag_parts.items[i];
        if (STR_IS(part->name, "class") && part->value.len) {
            VEC_REMOVE(&tag->prepared->tag_parts, i);
            return;
        }
    }
}

/* ---- The element ---- */

/* These only tell v-model what a checkbox stands for. */
static bool is_checkbox_value(const Vue3Prop *prop) {
    bool is_binding = prop->kind == VUE3_V_BIND && vue3_is_static(prop->arg);
    if (!is_binding && prop->kind != VUE3_ATTRIBUTE) return false;
    Str name = is_binding ? vue3_content(prop->arg) : prop->name;
    return STR_IS(name, "true-value") || STR_IS(name, "false-value");
}

/* Its `display: none` has to win over the other styles. */
static void move_show_last(Vue3Element *element) {
    uint32_t at = 0;
    while (element->props.items[at]->kind != VUE3_V_SHOW) at++;
    Vue3Prop *show = element->props.items[at];
    VEC_REMOVE(&element->props, at);
    element->props.items[element->props.len++] = show;
}

void ssr_transform_element(Vue3Context *context, Vue3Element *element) {
    if (!element->props.len && !context->options.scope_id.len) return;
    StartTag tag = {
        .context = context,
        .element = element,
        .prepared = ssr_element(context, element),
        .is_merged =
            vue3_has(element, VUE3_V_CUSTOM) || vue3_has(element, VUE3_V_IS) || vue3_has_dynamic_key_binding(element),
        .is_input = STR_IS(element->tag, "input"),
        .is_textarea = STR_IS(element->tag, "textarea"),
    };
    if (vue3_has(element, VUE3_V_SHOW)) move_show_last(element);
    if (tag.is_merged) add_code(&tag, ssr_render_merged_attributes(context, element));
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (tag.is_input && is_checkbox_value(prop)) continue;
        if (prop->kind == VUE3_ATTRIBUTE)
            add_attribute(&tag, prop);
        else
            add_directive(&tag, prop);
    }
    if (tag.class_call && tag.static_class.ptr) merge_static_class(&tag);
    if (context->options.scope_id.len) add_part(&tag, context->options.scope_id, STR_NONE, NULL);
}
