/* JSON whose strings are safe in a terminal and inside an HTML script element. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_JSON_H
#define DUOVUE_TOOLS_CLI_REPORT_JSON_H

#include "core/base/buf.h"

/* With the quotes. Bytes that are not UTF-8, as a file name may have, become U+FFFD. */
void json_put_text(Buf *buf, Str text);

/* Each writes `,"key":value`. */
#define JSON_PUT_TEXT(buf, key, text) (BUF_PUT((buf), ",\"" key "\":"), json_put_text((buf), (text)))
#define JSON_PUT_NUMBER(buf, key, number) (BUF_PUT((buf), ",\"" key "\":"), buf_put_int((buf), (int64_t)(number)))

/* Workers cannot know which item comes first, so each starts with a comma. This takes the first one away. */
static inline void json_join_items(Buf *part, bool *started) {
    if (!part->len || *started) return;
    *started = true;
    part->ptr++;
    part->len--;
    part->cap--;
}

#endif
