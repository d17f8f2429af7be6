/* A static style attribute as an object. */
#include "backend-vue3/transform/steps.h"

/* The offset past the string that opens at `start`, or STR_NOT_FOUND. */
static size_t string_end(Str css, size_t start) {
    for (size_t at = start + 1; at < css.len; at += css.ptr[at] == '\\' ? 2 : 1)
        if (css.ptr[at] == css.ptr[start]) return at + 1;
    return STR_NOT_FOUND;
}

/* A quote or a comment that is never closed is ordinary text, and so are all like it that follow. */
static Str without_comments(Arena *arena, Str css) {
    if (str_find(css, STR("/*"), 0) == STR_NOT_FOUND) return css;
    Buf kept = buf_new(arena, css.len);
    bool quote_closes[2] = {true, true}, comment_closes = true;
    for (size_t at = 0, end; at < css.len; at = end) {
        char c = css.ptr[at];
        end = c == '\\' && at + 1 < css.len ? at + 2 : at + 1;
        if ((c == '"' || c == '\'') && quote_closes[c == '"']) {
            size_t close = string_end(css, at);
            quote_closes[c == '"'] = close != STR_NOT_FOUND;
            if (close != STR_NOT_FOUND) end = close;
        } else if (comment_closes && STR_STARTS(str_from(css, at), "/*")) {
            size_t close = str_find(css, STR("*/"), at + 2);
            comment_closes = close != STR_NOT_FOUND;
            if (comment_closes) {
                end = close + 2;
                continue;
            }
        }
        buf_put(&kept, str_slice(css, at, end));
    }
    return buf_finish(&kept);
}

static void add_declaration(Arena *arena, Map *declarations, Str text) {
    size_t colon = str_find_byte(text, ':', 0);
    if (colon == STR_NOT_FOUND || colon + 1 == text.len) return;
    Str name = str_trim(str_slice(text, 0, colon));
    if (STR_IS(name, "__proto__")) return;
    Str *value = ARENA_ARRAY(arena, Str, 1);
    *value = str_trim(str_from(text, colon + 1));
    map_set(arena, declarations, name, value);
}

Map vue3_parse_style(Vue3Context *context, Str css) {
    css = without_comments(context->arena, css);
    Map declarations = {0};
    size_t start = 0, parenthesis = 0;
    for (size_t at = 0; (at = str_find_byte(css, ';', at)) != STR_NOT_FOUND; at++) {
        /* A semicolon is inside url() or its like when the next parenthesis is a closing one. */
        if (parenthesis < at) parenthesis = at;
        while (parenthesis < css.len && css.ptr[parenthesis] != '(' && css.ptr[parenthesis] != ')') parenthesis++;
        if (parenthesis < css.len && css.ptr[parenthesis] == ')') continue;
        add_declaration(context->arena, &declarations, str_slice(css, start, at));
        start = at + 1;
    }
    add_declaration(context->arena, &declarations, str_from(css, start));
    map_order_like_object(context->arena, &declarations);
    return declarations;
}

Str vue3_style_json(Vue3Context *context, const Map *declarations) {
    Buf *out = vue3_begin_text(context);
    buf_put_char(out, '{');
    for (uint32_t i = 0; i < declarations->len; i++) {
        if (i) buf_put_char(out, ',');
        buf_put_json(out, declarations->items[i].key);
        buf_put_char(out, ':');
        buf_put_json(out, *(const Str *)declarations->items[i].value);
    }
    buf_put_char(out, '}');
    return vue3_keep_text(context);
}

void vue3_transform_style(Vue3Context *context, Vue3Element *element) {
    if (!vue3_may_have_prop(element, STR("style"))) return;
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->kind != VUE3_ATTRIBUTE || !STR_IS(prop->name, "style") || !prop->value.ptr) continue;
        Map declarations = vue3_parse_style(context, prop->value);
        Str json = vue3_style_json(context, &declarations);
        vue3_bind_attribute(context, element, prop, vue3_code(context, json, prop->span, VUE3_CAN_STRINGIFY));
    }
}
