#include "backend-vue3/parse/loop.h"

#include "backend-vue3/expression/expression.h"
#include "core/base/unicode.h"
#include "core/loop_syntax.h"

typedef struct {
    Vue3Context *context;
    Str value;
    Span span;
} LoopText;

/* Vue places a part where its text first occurs from `*from` on, which may be before the part itself, and
 * source maps show that. Moves `*from` past it. */
static Vue3Node *read_part(const LoopText *loop, Str part, size_t *from, Vue3Syntax syntax) {
    if (!part.len) return NULL;
    size_t offset = str_find(loop->value, part, *from);
    *from = offset + part.len;
    Span span = span_of(loop->span.start + offset, loop->span.start + *from);
    /* A hook may have made the value longer than the place it was written in. */
    if (span.end > loop->span.end) span = loop->span;
    return vue3_expression(loop->context, part, span, syntax);
}

Vue3Loop *vue3_read_loop(Vue3Context *context, Str value, Span span) {
    LoopSyntax parts;
    if (!split_loop(value, &parts) || !parts.source.len) return NULL;
    LoopText text = {context, value, span};
    Vue3Loop *loop = ARENA_NEW(context->arena, Vue3Loop);

    size_t from = str_find(value, parts.source, parts.head.len);
    loop->source = read_part(&text, str_trim_end(parts.source), &from, VUE3_AS_EXPRESSION);
    size_t aliases_start = str_find(parts.head, parts.aliases, 0);
    from = aliases_start + parts.value.len;
    loop->key = read_part(&text, str_trim(parts.key), &from, VUE3_AS_PARAMS);
    loop->index = read_part(&text, str_trim(parts.index), &from, VUE3_AS_PARAMS);
    loop->value = read_part(&text, parts.value, &aliases_start, VUE3_AS_PARAMS);
    return loop;
}
