/* Reads the Composition API: which names hold refs, and what a composable gives. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_COMPOSITION_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_COMPOSITION_H

#include "tools/migrate/project/instance.h"

/* The name of the function of Vue that a call calls, imported or not; STR_NONE for any other node, and for null. */
Str vue_function_called(Arena *arena, const Document *document, const JsNode *call);
/* What a name that is never reassigned is declared with: its initial value, or its function. May be NULL. */
const JsNode *declared_value(const JsNode *identifier);
/* For a name declared as `{ key: name } = value`, that value; otherwise NULL. */
const JsNode *destructured_from(const JsNode *identifier, Str *key);
/* The declaration that a name stands for, through imports and what the project's composables return. */
Site declaration_behind(Arena *arena, const Document *document, const JsNode *identifier);
/* For an access of a member of setup()'s second parameter, that parameter; otherwise NULL. */
const JsNode *setup_context_of(const Program *program, const JsNode *access);
/* Whether an access is of a member of its first parameter. */
bool is_of_setup_props(const Program *program, const JsNode *access);
/* Whether a name holds a ref, which a script must read through `.value`. */
Fact holds_ref(Arena *arena, const Document *document, const JsNode *identifier);

#endif
