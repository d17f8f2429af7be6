#include "backend-vue3/parse/whitespace.h"

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"

Str vue3_condense(Arena *arena, Str text) {
    size_t at = 0;
    for (; at < text.len; at++) {
        char c = text.ptr[at];
        if ((unsigned char)c > ' ' || !is_html_space(c)) continue;
        if (c != ' ' || (at + 1 < text.len && is_html_space(text.ptr[at + 1]))) break;
    }
    if (at == text.len) return text;
    char *condensed = memcpy(arena_alloc(arena, text.len), text.ptr, at);
    size_t len = at;
    for (bool in_run = false; at < text.len; at++) {
        bool is_space = is_html_space(text.ptr[at]);
        condensed[len] = is_space ? ' ' : text.ptr[at];
        len += !(is_space && in_run);
        in_run = is_space;
    }
    return (Str){condensed, len};
}

static Str without_crlf(Arena *arena, Str text) {
    if (!str_has_byte(text, '\r')) return text;
    Buf out = buf_new(arena, text.len);
    for (size_t at = 0; at < text.len; at++)
        if (!STR_STARTS(str_from(text, at), "\r\n")) buf_put_char(&out, text.ptr[at]);
    return buf_str(&out);
}

static bool is_markup(const Vue3Node *node) { return node->kind == VUE3_ELEMENT || node->kind == VUE3_COMMENT; }

static bool drops_gap(const Vue3Context *context, const Vue3Node *before, Str gap, const Vue3Node *after) {
    if (!before || !after) return true;
    if (context->options.preserve_whitespace || !is_markup(before) || !is_markup(after)) return false;
    return before->kind == VUE3_COMMENT || after->kind == VUE3_COMMENT || str_has_byte(gap, '\n') ||
           str_has_byte(gap, '\r');
}

size_t vue3_settle_whitespace(Vue3Context *context, Vue3Node **children, size_t count, bool in_pre) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Vue3Node *child = children[i];
        if (child->kind == VUE3_TEXT) {
            Str *content = &as_text(child)->content;
            if (in_pre) {
                *content = without_crlf(context->arena, *content);
            } else if (vue3_is_whitespace_text(child)) {
                const Vue3Node *before = kept ? children[kept - 1] : NULL;
                if (drops_gap(context, before, *content, i + 1 < count ? children[i + 1] : NULL)) continue;
                *content = STR(" ");
            } else if (!context->options.preserve_whitespace) {
                *content = vue3_condense(context->arena, *content);
            }
        }
        children[kept++] = child;
    }
    return kept;
}
