/* JSX elements. */
#include "core/js/grammar.h"

/* Makes the character at `at` the current token, without looking at what follows. */
static void stand_at(JsParser *p, uint32_t at) { p->token = (JsToken){.type = T_OPERATOR, .start = at, .end = at + 1}; }

static bool at_character(const JsParser *p, char c) { return p->text.ptr[p->token.start] == c; }

static JsNode *text_node(JsParser *p, JsKind kind, uint32_t start, uint32_t end) {
    JsNode *node = js_node_at(p, kind, start);
    node->span.end = end;
    node->text = str_span(p->text, node->span);
    return node;
}

/* A name may hold hyphens, dots and a colon. */
static JsNode *parse_name(JsParser *p) {
    if (!token_is_word(p->token)) js_fail_expecting(p, T_NAME);
    for (char c; (c = p->text.ptr[p->token.end]) & 0x80 || ascii_is_word(c) || (c && strchr("$-.:", c));)
        p->token.end++;
    JsNode *name = text_node(p, JS_JSX_NAME, p->token.start, p->token.end);
    js_advance(p);
    return name;
}

/* A name with a capital or with dots stands for a value. */
static JsNode *tag_of(JsParser *p, JsNode *name) {
    bool is_word = ascii_is_lower(name->text.ptr[0]) && !str_has_byte(name->text, '.');
    if (is_word || str_has_byte(name->text, '-') || str_has_byte(name->text, ':')) return name;
    JsNode *tag = NULL;
    for (uint32_t start = name->span.start, end = start; end < name->span.end; start = end + 1) {
        for (end = start; end < name->span.end && p->text.ptr[end] != '.';) end++;
        JsNode *part = text_node(p, JS_IDENTIFIER, start, end);
        if (!tag) {
            if (STR_IS(part->text, "this")) part->kind = JS_THIS;
            tag = part;
            continue;
        }
        tag = js_wrap(p, JS_MEMBER, name->span.start, JS_ROLE_OBJECT, tag);
        js_add(tag, JS_ROLE_KEY, part);
        tag->span.end = end;
    }
    return tag;
}

/* From `{` to the `}`, which stays the current token. */
static JsNode *parse_container(JsParser *p) {
    JsNode *container = js_open(p, JS_JSX_CONTAINER);
    if (js_eat(p, T_ELLIPSIS)) container->kind = JS_SPREAD;
    if (container->kind == JS_SPREAD || !js_at(p, T_CLOSE_BRACE))
        js_add(container, JS_ROLE_VALUE, js_parse_expression(p));
    if (!js_at(p, T_CLOSE_BRACE)) js_fail(p, "a `}` is missing");
    container->span.end = p->token.end;
    return container;
}

static JsNode *parse_element(JsParser *p);

/* From the `=` to the value's last character. A quoted value has no escapes and may span lines, so it is not an
 * ordinary token. */
static JsNode *parse_attribute_value(JsParser *p) {
    uint32_t at = p->token.start + 1;
    while (is_html_space(p->text.ptr[at])) at++;
    char opener = p->text.ptr[at];
    stand_at(p, at);
    if (opener == '{') return parse_container(p);
    if (opener == '<') return parse_element(p);
    size_t end = opener == '"' || opener == '\'' ? str_find_byte(p->text, opener, at + 1) : STR_NOT_FOUND;
    if (end == STR_NOT_FOUND) js_fail(p, "this attribute needs a value in quotes or braces");
    stand_at(p, (uint32_t)end);
    JsNode *string = text_node(p, JS_STRING, at + 1, (uint32_t)end);
    string->span = span_of(at, end + 1);
    return string;
}

static JsNode *parse_attribute(JsParser *p) {
    if (js_at(p, T_OPEN_BRACE)) {
        JsNode *spread = parse_container(p);
        if (spread->kind != JS_SPREAD) js_fail_at(p, spread->span.start, "an attribute in braces needs `...`");
        js_advance(p);
        return spread;
    }
    JsNode *attribute = js_node(p, JS_JSX_ATTRIBUTE);
    js_add(attribute, JS_ROLE_KEY, parse_name(p));
    if (at_character(p, '=')) {
        js_add(attribute, JS_ROLE_VALUE, parse_attribute_value(p));
        js_advance(p);
    }
    return js_finish(p, attribute);
}

static void stand_at_tag_end(JsParser *p) {
    if (!at_character(p, '>')) js_fail(p, "a `>` is missing");
    stand_at(p, p->token.start);
}

/* Ends past the `</`. */
static void parse_children(JsParser *p, JsNode *element) {
    for (;;) {
        uint32_t at = p->token.end;
        while (at < p->text.len && p->text.ptr[at] != '<' && p->text.ptr[at] != '{') at++;
        if (at == p->text.len) js_fail_at(p, element->span.start, "this element is never closed");
        if (at > p->token.end) js_add(element, JS_ROLE_ITEM, text_node(p, JS_JSX_TEXT, p->token.end, at));
        stand_at(p, at);
        if (at_character(p, '{')) {
            js_add(element, JS_ROLE_ITEM, parse_container(p));
        } else if (js_peek(p).op == JS_OP_DIVIDE) {
            js_advance(p);
            js_advance(p);
            return;
        } else {
            js_add(element, JS_ROLE_ITEM, parse_element(p));
        }
    }
}

/* From `<` to the last `>`, which stays the current token. */
static JsNode *parse_element(JsParser *p) {
    js_descend(p);
    JsNode *element = js_open(p, JS_JSX);
    Str name = STR("");
    if (!at_character(p, '>'))
        name = str_span(p->text, js_add(element, JS_ROLE_CALLEE, tag_of(p, parse_name(p)))->span);
    if (js_has(p, JS_TYPESCRIPT) && js_at_op(p, JS_OP_LESS))
        js_add(element, JS_ROLE_TYPE_ARGUMENTS, js_parse_type_arguments(p));
    while (!at_character(p, '>') && !at_character(p, '/')) js_add(element, JS_ROLE_ATTRIBUTE, parse_attribute(p));
    if (!js_eat_op(p, JS_OP_DIVIDE)) {
        stand_at_tag_end(p);
        parse_children(p, element);
        if (!str_equal(name, at_character(p, '>') ? STR("") : parse_name(p)->text))
            js_fail_at(p, element->span.start, "this element is closed under another name");
    }
    stand_at_tag_end(p);
    element->span.end = p->token.end;
    js_ascend(p);
    return element;
}

JsNode *js_parse_jsx(JsParser *p) {
    JsNode *element = parse_element(p);
    js_advance(p);
    return element;
}
