/* Whether the space between two nodes of a template is all that parts two words on the page. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_SPACES_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_STYLE_SPACES_H

#include "tools/migrate/project/style/element.h"

typedef enum {
    SPACE_NEVER_SHOWS,
    SPACE_PARTS_NO_WORDS,
    SPACE_MAY_PART_WORDS, /* the layout is not known, as under a computed class */
    SPACE_PARTS_WORDS
} SpaceRole;

/* For the space before an element. */
SpaceRole space_before(Arena *arena, Element element);
/* For the space before or after a text that starts or ends its parent. `vue2_keeps_blanks` says that the old build
 * keeps the whitespace between tags. */
SpaceRole space_beside_text(Arena *arena, Element text, bool is_after, bool vue2_keeps_blanks);

#endif
