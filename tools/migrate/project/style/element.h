/* The elements of templates, as a selector sees them. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_ELEMENT_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_ELEMENT_H

#include "tools/migrate/project/graph.h"

/* How far elements are followed through ancestors, descendants or the roots of components. */
enum { MOST_ELEMENT_STEPS = 16 };

/* `node` is NULL when the source does not show which it is. */
typedef struct {
    const Document *document; /* the one with the markup */
    const Node *node;
} Element;

typedef struct {
    StrVec names;
    uint32_t fixed_count; /* the others are bound */
    bool has_unknown;
} ElementClasses;

/* A <template>, <transition> or <keep-alive>, which renders only its content. */
bool is_bare_wrapper(const Node *node);
/* The nearest tag around it that renders something of its own. */
Element element_parent(Element element);
/* The project's component behind a tag, or NULL. */
const Component *element_component(Arena *arena, Element element);
/* The first root of that component's template. */
Element element_root(Arena *arena, Element element);
ElementClasses element_classes(Arena *arena, Element element);

/* Whether it matches the compound that ends with `last`, and the whole selector that does. */
Fact element_matches_compound(Arena *arena, Element element, const CssPart *last);
Fact element_matches(Arena *arena, Element element, const CssPart *last);

/* `>>>`, `/deep/`, `::v-deep` or `:deep`, with or without an argument. */
bool is_deep_part(const CssPart *part);
/* The leftmost one, which alone the compilers understand; or NULL. */
const CssPart *selector_deep_part(const CssSelector *selector);

#endif
