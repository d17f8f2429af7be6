/* Rewrites one template of a project whose other edits have been made. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIX_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIX_H

#include "tools/migrate/edit/draft.h"

/* What a template is like before any edit, with every rule on. */
typedef struct {
    duovue_diff_result result;
    bool loaded, preprocessed, has_bom; /* of a template that the file's loader gave */
} TemplateScan;

/* It lasts as the result of duovue_diff does. */
TemplateScan scan_template(duovue_compiler *compiler, const duovue_file *file, const duovue_diff_options *options);

/* duovue_fix, going on from other edits. The Vue 2 side of the options has the old project, and the Vue 3 side the new
 * one. `draft` leads from the old to the new text that holds the template, without a byte order mark, and is NULL if
 * they are the same. With a null `new` nothing in the project has changed.
 *
 * `scan` is that of the old text in the old project, copied out of the compiler. Its findings become the result's
 * `before`, each marked `fixed` if it is gone, whatever mended it. The rest lasts as duovue_fix's result does. */
const duovue_fix_result *fix_template(duovue_compiler *compiler, const TemplateScan *scan, const duovue_file *old,
                                      const duovue_file *new, const Draft *draft, const duovue_fix_options *options);

#endif
