/* What the comparison and other rules call in this folder. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_MODELS_CHECKS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_MODELS_CHECKS_H

#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/compare/pair.h"

#define TOPIC_MODELS "Two-way binding"

/* ---- component_model.c ---- */

/* `:model-value` and `@update:model-value` take over from Vue 2's pair, if the child has moved too. */
void follow_renamed_model(Pair *pair);
void compare_component_models(Pair *pair, const Directive *older);

/* ---- sync.c ---- */

void report_sync(Pair *pair, const Listener *older, const Binding *synced, Str prop);
/* Gives the old tag a binding for each key of its `v-bind.sync`, if the new tag has no object and the keys are known.
 */
void spell_out_synced_object(Pair *pair);
/* `older` may be null. */
void check_synced_object(Pair *pair, const Binding *older, const Binding *newer);

/* ---- model_targets.c ---- */

extern const Rule RULE_INVALID_V_MODEL;
/* Vue 2 lets a component overwrite its own prop, with a warning. */
void check_own_prop(Pair *pair, const Directive *model);

/* ---- controls.c ---- */

bool has_changing_options(const ModelList *options);
void compare_control_models(Pair *pair, const Directive *older, const Directive *newer);

#endif
