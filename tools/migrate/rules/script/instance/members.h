/* What the rules about the instance's removed members share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_INSTANCE_MEMBERS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_INSTANCE_MEMBERS_H

#include "tools/migrate/edit/change.h"
#include "tools/migrate/edit/draft.h"
#include "tools/migrate/project/helper_names.h"
#include "tools/migrate/project/instance.h"

#define TOPIC_INSTANCE "The instance"

extern const Helper IS_WRAPPER;

/* Whether the file has a component or imports Vue. Elsewhere, an object that cannot be followed is probably not Vue's.
 */
bool deals_with_vue(const Document *document);

/* Gives what to call a helper at a node, which may be in a template: then it becomes a method of the component. */
Refusal reach_helper(Change *change, const Document *document, const JsNode *node, const Helper *helper, Str *name);

/* Turns `object.member` into `name(object`, up to `end`, where it puts `ending`. A template's free name has `this`. */
void pass_receiver(Change *change, const Document *document, const JsNode *access, Str name, uint32_t end, Str ending);

/* Whether the arguments of a `$set` or `$delete` can be taken apart. */
bool is_plain_reactive_call(const JsNode *call, bool sets);
/* The edits that make `a[b] = c` or `delete a[b]` of it. The tree's spans count in `text`. */
EditVec reactive_call_edits(Arena *arena, Str text, const JsNode *call, bool sets);
/* Whether a key cannot be the index of an array, from which `$delete` would splice. */
bool is_plain_key(const JsNode *key);

/* For the finding of a template's expression, which has no node. */
Refusal mend_children_in_template(Change *change, const Finding *finding);

#endif
