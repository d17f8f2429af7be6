#include "tools/cli/report/packed.h"

#include <zlib.h>

#include "tools/cli/base64.h"

/* A third quicker than zlib's default, for a few percent of the size. */
enum { COMPRESSION_LEVEL = 5 };

void put_plain(Buf *out, const char *class_name, Str json) {
    buf_printf(out, "<script type=\"application/json\" class=\"%s\">", class_name);
    buf_put(out, json);
    BUF_PUT(out, "</script>\n");
}

void put_packed(Buf *out, Arena *scratch, const char *class_name, Str json) {
    uLongf size = compressBound(json.len);
    unsigned char *packed = arena_alloc(scratch, size);
    if (compress2(packed, &size, (const Bytef *)json.ptr, json.len, COMPRESSION_LEVEL) != Z_OK)
        arena_abandon(scratch, DUOVUE_NO_MEMORY);
    buf_printf(out, "<script type=\"text/plain\" class=\"%s\">", class_name);
    put_base64(out, (Str){(const char *)packed, size});
    BUF_PUT(out, "</script>\n");
}
