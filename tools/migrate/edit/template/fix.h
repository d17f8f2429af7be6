/* Rewrites one template of a project whose other edits have been made. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIX_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIX_H

#include "tools/migrate/edit/draft.h"

typedef struct {
    /* `after` has the findings that are left, of the old text against the final one. `before` has those of the old
     * text in the old project, each marked `fixed` if it is gone, whatever mended it. */
    const duovue_fix_result *result;
    Draft draft; /* from the old text to the final one; it has no pieces when memory ran out or nothing was compared */
} TemplateFix;

/* duovue_fix, going on from other edits. The Vue 2 side of the options has the old project, and the Vue 3 side the new
 * one. `draft` leads from the old to the new text that holds the template, without a byte order mark, and is NULL if
 * they are the same. With a null `new` nothing in the project has changed. The result lasts as duovue_fix's does. */
TemplateFix fix_template(duovue_compiler *compiler, const duovue_file *old, const duovue_file *new, const Draft *draft,
                         const duovue_fix_options *options);

#endif
