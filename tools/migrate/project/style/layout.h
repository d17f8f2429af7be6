/* What a project's styles and utility classes say about the room around an element's text. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_LAYOUT_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_LAYOUT_H

#include "tools/migrate/project/style/element.h"

enum {
    LAYOUT_APART = 1 << 0,    /* a block, a float or out of the flow: its text meets none outside */
    LAYOUT_ARRANGES = 1 << 1, /* flex or grid: whitespace between its children does not show */
    LAYOUT_SPACED_BEFORE = 1 << 2,
    LAYOUT_SPACED_AFTER = 1 << 3,
    LAYOUT_SPACED = LAYOUT_SPACED_BEFORE | LAYOUT_SPACED_AFTER,
    LAYOUT_FLOWS = 1 << 4 /* a library's component that shows its content as plain text */
};

typedef struct {
    unsigned always, maybe; /* `maybe` includes `always` */
} Layout;

typedef struct StyleIndex StyleIndex;
const StyleIndex *index_styles(Arena *arena, const DocumentVec *documents);

/* For a component's tag, only what applies by the tag's own attributes. */
Layout element_layout(Arena *arena, Element element);
/* The definition of the mixin that an `include` names. NULL unless the project has exactly one. */
const CssNode *included_mixin(const Document *document, const CssSheet *sheet, const CssNode *include);
/* The first <slot> of that name in a template, or NULL. */
const Node *template_outlet(const Document *template, Str name);

/* ---- utilities.c. `package` may be null. ---- */

unsigned layout_of_utility_class(const Package *package, Str name);
unsigned layout_of_library_tag(Str kebab_name);

#endif
