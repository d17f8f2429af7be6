/* Takes the place of tools/cli/interrupt.c: signals come to Node. */
#include "tools/cli/interrupt.h"

#include "tools/wasm/host.h"

FROM_HOST void duovue_hold_signals(void);
FROM_HOST void duovue_release_signals(void);

void interrupt_hold(void) { duovue_hold_signals(); }
void interrupt_release(void) { duovue_release_signals(); }
