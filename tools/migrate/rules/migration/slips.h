/* Slips of a migration by hand. They are looked for only when two trees are compared. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_MIGRATION_SLIPS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_MIGRATION_SLIPS_H

#include "tools/migrate/project/composition.h"
#include "tools/migrate/review/review.h"

#define TOPIC_SLIPS "Slips of a migration by hand"
#define BY_HAND "it comes from an edit by hand"

/* Keeps what `find` reports, unless it reports the same rule and first subject in the file's old version. */
void review_slips(Review *review, void (*find)(Review *review));

/* Whether the file is new or edited. It is true while the old version is being looked at. */
bool is_edited(const Review *review);
/* The component of a .vue file or its template, if its scripts can be read. `document` may be null. */
const Component *readable_component(const Document *document);
static inline bool is_script_setup(const Component *component) {
    return component && component->definition->style == DEFINITION_SETUP;
}

/* The uses of a name on the instance, in this document: free in its template, or read from `this`. */
JsNodeVec own_accesses(Arena *arena, const Document *document, const Component *component, Str name);
/* The member access whose object is this expression, or NULL. */
const JsNode *property_read(const JsNode *object);
/* The same if it reads `value`. */
const JsNode *value_read(const JsNode *ref);

#endif
