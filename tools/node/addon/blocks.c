/* split(session, source) gives the blocks of a Vue 2 file as JSON. deindent(session, text) gives text. */
#include "core/base/position.h"
#include "core/sfc/deindent.h"
#include "tools/node/addon/call.h"
#include "tools/node/addon/details.h"

enum { SOURCE = 1 };

static void put_block(Buf *json, Locator *locator, const duovue_block *block) {
    put_separator(json);
    buf_put_char(json, '{');
    put_text_member(json, "type", block->type);
    put_position_member(json, "start", locate(locator, block->content.start));
    put_position_member(json, "end", locate(locator, block->content.end));
    put_key(json, "attributes");
    buf_put_char(json, '[');
    for (size_t i = 0; i < block->attribute_count; i++) {
        buf_put(json, i ? STR(",{") : STR("{"));
        put_text_member(json, "name", block->attributes[i].name);
        put_text_member(json, "value", block->attributes[i].value);
        buf_put_char(json, '}');
    }
    BUF_PUT(json, "]}");
}

napi_value addon_split(Call *call) {
    Str source = text_argument(call, SOURCE);
    if (!source.ptr) return throw_text(call, STR("The source must be a string."));
    const duovue_blocks *split = duovue_split(call->session->compiler, source, DUOVUE_DIALECT_VUE2);
    Locator locator = locator_as_vue_counts(call->arena, source);
    Buf json = buf_new(call->arena, 256);
    BUF_PUT(&json, "{\"blocks\":[");
    for (size_t i = 0; i < split->block_count; i++) put_block(&json, &locator, &split->blocks[i]);
    buf_put_char(&json, ']');
    put_diagnostics_member(&json, "errors", split->errors, split->error_count);
    buf_put_char(&json, '}');
    return text_to_js(call->env, buf_str(&json));
}

napi_value addon_deindent(Call *call) {
    return text_to_js(call->env, deindent(call->arena, text_argument(call, SOURCE), NULL));
}
