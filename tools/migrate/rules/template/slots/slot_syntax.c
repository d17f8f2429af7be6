/* `slot` and `slot-scope` become v-slot. A condition goes on the <template> where Vue 2 left an empty slot out, and
 * stays inside where it saw the slot's parameters. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/project/style/layout.h"
#include "tools/migrate/rules/template/slots/checks.h"
#include "tools/migrate/rules/template/slots/slot_host.h"
#include "tools/migrate/rules/template/slots/slot_merge.h"

static Refusal rewrite_slot(Rewrite *rewrite);

const Rule RULE_SLOT_ATTRIBUTE = {
    .info = {.name = "slot-attribute",
             .topic = TOPIC_SLOTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The `slot` attribute is gone",
             .explanation = "To Vue 3 it is an ordinary attribute. The content goes to the default slot, and does not "
                            "show at all if it is in a `<template>`.",
             .before = "<div><page-layout><h1 slot=\"title\">Orders</h1></page-layout></div>",
             .after = "<div><page-layout><template #title><h1>Orders</h1></template></page-layout></div>"},
    .vue2 = "puts this in the slot `{0}`",
    .vue3 = "ignores the name, and leaves this in the default slot; a plain <template> there hides its content",
    .help = "put it in a <template> with v-slot; several tags for one slot go in one",
    .rewrite = rewrite_slot,
};

const Rule RULE_SLOT_SCOPE = {
    .info = {.name = "slot-scope",
             .topic = TOPIC_SLOTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`slot-scope` and `scope` are gone",
             .explanation = "Vue 3 declares no variables for them, so their names are looked up on the instance, and "
                            "rendering usually throws.",
             .before = "<div><data-table><template slot-scope=\"{ row }\">{{ row.name }}</template></data-table></div>",
             .after = "<div><data-table><template #default=\"{ row }\">{{ row.name }}</template></data-table></div>"},
    .vue2 = "gives the slot's props to `{0}`",
    .vue3 = "looks those names up on the instance",
    .help = "write <template #default=\"{0}\">, with the name of the slot",
    .rewrite = rewrite_slot,
};

static bool is_wrapper(const Node *node) {
    if (!IS_TAG(node, "template")) return false;
    for (uint32_t i = 0; i < node->attribute_count; i++)
        if (STR_STARTS(node->attributes[i].key, "#") || STR_IS(node->attributes[i].key, "v-slot")) return false;
    return !FIXED_OR_BOUND(node, "slot") && !ATTRIBUTE(node, "slot-scope") && !ATTRIBUTE(node, "scope");
}

static void hold_with_wrapped(Rewrite *rewrite, const Node *node) {
    if (node->kind != NODE_ELEMENT) return;
    edit_hold(rewrite, node);
    for (const Node *child = is_wrapper(node) ? node->first : NULL; child; child = child->next)
        hold_with_wrapped(rewrite, child);
}

void hold_unit(Rewrite *rewrite, const SlotUnit *unit) {
    for (const Node *branch = unit->first; branch; branch = markup_next_branch(rewrite->markup, branch))
        hold_with_wrapped(rewrite, branch);
}

Str forwarding_test(Rewrite *rewrite, const Node *node) {
    const Markup *markup = rewrite->markup;
    if (!IS_TAG(node, "slot") || markup_skip_blanks(markup, node->first) || ATTRIBUTE(node, ":name") ||
        ATTRIBUTE(node, "v-for") || rewrite->round->options->both || rewrite->second_try)
        return STR_NONE;
    const Attribute *named = ATTRIBUTE(node, "name");
    Str name = named && named->text.len ? named->text : STR("default");
    if (!expr_is_path(name) || str_has_byte(name, '.') || ascii_is_digit(name.ptr[0])) return STR_NONE;
    rewrite->has_second_try = true;
    return STR_CAT(rewrite->arena, STR(" v-if=\"$slots."), name, STR("\""));
}

/* Puts a <template> around the nodes from `first` to `last`, and moves `control` to it. */
static Refusal wrap_in_slot(Rewrite *rewrite, const Node *first, const Node *last, const SlotUse *use,
                            const Attribute *control) {
    uint32_t at = first->span.start;
    edit_insert(rewrite, at, STR("<template"));
    edit_copy_attribute(rewrite, at, control);
    if (!control && !use->scope && !markup_condition(first)) edit_insert(rewrite, at, forwarding_test(rewrite, first));
    edit_insert(rewrite, at, STR(" "));
    Refusal refusal = put_slot_directive(rewrite, at, use);
    edit_insert(rewrite, at, STR(">"));
    EDIT_REMOVE(rewrite, first, use->target, use->scope, control);
    edit_insert(rewrite, last->span.end, STR("</template>"));
    return refusal;
}

/* Turns a <template> into the slot itself, and removes `dropped` from it. */
static Refusal convert_template(Rewrite *rewrite, const Node *node, const SlotUse *use, const Attribute *dropped) {
    const Attribute *kept = !use->scope || (use->target && use->target < use->scope) ? use->target : use->scope;
    if (!kept) {
        edit_add_attribute(rewrite, node, STR(""));
        return put_slot_directive(rewrite, VEC_LAST(&rewrite->edits).span.start, use);
    }
    edit_erase(rewrite, kept->span);
    EDIT_REMOVE(rewrite, node, kept == use->target ? use->scope : use->target, dropped);
    return put_slot_directive(rewrite, kept->span.start, use);
}

/* Whether v-for has to stand outside the slot, which it then makes once for each row. */
static Refusal check_loop(const Rewrite *rewrite, const Node *node, const SlotUse *use, bool *makes_slots) {
    const Attribute *loop = ATTRIBUTE(node, "v-for");
    *makes_slots = loop && (use->scope || (use->dynamic && loop_declares_any(rewrite->arena, loop, use->name)));
    if (*makes_slots && !use->scope && !slot_name_is_unique(rewrite, node, use))
        return "two rows may name the same slot, and Vue 3 would keep only the last";
    return NULL;
}

static Refusal convert_branch(Rewrite *rewrite, const Node *node) {
    SlotUse use = slot_use_of(rewrite->round, node);
    if (use.modern) return NULL;
    const Attribute *loop = ATTRIBUTE(node, "v-for"), *condition = markup_condition(node);
    bool makes_slots;
    Refusal refusal = check_loop(rewrite, node, &use, &makes_slots);
    if (refusal) return refusal;
    if (loop && condition && STR_IS(condition->key, "v-if")) condition = NULL;
    if (!use.target && !use.loose && !use.scope) strip_slot_names(rewrite, node);
    if (!IS_TAG(node, "template") || (loop && !makes_slots))
        return wrap_in_slot(rewrite, node, node, &use, makes_slots ? loop : condition);
    return convert_template(rewrite, node, &use, NULL);
}

/* Vue 2 tests v-if inside a slot that has `slot-scope`. */
static Refusal convert_scoped_chain(Rewrite *rewrite, const SlotUnit *unit) {
    const Markup *markup = rewrite->markup;
    const Node *node = unit->first;
    const Attribute *condition = ATTRIBUTE(node, "v-if");
    if (!IS_TAG(node, "template")) {
        for (const Node *branch = node; (branch = markup_next_branch(markup, branch));) {
            SlotUse use = slot_use_of(rewrite->round, branch);
            EDIT_REMOVE(rewrite, branch, use.target, use.scope);
        }
        return wrap_in_slot(rewrite, node, unit->last, &unit->use, ATTRIBUTE(node, "v-for"));
    }
    if (node != unit->last) return "Vue 2 never renders the branches that follow a <template slot-scope v-if>";
    if (!span_is_empty(node->end_tag)) {
        edit_insert(rewrite, node->start_tag.end, STR("<template"));
        edit_copy_attribute(rewrite, node->start_tag.end, condition);
        edit_insert(rewrite, node->start_tag.end, STR(">"));
        edit_insert(rewrite, node->end_tag.start, STR("</template>"));
    }
    return convert_template(rewrite, node, &unit->use, condition);
}

Refusal convert_chain(Rewrite *rewrite, const Node *first) {
    for (const Node *branch = first; branch; branch = markup_next_branch(rewrite->markup, branch)) {
        Refusal refusal = convert_branch(rewrite, branch);
        if (refusal) return refusal;
    }
    return NULL;
}

static bool names_default_slot(const SlotUnit *unit) { return unit->is_default && !unit->scoped; }

static bool has_looped_name(const SlotUnit *head) {
    for (const SlotUnit *unit = head; unit && head->use.dynamic; unit = unit->next)
        if (ATTRIBUTE(unit->first, "v-for")) return true;
    return false;
}

/* A <template v-if> around content for several slots gives each child a copy of its condition. */
static Refusal split_wrapper(Rewrite *rewrite, const SlotUnit *unit) {
    static const char REFUSAL[] =
        "the <template> around it holds content for several slots, and has to be split by hand";
    const Markup *markup = rewrite->markup;
    const Node *wrapper = unit->first;
    const Attribute *condition = ATTRIBUTE(wrapper, "v-if");
    if (unit->shared || wrapper != unit->last || !condition || wrapper->attribute_count > 1) return REFUSAL;
    edit_unwrap(rewrite, wrapper);
    for (const Node *child = wrapper->first; (child = markup_skip_blanks(markup, child)); child = child->next) {
        SlotUse use = slot_use_of(rewrite->round, child);
        if (!use.target || use.scope || use.dynamic || STR_IS(use.name, "default") || markup_next_branch(markup, child))
            return REFUSAL;
        bool is_plain = IS_TAG(child, "template") && child->attribute_count == 1;
        uint32_t at = is_plain ? use.target->span.start : child->span.start;
        if (!is_plain) edit_insert(rewrite, at, STR("<template "));
        edit_copy(rewrite, at, condition->span);
        edit_insert(rewrite, at, STR(" "));
        if (put_slot_directive(rewrite, at, &use)) return REFUSAL;
        if (is_plain) {
            edit_erase(rewrite, use.target->span);
            continue;
        }
        edit_insert(rewrite, at, STR(">"));
        EDIT_REMOVE(rewrite, child, use.target);
        edit_insert(rewrite, child->span.end, STR("</template>"));
    }
    return NULL;
}

static bool is_merged(const SlotUnit *unit) {
    return unit->shared && !names_default_slot(unit) && !unit->use.loose && !unit->mixed;
}

static Refusal convert_unit(Rewrite *rewrite, const SlotUnit *unit) {
    const Markup *markup = rewrite->markup;
    bool merges = is_merged(unit);
    if (!merges) hold_unit(rewrite, unit);
    bool is_entangled = !merges || unit->head->entangled;
    for (const SlotUnit *held = merges ? unit->head : NULL; held; held = held->next) hold_unit(rewrite, held);
    Refusal unfit = slot_host_refusal(rewrite, unit);
    if (unfit) return unfit;
    if (slot_name_may_clash(rewrite, unit))
        return "a bound name may fill the same slot as other content, and Vue 3 would keep only one";
    bool stays_default = names_default_slot(unit) && unit->shared;
    if (rewrite->round->options->both && !unit->scoped && !stays_default &&
        slot_may_pile_up_blanks(markup, merges ? unit->head : unit, merges))
        return "with nothing to show, the slot would then hide its fallback under Vue 2";
    if (unit->mixed) return split_wrapper(rewrite, unit);

    bool is_one_plain_child = !IS_TAG(unit->first, "template") && !markup_condition(unit->first);
    if (names_default_slot(unit) && (unit->shared || !unit->uniform || is_one_plain_child)) {
        for (const Node *node = unit->first; node; node = markup_next_branch(markup, node))
            if (!slot_use_of(rewrite->round, node).loose) strip_slot_names(rewrite, node);
        return NULL;
    }
    if (unit->shared) {
        if (is_entangled || has_looped_name(unit->head))
            return "other content for this slot cannot share one <template> with it";
        return merge_slot_units(rewrite, unit->head);
    }
    if (unit->use.scope && STR_IS(unit->use.scope->key, "slot-scope") && ATTRIBUTE(unit->first, "v-if"))
        return convert_scoped_chain(rewrite, unit);
    bool always_fills = unit->first != unit->last && ATTRIBUTE(unit->last, "v-else");
    bool loops_over_chain = unit->first != unit->last && ATTRIBUTE(unit->first, "v-for");
    if (unit->uniform && !unit->scoped && (loops_over_chain || (always_fills && !IS_TAG(unit->first, "template"))))
        return merge_slot_units(rewrite, unit);
    return convert_chain(rewrite, unit->first);
}

/* Beside a child that Vue 2 has to flatten, the spaces on both sides of a v-slot become one text of two. That counts
 * as content, and would hide the default slot's fallback. So all such children become slots, or none does. */
static Refusal convert_for_vue2(Rewrite *rewrite, const Node *component, const SlotUnit *own) {
    const Markup *markup = rewrite->markup;
    bool has_spaces = false, has_content = false, flattens = false, stays_flattened = false;
    for (const Node *child = component->first; child; child = child->next) {
        has_spaces |= child->kind == NODE_TEXT && markup_is_blank(markup, child);
        if (markup_is_blank(markup, child)) continue;
        const SlotUnit *unit = round_state(rewrite->round, child)->slot_unit;
        bool is_list = IS_TAG(child, "template") || IS_TAG(child, "slot") || ATTRIBUTE(child, "v-for");
        bool stays = names_default_slot(unit);
        has_content |= stays && !is_list && !markup_condition(child);
        flattens |= is_list && !unit->scoped;
        stays_flattened |= is_list && stays;
    }
    bool keeps_spaces = rewrite->round->options->diff.vue2.options.whitespace != DUOVUE_WHITESPACE_CONDENSE;
    round_state(rewrite->round, component)->converts_apart = !keeps_spaces || !has_spaces || has_content || !flattens;
    if (round_state(rewrite->round, component)->converts_apart) return convert_unit(rewrite, own);
    Refusal refusal = stays_flattened ? "under Vue 2 the spaces around it could then fill the default slot" : NULL;
    for (const Node *child = component->first; child; child = child->next) {
        const SlotUnit *unit = round_state(rewrite->round, child)->slot_unit;
        if (!unit || child != unit->first) continue;
        hold_unit(rewrite, unit);
        bool is_done = (unit->uniform && !unit->mixed && (unit->use.loose || unit->use.modern)) ||
                       (is_merged(unit) && unit != unit->head);
        if (!refusal && !is_done) refusal = convert_unit(rewrite, unit);
    }
    return refusal;
}

static bool is_space(const Markup *markup, const Node *node) {
    return node && node->kind == NODE_TEXT && markup_is_blank(markup, node);
}

/* Whether such doubled spaces are all that fills the default slot already, and so hide a fallback that the child has.
 */
static bool spaces_hide_fallback(const Rewrite *rewrite, const Node *host) {
    const Round *round = rewrite->round;
    if (!round->template || round->options->diff.vue2.options.whitespace == DUOVUE_WHITESPACE_CONDENSE) return false;
    const Component *child = project_registered(rewrite->arena, round->template, MEMBER_COMPONENT, host->tag).component;
    const Node *outlet =
        child && child->template && child->template->markup ? template_outlet(child->template, STR("default")) : NULL;
    if (!outlet || !markup_skip_blanks(child->template->markup, outlet->first)) return false;
    bool flattens = false, is_doubled = false;
    for (const Node *node = host->first; (node = markup_skip_blanks(rewrite->markup, node)); node = node->next) {
        const SlotUnit *unit = round_state(round, node)->slot_unit;
        if (!unit || names_default_slot(unit)) return false;
        bool is_taken_out = unit->scoped || unit->use.modern;
        flattens |= !is_taken_out && (IS_TAG(node, "template") || IS_TAG(node, "slot") || ATTRIBUTE(node, "v-for"));
        is_doubled |= is_taken_out && node != markup_skip_blanks(rewrite->markup, host->first) &&
                      markup_skip_blanks(rewrite->markup, unit->last->next) &&
                      is_space(rewrite->markup, unit->first->previous) && is_space(rewrite->markup, unit->last->next);
    }
    return flattens && is_doubled;
}

static Refusal rewrite_slot(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    if (node->kind != NODE_ELEMENT || node->verbatim) return NO_REWRITE;
    while (is_wrapper(node->parent)) node = node->parent;
    const SlotUnit *unit = slot_unit_of(rewrite->round, node);
    NodeState *host = round_state(rewrite->round, node->parent);
    if (!host->hides_fallback) host->hides_fallback = fact_of(spaces_hide_fallback(rewrite, node->parent));
    if (host->hides_fallback == FACT_YES)
        return "under Vue 2 the spaces around a scoped slot hide the default slot's fallback, which would then show";
    if (rewrite->round->options->both && !round_state(rewrite->round, node->parent)->converts_apart)
        return convert_for_vue2(rewrite, node->parent, unit);
    return convert_unit(rewrite, unit);
}

const RuleFamily FAMILY_TEMPLATE_SLOT_SYNTAX = {.rules = RULES(&RULE_SLOT_ATTRIBUTE, &RULE_SLOT_SCOPE)};
