/* Which rewriter mends the findings of which rule. The rewriters are in rewrites/, one file for each topic. */
#ifndef DUOVUE_TOOLS_MIGRATE_FIX_REWRITERS_H
#define DUOVUE_TOOLS_MIGRATE_FIX_REWRITERS_H

#include "tools/migrate/fix/rewrite.h"

/* Why a finding is left whatever the markup around it, or NULL. It costs next to nothing. */
Refusal rewriters_refuse(const duovue_fix_options *options, const duovue_finding *finding);

/* Makes a rewrite for each finding that is wanted, and notes on the others why they are left. */
RewriteVec rewriters_propose(Round *round);
/* Gives a refused rewrite its other way, if it has one. */
void rewriters_try_again(Rewrite *rewrite);

Refusal rewrite_malformed_markup(Rewrite *rewrite);
Refusal rewrite_markup_as_read(Rewrite *rewrite);
Refusal rewrite_vue3_error(Rewrite *rewrite);

Refusal rewrite_bare_template(Rewrite *rewrite);
Refusal rewrite_is(Rewrite *rewrite);
Refusal rewrite_branch_key(Rewrite *rewrite);

#define KEYS_DIFFER_BY_VERSION "Vue 2 and Vue 3 want the key on different tags"
Refusal rewrite_if_with_for(Rewrite *rewrite);
Refusal rewrite_row_key(Rewrite *rewrite);
Refusal rewrite_reserved_variable(Rewrite *rewrite);

Refusal rewrite_slot(Rewrite *rewrite);
Refusal rewrite_slot_presence(Rewrite *rewrite);
Refusal rewrite_slot_props(Rewrite *rewrite);

Refusal rewrite_filters(Rewrite *rewrite);
Refusal rewrite_removed_members(Rewrite *rewrite);
Refusal rewrite_slot_nodes(Rewrite *rewrite);
Refusal rewrite_listeners_object(Rewrite *rewrite);

Refusal rewrite_native(Rewrite *rewrite);
Refusal rewrite_hook(Rewrite *rewrite);
Refusal rewrite_key_codes(Rewrite *rewrite);
Refusal rewrite_right_click(Rewrite *rewrite);
Refusal rewrite_statement_handler(Rewrite *rewrite);
Refusal rewrite_handler_arguments(Rewrite *rewrite);

Refusal rewrite_entities(Rewrite *rewrite);
Refusal rewrite_duplicate(Rewrite *rewrite);
Refusal rewrite_object_order(Rewrite *rewrite);
Refusal rewrite_fixed_first(Rewrite *rewrite);
Refusal rewrite_object_array(Rewrite *rewrite);
Refusal rewrite_false_attribute(Rewrite *rewrite);
Refusal rewrite_enumerated(Rewrite *rewrite);
Refusal rewrite_prop_name(Rewrite *rewrite);

Refusal rewrite_sync(Rewrite *rewrite);
Refusal rewrite_invalid_model(Rewrite *rewrite);
Refusal rewrite_choice_number(Rewrite *rewrite);

Refusal rewrite_transition_prop(Rewrite *rewrite);
Refusal rewrite_group_wrapper(Rewrite *rewrite);
Refusal rewrite_single_child(Rewrite *rewrite);
Refusal rewrite_router_view(Rewrite *rewrite);
Refusal rewrite_router_link_slot(Rewrite *rewrite);

#endif
