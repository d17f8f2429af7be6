/* Rewrites one template of a project whose other edits have been made. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIX_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIX_H

#include "tools/migrate/edit/draft.h"

typedef struct {
    /* From the text that holds the template, without its byte order mark, to that text after the edits. NULL if they
     * left it alone. For a template that is loaded, that text is what the loader gives. */
    const Draft *draft;
    /* For a template that is loaded: the component's file after the edits, or null if they left it alone. */
    Str component;
} Mended;

/* duovue_fix, going on from `mended`, which may be null. `file` is the original. The Vue 2 side of the options has
 * the old project and the Vue 3 side the new one.
 *
 * `before` has the findings of the original in the old project, each marked `fixed` if it is gone, whatever mended it.
 * `after` has those that are left, and those that the edits brought. `edits` and `text` include the draft's. */
const duovue_fix_result *fix_mended(duovue_compiler *compiler, const duovue_file *file, const Mended *mended,
                                    const duovue_fix_options *options);

#endif
