/* Elements on the server: as strings where their shape allows, and otherwise as vnodes. */
#include "backend-vue2/ssr/ssr.h"
#include "core/html/elements.h"

/* ---- Concatenations ---- */

void vue2_concat_end(Vue2Concatenation *string) {
    if (string->in_literal) buf_put_char(string->out, '"');
    string->in_literal = false;
}

void vue2_concat_code(Vue2Concatenation *string) {
    vue2_concat_end(string);
    if (string->started) buf_put_char(string->out, '+');
    string->started = true;
}

void vue2_concat_markup(Vue2Concatenation *string, Str markup) {
    if (!markup.len) return;
    if (!string->in_literal) {
        vue2_concat_code(string);
        buf_put_char(string->out, '"');
        string->in_literal = true;
    }
    buf_put_json_content(string->out, markup);
}

static Str entity_for(char c) {
    switch (c) {
    case '<': return STR("&lt;");
    case '>': return STR("&gt;");
    case '"': return STR("&quot;");
    case '&': return STR("&amp;");
    default: return STR_NONE;
    }
}

static void concat_escaped(Vue2Concatenation *string, Str text) {
    size_t start = 0;
    for (size_t at = 0; at < text.len; at++) {
        Str entity = entity_for(text.ptr[at]);
        if (!entity.ptr) continue;
        vue2_concat_markup(string, str_slice(text, start, at));
        vue2_concat_markup(string, entity);
        start = at + 1;
    }
    vue2_concat_markup(string, str_from(text, start));
}

/* ---- Strings ---- */

static void concat_text(Vue2Concatenation *string, const Vue2Text *text) {
    if (text->part_count) {
        vue2_concat_code(string);
        BUF_PUT(string->out, "_ssrEscape(");
        vue2_put_text_expression(string->out, text);
        buf_put_char(string->out, ')');
        return;
    }
    if (text->node.is_comment) vue2_concat_markup(string, STR("<!--"));
    concat_escaped(string, text->text);
    if (text->node.is_comment) vue2_concat_markup(string, STR("-->"));
}

/* The content that v-html, v-text or a textarea's v-model gives. Returns false if there is none. */
static bool concat_bound_content(Vue2Concatenation *string, const Vue2Element *element) {
    Str html = vue2_attribute_value(element, VUE2_ATTR_V_HTML), text = vue2_attribute_value(element, VUE2_ATTR_V_TEXT);
    if (!text.len && element->tag_id == VUE2_TAG_TEXTAREA) text = vue2_attribute_value(element, VUE2_ATTR_V_MODEL);
    if (!html.len && !text.len) return false;
    vue2_concat_code(string);
    VUE2_PUT(string->out, html.len ? STR("(_s(") : STR("_ssrEscape(_s("), html.len ? html : text, STR("))"));
    return true;
}

static void concat_element(Vue2Concatenation *string, Vue2Generator *generator, Vue2Element *element);

static void concat_content(Vue2Concatenation *string, Vue2Generator *generator, const Vue2Element *element) {
    if (concat_bound_content(string, element)) return;
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Node *child = element->children.items[i];
        if (child->type == VUE2_ELEMENT)
            concat_element(string, generator, vue2_element(child));
        else
            concat_text(string, vue2_text(child));
    }
}

static void emit_string(Vue2Generator *generator, Vue2Element *element) {
    Vue2Concatenation string = {.out = &generator->out};
    vue2_descend(generator);
    buf_put_char(string.out, '(');
    concat_element(&string, generator, element);
    vue2_concat_end(&string);
    buf_put_char(string.out, ')');
    vue2_ascend(generator);
}

static void concat_element(Vue2Concatenation *string, Vue2Generator *generator, Vue2Element *element) {
    if (vue2_loop_pending(element) || vue2_condition_pending(element)) {
        vue2_concat_code(string);
        buf_put_char(string->out, '(');
        if (vue2_loop_pending(element))
            vue2_emit_loop(generator, element, emit_string, STR("_ssrList"));
        else
            vue2_emit_branches(generator, element, emit_string, STR("\"<!---->\""));
        buf_put_char(string->out, ')');
        return;
    }
    bool has_tags = element->tag_id != VUE2_TAG_TEMPLATE;
    if (has_tags) vue2_concat_start_tag(string, generator->compilation, element);
    concat_content(string, generator, element);
    if (!has_tags || element->traits & ELEMENT_VUE2_VOID) return;
    vue2_concat_markup(string, STR("</"));
    vue2_concat_markup(string, element->tag);
    vue2_concat_markup(string, STR(">"));
}

/* ---- Nodes ---- */

static void emit_content_node(Vue2Generator *generator, const Vue2Element *element) {
    if (!element->children.len) return;
    Vue2Concatenation string = {.out = &generator->out};
    BUF_PUT(string.out, "_ssrNode(");
    concat_content(&string, generator, element);
    vue2_concat_end(&string);
    buf_put_char(string.out, ')');
}

static void emit_children_argument(Vue2Generator *generator, const Vue2Element *element) {
    if (!element->children.len) return;
    buf_put_char(&generator->out, ',');
    vue2_emit_children(generator, element, vue2_emit_ssr_element, true);
}

static void emit_string_tags(Vue2Generator *generator, Vue2Element *element) {
    Vue2Concatenation string = {.out = &generator->out};
    BUF_PUT(string.out, "_ssrNode(");
    vue2_concat_start_tag(&string, generator->compilation, element);
    vue2_concat_end(&string);
    VUE2_PUT(string.out, STR(",\"</"), element->tag, STR(">\""));
    emit_children_argument(generator, element);
    buf_put_char(string.out, ')');
}

static void emit_vnode(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    VUE2_PUT(out, STR("_c('"), element->tag, STR("'"));
    if (!element->plain) {
        buf_put_char(out, ',');
        vue2_emit_data(generator, element);
    }
    if (element->ssr_shape == VUE2_SSR_STRING_CHILDREN) {
        BUF_PUT(out, ",[");
        emit_content_node(generator, element);
        buf_put_char(out, ']');
    } else {
        emit_children_argument(generator, element);
    }
    buf_put_char(out, ')');
}

static void emit_fragment(Vue2Generator *generator, const Vue2Element *element) {
    if (element->ssr_shape == VUE2_SSR_STRING)
        emit_content_node(generator, element);
    else if (element->children.len)
        vue2_emit_children(generator, element, vue2_emit_ssr_element, false);
    else
        BUF_PUT(&generator->out, "void 0");
}

static void emit_by_shape(Vue2Generator *generator, Vue2Element *element) {
    switch (element->ssr_shape) {
    case VUE2_SSR_STRING:
        BUF_PUT(&generator->out, "_ssrNode(");
        emit_string(generator, element);
        buf_put_char(&generator->out, ')');
        break;
    case VUE2_SSR_STRING_TAGS: emit_string_tags(generator, element); break;
    case VUE2_SSR_STRING_CHILDREN:
    case VUE2_SSR_MIXED: emit_vnode(generator, element); break;
    default: vue2_emit_element(generator, element);
    }
}

void vue2_emit_ssr_element(Vue2Generator *generator, Vue2Element *element) {
    if (vue2_loop_pending(element))
        vue2_emit_loop(generator, element, vue2_emit_ssr_element, STR("_l"));
    else if (vue2_condition_pending(element))
        vue2_emit_branches(generator, element, vue2_emit_ssr_element, STR("_e()"));
    else if (vue2_is_bare_template(element))
        emit_fragment(generator, element);
    else
        emit_by_shape(generator, element);
}
