/* `$attrs`, which holds more under Vue 3. */
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/template/expressions/checks.h"

static Refusal mend_contents(Change *change, const Finding *finding) {
    return mend_forwarding(change, finding->detail);
}

static const Rule RULE_ATTRS_CONTENTS = {
    .info = {.name = "attrs-contents",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$attrs` now holds class, style and listeners",
             .explanation = "Under Vue 2 a parent's `class` and `style` stay on the root element, and its listeners "
                            "are apart. Under Vue 3 they all go where `$attrs` is bound. A listener runs twice if the "
                            "component also emits its event without declaring it.",
             .before = "<label><input v-bind=\"$attrs\"></label>",
             .after = "<label :class=\"$attrs.class\"><input :placeholder=\"$attrs.placeholder\"></label>"},
    .vue2 = "keeps class, style and listeners out of `$attrs`",
    .vue3 = "has them in `$attrs`",
    .help = "declare the events in `emits`, and check where class and style should land",
    .mend = mend_contents,
    .flags = EITHER_WAY,
};

/* For a template that is no part of a project. */
void check_attrs_contents(Diff *diff, const Meanings *meanings, Span span) {
    if (both_use(meanings, USES_ALL_ATTRS) && !side_self(&diff->newer))
        FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, span, NO_SUBJECT);
}

void report_added_attrs(Diff *diff, const Binding *newer) {
    if (!side_self(&diff->newer)) FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, newer->span, NO_SUBJECT);
}

/* What listeners do there is judged at each of them, and so is a class that no longer gets to the root. */
static Fact carries_too_much(Arena *arena, const Component *component, const Handover *handover) {
    const Passage *passage = component->passage;
    if (handover->is_listeners || !handover->is_whole || handover->is_split || handover->in_render) return FACT_NO;
    if (handover->tag && passage_has_root(passage, handover->tag)) return FACT_NO;
    bool is_only_on_roots = !passage->bound.is_open;
    for (uint32_t i = 0; i < passage->bound.tags.len; i++)
        is_only_on_roots &= passage_has_root(passage, passage->bound.tags.items[i]);
    if (is_only_on_roots) return FACT_NO;
    Fact has_class = parents_may_give(arena, component, GIFT_CLASS, STR_NONE);
    if (handover->tag) return has_class;
    Fact has_more = fact_or(has_class, parents_may_give(arena, component, GIFT_LISTENER, STR_NONE));
    return has_more == FACT_NO ? FACT_NO : FACT_UNKNOWN;
}

static void review_component(Review *review, const Component *component) {
    for (uint32_t i = 0; component->is_vue == FACT_YES && i < component->passage->handovers.len; i++) {
        const Handover *handover = &component->passage->handovers.items[i];
        Fact differs =
            handover->document == review->document ? carries_too_much(review->arena, component, handover) : FACT_NO;
        if (differs == FACT_NO) continue;
        Span span = handover->attribute ? handover->attribute->span : handover->access->span;
        review_add(review,
                   &(Finding){&RULE_ATTRS_CONTENTS, differs == FACT_YES ? CHANGE : DEPENDS, span, .detail = component});
        return;
    }
}

static void review_attrs(Review *review) {
    const DocumentLinks *links = review->document->links;
    if (!program_accesses(&review->document->program, STR("$attrs")).len) return;
    if (links->component) review_component(review, links->component);
    for (uint32_t i = 0; i < links->components.len; i++)
        if (links->components.items[i] != links->component) review_component(review, links->components.items[i]);
}

const RuleFamily FAMILY_TEMPLATE_DOLLAR_ATTRS = {RULES(&RULE_ATTRS_CONTENTS), review_attrs};
