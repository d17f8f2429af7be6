/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_EVENTS_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_EVENTS_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"
#include "tools/migrate/edit/template/rewrite.h"

#define TOPIC_EVENTS "Events"

/* ---- listeners.c ---- */

extern const Rule RULE_LISTENER_DIFFERS;
void check_listener_object(Pair *pair, const Binding *spread);
void report_option_on_component(Pair *pair, const Listener *newer);
/* Returns the new listener without the `right` that has been reported. */
Listener check_right_click(Diff *diff, const Listener *older, const Listener *newer);
void check_once_filter(Diff *diff, const Listener *older, const Listener *newer);
void report_option_suffix(Diff *diff, const Listener *older, const Listener *newer);
const Attribute *rewrite_listener(const Rewrite *rewrite);

/* ---- fallthrough.c ---- */

extern const Rule RULE_LISTENER_FALLTHROUGH;
/* Vue 3 also puts a listener on the child's root element, unless the child declares the event. */
void check_fallthrough(Pair *pair, Str event, Span span);

/* ---- emits.c ---- */

/* Vue 2 matches an emitted name exactly. Vue 3 takes `my-event` and `myEvent` for one. */
void check_spelling(Pair *pair, const Listener *older, const Listener *newer);
/* As far as the child's own file shows: others can emit on it too. */
bool never_emits(Pair *pair, Str event);
void check_emitted_event(Pair *pair, const Listener *newer);

/* ---- native.c ---- */

extern const Rule RULE_NATIVE_LISTENER, RULE_NATIVE_KEY_LISTENER;
void check_native(Pair *pair, const Listener *newer);
void check_native_on_element(Diff *diff, const Listener *newer);
Refusal rewrite_native(Rewrite *rewrite);

/* ---- hooks.c ---- */

void report_hook(Pair *pair, const Listener *newer);
/* The Vue 3 name of a `hook:` event, or STR_NONE. */
Str hook_of(Arena *arena, Str event);
/* A hook's event has no argument under Vue 2, so there `load` is `load()`. Gives the old listener in the new one's
 * form. */
Listener hook_listener_like(Arena *arena, const Listener *older, const Listener *newer);

/* ---- key_codes.c ---- */

/* The key code that a modifier is to Vue 2, or 0. */
int key_code_of(Str modifier);
/* The modifier for the key that usually has a code, or STR_NONE. */
Str key_named_by_code(Arena *arena, Str event, int code);
bool explain_by_key_code(Diff *diff, const Listener *older, const Listener *newer);
/* If the new handler starts by testing for the key of the old one's modifier, gives the listener without that test. */
bool lift_key_test(Arena *arena, const Listener *older, const Listener *newer, Listener *rest);

/* ---- keys.c ---- */

StrVec keys_through(Arena *arena, const Listener *listener, bool reads_codes);
void compare_key_filters(Pair *pair, const Listener *older, const Listener *newer);

/* ---- handlers.c ---- */

bool explain_by_arguments(Diff *diff, const Meanings *meanings, Span span);
void report_handler_form(Diff *diff, Expr handler, Reading older, Reading newer, Span span);

#endif
