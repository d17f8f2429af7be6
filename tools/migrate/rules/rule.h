/* A rule holds everything about itself: its texts, and how its findings are mended. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_RULE_H
#define DUOVUE_TOOLS_MIGRATE_RULES_RULE_H

#include "duovue.h"

typedef struct Change Change;
typedef struct Finding Finding;
typedef struct Review Review;
typedef struct Rewrite Rewrite;

/* Why a finding is left, as a clause for the report. It is NULL when the edits have been made. */
typedef const char *Refusal;

#define NO_REWRITE "no safe rewrite is known for this form"
#define IN_CHILD "it is for the child component to settle"
#define IN_SCRIPT "it takes a change to a script"
#define ON_VALUES "it depends on the values at run time"
#define MAY_BE_MEANT "what Vue 3 does may be what was meant"
#define BY_DESIGN "it takes a decision on what the template should do"

enum {
    VUE3_ONLY = 1 << 0,  /* Vue 2.7 does not understand the result of the rewrite */
    EITHER_WAY = 1 << 1, /* the old form means something to Vue 3 too, so a migrated file may want it */
    IF_CERTAIN = 1 << 2, /* a finding that only `depends` is not rewritten */
    CATCH_ALL = 1 << 3   /* it names a difference with no known cause, which a compile error is cause enough for */
};

typedef struct {
    duovue_rule info;
    const char *vue2, *vue3, *help; /* {0}, {1} and {2} take a finding's subjects */
    /* Edits one template. The result is compared with the original before it is kept. */
    Refusal (*rewrite)(Rewrite *rewrite);
    /* Edits any files of the project, as they were given. */
    Refusal (*mend)(Change *change, const Finding *finding);
    Refusal refusal; /* for want of either, or of certainty */
    unsigned flags;
} Rule;

/* The rules of one file. families.h lists the families. */
typedef struct {
    const Rule *const *rules;       /* ends with NULL */
    void (*review)(Review *review); /* called for each document; may be null */
} RuleFamily;

#define RULES(...) ((const Rule *const[]){__VA_ARGS__, NULL})

/* In the order of the documentation. Ends with NULL. */
extern const RuleFamily *const RULE_FAMILIES[];

static inline const Rule *rule_of(const duovue_rule *rule) { return (const Rule *)rule; }

static inline bool is_rule_disabled(const duovue_diff_options *options, const duovue_rule *rule) {
    for (size_t i = 0; i < options->disabled_rule_count; i++)
        if (options->disabled_rules[i] == rule) return true;
    return false;
}

#endif
