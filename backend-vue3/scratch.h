/* Working storage that one step fills, copies from and leaves for the next, so that nodes get exact sizes. */
#ifndef DUOVUE_BACKEND_VUE3_SCRATCH_H
#define DUOVUE_BACKEND_VUE3_SCRATCH_H

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"

/* What v-model has found out about a form control, which may have any number of them. */
typedef struct {
    const Vue3Element *element;
    Vue3Helper runtime;
    const Problem *refusal; /* the reason, when there is no runtime */
    const Vue3Prop *rival;  /* a `:value` that would fight with the model */
} Vue3Control;

typedef struct Vue3Scratch {
    Buf text;
    VEC(Vue3Identifier) identifiers;
    Vue3Properties properties;
    Map property_names, dynamic_names;
    Vue3Control control;
    size_t reparsed_bytes; /* of assignments to a setup `let` */
} Vue3Scratch;

/* The emptied text buffer. */
static inline Buf *vue3_begin_text(Vue3Context *context) {
    enum { LEAST_ROOM = 128, FRESH_ROOM = 2048 };
    Buf *text = &context->scratch->text;
    if (UNLIKELY(text->cap < LEAST_ROOM)) *text = buf_new(context->arena, FRESH_ROOM);
    text->len = 0;
    return text;
}

/* What it holds stays where it is, and the buffer moves on to the room after that. */
static inline Str vue3_keep_text(Vue3Context *context) {
    Buf *text = &context->scratch->text;
    Str kept = buf_str(text);
    size_t taken = arena_aligned(kept.len) < text->cap ? arena_aligned(kept.len) : text->cap;
    *text = (Buf){text->ptr + taken, 0, text->cap - taken, text->arena};
    return kept;
}

/* The key of an object literal, quoted if it has to be. */
static inline void vue3_put_key(Buf *out, Str name) {
    if (vue3_is_simple_identifier(name))
        buf_put(out, name);
    else
        buf_put_json(out, name);
}

/* A VUE3_RAW or a VUE3_SIMPLE. */
static inline Vue3Node *vue3_number_text(Vue3Context *context, Vue3Kind kind, uint32_t number) {
    buf_put_int(vue3_begin_text(context), number);
    Str digits = vue3_keep_text(context);
    return kind == VUE3_RAW ? vue3_raw(context, digits) : vue3_code(context, digits, SPAN_NONE, VUE3_NOT_CONSTANT);
}

#endif
