/* The checks that all text passes before it is tokenized. */
#ifndef DUOVUE_CORE_INPUT_H
#define DUOVUE_CORE_INPUT_H

#include "core/compilation.h"

/* Each reports what is wrong with the compilation's source, and returns DUOVUE_OK if nothing is. */
duovue_status check_text(Compilation *compilation);
/* Also drops a byte order mark from the source. */
duovue_status check_file_text(Compilation *compilation);

#endif
