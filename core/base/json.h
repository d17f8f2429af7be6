/* JSON whose strings are safe in a terminal and inside an HTML script element. */
#ifndef DUOVUE_CORE_BASE_JSON_H
#define DUOVUE_CORE_BASE_JSON_H

#include "core/base/buf.h"

/* With the quotes. Bytes that are not UTF-8, as a file name may have, become U+FFFD. */
void json_put_text(Buf *buf, Str text);

/* Each writes `,"key":value`. */
#define JSON_PUT_TEXT(buf, key, text) (BUF_PUT((buf), ",\"" key "\":"), json_put_text((buf), (text)))
#define JSON_PUT_NUMBER(buf, key, number) (BUF_PUT((buf), ",\"" key "\":"), buf_put_int((buf), (int64_t)(number)))

#endif
