/* Keeps apart what Vue 3 does differently and what was edited by hand in a way that cannot be proved equal. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_EDITS_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_EDITS_H

#include "tools/migrate/compare/diff.h"

typedef enum {
    LOST_ATTRIBUTE, /* the span is that of an attribute or a directive */
    LOST_NODE,      /* the span starts in a tag or a text */
    LOST_SURELY     /* nothing elsewhere can make up for it */
} LossKind;

/* Adds a difference in which the new template lacks something. `older` counts in the text that Vue 2 compiled. */
void diff_add_loss(Diff *diff, LossKind kind, Span older, Finding *finding);
#define FIND_LOSS(diff, kind, older, rule_, span_, ...) \
    diff_add_loss((diff), (kind), (older), \
                  &(Finding){.rule = &(rule_), .severity = CHANGE, .span = (span_), .subjects = {__VA_ARGS__}})

/* Whether the template was edited, and the comparison has met a difference that no rule explains. */
bool has_unexplained_edits(const Diff *diff);
/* Lowers those differences to `depends`, unless something was plainly lost or the versions read the text differently.
 * `alone` has compared the new template with itself, and supplies the findings for what was not paired. */
void grade_edits(Diff *diff, const Diff *alone);

#endif
