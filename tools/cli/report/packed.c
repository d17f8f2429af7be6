#include "tools/cli/report/packed.h"

#include <zlib.h>

/* A third quicker than zlib's default, for a few percent of the size. */
enum { COMPRESSION_LEVEL = 5 };

static void put_base64(Buf *out, const unsigned char *bytes, size_t count) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++) group = group << 8 | (i < count ? bytes[i] : 0);
        for (size_t i = 0; i < 4; i++) buf_put_char(out, at + i <= count ? digits[group >> (18 - 6 * i) & 63] : '=');
    }
}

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
    put_base64(out, packed, size);
    BUF_PUT(out, "</script>\n");
}
