/* The state of one call of duovue_fix. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIXING_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_FIXING_H

#include "tools/migrate/edit/template/fix.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/slots/checks.h"

typedef struct {
    duovue_compiler *compiler;
    Arena *arena; /* outlasts the comparisons */
    const duovue_file *file;
    const duovue_fix_options *options;
    duovue_diff_options comparing;  /* with every rule on */
    const duovue_file *mended_file; /* null when nothing in the project has changed */
    const Draft *mends;
    duovue_fix_result *result;
    duovue_diff_result first;
    bool loaded, preprocessed, has_bom;

    Str original; /* what positions count in */
    Span range;   /* of the template in `draft` */
    Draft draft;  /* from `original` to the text as it stands */
    TrackedVec findings;
    duovue_status status;
    const Document *template;     /* see Round */
    const Document *old_template; /* that of the Vue 2 side, or NULL */
    const Markup *last_markup;
    bool is_for_vue3;            /* as it was given, it shows signs of that */
    bool is_migrated;            /* see Diff */
    duovue_project *own_project; /* of this one file, where the caller gave none */
    bool is_withdrawn;           /* the rewrites were dropped, since a second run would have spoiled them */
    Refusal refusal;             /* of every rewrite in the file */
    uint32_t attempts;
} Fixing;

/* Only a scan of one text has these, so a comparison with the new text cannot tell whether they are gone. They stay. */
static inline bool is_scan_only(const duovue_finding *finding) { return rule_of(finding->rule) == &RULE_SLOT_TEST; }

/* Both lists, in order of position. */
TrackedVec tracked_merge(Arena *arena, const TrackedVec *a, const TrackedVec *b);

/* Makes the mended text the draft, and with `is_readable` finds out which findings that leaves. */
void fixing_take_mends(Fixing *fixing, bool is_readable);
/* Whether some finding may have a rewrite. It does not read the markup. */
bool fixing_has_work(const Fixing *fixing);
/* Rewrites `draft` as far as it can be verified. The argument is a Fixing. */
void fixing_run_rounds(void *data);

#endif
