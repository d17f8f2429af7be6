/* The source that the HTML report shows. A page is shared, so beside the template it holds only the lines around
 * findings. */
#ifndef DUOVUE_TOOLS_CLI_DIFF_EXCERPTS_H
#define DUOVUE_TOOLS_CLI_DIFF_EXCERPTS_H

#include "tools/cli/pool.h"

/* Writes a JSON array with an object for each text that the findings count in. */
void put_excerpts(Buf *out, Job *job, const duovue_file_report *file, duovue_findings findings);

#endif
