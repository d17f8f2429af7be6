/* A scoped selector that ends in `*`. Vue 2 scopes the `*`, and Vue 3 what stands before it. */
#include "tools/migrate/project/style/layout.h"
#include "tools/migrate/rules/style/style.h"

static const Rule RULE_UNIVERSAL_SELECTOR = {
    .info = {.name = "universal-selector",
             .topic = TOPIC_STYLES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A scoped `.a *` now reaches into child components",
             .explanation = "Vue 2 compiles it to `.a *[data-v]`, which matches the component's own elements and the "
                            "roots of its children. Vue 3 compiles it to `.a[data-v] *`, which matches everything "
                            "inside, also what children and `v-html` render.",
             .before = "<template>\n  <div class=\"note\"><b>Note</b><p v-html=\"text\" /></div>\n</template>\n"
                       "<style scoped>\n.note * { margin: 0 }\n</style>",
             .after = "<template>\n  <div class=\"note\"><b>Note</b><p v-html=\"text\" /></div>\n</template>\n"
                      "<style scoped>\n.note b, .note p { margin: 0 }\n</style>"},
    .vue2 = "applies this rule only to the component's own elements",
    .vue3 = "also applies it inside the <{0}>",
    .help = "name the elements that it is meant for",
    .refusal = "any other selector has another specificity",
    .flags = EITHER_WAY,
};

/* Keeps the work for one selector in bounds. */
enum { MOST_ELEMENTS = 256 };

/* The end of what stands before the ` *`, or NULL for any other selector. */
static const CssPart *part_before_star(const CssSelector *selector) {
    const CssPart *star = selector->last;
    while (star && star->kind == CSS_PSEUDO) star = star->previous;
    if (!star || star->kind != CSS_TYPE || star->is_dynamic || !STR_IS(star->name, "*")) return NULL;
    if (!star->previous || !STR_IS(star->previous->name, " ")) return NULL;
    CSS_EACH_PART(part, selector) {
        if (is_deep_part(part) || STR_ENDS(part->name, "-global") || STR_IS(part->name, ":global")) return NULL;
    }
    return star->previous->previous;
}

/* Whether it renders elements that lack the component's scope. */
static Fact hides_elements(Arena *arena, Element element) {
    if (element.node->kind != NODE_ELEMENT || is_bare_wrapper(element.node)) return FACT_NO;
    if (ATTRIBUTE(element.node, "v-html")) return FACT_UNKNOWN;
    if (!markup_is_component(element.node)) return FACT_NO;
    const Node *root = element_root(arena, element).node;
    if (!root || markup_is_component(root) || ATTRIBUTE(root, "v-html")) return FACT_UNKNOWN;
    for (const Node *inner = root->first; inner; inner = inner->next)
        if (inner->kind == NODE_ELEMENT && !IS_TAG(inner, "slot")) return FACT_YES;
    return FACT_NO;
}

static Fact is_at_or_inside(Arena *arena, Element element, const CssPart *outer) {
    Fact fact = FACT_NO;
    for (int step = 0; element.node && step < MOST_ELEMENT_STEPS && fact != FACT_YES; step++) {
        Fact here = element_matches(arena, element, outer);
        Element root = here == FACT_UNKNOWN ? element_root(arena, element) : (Element){0};
        bool is_other_tag =
            root.node && outer->kind == CSS_TYPE && element_matches_compound(arena, root, outer) == FACT_NO;
        if (!is_other_tag) fact = fact_or(fact, here);
        element = element_parent(element);
    }
    return fact;
}

static void review_star(Review *review, const Document *template, const CssSelector *selector, const CssPart *outer) {
    const NodeVec *nodes = &template->markup->nodes;
    const Node *reached = NULL;
    Fact fact = FACT_NO;
    for (uint32_t i = 0; i < nodes->len && i < MOST_ELEMENTS && fact != FACT_YES; i++) {
        Element element = {template, nodes->items[i]};
        Fact here = hides_elements(review->arena, element);
        if (here != FACT_NO) here = fact_and(here, is_at_or_inside(review->arena, element, outer));
        if (here == FACT_NO) continue;
        fact = here;
        reached = element.node;
    }
    /* A pseudo-class may rule the inner elements out. */
    bool is_certain = fact == FACT_YES && selector->last->kind != CSS_PSEUDO;
    if (reached)
        review_add(review, &(Finding){&RULE_UNIVERSAL_SELECTOR, is_certain ? CHANGE : DEPENDS, selector->span,
                                      .subjects = {reached->tag}});
}

static void review_sheet(Review *review, const Component *owner, const CssSheet *sheet) {
    CSS_EACH_NODE(rule, sheet) {
        CSS_EACH_SELECTOR(selector, rule->selectors) {
            const CssPart *outer = part_before_star(selector);
            if (outer) review_star(review, owner->template, selector, outer);
        }
    }
}

static void review(Review *review) { review_scoped_sheets(review, review_sheet); }

const RuleFamily FAMILY_STYLE_UNIVERSAL = {RULES(&RULE_UNIVERSAL_SELECTOR), review};
