#include "tools/migrate/review/review.h"

#include "tools/migrate/edit/change.h"

void review_add(Review *review, Finding *finding) {
    const Document *document = review->document;
    const Document *oldest = review->before ? review->before : document;
    if (finding->rule->flags & EITHER_WAY && oldest->generation == GENERATION_VUE3) return;
    if (is_rule_disabled(review->options, &finding->rule->info)) return;
    if (finding->node && !finding->span.end) finding->span = finding->node->span;
    finding->document = document;
    finding->side = DUOVUE_DIALECT_VUE3;
    findings_add(review->arena, &review->findings, finding);
}

void review_document(Review *review) {
    if (is_helper_module(review->document)) return;
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        if ((*family)->review) (*family)->review(review);
}
