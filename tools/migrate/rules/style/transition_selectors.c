/* Selectors for the class that a transition's phase starts with, which Vue 3 has renamed. */
#include "tools/migrate/project/style/transitions.h"
#include "tools/migrate/rules/style/style.h"

static Refusal mend_selectors(Change *change, const Finding *finding);

static const Rule RULE_TRANSITION_SELECTOR = {
    .info =
        {.name = "transition-selector",
         .topic = TOPIC_STYLES,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A selector waits for a transition class that Vue 3 never adds",
         .explanation =
             "`.fade-enter` is now `.fade-enter-from`, and `.fade-leave` is `.fade-leave-from`. A class counts when "
             "a `<transition>` of the project has its name, or when the name stands in a string and the sheets "
             "also have its `-active` or `-to` class. It `depends` when only a computed name could reach it.\n\n"
             "`--fix` renames all of a class's selectors or none. It keeps the old selector beside the new one "
             "with `--fix=both`, and wherever something else may need it.",
         .before = "<template>\n  <transition name=\"fade\"><slot /></transition>\n</template>\n<style>\n"
                   ".fade-enter { opacity: 0 }\n</style>",
         .after = "<template>\n  <transition name=\"fade\"><slot /></transition>\n</template>\n<style>\n"
                  ".fade-enter-from { opacity: 0 }\n</style>"},
    .vue2 = "starts the transition with the class `{0}`",
    .vue3 = "starts it with `{0}-from`, so this rule never applies",
    .help = "write `.{0}-from`",
    .mend = mend_selectors,
};

static void review_selectors(Review *review) {
    StartClassUseVec uses = document_start_classes(review->document);
    for (uint32_t i = 0; i < uses.len; i++) {
        const StartClass *start = uses.items[i].start;
        if (start->is_applied == FACT_NO) continue;
        review_add(review, &(Finding){.rule = &RULE_TRANSITION_SELECTOR,
                                      .severity = start->is_applied == FACT_YES ? CHANGE : DEPENDS,
                                      .span = start->places.items[uses.items[i].place].part->span,
                                      .subjects = {start->name},
                                      .detail = start});
    }
}

/* Under `.a, .b`, one `&-enter` spells two classes, of which only one may be a transition's. */
static bool spells_other_classes(const ClassPlace *place) {
    const CssNode *outer = place->part->is_suffixed ? place->rule->parent : NULL;
    while (outer && !outer->selectors) outer = outer->parent;
    return outer && outer->selectors->next;
}

static Refusal mend_selectors(Change *change, const Finding *finding) {
    const StartClass *start = finding->detail;
    if (change_is_shared(change, &RULE_TRANSITION_SELECTOR, start)) return NULL;
    bool is_still_needed = change_options(change)->both || start->is_spelled_out || start->is_applied != FACT_YES;
    for (uint32_t i = 0; i < start->places.len; i++) {
        const ClassPlace *place = &start->places.items[i];
        Span end = span_of(place->part->span.end, place->part->span.end);
        if (i && place[-1].document == place->document && place[-1].part->span.end == end.end) continue;
        if (place->is_extended) return "nested selectors build other names on this one";
        if (!is_still_needed && !spells_other_classes(place))
            change_insert(change, place->document, end.end, STR("-from"));
        else if (place->is_negated)
            return "the old class is still needed, and it stands in `:not()`";
        else
            change_add_selector(change, place->document, place->rule, place->selector->span, end, STR("-from"));
    }
    return NULL;
}

const RuleFamily FAMILY_STYLE_TRANSITIONS = {.rules = RULES(&RULE_TRANSITION_SELECTOR), .review = review_selectors};
