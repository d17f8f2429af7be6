/* Located messages with code frames. Each costs the same however long the source line is. */
#ifndef DUOVUE_TOOLS_CLI_FRAME_H
#define DUOVUE_TOOLS_CLI_FRAME_H

#include "tools/cli/terminal.h"

typedef struct {
    Str path;
    Str text; /* what the positions' offsets count in */
    bool color;
} FrameSource;

/* `path:line:column: severity: message [name]` and a line feed; without a place, only the path. */
void put_headline(Buf *buf, const FrameSource *source, duovue_position start, TextStyle style, Str severity,
                  Str message, Str name);

/* The line that holds `start`, cut to a window around it, with the span underlined. Nothing without a place. */
void put_frame(Buf *buf, const FrameSource *source, duovue_position start, duovue_position end, TextStyle style);

/* Both, for a compiler's error or tip. */
void put_diagnostic(Buf *buf, const FrameSource *source, const duovue_diagnostic *diagnostic, bool is_tip);
void put_diagnostic_headline(Buf *buf, const FrameSource *source, const duovue_diagnostic *diagnostic, bool is_tip);

#endif
