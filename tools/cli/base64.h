#ifndef DUOVUE_TOOLS_CLI_BASE64_H
#define DUOVUE_TOOLS_CLI_BASE64_H

#include "core/base/buf.h"

void put_base64(Buf *buf, Str bytes);

#endif
