/* How a scoped rule reaches into child components. */
#include "tools/migrate/project/style/element.h"
#include "tools/migrate/rules/style/style.h"

static Refusal mend_deep(Change *change, const Finding *finding);

static const Rule RULE_DEEP_SELECTOR = {
    .info = {.name = "deep-selector",
             .topic = TOPIC_STYLES,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "`>>>`, `/deep/` and `::v-deep` are deprecated",
             .explanation =
                 "Vue 3 still compiles them to the same selector, with a warning. In SCSS and Sass, `>>>` and "
                 "`/deep/` are reported as `depends`: only Node Sass passes them on, and Vite does not run "
                 "it.\n\n`:deep()` also works under Vue 2.7.",
             .before = "<style scoped>\n.list >>> .row { color: red }\n</style>",
             .after = "<style scoped>\n.list :deep(.row) { color: red }\n</style>"},
    .vue2 = "takes `{0}`",
    .vue3 = "{1}",
    .help = "put what follows it in `:deep()`",
    .mend = mend_deep,
};

static const Rule RULE_DEEP_ARGUMENT = {
    .info = {.name = "deep-argument",
             .topic = TOPIC_STYLES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`:deep()` takes exactly one selector",
             .explanation = "Of a list in it, all but the first are dropped. An empty `:deep()` stands for a space, "
                            "where `::v-deep` stood for nothing, so `&.wide` or `&:hover` nested in it selects "
                            "descendants and not the element itself. Where a space follows anyway, the empty form is "
                            "`cosmetic`: it works, but is undocumented, and Less rejects it.",
             .before = "<style scoped>\n.list :deep(.head, .row) { color: red }\n</style>",
             .after = "<style scoped>\n.list :deep(.head), .list :deep(.row) { color: red }\n</style>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "give each `:deep()` one selector",
    .refusal = "it takes a decision on what the rule should select",
    .flags = EITHER_WAY,
};

/* The part on its right, or NULL. */
static const CssPart *part_after(const CssSelector *selector, const CssPart *part) {
    CSS_EACH_PART(each, selector) if (each->previous == part) return each;
    return NULL;
}

static bool is_sass(const CssSheet *sheet) { return sheet->syntax == CSS_SCSS || sheet->syntax == CSS_SASS; }

static void review_argument(Review *review, const CssSelector *selector, const CssPart *deep) {
    const CssPart *next = part_after(selector, deep);
    bool is_own = css_is_own_part(selector, deep);
    /* Vue 2.7 compiles these alike, so only an edit can have changed what they select. */
    Finding finding = {
        .rule = &RULE_DEEP_ARGUMENT, .severity = review->old_project ? CHANGE : DEPENDS, .span = selector->span};
    if (deep->arguments && deep->arguments->next && is_own) {
        finding.subjects[0] = STR("applies the rule to each selector of a list after `::v-deep`");
        finding.subjects[1] = STR("keeps only the first selector in `:deep()`");
    } else if (!deep->arguments && next && next->kind != CSS_COMBINATOR && css_is_own_part(selector, next)) {
        finding.subjects[0] = STR("joins this to the element before `::v-deep`");
        finding.subjects[1] = STR("takes the empty `:deep()` for a space, and selects descendants");
    } else if (!deep->arguments && is_own) {
        finding.severity = COSMETIC;
        finding.subjects[0] = STR("takes `::v-deep` without an argument");
        finding.subjects[1] = STR("documents `:deep()` only with a selector in it");
    } else {
        return;
    }
    review_add(review, &finding);
}

static bool extends_classes(const CssSheet *sheet) {
    CSS_EACH_NODE(node, sheet) {
        if (node->kind == CSS_AT_RULE && STR_STARTS(node->name, "extend") &&
            !STR_STARTS(str_span(sheet->text, node->value), "%"))
            return true;
    }
    return false;
}

static void review_sheet(Review *review, const CssSheet *sheet) {
    bool has_extend = extends_classes(sheet);
    CSS_EACH_NODE(rule, sheet) {
        uint32_t reported = 0;
        CSS_EACH_SELECTOR(selector, rule->selectors) {
            const CssPart *deep = selector_deep_part(selector);
            if (!deep || selector->span.end == reported) continue;
            reported = selector->span.end;
            if (deep->has_parentheses) review_argument(review, selector, deep);
            if (deep->has_parentheses || !css_is_own_part(selector, deep)) continue;
            bool needs_node_sass = is_sass(sheet) && deep->kind == CSS_COMBINATOR;
            Finding finding = {.rule = &RULE_DEEP_SELECTOR,
                               .severity = needs_node_sass ? DEPENDS : COSMETIC,
                               .span = deep->span,
                               .subjects = {deep->name, needs_node_sass ? STR("warns of it, and Dart Sass rejects it")
                                                                        : STR("warns of it")}};
            review_selector(review, finding, (SelectorSpot){sheet, rule, selector, deep, .keeps_original = has_extend});
        }
    }
}

static void review_deep(Review *review) {
    /* A sheet of its own has these only if a scoped block takes it in. */
    bool is_sheet = review->document->kind == DOCUMENT_STYLE;
    for (uint32_t i = 0; i < review->document->styles.len; i++)
        if (is_sheet || review->document->styles.items[i].is_scoped)
            review_sheet(review, &review->document->styles.items[i].sheet);
}

/* Whether the parts from `start` to the item's end are its own plain text, which means the same in parentheses. */
static bool is_plain_rest(const CssSelector *selector, uint32_t start) {
    CSS_EACH_PART(part, selector) {
        if (!css_is_own_part(selector, part)) return !selector->has_ampersand;
        if (part->span.end <= start) return true;
        if (part->is_dynamic || part->is_suffixed || is_deep_part(part) || (part->arguments && selector->has_ampersand))
            return false;
    }
    return true;
}

/* Removes the lines that open and close a block, and takes its content out by one level. */
static void unwrap_block(Change *change, const Document *document, const CssNode *rule) {
    Str text = document->text;
    size_t line = rule->span.start, at = html_skip_space(text, rule->value.end), end = rule->span.end;
    while (line && (text.ptr[line - 1] == ' ' || text.ptr[line - 1] == '\t')) line--;
    if (text.ptr[at] == '{') {
        at = html_skip_space(text, at + 1);
        for (end--; is_html_space(text.ptr[end - 1]);) end--;
    }
    size_t first_line = at;
    while (text.ptr[first_line - 1] == ' ' || text.ptr[first_line - 1] == '\t') first_line--;
    size_t outer = rule->span.start - line, inner = text.ptr[first_line - 1] == '\n' ? at - first_line : 0;
    change_erase(change, document, span_of(rule->span.start, at));
    while (inner > outer && (at = str_find_byte(str_slice(text, 0, end), '\n', at)) != STR_NOT_FOUND) {
        size_t indent = ++at;
        while (text.ptr[at] == ' ' || text.ptr[at] == '\t') at++;
        if (at - indent >= inner) change_erase(change, document, span_of(indent, indent + inner - outer));
    }
    if (end < rule->span.end) change_erase(change, document, span_of(end, rule->span.end));
}

/* `::v-deep { .a {} .b {} }` becomes `:deep(.a) {} :deep(.b) {}`. */
static Refusal mend_block(Change *change, const Document *document, const SelectorSpot *spot) {
    const CssNode *rule = spot->rule;
    Span item = spot->selector->span;
    if (item.start != rule->value.start || item.end != rule->value.end || !rule->first) return NO_REWRITE;
    CSS_EACH_CHILD(child, rule) {
        if (!child->selectors) return "its block holds more than rules";
        if (!can_enclose(document, spot->sheet, child)) return "a nested rule or a mixin may build on the selector";
        uint32_t done = 0;
        CSS_EACH_SELECTOR(selector, child->selectors) {
            if (selector->span.end == done) continue;
            if (selector->has_ampersand || !is_plain_rest(selector, selector->span.start)) return NO_REWRITE;
            change_wrap(change, document, selector->span, STR(":deep("), STR(")"));
            done = selector->span.end;
        }
    }
    Str before = str_trim_html(str_slice(document->text, item.start, spot->part->span.start));
    if (!before.len || STR_IS(before, "&"))
        unwrap_block(change, document, rule);
    else
        change_erase(change, document, span_of(item.start + before.len, item.end));
    return NULL;
}

static Refusal mend_deep(Change *change, const Finding *finding) {
    const SelectorSpot *spot = finding->detail;
    const Document *document = finding->document;
    Span deep = spot->part->span, item = spot->selector->span;
    if (spot->keeps_original) return "`@extend` may rely on the selector";
    if (deep.end == item.end) return mend_block(change, document, spot);
    const CssPart *next = part_after(spot->selector, spot->part);
    bool is_joined = spot->part->kind == CSS_PSEUDO && next->kind != CSS_COMBINATOR;
    if (is_joined || !is_plain_rest(spot->selector, deep.end)) return NO_REWRITE;
    if (!can_enclose(document, spot->sheet, spot->rule)) return "a nested rule or a mixin may build on the selector";
    bool needs_space = deep.start > item.start && !is_html_space(document->text.ptr[deep.start - 1]);
    change_replace(change, document, span_of(deep.start, html_skip_space(document->text, deep.end)),
                   needs_space ? STR(" :deep(") : STR(":deep("));
    change_insert(change, document, item.end, STR(")"));
    return NULL;
}

const RuleFamily FAMILY_STYLE_DEEP = {.rules = RULES(&RULE_DEEP_SELECTOR, &RULE_DEEP_ARGUMENT), .review = review_deep};
