/* The elements that a <component :is> is seen to render. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_ATTRIBUTES_CHOSEN_TAGS_H
#define DUOVUE_TOOLS_MIGRATE_RULES_TEMPLATE_ATTRIBUTES_CHOSEN_TAGS_H

#include "tools/migrate/document/document.h"
#include "tools/migrate/model/model.h"

typedef struct {
    Map elements;
    bool is_whole;         /* it renders nothing else */
    bool may_be_component; /* one is named, or something other than a string can be given */
} ChosenTags;

/* Follows conditions, computed properties, and props to their defaults and to what parents write. `template` may be
 * null. */
ChosenTags chosen_tags(Arena *arena, const Document *template, Expr is);

#endif
