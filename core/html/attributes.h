/* A start tag's attributes as a tree builder takes them: decoded, and passed through the element hook. */
#ifndef DUOVUE_CORE_HTML_ATTRIBUTES_H
#define DUOVUE_CORE_HTML_ATTRIBUTES_H

#include "core/compilation.h"

typedef struct {
    Str name;
    Str value;              /* a null `ptr` when there is no value */
    duovue_attribute token; /* where it was written; one that a hook added has empty spans in the tag */
    bool is_code;           /* Vue 2: a hook made the value an expression, to be emitted without quotes */
} HtmlAttribute;

typedef VEC(HtmlAttribute) HtmlAttributeVec;

/* Replaces the contents of `attributes`, so one vector can serve every tag. */
void read_attributes(Compilation *compilation, duovue_dialect dialect, const duovue_tag *tag,
                     HtmlAttributeVec *attributes);

#endif
