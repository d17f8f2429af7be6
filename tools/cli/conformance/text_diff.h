#ifndef DUOVUE_TOOLS_CLI_CONFORMANCE_TEXT_DIFF_H
#define DUOVUE_TOOLS_CLI_CONFORMANCE_TEXT_DIFF_H

#include "core/base/buf.h"

/* Shows the lines from the first difference to the last, up to a screenful. A long first line is cut to
 * where the two part. */
void put_text_diff(Buf *buf, bool color, Str expected, Str actual);

#endif
