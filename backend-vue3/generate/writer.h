/* The one writer that all Vue 3 code goes through. */
#ifndef DUOVUE_BACKEND_VUE3_GENERATE_WRITER_H
#define DUOVUE_BACKEND_VUE3_GENERATE_WRITER_H

#include "backend-vue3/nodes.h"
#include "core/base/buf.h"

typedef struct Vue3Mapper Vue3Mapper;

/* Text can go straight to `out`: the mapper reads lines and columns from there. */
typedef struct {
    Buf out;
    uint32_t indent;
    bool pure;          /* calls are marked as free of side effects */
    Vue3Mapper *mapper; /* null without a source map */
    Vue3Context *context;
} Vue3Writer;

#define VUE3_PUT(writer, literal) BUF_PUT(&(writer)->out, literal)

static inline void vue3_newline(Vue3Writer *writer) {
    enum { SHORT = 64 };
    size_t width = 2 * (size_t)writer->indent;
    char *at = buf_reserve(&writer->out, 1 + width + SHORT);
    *at = '\n';
    /* A fixed size is a few stores, where a varying one is a call. */
    memset(at + 1, ' ', SHORT);
    if (width > SHORT) memset(at + 1, ' ', width);
    writer->out.len += 1 + width;
}

static inline void vue3_indent(Vue3Writer *writer) {
    writer->indent++;
    vue3_newline(writer);
}

static inline void vue3_deindent(Vue3Writer *writer) {
    writer->indent--;
    vue3_newline(writer);
}

/* Writes the annotation, while `pure` is set. */
void vue3_mark_pure(Vue3Writer *writer);

void vue3_write(Vue3Writer *writer, const Vue3Node *node);
/* Separated by commas, on one line. */
void vue3_write_list(Vue3Writer *writer, Vue3Node *const *nodes, size_t count);

#endif
