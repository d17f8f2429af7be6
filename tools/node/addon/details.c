#include "tools/node/addon/details.h"

void put_text_member(Buf *json, const char *key, Str text) {
    if (!text.ptr) return;
    put_key(json, key);
    buf_put_json(json, text);
}

void put_texts_member(Buf *json, const char *key, const Str *texts, size_t count) {
    if (!count) return;
    put_key(json, key);
    for (size_t i = 0; i < count; i++) {
        buf_put_char(json, i ? ',' : '[');
        buf_put_json(json, texts[i]);
    }
    buf_put_char(json, ']');
}

void put_position_member(Buf *json, const char *key, duovue_position position) {
    if (position.offset == DUOVUE_NO_OFFSET) return;
    put_key(json, key);
    BUF_PUT(json, "{\"column\":");
    buf_put_int(json, position.column);
    BUF_PUT(json, ",\"line\":");
    buf_put_int(json, position.line);
    BUF_PUT(json, ",\"offset\":");
    buf_put_int(json, position.utf16_offset);
    buf_put_char(json, '}');
}

void put_diagnostics_member(Buf *json, const char *key, const duovue_diagnostic *diagnostics, size_t count) {
    if (!count) return;
    put_key(json, key);
    for (size_t i = 0; i < count; i++) {
        buf_put(json, i ? STR(",{") : STR("[{"));
        put_text_member(json, "name", str_of(diagnostics[i].name));
        put_text_member(json, "message", diagnostics[i].message);
        if (diagnostics[i].code != DUOVUE_NO_CODE) {
            put_key(json, "code");
            buf_put_int(json, diagnostics[i].code);
        }
        put_position_member(json, "start", diagnostics[i].start);
        put_position_member(json, "end", diagnostics[i].end);
        buf_put_char(json, '}');
    }
    buf_put_char(json, ']');
}
