/* One run of the suite: what to ask, and whether the answer is right. */
#ifndef DUOVUE_TOOLS_CLI_CONFORMANCE_JUDGE_H
#define DUOVUE_TOOLS_CLI_CONFORMANCE_JUDGE_H

#include "tools/cli/conformance/fixture.h"

/* A line of the batch protocol, with its line feed. */
void judge_put_request(Buf *buf, const FixtureRun *run);

/* Appends how the answer's line differs from what is expected. Returns true when it does not. */
bool judge_answer(Buf *report, bool color, const FixtureRun *run, Str answer);

#endif
