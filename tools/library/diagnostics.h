/* Diagnostics as the public API gives them. */
#ifndef DUOVUE_TOOLS_LIBRARY_DIAGNOSTICS_H
#define DUOVUE_TOOLS_LIBRARY_DIAGNOSTICS_H

#include "core/base/position.h"
#include "core/compilation.h"

extern const duovue_diagnostic OUT_OF_MEMORY_DIAGNOSTIC;

const duovue_diagnostic *locate_diagnostics(Locator *locator, const DiagnosticVec *diagnostics);

#endif
