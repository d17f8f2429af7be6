/* What the rules for style sheets share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_STYLE_STYLE_H
#define DUOVUE_TOOLS_MIGRATE_RULES_STYLE_STYLE_H

#include "tools/migrate/edit/change.h"

#define TOPIC_STYLES "Styles"

/* A part of a selector that a finding is about. */
typedef struct {
    const CssSheet *sheet;
    const CssNode *rule;
    const CssSelector *selector;
    const CssPart *part;
    bool keeps_original; /* the selector as it stands is still needed */
} SelectorSpot;

/* Calls `check` for each scoped sheet in the review's document, with the component that it is scoped to. A file that
 * several components load is checked for each. */
void review_scoped_sheets(Review *review, void (*check)(Review *review, const Component *owner, const CssSheet *sheet));
void review_selector(Review *review, Finding finding, SelectorSpot spot);

/* Adds a copy of an item after it in its list, with `text` in place of a span. */
void change_add_selector(Change *change, const Document *document, const CssNode *rule, Span item, Span span, Str text);

/* Whether a selector can be put into a pseudo-class's parentheses, where the preprocessor no longer sees it: not if a
 * nested rule or an included mixin gives it a suffix. */
bool can_enclose(const Document *document, const CssSheet *sheet, const CssNode *rule);

#endif
