/* Sentences for a terminal. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_PROSE_H
#define DUOVUE_TOOLS_CLI_DIFF_PROSE_H

#include "tools/cli/terminal.h"

static inline const char *plural(size_t count) { return count == 1 ? "" : "s"; }

TextStyle severity_style(duovue_severity severity);

/* Continues a line that is `indent` columns in, and ends it. Breaks at spaces to stay within `columns`,
 * unless that is 0; each further line gets the same indent. */
void put_wrapped(Buf *out, Str text, size_t indent, size_t columns);

/* Takes the first line off `text`, and returns it without its line end. */
Str take_line(Str *text);

#endif
