#include "tools/migrate/project/style/element.h"

bool is_bare_wrapper(const Node *node) {
    static const Str TAGS[] = {STR_INIT("template"), STR_INIT("transition"), STR_INIT("Transition"),
                               STR_INIT("keep-alive"), STR_INIT("KeepAlive")};
    return node->kind == NODE_ELEMENT && STR_IN(node->tag, TAGS);
}

Element element_parent(Element element) {
    const Node *node = element.node->parent;
    while (node && (is_bare_wrapper(node) || IS_TAG(node, "slot"))) node = node->parent;
    return (Element){element.document, node && node->kind == NODE_ELEMENT ? node : NULL};
}

const Component *element_component(Arena *arena, Element element) {
    if (!markup_is_component(element.node)) return NULL;
    return project_registered(arena, element.document, MEMBER_COMPONENT, element.node->tag).component;
}

Element element_root(Arena *arena, Element element) {
    const Component *component = element_component(arena, element);
    const Markup *markup = component && component->template ? component->template->markup : NULL;
    if (!markup) return (Element){0};
    const Node *root = markup_skip_blanks(markup, markup->root.first);
    while (root && is_bare_wrapper(root)) root = markup_skip_blanks(markup, root->first);
    return (Element){component->template, root && root->kind == NODE_ELEMENT ? root : NULL};
}

static void add_words(Arena *arena, StrVec *words, Str text) {
    for (size_t at = html_skip_space(text, 0); at < text.len; at = html_skip_space(text, at)) {
        size_t start = at;
        while (at < text.len && !is_html_space(text.ptr[at])) at++;
        VEC_PUSH(arena, words, str_slice(text, start, at));
    }
}

static void add_bound_classes(Arena *arena, ElementClasses *classes, const JsNode *value, unsigned depth) {
    Str text = js_string_value(arena, value);
    if (text.ptr) {
        add_words(arena, &classes->names, text);
    } else if (js_is(value, JS_OBJECT)) {
        JS_EACH_CHILD(entry, value) {
            Str key = js_key_name(arena, entry);
            if (key.ptr)
                add_words(arena, &classes->names, key);
            else
                classes->has_unknown = true;
        }
    } else if ((js_is(value, JS_ARRAY) || js_is(value, JS_CONDITIONAL) ||
                (js_is(value, JS_BINARY) && value->op == JS_OP_AND)) &&
               depth < MOST_ELEMENT_STEPS) {
        JS_EACH_CHILD(item, value)
        if (item->role != JS_ROLE_TEST && item->role != JS_ROLE_LEFT)
            add_bound_classes(arena, classes, item, depth + 1);
    } else {
        classes->has_unknown = true;
    }
}

ElementClasses element_classes(Arena *arena, Element element) {
    ElementClasses classes = {.has_unknown = ATTRIBUTE(element.node, "v-bind")};
    const Attribute *fixed = ATTRIBUTE(element.node, "class"), *bound = ATTRIBUTE(element.node, ":class");
    if (fixed) add_words(arena, &classes.names, fixed->text);
    classes.fixed_count = classes.names.len;
    if (bound) add_bound_classes(arena, &classes, document_code(element.document, bound), 0);
    return classes;
}

static Fact has_class(Arena *arena, Element element, Str name) {
    ElementClasses classes = element_classes(arena, element);
    if (str_in(name, classes.names.items, classes.fixed_count)) return FACT_YES;
    return classes.has_unknown || str_in(name, classes.names.items, classes.names.len) ? FACT_UNKNOWN : FACT_NO;
}

static Fact matches_part(Arena *arena, Element element, const CssPart *part) {
    const Node *node = element.node;
    if (part->is_dynamic) return FACT_UNKNOWN;
    switch (part->kind) {
    case CSS_CLASS: return has_class(arena, element, part->name);
    case CSS_ID:
        if (ATTRIBUTE(node, ":id")) return FACT_UNKNOWN;
        return fact_of(ATTRIBUTE(node, "id") && str_equal(ATTRIBUTE(node, "id")->text, part->name));
    case CSS_TYPE:
        if (STR_IS(part->name, "*")) return FACT_YES;
        return markup_is_component(node) ? FACT_UNKNOWN : fact_of(str_equal_ascii_nocase(node->tag, part->name));
    default:
        if (is_deep_part(part))
            return part->arguments ? element_matches(arena, element, part->arguments->last) : FACT_YES;
        if (!part->arguments || !STR_IS(part->name, ":slotted")) return FACT_UNKNOWN;
        return element_matches_compound(arena, element, part->arguments->last);
    }
}

Fact element_matches_compound(Arena *arena, Element element, const CssPart *last) {
    Fact fact = FACT_YES;
    for (const CssPart *part = last; part && part->kind != CSS_COMBINATOR && fact != FACT_NO; part = part->previous)
        fact = fact_and(fact, matches_part(arena, element, part));
    return fact;
}

/* A `::v-deep` between two spaces stands for no element. */
static bool is_lone_deep(const CssPart *part) {
    return is_deep_part(part) && !part->arguments && (!part->previous || part->previous->kind == CSS_COMBINATOR);
}

/* It takes the nearest ancestor that fits and never goes back, so that the time stays linear. */
Fact element_matches(Arena *arena, Element element, const CssPart *last) {
    Fact fact = element_matches_compound(arena, element, last);
    unsigned steps = 0;
    for (const CssPart *part = last; part && part->previous && fact != FACT_NO; part = part->previous) {
        if (part->kind != CSS_COMBINATOR || is_lone_deep(part->previous)) continue;
        Fact found = FACT_UNKNOWN;
        while (!STR_IS(part->name, "+") && !STR_IS(part->name, "~")) {
            element = element_parent(element);
            if (!element.node || ++steps > MOST_ELEMENT_STEPS) return FACT_UNKNOWN;
            found = element_matches_compound(arena, element, part->previous);
            if (found == FACT_NO && markup_is_component(element.node) && STR_IS(part->name, ">")) return FACT_UNKNOWN;
            if (found != FACT_NO || STR_IS(part->name, ">")) break;
        }
        fact = fact_and(fact, found);
    }
    return fact;
}

bool is_deep_part(const CssPart *part) {
    if (part->kind == CSS_COMBINATOR) return STR_IS(part->name, ">>>") || STR_IS(part->name, "/deep/");
    return part->kind == CSS_PSEUDO && (STR_IS(part->name, "::v-deep") || STR_IS(part->name, ":deep"));
}

const CssPart *selector_deep_part(const CssSelector *selector) {
    const CssPart *deep = NULL;
    CSS_EACH_PART(part, selector) if (is_deep_part(part)) deep = part;
    return deep;
}
