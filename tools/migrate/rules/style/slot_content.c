/* Scoped rules for what a parent puts in a slot. Vue 2 gave such content the scope of both components. */
#include "tools/migrate/project/style/layout.h"
#include "tools/migrate/rules/style/style.h"

static Refusal mend_slotted(Change *change, const Finding *finding);

static const char OLD_REACH[] = "applies this rule to the <{0}> that a parent passes";
static const char NEW_REACH[] = "applies it only to the component's own elements";

static const Rule RULE_SLOTTED_STYLE = {
    .info = {.name = "slotted-style",
             .topic = TOPIC_STYLES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A scoped rule no longer reaches slot content",
             .explanation = "Under Vue 2 a component's scoped styles also apply to what its parents put in its slots. "
                            "Under Vue 3 that takes `:slotted()`. A rule is reported when an element that a parent "
                            "in the project passes matches it.\n\n`--fix` keeps the old selector beside the new one "
                            "if the component's own elements may match it. It leaves a sheet that is loaded by `src`, "
                            "where `:slotted()` has no effect.",
             .before = "<template>\n  <ul class=\"links\"><slot /></ul>\n</template>\n<style scoped>\n"
                       ".links li { color: red }\n</style>",
             .after = "<template>\n  <ul class=\"links\"><slot /></ul>\n</template>\n<style scoped>\n"
                      ".links :slotted(li) { color: red }\n</style>"},
    .vue2 = OLD_REACH,
    .vue3 = NEW_REACH,
    .help = "put the last part of the selector in `:slotted()`",
    .mend = mend_slotted,
    .flags = VUE3_ONLY | EITHER_WAY | IF_CERTAIN,
};

/* Keeps the work for one component in proportion to its styles. */
enum { MOST_ELEMENTS = 256 };

/* An element that a parent passes. */
typedef struct {
    Element element;
    const Node *host; /* the component's tag in the parent */
    const Node *outlet;
} Passed;
typedef VEC(Passed) PassedVec;

static Str slot_of(const Node *content) {
    if (ATTRIBUTE(content, "slot")) return ATTRIBUTE(content, "slot")->text;
    for (uint32_t i = 0; IS_TAG(content, "template") && i < content->attribute_count; i++)
        if (STR_STARTS(content->attributes[i].key, "#")) return str_from(content->attributes[i].key, 1);
    return ATTRIBUTE(content, ":slot") ? STR_NONE : STR("default");
}

/* Content got the scope of the component that put it into the DOM, which is another one if the slot is passed on. */
static bool is_rendered_in_place(const Node *outlet) {
    for (const Node *node = outlet->parent; node->kind == NODE_ELEMENT; node = node->parent)
        if (!IS_TAG(node, "template") && (is_bare_wrapper(node) || markup_is_component(node))) return false;
    return true;
}

static void add_passed(Arena *arena, const Component *owner, PassedVec *all, Passed passed, unsigned depth) {
    const Node *node = passed.element.node;
    if (node->kind != NODE_ELEMENT || all->len == MOST_ELEMENTS || depth > MOST_ELEMENT_STEPS) return;
    /* Another instance of the component has the scope on its own root. */
    if (element_component(arena, passed.element) == owner) return;
    if (!is_bare_wrapper(node) && !IS_TAG(node, "slot")) VEC_PUSH(arena, all, passed);
    if (!is_bare_wrapper(node) && markup_is_component(node)) return;
    for (passed.element.node = node->first; passed.element.node; passed.element.node = passed.element.node->next)
        add_passed(arena, owner, all, passed, depth + 1);
}

static PassedVec passed_to(Arena *arena, const Component *component) {
    PassedVec all = {0};
    for (uint32_t i = 0; i < component->tag_uses.len; i++) {
        TagUse use = component->tag_uses.items[i];
        if (use.document == component->template) continue;
        for (const Node *content = use.tag->first; content; content = content->next) {
            const Node *outlet =
                content->kind == NODE_ELEMENT ? template_outlet(component->template, slot_of(content)) : NULL;
            if (outlet && is_rendered_in_place(outlet))
                add_passed(arena, component, &all, (Passed){{use.document, content}, use.tag, outlet}, 0);
        }
    }
    return all;
}

/* A component's tag and its root are one element. */
static Fact matches_compound(Arena *arena, Element element, const CssPart *last) {
    Fact fact = FACT_YES;
    Element root = element_root(arena, element);
    for (const CssPart *part = last; part && part->kind != CSS_COMBINATOR && fact != FACT_NO; part = part->previous) {
        CssPart alone = *part;
        alone.previous = NULL;
        Fact by_tag = part->kind == CSS_PSEUDO ? FACT_YES : element_matches_compound(arena, element, &alone);
        Fact by_root = root.node                           ? element_matches_compound(arena, root, &alone)
                       : markup_is_component(element.node) ? FACT_UNKNOWN
                                                           : FACT_NO;
        fact = fact_and(fact, part->kind == CSS_TYPE && root.node ? by_root : fact_or(by_tag, by_root));
    }
    return fact;
}

/* Follows the selector up through the parent's content, and on through the slot's place in the component. */
static bool is_match(Arena *arena, const Document *template, const Passed *passed, const CssPart *last) {
    Element element = passed->element;
    if (matches_compound(arena, element, last) != FACT_YES) return false;
    for (const CssPart *part = last; part && part->previous; part = part->previous) {
        if (!STR_IS(part->name, " ") && !STR_IS(part->name, ">")) continue;
        for (bool is_found = false; !is_found;) {
            element = element_parent(element);
            if (element.node == passed->host) element = element_parent((Element){template, passed->outlet});
            if (!element.node) return false;
            is_found = matches_compound(arena, element, part->previous) != FACT_NO;
            if (!is_found && STR_IS(part->name, ">")) return false;
        }
    }
    return true;
}

static bool may_match_own(Arena *arena, const Document *template, const CssPart *last) {
    const NodeVec *nodes = &template->markup->nodes;
    for (uint32_t i = 0; i < nodes->len; i++) {
        const Node *node = nodes->items[i];
        if (node->kind != NODE_ELEMENT || is_bare_wrapper(node) || IS_TAG(node, "slot")) continue;
        if (i > MOST_ELEMENTS || matches_compound(arena, (Element){template, node}, last) != FACT_NO) return true;
    }
    return false;
}

/* The first part of the compound that the compilers scope. NULL where Vue 3 needs no :slotted(): it scopes the
 * compound before a `*`, and none after a deep or a global part. */
static const CssPart *scoped_compound(const CssSelector *selector) {
    const CssPart *first = NULL;
    bool is_in_last = true, has_name = false;
    CSS_EACH_PART(part, selector) {
        if (is_deep_part(part) ||
            (part->kind == CSS_PSEUDO && (STR_ENDS(part->name, "slotted") || STR_ENDS(part->name, "global"))))
            return NULL;
        is_in_last &= part->kind != CSS_COMBINATOR;
        if (is_in_last) first = part;
        has_name |= is_in_last && part->kind != CSS_PSEUDO && !STR_IS(part->name, "*");
    }
    return has_name ? first : NULL;
}

static bool has_declarations(const CssNode *block) {
    CSS_EACH_CHILD(child, block)
    if (child->kind == CSS_DECLARATION ||
        (child->kind == CSS_AT_RULE && (!child->has_block || has_declarations(child))))
        return true;
    return false;
}

static bool has_slotted_twin(const CssSelector *selector) {
    const CssSelector *next = selector->next;
    while (next && next->span.start == selector->span.start) next = next->next;
    return next && STR_IS(next->last->name, ":slotted");
}

static void review_rule(Review *review, const Document *template, const PassedVec *passed, const CssSheet *sheet,
                        const CssNode *rule) {
    static const Wording IN_OWN_FILE = {OLD_REACH, NEW_REACH,
                                        "use `:deep()`, or move the rule into the .vue file and use `:slotted()`"};
    uint32_t reported = 0;
    CSS_EACH_SELECTOR(selector, rule->selectors) {
        const CssPart *first = selector->span.end == reported ? NULL : scoped_compound(selector);
        Arena before = *review->arena;
        uint32_t i = first ? 0 : passed->len;
        while (i < passed->len && !is_match(review->arena, template, &passed->items[i], selector->last)) i++;
        arena_rewind(review->arena, &before);
        if (i == passed->len || has_slotted_twin(selector)) continue;
        Element element = passed->items[i].element;
        reported = selector->span.end;
        Finding finding = {.rule = &RULE_SLOTTED_STYLE,
                           .severity = CHANGE,
                           .span = selector->span,
                           .subjects = {element.node->tag},
                           .decided_by = element.document->host->path,
                           .wording = review->document->kind == DOCUMENT_STYLE ? &IN_OWN_FILE : NULL};
        review_selector(
            review, finding,
            (SelectorSpot){sheet, rule, selector, first, may_match_own(review->arena, template, selector->last)});
    }
}

static void review_sheet(Review *review, const Component *owner, const CssSheet *sheet) {
    PassedVec passed = owner->document->is_functional ? (PassedVec){0} : passed_to(review->arena, owner);
    if (!passed.len) return;
    CSS_EACH_NODE(rule, sheet)
    if (rule->selectors && has_declarations(rule)) review_rule(review, owner->template, &passed, sheet, rule);
}

static void review_slot_content(Review *review) { review_scoped_sheets(review, review_sheet); }

static Refusal mend_slotted(Change *change, const Finding *finding) {
    const SelectorSpot *spot = finding->detail;
    const Document *document = finding->document;
    if (document->kind == DOCUMENT_STYLE) return "Vue 3 marks slot content only for a `:slotted()` in the .vue file";
    Span item = spot->selector->span, compound = span_of(spot->part->span.start, item.end);
    for (const CssPart *part = spot->selector->last; part != spot->part->previous; part = part->previous)
        if (!css_is_own_part(spot->selector, part) || part->is_suffixed || part->is_dynamic)
            return "the element is named in an outer rule";
    if (!can_enclose(document, spot->sheet, spot->rule)) return "a nested rule or a mixin may build on the selector";
    /* The compiler scopes nothing after :slotted(), so a nested rule must select the same element. */
    for (const CssNode *node = spot->rule->first; node; node = css_next(node, spot->rule)) {
        CSS_EACH_SELECTOR(selector, node->selectors) {
            const CssPart *first = scoped_compound(selector);
            if (!first || css_is_own_part(selector, first)) return "nested rules select what is inside or beside it";
        }
    }
    Str slotted = STR_CAT(change_arena(change), STR(":slotted("), str_span(document->text, compound), STR(")"));
    if (spot->keeps_original)
        change_add_selector(change, document, spot->rule, item, compound, slotted);
    else
        change_replace(change, document, compound, slotted);
    return NULL;
}

const RuleFamily FAMILY_STYLE_SLOT_CONTENT = {.rules = RULES(&RULE_SLOTTED_STYLE), .review = review_slot_content};
