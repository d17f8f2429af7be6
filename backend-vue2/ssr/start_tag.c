/* A start tag as a string: markup for what is constant, and calls of the renderer's helpers for the rest. */
#include "backend-vue2/ssr/ssr.h"
#include "core/base/unicode.h"
#include "core/base/words.h"
#include "core/js/parser.h"

enum { ATTRIBUTE_RENDERABLE = 1, ATTRIBUTE_BOOLEAN = 2, ATTRIBUTE_ENUMERATED = 4 };

#include "backend-vue2/words/ssr_attributes.words.inc"

/* Whether the code is one quoted string, with nothing around it. */
static bool is_string_literal(Str code) {
    if (code.len < 2 || (code.ptr[0] != '"' && code.ptr[0] != '\'')) return false;
    size_t at = 1;
    for (; at < code.len - 1 && code.ptr[at] != code.ptr[0]; at++)
        if (code.ptr[at] == '\\' && vue2_line_break_at(code, ++at)) return false;
    return at == code.len - 1 && code.ptr[at] == code.ptr[0];
}

static bool is_json_content(Str text) {
    for (size_t at = 0; at < text.len; at++) {
        if ((unsigned char)text.ptr[at] < ' ' || text.ptr[at] == '"') return false;
        if (text.ptr[at] != '\\') continue;
        if (!str_has_byte(STR("\"\\/bfnrtu"), text.ptr[++at]) || STR_STARTS(str_from(text, at), "u{")) return false;
    }
    return true;
}

/* The text that a literal stands for. Vue reads it as JSON and pastes it unescaped. What is not JSON, or holds half
 * a surrogate pair, gives nothing, and so is left to the renderer, which escapes it. */
static Str literal_text(Arena *arena, Str literal) {
    Str content = str_slice(literal, 1, literal.len - 1);
    if (!is_json_content(content)) return STR_NONE;
    if (!str_has_byte(content, '\\')) return content;
    Str text = js_string_value(arena, js_parse(arena, literal, JS_FORM_EXPRESSION, 0).root);
    return utf8_find_invalid(text) == STR_NOT_FOUND ? text : STR_NONE;
}

/* Nothing if the value is known only at run time. */
static Str constant_value(Arena *arena, Str name, Vue2Value value) {
    if (!value.is_string && !is_string_literal(value.text)) return STR_NONE;
    uint32_t kind = word_value(&SSR_ATTRIBUTES, name);
    if (kind & ATTRIBUTE_BOOLEAN) return name;
    if (kind & ATTRIBUTE_ENUMERATED) {
        Str written = value.is_string ? value.text : str_slice(value.text, 1, value.text.len - 1);
        return STR_IS(written, "false") ? written : STR("true");
    }
    return value.is_string ? value.text : literal_text(arena, value.text);
}

static void concat_quoted(Vue2Concatenation *string, Str text) {
    vue2_concat_markup(string, STR("=\""));
    vue2_concat_markup(string, text);
    vue2_concat_markup(string, STR("\""));
}

static void concat_attribute(Vue2Concatenation *string, Str name, Vue2Value value) {
    Str constant = constant_value(string->out->arena, name, value);
    if (constant.ptr) {
        vue2_concat_markup(string, STR(" "));
        vue2_concat_markup(string, name);
        if (constant.len) concat_quoted(string, constant);
        return;
    }
    vue2_concat_code(string);
    BUF_PUT(string->out, "(_ssrAttr(");
    buf_put_json(string->out, name);
    VUE2_PUT(string->out, STR(","), value.text, STR("))"));
}

static Str attribute_for_prop(Arena *arena, Str prop) {
    static const Str RENAMED[][2] = {{STR_INIT("acceptCharset"), STR_INIT("accept-charset")},
                                     {STR_INIT("className"), STR_INIT("class")},
                                     {STR_INIT("htmlFor"), STR_INIT("for")},
                                     {STR_INIT("httpEquiv"), STR_INIT("http-equiv")}};
    for (size_t i = 0; i < COUNT_OF(RENAMED); i++)
        if (str_equal(prop, RENAMED[i][0])) return RENAMED[i][1];
    return str_lower(arena, prop);
}

static void concat_dom_props(Vue2Concatenation *string, const Vue2Element *element) {
    Arena *arena = string->out->arena;
    Map written = {0};
    for (uint32_t i = 0; i < element->attrs.len; i++) map_add(arena, &written, element->attrs.items[i].name);
    for (uint32_t i = 0; i < element->dom_props.len; i++) {
        const Vue2Prop *prop = &element->dom_props.items[i];
        Str name = attribute_for_prop(arena, prop->name);
        bool renderable = word_value(&SSR_ATTRIBUTES, name) & ATTRIBUTE_RENDERABLE || STR_STARTS(name, "data-") ||
                          STR_STARTS(name, "aria-");
        if (renderable && !map_find(&written, name)) concat_attribute(string, name, prop->value);
    }
}

static void concat_object(Vue2Concatenation *string, Str helper, Str object) {
    if (!object.len) return;
    vue2_concat_code(string);
    VUE2_PUT(string->out, STR("("), helper, STR("("), object, STR("))"));
}

static void put_or_null(Buf *out, const Vue2Value *value) {
    if (value)
        vue2_put_value(out, *value);
    else
        BUF_PUT(out, "null");
}

static void concat_class(Vue2Concatenation *string, const Vue2Element *element) {
    if (element->class_binding) {
        vue2_concat_code(string);
        BUF_PUT(string->out, "(_ssrClass(");
        put_or_null(string->out, element->static_class);
        VUE2_PUT(string->out, STR(","), element->class_binding->text, STR("))"));
    } else if (element->static_class) {
        vue2_concat_markup(string, STR(" class"));
        concat_quoted(string, element->static_class->text);
    }
}

static void concat_style(Vue2Concatenation *string, const Vue2Element *element) {
    Buf *out = string->out;
    Str shown = vue2_attribute_value(element, VUE2_ATTR_V_SHOW);
    if (!element->style_binding && !shown.len) {
        if (!element->static_style) return;
        vue2_concat_markup(string, STR(" style="));
        vue2_concat_markup(string, vue2_value_code(out->arena, *element->static_style));
        return;
    }
    vue2_concat_code(string);
    BUF_PUT(out, "(_ssrStyle(");
    if (element->static_style)
        vue2_put_style(out, element->static_style->text);
    else
        BUF_PUT(out, "null");
    buf_put_char(out, ',');
    put_or_null(out, element->style_binding);
    if (shown.len)
        VUE2_PUT(out, STR(", { display: ("), shown, STR(") ? '' : 'none' }))"));
    else
        BUF_PUT(out, ", null))");
}

static void drop_value_props(Vue2PropVec *props) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < props->len; i++)
        if (!STR_IS(props->items[i].name, "value")) props->items[kept++] = props->items[i];
    props->len = kept;
}

static void expand_first_model(Compilation *compilation, Vue2Element *element) {
    for (uint32_t i = 0; i < element->directives.len; i++) {
        if (element->directives.items[i].kind != VUE2_DIRECTIVE_MODEL) continue;
        vue2_expand_model(compilation, element, &element->directives.items[i]);
        /* A textarea's value is its content. */
        if (element->tag_id == VUE2_TAG_TEXTAREA) drop_value_props(&element->dom_props);
        return;
    }
}

void vue2_concat_start_tag(Vue2Concatenation *string, Compilation *compilation, Vue2Element *element) {
    expand_first_model(compilation, element);
    vue2_concat_markup(string, STR("<"));
    vue2_concat_markup(string, element->tag);
    for (uint32_t i = 0; i < element->attrs.len; i++)
        concat_attribute(string, element->attrs.items[i].name, element->attrs.items[i].value);
    if (element->dom_props.len) concat_dom_props(string, element);
    concat_object(string, STR("_ssrAttrs"), vue2_attribute_value(element, VUE2_ATTR_V_BIND));
    concat_object(string, STR("_ssrDOMProps"), vue2_attribute_value(element, VUE2_ATTR_V_BIND_PROP));
    concat_class(string, element);
    concat_style(string, element);
    if (compilation->options->scope_id.len) {
        vue2_concat_markup(string, STR(" "));
        vue2_concat_markup(string, compilation->options->scope_id);
    }
    vue2_concat_markup(string, STR(">"));
}
