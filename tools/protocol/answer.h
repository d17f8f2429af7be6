/* Results as the JSON of the batch protocol. */
#ifndef DUOVUE_TOOLS_PROTOCOL_ANSWER_H
#define DUOVUE_TOOLS_PROTOCOL_ANSWER_H

#include "core/base/buf.h"

/* What a source map points into. */
typedef struct {
    Str name, text;
} MapSource;

/* The members of an answer, without its braces. Diagnostics have offsets only with `places`. */
void protocol_put_result(Buf *buf, const duovue_result *result, MapSource source, bool places);

/* A whole version 3 map, for code that has `lines_before` more lines above it. */
void protocol_put_map(Buf *buf, const duovue_source_map *map, MapSource source, size_t lines_before);

#endif
