/* A SARIF 2.1.0 log, within the limits of GitHub's code scanning. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_SARIF_H
#define DUOVUE_TOOLS_CLI_REPORT_SARIF_H

#include "tools/cli/report/annotations.h"

/* Takes the annotations in order of gravity. */
void sarif_write(Arena *arena, AnnotationVec annotations, bool complete);

#endif
