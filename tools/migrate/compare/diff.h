/* The state of one comparison, and how its parts report what they find. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_DIFF_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_DIFF_H

#include "core/sfc/template_source.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/project/child.h"
#include "tools/migrate/review/finding.h"

typedef struct {
    const duovue_diff_side *given;
    duovue_options options;
    Compilation compilation;
    TemplateSource source;
    Model model;
    const Component *self;
    bool self_sought;
    Map children; /* of Component, by name */
} Side;

typedef struct {
    Arena *arena;
    const duovue_diff_options *options;
    Side older, newer;
    bool same_file;
    bool has_errors; /* of a kind that unexplained differences follow from */
    bool old_is_broken;
    FindingVec findings;
    /* Memos on parts of the models. */
    Map scope_ids;             /* paired scopes have one number */
    Map scope_twins;           /* for an old scope, a new one in which every name means the same */
    Map condition_twins;       /* for a new condition, the old one that it has been compared with */
    Map fixed_lists;           /* whether what is bound in a list has turned out constant */
    Map *transition_selectors; /* built on first use */
} Diff;

/* What follows the span is the subjects. */
#define FIND(diff, rule_, severity_, span_, ...) \
    diff_add((diff), &(Finding){.rule = &(rule_), .severity = (severity_), .span = (span_), .subjects = {__VA_ARGS__}})

static inline Str child_path(const Component *child) { return child ? child->document->path : STR_NONE; }

/* For a finding whose `span` counts in the text that Vue 3 compiled. */
void diff_add(Diff *diff, Finding *finding);
/* For a finding whose `span` counts in the file of its `side`. */
void diff_add_in_file(Diff *diff, Finding *finding);
/* Where to show something that only Vue 2 has: at its own place if that is in this file. */
Span diff_place_of_old(Diff *diff, Span older, Span fallback);
/* Sorts the findings, words them and applies the suppression comments. */
void diff_publish(Diff *diff, duovue_diff_result *result);
/* ---- side.c ---- */

/* The component that the side's file defines, and the one behind a tag. Each is NULL when not known. */
const Component *side_self(Diff *diff, Side *side);
const Component *side_child(Diff *diff, Side *side, const Tag *tag);
bool is_ignored_component(const Diff *diff, const Tag *tag);

#endif
