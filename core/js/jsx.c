/* JSX. Only its extent and the expressions inside it are kept. */
#include "core/js/grammar.h"

/* Makes the character at `at` the current token, without looking at what follows. */
static void stand_at(JsParser *p, uint32_t at) { p->token = (JsToken){.type = T_OPERATOR, .start = at, .end = at + 1}; }

static bool at_character(const JsParser *p, char c) { return p->text.ptr[p->token.start] == c; }

/* A name may hold hyphens, dots and a colon. */
static Str parse_name(JsParser *p) {
    if (!token_is_word(p->token)) js_fail_expecting(p, T_NAME);
    for (char c; (c = p->text.ptr[p->token.end]) & 0x80 || ascii_is_word(c) || (c && strchr("$-.:", c));)
        p->token.end++;
    Str name = js_token_text(p);
    js_advance(p);
    return name;
}

/* From `{` to the `}`, which stays the current token. */
static void parse_container(JsParser *p, JsNode *element) {
    js_advance(p);
    js_eat(p, T_ELLIPSIS);
    if (!js_at(p, T_CLOSE_BRACE)) js_add(element, JS_ROLE_ITEM, js_parse_expression(p));
    if (!js_at(p, T_CLOSE_BRACE)) js_fail(p, "a `}` is missing");
}

static JsNode *parse_element(JsParser *p);

/* At the `=`. A quoted value has no escapes and may span lines, so it is not an ordinary token. */
static void parse_attribute_value(JsParser *p, JsNode *element) {
    uint32_t at = p->token.start + 1;
    while (is_html_space(p->text.ptr[at])) at++;
    char opener = p->text.ptr[at];
    stand_at(p, at);
    if (opener == '{') {
        parse_container(p, element);
    } else if (opener == '<') {
        js_add(element, JS_ROLE_ITEM, parse_element(p));
    } else {
        size_t end = opener == '"' || opener == '\'' ? str_find_byte(p->text, opener, at + 1) : STR_NOT_FOUND;
        if (end == STR_NOT_FOUND) js_fail(p, "this attribute needs a value in quotes or braces");
        stand_at(p, (uint32_t)end);
    }
    js_advance(p);
}

static void parse_attributes(JsParser *p, JsNode *element) {
    while (!at_character(p, '>') && !at_character(p, '/')) {
        if (js_at(p, T_OPEN_BRACE)) {
            parse_container(p, element);
            js_advance(p);
        } else {
            parse_name(p);
            if (at_character(p, '=')) parse_attribute_value(p, element);
        }
    }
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
        stand_at(p, at);
        if (at_character(p, '{')) {
            parse_container(p, element);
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
    Str name = at_character(p, '>') ? STR_NONE : parse_name(p);
    if (js_has(p, JS_TYPESCRIPT) && js_at_op(p, JS_OP_LESS)) js_parse_type_arguments(p);
    parse_attributes(p, element);
    if (!js_eat_op(p, JS_OP_DIVIDE)) {
        stand_at_tag_end(p);
        parse_children(p, element);
        if (!str_equal(name, at_character(p, '>') ? STR_NONE : parse_name(p)))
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
