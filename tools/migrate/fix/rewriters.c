#include "tools/migrate/fix/rewriters.h"

#include "tools/migrate/project/project.h"

enum {
    VUE3_ONLY = 1 << 0,  /* Vue 2.7 does not understand the result */
    EITHER_WAY = 1 << 1, /* the old form means something to Vue 3 too, so a migrated file may want it */
    IF_CERTAIN = 1 << 2  /* a finding that only `depends` is left */
};

typedef struct {
    Rewriter rewriter;
    unsigned flags;
    Refusal refusal; /* for want of a rewriter, or of certainty */
} Treatment;

#define IN_CHILD "it is for the child component to settle"
#define IN_SCRIPT "it takes a change to a script"
#define ON_VALUES "it depends on the values at run time"
#define MAY_BE_MEANT "what Vue 3 does may be what was meant"
#define BY_DESIGN "it takes a decision on what the template should do"

static const Treatment TREATMENTS[RULE_COUNT] = {
    [RULE_ID_UNREADABLE_TEMPLATE] = {.refusal = "the template cannot be read"},
    [RULE_ID_VUE3_ERROR] = {.rewriter = rewrite_vue3_error},
    [RULE_ID_MALFORMED_MARKUP] = {.rewriter = rewrite_malformed_markup},
    [RULE_ID_TEMPLATE_KEY] = {rewrite_row_key, .flags = VUE3_ONLY},
    [RULE_ID_DUPLICATE_BRANCH_KEY] = {.rewriter = rewrite_branch_key},
    [RULE_ID_INVALID_V_MODEL] = {.rewriter = rewrite_invalid_model},
    [RULE_ID_INVALID_EXPRESSION] = {.rewriter = rewrite_statement_handler},
    [RULE_ID_FUNCTIONAL_TEMPLATE] = {.refusal = IN_SCRIPT},
    [RULE_ID_STRUCTURE_DIFFERS] = {rewrite_markup_as_read, .flags = EITHER_WAY},
    [RULE_ID_MULTIPLE_ROOTS] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_BARE_TEMPLATE] = {.rewriter = rewrite_bare_template},
    [RULE_ID_V_IF_WITH_V_FOR] = {.rewriter = rewrite_if_with_for},
    [RULE_ID_BRANCH_REUSE] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_ROW_KEY] = {rewrite_row_key, .flags = VUE3_ONLY | EITHER_WAY},
    [RULE_ID_V_FOR_RANGE] = {.refusal = ON_VALUES},
    [RULE_ID_IS_ATTRIBUTE] = {rewrite_is, .flags = EITHER_WAY},
    [RULE_ID_RESERVED_TAG] = {.refusal = IN_SCRIPT},
    [RULE_ID_INLINE_TEMPLATE] = {.refusal = IN_SCRIPT},
    [RULE_ID_TEXT_DIFFERS] = {rewrite_markup_as_read, .flags = EITHER_WAY},
    [RULE_ID_WHITESPACE_BETWEEN] = {.refusal = "whether it shows depends on the styles"},
    [RULE_ID_WHITESPACE_IN_TEXT] = {.refusal = "whether it shows depends on the styles"},
    [RULE_ID_COMMENT] = {.refusal = "comments are never removed"},
    [RULE_ID_FILTER] = {.rewriter = rewrite_filters},
    [RULE_ID_REMOVED_MEMBER] = {rewrite_removed_members, .flags = VUE3_ONLY},
    [RULE_ID_DOLLAR_LISTENERS] = {rewrite_listeners_object, .flags = VUE3_ONLY},
    [RULE_ID_ATTRS_CONTENTS] = {.refusal = "it depends on what the parents pass"},
    [RULE_ID_SLOTS_ARE_FUNCTIONS] = {rewrite_slot_nodes, .flags = VUE3_ONLY},
    [RULE_ID_THIS_IN_FUNCTION] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_HANDLER_ARGUMENTS] = {.rewriter = rewrite_handler_arguments},
    [RULE_ID_NAME_RESOLUTION] = {.refusal = IN_SCRIPT},
    [RULE_ID_RESERVED_VARIABLE] = {.rewriter = rewrite_reserved_variable},
    [RULE_ID_UNOBSERVED_WRITE] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_ATTRIBUTE_ENTITY] = {rewrite_entities, .flags = EITHER_WAY},
    [RULE_ID_DUPLICATE_BINDING] = {rewrite_duplicate, .flags = EITHER_WAY},
    [RULE_ID_V_BIND_ORDER] = {rewrite_object_order, .flags = EITHER_WAY},
    [RULE_ID_V_BIND_MERGE] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_V_BIND_ARRAY] = {.rewriter = rewrite_object_array},
    [RULE_ID_FALSE_ATTRIBUTE] = {rewrite_false_attribute, EITHER_WAY | IF_CERTAIN, ON_VALUES},
    [RULE_ID_FALSE_FALLTHROUGH] = {.refusal = IN_CHILD},
    [RULE_ID_BOOLEAN_ATTRIBUTE] = {.refusal = ON_VALUES},
    [RULE_ID_ENUMERATED_ATTRIBUTE] = {rewrite_enumerated, EITHER_WAY | IF_CERTAIN, ON_VALUES},
    [RULE_ID_ATTRIBUTE_AS_PROPERTY] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_VALUE_ATTRIBUTE] = {.refusal = "it only matters if the form is reset, or a selector reads the attribute"},
    [RULE_ID_PROP_MODIFIER] = {.rewriter = rewrite_prop_name},
    [RULE_ID_LISTENER_PROP] = {.refusal = IN_CHILD},
    [RULE_ID_EMPTY_CLASS] = {.refusal = ON_VALUES},
    [RULE_ID_CLASS_ORDER] = {rewrite_fixed_first, .flags = EITHER_WAY},
    [RULE_ID_CLASS_FALLTHROUGH] = {.refusal = IN_CHILD},
    [RULE_ID_STYLE_ORDER] = {rewrite_fixed_first, .flags = EITHER_WAY},
    [RULE_ID_STATIC_STYLE] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_LISTENER_FALLTHROUGH] = {.refusal = IN_CHILD},
    [RULE_ID_NATIVE_LISTENER] = {.refusal = IN_CHILD},
    [RULE_ID_NATIVE_KEY_LISTENER] = {rewrite_native, .flags = VUE3_ONLY},
    [RULE_ID_NATIVE_ON_ELEMENT] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_EVENT_NAME_CASE] = {.refusal = IN_CHILD},
    [RULE_ID_HOOK_EVENT] = {rewrite_hook, .flags = VUE3_ONLY},
    [RULE_ID_KEY_CODE] = {.rewriter = rewrite_key_codes},
    [RULE_ID_KEY_ALIAS] = {.refusal = "it depends on `config.keyCodes`"},
    [RULE_ID_KEY_ON_OTHER_EVENT] = {.refusal = IN_CHILD},
    [RULE_ID_RIGHT_CLICK] = {rewrite_right_click, .flags = EITHER_WAY},
    [RULE_ID_HANDLER_FORM] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_COMPONENT_V_MODEL] = {.refusal = IN_CHILD},
    [RULE_ID_SYNC_MODIFIER] = {rewrite_sync, .flags = VUE3_ONLY},
    [RULE_ID_SYNC_OBJECT] = {.refusal = "the keys of the object are not known"},
    [RULE_ID_UNDECLARED_EMIT] = {.refusal = IN_SCRIPT},
    [RULE_ID_V_MODEL_SELECT] = {.refusal = ON_VALUES},
    [RULE_ID_NULL_VALUE] = {.refusal = ON_VALUES},
    [RULE_ID_V_MODEL_ARGUMENT] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_V_MODEL_NUMBER] = {.refusal = "it depends on whether the script wants a string"},
    [RULE_ID_V_MODEL_CHOICE_NUMBER] = {rewrite_choice_number, IF_CERTAIN, ON_VALUES},
    [RULE_ID_V_MODEL_CHECKBOX] = {.refusal = ON_VALUES},
    [RULE_ID_V_MODEL_LAZY] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_SLOT_ATTRIBUTE] = {.rewriter = rewrite_slot},
    [RULE_ID_SLOT_SCOPE] = {.rewriter = rewrite_slot},
    [RULE_ID_SLOT_PRESENCE] = {rewrite_slot_presence, EITHER_WAY | IF_CERTAIN, IN_CHILD},
    [RULE_ID_SLOT_TEST] = {.refusal = "it depends on what the parents pass"},
    [RULE_ID_SLOT_PROPS] = {rewrite_slot_props, .flags = EITHER_WAY},
    [RULE_ID_CUSTOM_DIRECTIVE] = {.refusal = IN_SCRIPT},
    [RULE_ID_RESERVED_DIRECTIVE] = {.refusal = IN_SCRIPT},
    [RULE_ID_V_SHOW_DISPLAY] = {.refusal = MAY_BE_MEANT},
    [RULE_ID_TRANSITION_CLASS_NAME] = {.refusal = "it takes a change to the styles"},
    [RULE_ID_TRANSITION_CLASS_PROP] = {rewrite_transition_prop, .flags = VUE3_ONLY},
    [RULE_ID_TRANSITION_GROUP_WRAPPER] = {rewrite_group_wrapper, EITHER_WAY | IF_CERTAIN, ON_VALUES},
    [RULE_ID_ROUTER_VIEW_WRAPPER] = {rewrite_router_view, .flags = VUE3_ONLY},
    [RULE_ID_ROUTER_LINK_SLOT] = {rewrite_router_link_slot, .flags = EITHER_WAY},
};

Refusal rewriters_refuse(const duovue_fix_options *options, const duovue_finding *finding) {
    const Treatment *treatment = &TREATMENTS[rule_index(finding->rule)];
    if (!treatment->rewriter) return treatment->refusal ? treatment->refusal : BY_DESIGN;
    if (treatment->flags & IF_CERTAIN && finding->severity < DUOVUE_SEVERITY_CHANGE) return treatment->refusal;
    if (finding->suppressed || is_rule_disabled(&options->diff, finding->rule)) return "it is switched off";
    if (treatment->flags & VUE3_ONLY && options->both) return "the rewrite would not work under Vue 2";
    if (treatment->rewriter == rewrite_filters && !options->filters_via.ptr)
        return "filters become calls only on request, with --filters-via";
    return NULL;
}

/* ---- Proposing ---- */

static void run_rewriter(Rewrite *rewrite) {
    rewrite->edits.len = 0;
    rewrite->refusal = rewrite->rewriter(rewrite);
    if (!rewrite->refusal && !rewrite->edits.len) rewrite->refusal = NO_REWRITE;
    rewrite->state = rewrite->refusal ? REWRITE_REFUSED : REWRITE_WAITING;
}

void rewriters_try_again(Rewrite *rewrite) {
    if (rewrite->state != REWRITE_REFUSED || !rewrite->has_second_try || rewrite->second_try) return;
    rewrite->second_try = rewrite->tight = true;
    run_rewriter(rewrite);
}

static Rewrite *propose(Round *round, RewriteVec *rewrites, Rewriter rewriter, const duovue_finding *finding,
                        uint32_t offset) {
    Markup *markup = round->markup;
    Node *node = markup_node_at(markup, offset);
    const Attribute *attribute = markup_attribute_at(node, offset);
    if (rewriter == rewrite_malformed_markup && !attribute) rewriter = rewrite_markup_as_read;
    if (rewriter == rewrite_markup_as_read) {
        node = &markup->root;
        attribute = NULL;
    }
    Rewrite *holder = holder_of(node, rewriter);
    if (holder) return holder;

    Rewrite *rewrite = ARENA_ARRAY(markup->arena, Rewrite, 1);
    *rewrite = (Rewrite){round, markup, markup->arena, finding, node, attribute, .rewriter = rewriter};
    const duovue_diff_options *sides = &round->options->diff;
    rewrite->tight = sides->vue3.options.whitespace == DUOVUE_WHITESPACE_PRESERVE ||
                     (round->options->both && sides->vue2.options.whitespace != DUOVUE_WHITESPACE_CONDENSE);
    run_rewriter(rewrite);
    if (rewrite->refusal) return rewrite;
    VEC_PUSH(markup->arena, rewrites, rewrite);
    VEC_PUSH(markup->arena, &node->rewrites, rewrite);
    if (attribute) VEC_PUSH(markup->arena, &node->attributes[attribute - node->attributes].rewrites, rewrite);
    return rewrite;
}

static bool is_known_component(const Round *round, Node *node) {
    Arena *arena = round->markup->arena;
    const duovue_diff_side *side = &round->options->diff.vue3;
    if (!markup_is_component(round->markup, node) || FIXED_OR_BOUND(round->markup, node, "is")) return false;
    Str name = str_hyphenate(arena, node->tag);
    return STR_IS(name, "router-link") ||
           project_child(arena, side->project, project_component_at(arena, side->project, side->path), name);
}

/* Vue 3 ignores `.native`. Where the child is known to make it harmless there is no finding, and it can just go. */
static void propose_harmless_natives(Round *round, RewriteVec *rewrites) {
    if (round->options->both || is_rule_disabled(&round->options->diff, &RULE_NATIVE_LISTENER.info)) return;
    Markup *markup = round->markup;
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        Node *node = markup->nodes.items[i];
        for (uint32_t j = 0; !node->verbatim && j < node->attribute_count; j++) {
            const Attribute *attribute = &node->attributes[j];
            if (!STR_STARTS(attribute->key, "@") || span_is_empty(markup_modifier(markup, attribute, STR("native"))))
                continue;
            if (is_known_component(round, node) && !round_finds(round, RULE_ID_NATIVE_LISTENER, attribute->span) &&
                !round_finds(round, RULE_ID_NATIVE_KEY_LISTENER, attribute->span))
                propose(round, rewrites, rewrite_native, NULL, attribute->span.start);
        }
    }
}

RewriteVec rewriters_propose(Round *round) {
    RewriteVec rewrites = {0};
    for (uint32_t i = 0; i < round->findings.len; i++) {
        Tracked *tracked = &round->findings.items[i];
        duovue_finding *found = &tracked->found;
        const Treatment *treatment = &TREATMENTS[rule_index(found->rule)];
        found->not_fixed = rewriters_refuse(round->options, found);
        if (!found->not_fixed && round->looks_migrated && treatment->flags & EITHER_WAY)
            found->not_fixed = LOOKS_MIGRATED;
        if (!found->not_fixed)
            tracked->rewrite = propose(round, &rewrites, treatment->rewriter, found, found->start.offset);
    }
    propose_harmless_natives(round, &rewrites);
    return rewrites;
}
