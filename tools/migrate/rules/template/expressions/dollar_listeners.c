/* `$listeners`, which Vue 3 has merged into `$attrs`. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/expressions/checks.h"

static Refusal rewrite_listeners_object(Rewrite *rewrite);

static const Rule RULE_DOLLAR_LISTENERS = {
    .info =
        {.name = "dollar-listeners",
         .topic = TOPIC_EXPRESSIONS,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`$listeners` is part of `$attrs`",
         .explanation =
             "Vue 3 has no `$listeners`. A parent's listeners arrive in `$attrs`, under names such as `onClick`. On "
             "the root element, or next to `v-bind=\"$attrs\"`, they get there anyway and only a warning is left.",
         .before = "<label><input v-on=\"$listeners\"></label>",
         .after = "<label><input v-bind=\"$attrs\"></label>"},
    .vue2 = "has the parent's listeners in `$listeners`",
    .vue3 = "has no `$listeners`",
    .help = "use `$attrs`, with `inheritAttrs: false` unless this is the root element",
    .rewrite = rewrite_listeners_object,
    .flags = VUE3_ONLY,
};

bool explain_by_listeners(Diff *diff, const Meanings *meanings, Span span) {
    if (meanings->newer.uses & USES_LISTENERS) FIND(diff, RULE_DOLLAR_LISTENERS, CHANGE, span, NO_SUBJECT);
    return meanings->newer.uses & USES_LISTENERS;
}

bool forwards_listeners(const Diff *diff, const Binding *older) {
    return spread_is(older, diff->older.source.functional ? STR("listeners") : STR("$listeners"));
}

Fact gets_listeners_anyway(Pair *pair) {
    for (uint32_t i = 0; i < pair->newer->spreads.len; i++)
        if (str_find(pair->newer->spreads.items[i].value.text, STR("$attrs"), 0) != STR_NOT_FOUND) return FACT_YES;
    if (pair->frame->is_root) return child_inherits_attrs(side_self(pair->diff, &pair->diff->newer));
    return FACT_NO;
}

void report_kept_listeners(Pair *pair, const Binding *newer) {
    Diff *diff = pair->diff;
    /* An object that the script builds may hold `$attrs`. */
    bool may_forward = pair->newer->spreads.len && child_has_trait(side_self(diff, &diff->newer), FILE_USES_ATTRS);
    FIND(diff, RULE_DOLLAR_LISTENERS, gets_listeners_anyway(pair) == FACT_NO && !may_forward ? CHANGE : DEPENDS,
         newer->span, NO_SUBJECT);
}

/* Whether the tag is the root of a component whose script, which is at hand, cannot turn inheritance off. */
static bool inherits_attributes(Rewrite *rewrite) {
    Round *round = rewrite->round;
    return rewrite->node->parent->kind == NODE_ROOT && rewrite->finding->severity < DUOVUE_SEVERITY_CHANGE &&
           round_mentions(round, STR("export default {")) && !round_mentions(round, STR("inheritAttrs")) &&
           !round_mentions(round, STR("mixins")) && !round_mentions(round, STR("extends"));
}

/* Under Vue 3 the parent's listeners come with `$attrs`, or fall through to the root. */
static Refusal rewrite_listeners_object(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute, *object = ATTRIBUTE(rewrite->node, "v-bind");
    bool is_spread =
        attribute && STR_IS(attribute->key, "v-on") && STR_IS(str_trim_html(attribute->text), "$listeners");
    if (!is_spread || (!(object && STR_IS(str_trim_html(object->text), "$attrs")) && !inherits_attributes(rewrite)))
        return "where the parent's listeners should go depends on `inheritAttrs` and `emits`";
    EDIT_REMOVE(rewrite, rewrite->node, attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_DOLLAR_LISTENERS = {.rules = RULES(&RULE_DOLLAR_LISTENERS)};
