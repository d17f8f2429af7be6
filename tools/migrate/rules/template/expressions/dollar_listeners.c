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
    if (pair->frame->is_root) return child_inherits_attrs(side_self(&pair->diff->newer));
    return FACT_NO;
}

void report_kept_listeners(Pair *pair, const Binding *newer) {
    Diff *diff = pair->diff;
    /* An object that the script builds may hold `$attrs`. */
    bool may_forward = pair->newer->spreads.len && child_has_trait(side_self(&diff->newer), FILE_USES_ATTRS);
    FIND(diff, RULE_DOLLAR_LISTENERS, gets_listeners_anyway(pair) == FACT_NO && !may_forward ? CHANGE : DEPENDS,
         newer->span, NO_SUBJECT);
}

/* The listeners of an event in `emits` are neither in `$attrs` nor fall through. */
static bool may_declare_events(const Component *self) {
    for (uint32_t i = 0; self && i < self->parts.len; i++)
        if (self->parts.items[i]->definition && self->parts.items[i]->definition->members[MEMBER_EMIT].len) return true;
    return self && component_has(self, MEMBER_EMIT, STR("")) == FACT_UNKNOWN;
}

/* Under Vue 3 the parent's listeners come with `$attrs`, or fall through to the root. */
static Refusal rewrite_listeners_object(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute, *object = ATTRIBUTE(rewrite->node, "v-bind");
    bool is_spread =
        attribute && STR_IS(attribute->key, "v-on") && STR_IS(str_trim_html(attribute->text), "$listeners");
    const Component *self = rewrite->round->self;
    bool arrive_anyway = (object && STR_IS(str_trim_html(object->text), "$attrs")) ||
                         (rewrite->node->parent->kind == NODE_ROOT && child_inherits_attrs(self) == FACT_YES);
    if (!is_spread || !arrive_anyway || may_declare_events(self))
        return "where the parent's listeners should go depends on `inheritAttrs` and `emits`";
    EDIT_REMOVE(rewrite, rewrite->node, attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_DOLLAR_LISTENERS = {.rules = RULES(&RULE_DOLLAR_LISTENERS)};
