#include "backend-vue3/parse/whitespace.h"

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"

static inline BlockTest is_plain_space(Block block) { return block == ' '; }

/* Where the first run of whitespace from `at` on begins that is not a single space; or the length. */
static size_t next_loose_run(Str text, size_t at) {
    while (at < text.len) {
        ByteWindow window = window_at(text.ptr + at, text.len - at);
        uint32_t blanks = window_bits(&window, block_is_html_space);
        uint32_t loose = blanks & (blanks >> 1 | ~window_bits(&window, is_plain_space));
        if (loose) return at + (size_t)__builtin_ctz(loose);
        if (at + window.len == text.len) break;
        at += window.len - 1; /* so that each pair of neighbours is in one window */
    }
    return text.len;
}

Str vue3_condense(Arena *arena, Str text) {
    size_t run = next_loose_run(text, 0);
    if (run == text.len) return text;
    Buf condensed = buf_new(arena, text.len);
    for (size_t at = 0;; run = next_loose_run(text, at)) {
        buf_put(&condensed, str_slice(text, at, run));
        if (run == text.len) return buf_str(&condensed);
        buf_put_char(&condensed, ' ');
        at = html_skip_space(text, run);
    }
}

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
                *content = vue3_condense(context->arena, *content);
            }
        }
        children[kept++] = child;
    }
    return kept;
}
