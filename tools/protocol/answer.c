#include "tools/protocol/answer.h"

static void put_strings(Buf *buf, const Str *strings, size_t count) {
    buf_put_char(buf, '[');
    for (size_t i = 0; i < count; i++) {
        if (i) buf_put_char(buf, ',');
        buf_put_json(buf, strings[i]);
    }
    buf_put_char(buf, ']');
}

static void put_number(Buf *buf, Str key, int64_t number) {
    buf_put(buf, key);
    buf_put_int(buf, number);
}

static void put_diagnostics(Buf *buf, const duovue_diagnostic *list, size_t count, bool has_codes, bool places) {
    buf_put_char(buf, '[');
    for (const duovue_diagnostic *item = list; count--; item++) {
        buf_put(buf, item == list ? STR("{\"name\":") : STR(",{\"name\":"));
        buf_put_json(buf, str_of(item->name));
        if (has_codes && item->code != DUOVUE_NO_CODE) put_number(buf, STR(",\"code\":"), item->code);
        BUF_PUT(buf, ",\"message\":");
        buf_put_json(buf, item->message);
        if (places && item->start.offset != DUOVUE_NO_OFFSET) {
            put_number(buf, STR(",\"line\":"), item->start.line);
            put_number(buf, STR(",\"column\":"), item->start.column);
            put_number(buf, STR(",\"start\":"), item->start.utf16_offset);
        }
        if (places && item->end.offset != DUOVUE_NO_OFFSET) put_number(buf, STR(",\"end\":"), item->end.utf16_offset);
        buf_put_char(buf, '}');
    }
    buf_put_char(buf, ']');
}

void protocol_put_map(Buf *buf, const duovue_source_map *map, MapSource source, size_t lines_before) {
    BUF_PUT(buf, "{\"version\":3,\"sources\":");
    put_strings(buf, &source.name, 1);
    BUF_PUT(buf, ",\"names\":");
    put_strings(buf, map->names, map->name_count);
    BUF_PUT(buf, ",\"mappings\":\"");
    buf_put_repeated(buf, ';', lines_before);
    buf_put(buf, map->mappings);
    BUF_PUT(buf, "\",\"sourcesContent\":");
    put_strings(buf, &source.text, 1);
    buf_put_char(buf, '}');
}

static void put_code(Buf *buf, const duovue_result *result, MapSource source) {
    bool is_function = result->target == DUOVUE_VUE2 || result->target == DUOVUE_VUE2_SSR;
    buf_put(buf, is_function ? STR("\"render\":") : STR("\"code\":"));
    buf_put_json(buf, result->code);
    if (is_function) {
        BUF_PUT(buf, ",\"staticRenderFns\":");
        put_strings(buf, result->static_render_fns, result->static_render_fn_count);
    } else if (result->target != DUOVUE_VUE2_MODULE) {
        BUF_PUT(buf, ",\"preamble\":");
        buf_put_json(buf, result->preamble);
    }
    if (result->map) {
        BUF_PUT(buf, ",\"map\":");
        protocol_put_map(buf, result->map, source, 0);
    }
    buf_put_char(buf, ',');
}

void protocol_put_result(Buf *buf, const duovue_result *result, MapSource source, bool places) {
    bool has_codes = result->target >= DUOVUE_VUE3;
    if (result->code.ptr) put_code(buf, result, source);
    BUF_PUT(buf, "\"errors\":");
    put_diagnostics(buf, result->errors, result->error_count, has_codes, places);
    BUF_PUT(buf, ",\"tips\":");
    put_diagnostics(buf, result->tips, result->tip_count, has_codes, places);
}
