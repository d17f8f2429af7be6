/* A sheet that passed one of the scanner's limits. */
#include "tools/migrate/rules/style/style.h"

static const Rule RULE_UNREAD_STYLE = {
    .info = {.name = "unread-style",
             .topic = TOPIC_STYLES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "The rest of a style sheet was not read",
             .explanation =
                 "Reading stops at blocks that nest more than 64 deep, at a selector of more than 512 parts, and where "
                 "nested lists multiply into more than two selectors and parts for each byte of the sheet.",
             .before = ".a, .b { .c, .d { .e, .f { /* and twenty more */ } } }",
             .after = ":is(.a, .b) { :is(.c, .d) { :is(.e, .f) { /* and twenty more */ } } }",
             .language = "css"},
    .vue2 = "compiles the whole sheet",
    .vue3 = "may treat the rest differently, which was not checked",
    .help = "nest less, or check the rest by hand",
    .refusal = "the sheet is too intricate to read",
};

static void review_unread(Review *review) {
    for (uint32_t i = 0; i < review->document->styles.len; i++) {
        const CssSheet *sheet = &review->document->styles.items[i].sheet;
        if (!sheet->is_partial) continue;
        Span last = sheet->span;
        CSS_EACH_NODE(node, sheet) last = node->value;
        review_add(review, &(Finding){.rule = &RULE_UNREAD_STYLE, .severity = DEPENDS, .span = last});
    }
}

const RuleFamily FAMILY_STYLE_UNREAD = {.rules = RULES(&RULE_UNREAD_STYLE), .review = review_unread};
