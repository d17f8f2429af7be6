#include "tools/migrate/review/review.h"

#include "tools/migrate/edit/change.h"

/* Findings are told apart by where they start, so a later link of `a.b().b()` is marked from its name on. */
static Span marked_span(const JsNode *node) {
    const JsNode *member = node->kind == JS_CALL ? node->first : node;
    bool is_later_link =
        member->kind == JS_MEMBER && member->first->kind == JS_CALL && member->first->first->kind == JS_MEMBER;
    return is_later_link ? (Span){member->last->span.start, node->span.end} : node->span;
}

void review_add(Review *review, Finding *finding) {
    const Document *document = review->document;
    const Document *oldest = review->before ? review->before : document;
    if (finding->rule->flags & EITHER_WAY && oldest->generation == GENERATION_VUE3) return;
    if (is_rule_disabled(review->options, &finding->rule->info)) return;
    if (finding->node && !finding->span.end) finding->span = marked_span(finding->node);
    finding->document = document;
    finding->side = DUOVUE_DIALECT_VUE3;
    findings_add(review->arena, &review->findings, finding);
}

void review_document(Review *review) {
    if (is_helper_module(review->document)) return;
    for (const RuleFamily *const *family = RULE_FAMILIES; *family; family++)
        if ((*family)->review) (*family)->review(review);
}
