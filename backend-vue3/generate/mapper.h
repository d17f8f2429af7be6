/* Builds a source map as the code is written. Each segment begins where the output now ends. */
#ifndef DUOVUE_BACKEND_VUE3_GENERATE_MAPPER_H
#define DUOVUE_BACKEND_VUE3_GENERATE_MAPPER_H

#include "backend-vue3/generate/writer.h"

Vue3Mapper *vue3_mapper_new(Compilation *compilation);
const duovue_source_map *vue3_mapper_finish(Vue3Mapper *mapper, Str code);

void vue3_add_start_segment(Vue3Writer *writer, const Vue3Node *node);
void vue3_add_end_segment(Vue3Writer *writer, const Vue3Node *node);
/* Writes a VUE3_REWRITTEN with a segment for each of its identifiers. */
void vue3_write_mapped_identifiers(Vue3Writer *writer, const Vue3Expression *expression);
/* Leaves some of the lines written so far out of the count. It comes before any segment. */
void vue3_map_skip_lines(Vue3Writer *writer, uint32_t count);

static inline bool vue3_is_mapped(const Vue3Writer *writer, const Vue3Node *node) {
    return UNLIKELY(writer->mapper) && node->span.start < node->span.end;
}

static inline void vue3_map_start(Vue3Writer *writer, const Vue3Node *node) {
    if (vue3_is_mapped(writer, node)) vue3_add_start_segment(writer, node);
}

static inline void vue3_map_end(Vue3Writer *writer, const Vue3Node *node) {
    if (vue3_is_mapped(writer, node)) vue3_add_end_segment(writer, node);
}

#endif
