/* The names that a component's scripts give its template, as that version's compileScript classifies them. */
#ifndef DUOVUE_CORE_SCRIPT_BINDINGS_H
#define DUOVUE_CORE_SCRIPT_BINDINGS_H

#include "core/script/script.h"

/* Only a file with <script setup> needs bindings: without one, every name is reached through the instance.
 * Props of a type from another file are left out, which is safe for the same reason.
 *
 * On an error there are no bindings, and the template must not be compiled without them: the instance does not
 * expose what <script setup> declares. */
ScriptError script_bindings(Arena *arena, const Scripts *scripts, duovue_dialect dialect, duovue_bindings *bindings);

#endif
