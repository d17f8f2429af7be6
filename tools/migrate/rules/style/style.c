#include "tools/migrate/rules/style/style.h"

#include "tools/migrate/project/style/layout.h"

static const Component *styled_component(const Document *document) {
    const Component *component = document->links->component;
    return component && component->template && component->template->markup ? component : NULL;
}

void review_scoped_sheets(Review *review,
                          void (*check)(Review *review, const Component *owner, const CssSheet *sheet)) {
    /* Keeps the work in proportion to the sheet. */
    enum { MOST_OWNERS = 8 };
    const Document *document = review->document;
    const DocumentVec *loaders = &document->links->scoped_by;
    for (const Style *style = document->styles.items; style < document->styles.items + document->styles.len; style++) {
        if (!style->sheet.first) continue;
        if (style->is_scoped && styled_component(document)) check(review, styled_component(document), &style->sheet);
        for (uint32_t i = 0; i < loaders->len && i < MOST_OWNERS; i++)
            if (styled_component(loaders->items[i])) check(review, styled_component(loaders->items[i]), &style->sheet);
    }
}

void review_selector(Review *review, Finding finding, SelectorSpot spot) {
    SelectorSpot *detail = ARENA_NEW(review->arena, SelectorSpot);
    *detail = spot;
    finding.detail = detail;
    review_add(review, &finding);
}

/* The line break and indentation before an item, if the list has one item a line; otherwise a space. */
static Str separator_of(Str text, const CssNode *rule, Span item) {
    if (!str_has_byte(str_span(text, rule->value), '\n')) return STR(" ");
    size_t start = item.start;
    while (start && (text.ptr[start - 1] == ' ' || text.ptr[start - 1] == '\t')) start--;
    if (!start || text.ptr[start - 1] != '\n') return STR(" ");
    return str_slice(text, start - (start > 1 && text.ptr[start - 2] == '\r' ? 2 : 1), item.start);
}

void change_add_selector(Change *change, const Document *document, const CssNode *rule, Span item, Span span,
                         Str text) {
    Str source = document->text;
    change_hold(change, document, item);
    change_insert(change, document, item.end,
                  STR_CAT(change_arena(change), STR(","), separator_of(source, rule, item),
                          str_slice(source, item.start, span.start), text, str_slice(source, span.end, item.end)));
}

bool can_enclose(const Document *document, const CssSheet *sheet, const CssNode *rule) {
    CSS_EACH_CHILD(child, rule) {
        if (css_has_suffix(child)) return false;
        if (child->kind != CSS_AT_RULE || !STR_IS(child->name, "include")) continue;
        const CssNode *mixin = included_mixin(document, sheet, child);
        if (!mixin) return false;
        /* A mixin that takes the selector apart keeps it in a variable, or writes at the root. */
        for (const CssNode *node = mixin; node; node = css_next(node, mixin))
            if (css_has_suffix(node) || STR_IS(node->name, "at-root")) return false;
    }
    return true;
}
