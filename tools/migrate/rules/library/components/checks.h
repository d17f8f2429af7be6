/* Tags of a component library, which are judged against its successor. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_LIBRARY_COMPONENTS_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_LIBRARY_COMPONENTS_CHECKS_H

#include "tools/migrate/compare/pair.h"
#include "tools/migrate/libraries/library.h"

#define TOPIC_COMPONENT_LIBRARIES "Component libraries"

/* ---- owner.c ---- */

/* The library's component that a tag of the document renders, or NULL. The name is in kebab case. */
const LibraryTag *library_tag_of(Arena *arena, const Document *document, Str name);
const LibraryTag *diff_library_tag(Diff *diff, const Tag *tag);

/* Whether the manifest has the finding that stands for this tag's unknown interface. */
bool is_left_to_manifest(Diff *diff, const Tag *tag);
bool is_ignored_name(Arena *arena, const duovue_diff_options *options, Str written);
/* Why `.sync` and v-model must be left alone on the rewrite's tag, whose successor may take other props; or NULL. */
Refusal unknown_interface(const Rewrite *rewrite);

/* ---- tags.c ---- */

/* Reports what the successor of the pair's library does not take, and gives the pair copies of its tags in which
 * both are spelled as the successor spells them. So the rest of the comparison accepts the right migration. */
void translate_library_tags(Pair *pair);

/* ---- answers.c: what the table tells in place of a child's source ---- */

/* Whether the binding is a prop, or has been judged. */
bool library_takes(Pair *pair, const Binding *binding);
/* The element that gets what the successor does not declare, or STR_NONE. */
Str library_receiver(const Pair *pair);
void check_library_listener(Pair *pair, const Listener *older, const Listener *newer);
Fact library_tag_tests_slot(Arena *arena, const LibraryTag *tag, Str name);
Fact library_tests_slot(Pair *pair, const Slot *slot);
/* Whether Vue 2 could carry anything over from one use of the tag to another. */
bool may_hold_state(Diff *diff, const Tag *tag);

#endif
