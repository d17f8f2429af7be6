/* What a child sees of its slots. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/project/style/layout.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/built_ins/checks.h"
#include "tools/migrate/rules/template/slots/checks.h"
#include "tools/migrate/rules/template/slots/slot_units.h"

static Refusal rewrite_slot_presence(Rewrite *rewrite);

static const Rule RULE_SLOT_DIFFERS = {
    .info = {.name = "slot-differs",
             .topic = TOPIC_SLOTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A slot is filled on one side only",
             .explanation = "Content goes to a slot that the other side leaves empty. Between two trees a name was "
                            "lost or misspelled in the edit.",
             .before = "<div><page-layout><h1 slot=\"title\">Orders</h1></page-layout></div>",
             .after = "<div><page-layout><template #title><h1>Orders</h1></template></page-layout></div>"},
    .vue2 = "{1} the slot `{0}`",
    .vue3 = "{2} the slot `{0}`",
    .help = "fill the same slots on both sides",
    .flags = EITHER_WAY | CATCH_ALL,
};

static const Rule RULE_SLOT_PRESENCE = {
    .info = {.name = "slot-presence",
             .topic = TOPIC_SLOTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A slot is in `$slots` even when it is empty",
             .explanation = "Vue 2 leaves a slot out of `$slots` when its content renders nothing, and when it has "
                            "parameters. Under Vue 3 it is there as soon as it is written, so a child that tests "
                            "`$slots.footer` renders an empty wrapper. Fallback content works as before.",
             .before = "<div><info-card><p v-if=\"note\">{{ note }}</p></info-card></div>",
             .after =
                 "<div><info-card><template v-if=\"note\" #default><p>{{ note }}</p></template></info-card></div>"},
    .vue2 = "leaves `{0}` out of the child's `$slots` {1}",
    .vue3 = "always has it there",
    .help = "if the child tests for the slot, put the condition on the <template> that has v-slot",
    .rewrite = rewrite_slot_presence,
    .refusal = IN_CHILD,
    .flags = EITHER_WAY | IF_CERTAIN,
};

const Rule RULE_SLOT_TEST = {
    .info = {.name = "slot-test",
             .topic = TOPIC_SLOTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$slots` has slots that Vue 2 left out",
             .explanation = "This is `slot-presence` seen from the child. The test now also passes when a parent's "
                            "content renders nothing, or when the parent takes the slot's props.",
             .before = "<div><footer v-if=\"$slots.footer\"><slot name=\"footer\"></slot></footer></div>",
             .after = "<div><footer class=\"hide-when-empty\"><slot name=\"footer\"></slot></footer></div>"},
    .vue2 = "leaves empty and scoped slots out of `$slots`",
    .vue3 = "has every slot that a parent writes",
    .help = "hide the wrapper with `:empty`, or have parents put v-if on the <template>",
    .refusal = "it depends on what the parents pass",
    .flags = EITHER_WAY,
};

static bool has_parameters(const Slot *slot) {
    for (uint32_t i = 0; slot && i < slot->scopes.len; i++)
        if (slot->scopes.items[i]->parameters.len) return true;
    return false;
}

/* A list may never be empty, and a condition outside the slot may be there to keep it from being so. */
static bool is_often_empty(const Slot *slot) {
    for (uint32_t i = 0; i < slot->body->nodes.len; i++) {
        const ModelNode *node = slot->body->nodes.items[i];
        if (node->kind == MODEL_LOOP) return false;
        if (node->kind == MODEL_CHOICE && !VEC_LAST(&node->branches).condition->test.text.ptr) return false;
    }
    return slot->hollow && !slot->guarded;
}

static bool has_gaps(const ModelList *list) {
    return list->nodes.len > 1 || list->trailing.text.len || (list->nodes.len && list->nodes.items[0]->gap.text.len);
}

/* Vue 2 takes a text of just one space for no content, even when it comes from empty values. */
static bool may_be_one_space(const Slot *slot) {
    if (!slot || slot->scopes.len) return false;
    size_t spaces = 0;
    for (uint32_t i = 0; i < slot->body->nodes.len; i++) {
        const ModelNode *node = slot->body->nodes.items[i];
        if (node->kind != MODEL_TEXT && model_always_renders(node)) return false;
        spaces += node->gap.text.len;
        for (uint32_t j = 0; node->kind == MODEL_TEXT && j < node->parts.len; j++) {
            Expr part = node->parts.items[j].value;
            if (part.is_literal && !STR_IS(part.text, " ")) return false;
            spaces += part.is_literal;
        }
    }
    spaces += slot->body->trailing.text.len;
    return slot->body->nodes.len > 1 ? spaces > 0 : spaces == 1;
}

/* A child that hands a slot on, as all that it gives to another component, shows it to that one's test. */
static bool is_tested_further_in(Arena *arena, const Component *child, Str name) {
    for (int depth = 0; child && child->template && depth < MOST_ELEMENT_STEPS; depth++) {
        const Document *template = child->template;
        const Node *outlet = template_outlet(template, name), *host = outlet ? outlet->parent : NULL;
        if (!host || !markup_is_component(host) || markup_sole_child(template->markup, host) != outlet ||
            markup_skip_blanks(template->markup, outlet->first) || markup_condition(outlet) ||
            ATTRIBUTE(outlet, ":slot"))
            return false;
        name = ATTRIBUTE(outlet, "slot") ? ATTRIBUTE(outlet, "slot")->text : STR("default");
        child = element_component(arena, (Element){template, host});
        if (!child)
            return library_tag_tests_slot(arena, library_tag_of(arena, template, str_hyphenate(arena, host->tag)),
                                          name) == FACT_YES;
        if (child_tests_slot(child, name, false) == FACT_YES) return true;
    }
    return false;
}

void check_slot_presence(Pair *pair, const Slot *older, const Slot *newer) {
    if (pair->newer->kind == TAG_BUILT_IN || (!newer->hollow && !has_parameters(older) && !may_be_one_space(older)))
        return;
    bool is_guarded = !newer->hollow && newer->implied.len && newer->body->nodes.len > 1 && older && !older->scopes.len;
    if (is_guarded || is_router_link(pair)) return;
    /* What counts is how the child asked under Vue 2. */
    const Component *child = pair_old_child(pair);
    Fact tested =
        newer->name.is_literal ? child_tests_slot(child, newer->name.text, older && older->scopes.len) : FACT_UNKNOWN;
    if (pair->library) tested = has_parameters(older) ? FACT_NO : library_tests_slot(pair, newer);
    if (has_parameters(older)) {
        /* A child that takes parameters seldom asks `$slots`, so only one that is seen to counts. */
        if (tested == FACT_YES)
            SETTLE(pair, tested, RULE_SLOT_PRESENCE, newer->span, newer->name.text, STR("because it has parameters"));
        return;
    }
    if (tested == FACT_NO && is_tested_further_in(pair->diff->arena, child, newer->name.text)) tested = FACT_YES;
    /* Whitespace between parts that render nothing counts as content in one version only. */
    if (tested == FACT_NO && (has_gaps(newer->body) || (older && has_gaps(older->body)) || !newer->hollow) &&
        child_has_trait(child, FILE_HAS_FALLBACK))
        tested = FACT_UNKNOWN;
    /* Under v-slot, Vue 2 takes the placeholders of two false conditions for content. */
    bool piles_up = older && older->scopes.len && older->body->nodes.len > 1;
    if (tested == FACT_YES && (!is_often_empty(newer) || piles_up)) tested = FACT_UNKNOWN;
    SETTLE(pair, tested, RULE_SLOT_PRESENCE, newer->span, newer->name.text, STR("while its content renders nothing"));
}

/* Where every parent is a template of the project, each has its own verdict on the slots that it fills. */
void check_slot_test(Diff *diff, Span span) {
    const Component *self = side_self(&diff->newer);
    bool are_parents_known = self && self->tag_uses.len && !self->code_uses.len && !self->heirs.len;
    for (uint32_t i = 0; are_parents_known && i < self->tag_uses.len; i++)
        are_parents_known = self->tag_uses.items[i].document->host->is_judged;
    if (!are_parents_known) FIND(diff, RULE_SLOT_TEST, DEPENDS, span, NO_SUBJECT);
}

void report_lone_slot(Pair *pair, const Slot *slot, bool is_old) {
    if (!slot->body->nodes.len) return;
    Str fills = STR("fills"), leaves = STR("does not fill");
    FIND(pair->diff, RULE_SLOT_DIFFERS, CHANGE,
         is_old ? diff_place_of_old(pair->diff, slot->span, pair->newer->span) : slot->span, slot->name.text,
         is_old ? fills : leaves, is_old ? leaves : fills);
}

#define NO_ONE_CONDITION "no one condition tells whether the slot has content"

static bool always_renders(const Node *node) {
    return !IS_TAG(node, "template") && !IS_TAG(node, "slot") && !ATTRIBUTE(node, "v-for");
}

/* The code that tells whether a child of a slot's <template> renders anything, or STR_NONE. */
static Str content_test(Rewrite *rewrite, const Node *child) {
    if (child->kind != NODE_ELEMENT) return STR_NONE;
    const Attribute *condition = markup_condition(child), *name = ATTRIBUTE(child, "name");
    if (!condition && forwarding_test(rewrite, child).ptr)
        return STR_CAT(rewrite->arena, STR("$slots."), name && name->text.len ? name->text : STR("default"));
    if (!condition || STR_IS(condition->key, "v-else") || !always_renders(child)) return STR_NONE;
    Str test = str_trim_html(rewrite_text(rewrite, condition->value));
    return str_has_byte(test, '"') ? STR_NONE : as_alternative(rewrite->arena, test);
}

/* Gives the <template> of a slot a condition that holds when any of its children renders. */
static Refusal guard_template(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *template = rewrite->node, *first = markup_skip_blanks(markup, template->first);
    if (!first || template->attribute_count != 1 || template->attributes->text.len || rewrite->round->options->both)
        return NO_ONE_CONDITION;
    Str tests = STR_NONE;
    for (const Node *child = first; child; child = markup_skip_blanks(markup, child->next)) {
        Str test = content_test(rewrite, child);
        rewrite->has_second_try = false;
        /* Vue 2 joins the spaces on both sides of an empty outlet, and takes them for content. */
        bool is_inner_outlet = IS_TAG(child, "slot") && child != first && markup_skip_blanks(markup, child->next);
        if (!test.ptr || is_inner_outlet) return NO_ONE_CONDITION;
        tests = child == first ? test : STR_CAT(rewrite->arena, tests, STR(" || "), test);
    }
    edit_hold(rewrite, template);
    const Attribute *only = markup_skip_blanks(markup, first->next) ? NULL : ATTRIBUTE(first, "v-if");
    uint32_t at = template->attributes->span.start;
    if (only) {
        edit_copy(rewrite, at, only->span);
        edit_insert(rewrite, at, STR(" "));
        EDIT_REMOVE(rewrite, first, only);
    } else {
        edit_insert(rewrite, at, STR_CAT(rewrite->arena, STR("v-if=\""), tests, STR("\" ")));
    }
    return NULL;
}

static Refusal rewrite_slot_presence(Rewrite *rewrite) {
    if (rewrite->attribute && IS_TAG(rewrite->node, "template") && slot_use_of(rewrite->round, rewrite->node).modern)
        return guard_template(rewrite);
    const Markup *markup = rewrite->markup;
    const Node *component = rewrite->node, *first = markup_skip_blanks(markup, component->first);
    if (rewrite->attribute || !first || !markup_is_component(component)) return NO_ONE_CONDITION;
    const SlotUnit *unit = slot_unit_of(rewrite->round, first);
    if (markup_skip_blanks(markup, unit->last->next) || !unit->use.loose || !unit->uniform || unit->scoped ||
        unit->mixed || first->kind != NODE_ELEMENT || ATTRIBUTE(first, "v-for"))
        return NO_ONE_CONDITION;
    if (!ATTRIBUTE(first, "v-if") && !forwarding_test(rewrite, first).ptr) return NO_ONE_CONDITION;
    hold_unit(rewrite, unit);
    Refusal refusal = convert_chain(rewrite, first);
    rewrite->has_second_try = false;
    return refusal;
}

const RuleFamily FAMILY_TEMPLATE_SLOT_PRESENCE = {.rules =
                                                      RULES(&RULE_SLOT_DIFFERS, &RULE_SLOT_PRESENCE, &RULE_SLOT_TEST)};
