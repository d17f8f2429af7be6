#include "backend-vue3/parse/whitespace.h"

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"
#include "core/html/whitespace.h"

static Str without_crlf(Arena *arena, Str text) {
    if (!str_has_byte(text, '\r')) return text;
    Buf out = buf_new(arena, text.len);
    for (size_t at = 0; at < text.len; at++)
        if (!STR_STARTS(str_from(text, at), "\r\n")) buf_put_char(&out, text.ptr[at]);
    return buf_str(&out);
}

static bool is_markup(const Vue3Node *node) { return node->kind == VUE3_ELEMENT || node->kind == VUE3_COMMENT; }

static inline BlockTest is_line_break(Block block) { return (block == '\n') | (block == '\r'); }

static bool drops_gap(const Vue3Context *context, const Vue3Node *before, Str gap, const Vue3Node *after) {
    if (!before || !after) return true;
    if (context->options.preserve_whitespace || !is_markup(before) || !is_markup(after)) return false;
    return before->kind == VUE3_COMMENT || after->kind == VUE3_COMMENT || str_scan(gap, 0, is_line_break) < gap.len;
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
                *content = html_condense(context->arena, *content);
            }
        }
        children[kept++] = child;
    }
    return kept;
}
