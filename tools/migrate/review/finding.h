/* What a rule has found, and how that is put into the form of the public API. */
#ifndef DUOVUE_TOOLS_MIGRATE_REVIEW_FINDING_H
#define DUOVUE_TOOLS_MIGRATE_REVIEW_FINDING_H

#include "core/base/str.h"
#include "tools/migrate/rules/rule.h"

#define COSMETIC DUOVUE_SEVERITY_COSMETIC
#define DEPENDS DUOVUE_SEVERITY_DEPENDS
#define CHANGE DUOVUE_SEVERITY_CHANGE

enum { MOST_SUBJECTS = 3 };
#define NO_SUBJECT STR_NONE

/* Texts in place of the rule's, for a case that those do not fit. */
typedef struct {
    const char *vue2, *vue3, *help;
} Wording;

struct Finding {
    const Rule *rule;
    duovue_severity severity;
    Span span; /* in the file of its `side` */
    Str subjects[MOST_SUBJECTS];
    Str component;
    Str decided_by; /* the path of the file whose facts settled it */
    duovue_dialect side;
    /* For the rule's `mend`. A finding of the template comparison has `document`, but no subjects. */
    const struct Document *document;
    const struct JsNode *node;
    const void *detail;     /* whatever else the review worked out, in its arena */
    const Wording *wording; /* may be null */
    const void *part;       /* of the render model: the node that was being compared */
    uint32_t order;         /* among those that start at one place */
};

typedef VEC(Finding) FindingVec;
typedef VEC(duovue_finding) PublicFindingVec;

void findings_add(Arena *arena, FindingVec *findings, const Finding *finding);
/* Sorts the findings of one file by position, drops repeats and words them. `found` is left in that order too. */
PublicFindingVec findings_publish(Arena *arena, FindingVec *found, Str vue2_text, Str vue3_text);

#endif
