/* On the server, what needs no vnode is rendered as a string. */
#ifndef DUOVUE_BACKEND_VUE2_SSR_SSR_H
#define DUOVUE_BACKEND_VUE2_SSR_SSR_H

#include "backend-vue2/generate/generator.h"

/* An element's `ssr_shape`. After the first, the order is that of the official `ssrOptimizability`. */
typedef enum {
    VUE2_SSR_UNVISITED,
    VUE2_SSR_VNODES,          /* it and all inside are vnodes */
    VUE2_SSR_STRING,          /* it and all inside are one string */
    VUE2_SSR_STRING_TAGS,     /* its tags are strings, around some vnodes */
    VUE2_SSR_STRING_CHILDREN, /* a vnode around one string */
    VUE2_SSR_MIXED            /* a vnode around strings and vnodes */
} Vue2SsrShape;

/* A concatenation of markup and code under construction. Markup that is adjacent shares one literal. */
typedef struct {
    Buf *out;
    bool started, in_literal;
} Vue2Concatenation;

void vue2_concat_markup(Vue2Concatenation *string, Str markup);
/* Starts an operand, which the caller then writes. */
void vue2_concat_code(Vue2Concatenation *string);
void vue2_concat_end(Vue2Concatenation *string);

void vue2_concat_start_tag(Vue2Concatenation *string, Compilation *compilation, Vue2Element *element);

Vue2Emitter vue2_emit_ssr_element;

#endif
