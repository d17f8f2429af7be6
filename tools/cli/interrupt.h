/* Puts off Ctrl-C, and other requests to end, while files are half written. */
#ifndef DUOVUE_TOOLS_CLI_INTERRUPT_H
#define DUOVUE_TOOLS_CLI_INTERRUPT_H

/* They come in pairs, which may nest, on any thread. Once a signal has come, the last release ends the process. */
void interrupt_hold(void);
void interrupt_release(void);

#endif
