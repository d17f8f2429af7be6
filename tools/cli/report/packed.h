/* Data for the HTML report, as the page unpacks it. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_PACKED_H
#define DUOVUE_TOOLS_CLI_REPORT_PACKED_H

#include "core/base/buf.h"

/* Each writes a script element of that class, which holds the JSON: as it is, or deflated and in base64. */
void put_plain(Buf *out, const char *class_name, Str json);
void put_packed(Buf *out, Arena *scratch, const char *class_name, Str json);

#endif
