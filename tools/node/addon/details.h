/* The parts of a result that are not one long string go to JavaScript as JSON: parsing it there is quicker
 * than building objects through Node-API. */
#ifndef DUOVUE_TOOLS_NODE_ADDON_DETAILS_H
#define DUOVUE_TOOLS_NODE_ADDON_DETAILS_H

#include "core/base/buf.h"

/* Writes the comma that an item or member needs, if it is not the first. */
static inline void put_separator(Buf *json) {
    char last = json->ptr[json->len - 1];
    if (last != '[' && last != '{') buf_put_char(json, ',');
}

static inline void put_key(Buf *json, const char *key) {
    put_separator(json);
    buf_put_json(json, str_of(key));
    buf_put_char(json, ':');
}

/* Each writes a member of the open object, unless the text is null or the list empty. */
void put_text_member(Buf *json, const char *key, Str text);
void put_texts_member(Buf *json, const char *key, const Str *texts, size_t count);
void put_diagnostics_member(Buf *json, const char *key, const duovue_diagnostic *diagnostics, size_t count);
void put_position_member(Buf *json, const char *key, duovue_position position);

#endif
