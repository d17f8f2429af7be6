/* Keeps apart what Vue 3 does differently and what was edited by hand in a way that cannot be proved equal. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_EDITS_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_EDITS_H

#include "tools/migrate/compare/diff.h"

typedef enum {
    LOST_NOTHING,
    LOST_ATTRIBUTE, /* unless it stands elsewhere in the new template */
    LOST_NODE,      /* likewise */
    LOST_SURELY
} LossKind;

/* What the new template lacks. */
typedef struct {
    LossKind kind;
    Span older;              /* of an attribute, in the text that Vue 2 compiled */
    const bool *is_replaced; /* tells, once the comparison is over, whether the tag has something else; may be null */
} Loss;

void diff_add_loss(Diff *diff, Loss loss, Finding *finding);
#define FIND_LOSS(diff, kind_, rule_, span_, ...) \
    diff_add_loss((diff), (Loss){.kind = (kind_)}, \
                  &(Finding){.rule = &(rule_), .severity = CHANGE, .span = (span_), .subjects = {__VA_ARGS__}})

/* Whether the template was edited, and the comparison has met a difference that no rule explains. */
bool has_unexplained_edits(const Diff *diff);
/* Lowers those differences to `depends`, unless something was plainly lost or the versions read the text differently.
 * `alone` has compared the new template with itself, and supplies the findings for what was not paired. */
void grade_edits(Diff *diff, const Diff *alone);

#endif
