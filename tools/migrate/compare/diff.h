/* The state of one comparison, and how its parts report what they find. */
#ifndef DUOVUE_TOOLS_MIGRATE_COMPARE_DIFF_H
#define DUOVUE_TOOLS_MIGRATE_COMPARE_DIFF_H

#include "core/sfc/template_source.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/project/project.h"
#include "tools/migrate/review/finding.h"
#include "tools/migrate/rules/rules.h"

typedef struct {
    const duovue_diff_side *given;
    duovue_options options;
    Compilation compilation;
    TemplateSource source;
    Model model;
    const Child *self;
    bool self_sought;
    Map children; /* of Child, by name */
} Side;

typedef struct {
    Arena *arena;
    const duovue_diff_options *options;
    Side older, newer;
    bool same_file;
    bool has_errors; /* of a kind that unexplained differences follow from */
    bool old_is_broken;
    uint32_t scope_count;
    FindingVec findings;
    Map *transition_selectors; /* built on first use */
} Diff;

/* ---- Findings ---- */

/* For a finding whose `span` counts in the text that Vue 3 compiled. */
void diff_add(Diff *diff, Finding *finding);
/* For a finding whose `span` counts in the file of its `side`. */
void diff_add_in_file(Diff *diff, Finding *finding);
/* What follows the span is the subjects. */
#define FIND(diff, rule_, severity_, span_, ...) \
    diff_add((diff), &(Finding){.rule = &(rule_), .severity = (severity_), .span = (span_), .subjects = {__VA_ARGS__}})

/* Where to show something that only Vue 2 has: at its own place if that is in this file. */
Span diff_place_of_old(Diff *diff, Span older, Span fallback);
/* Sorts the findings, words them and applies the suppression comments. */
void diff_publish(Diff *diff, duovue_diff_result *result);

/* Marks the findings that the comments of the Vue 3 side suppress. They must be in order of position. */
void apply_suppressions(Diff *diff, duovue_finding *findings, size_t count);
bool is_suppression_comment(Str text);

/* Turns a side's errors into findings. `in_file` is for those whose spans already count in the file. */
void report_diagnostics(Diff *diff, Side *side, bool in_file);
/* Makes errors of the complaints about an old tree, once its code turns out not to parse. */
void grade_old_errors(Diff *diff);
void compare_models(Diff *diff);

/* The component that the side's file defines, and the one behind a tag. Each is NULL when not known. */
const Child *side_self(Diff *diff, Side *side);
const Child *side_child(Diff *diff, Side *side, const Tag *tag);
static inline Str child_path(const Child *child) { return child ? child->file->path : STR_NONE; }

/* ---- Pairing ---- */

enum { UNPAIRED = UINT32_MAX };

/* For each item of two lists, the index of its partner in the other. */
typedef struct {
    uint32_t old_count, new_count;
    uint32_t *of_old, *of_new;
} Pairing;

/* Gives the key of an item. A null key pairs with nothing. */
typedef Str (*KeyOf)(Arena *arena, const void *item, duovue_dialect side);

Pairing pairing_new(Arena *arena, uint32_t old_count, uint32_t new_count);
/* Pairs those that are still unpaired and have equal keys, first with first. */
void pair_by_key(Arena *arena, Pairing *pairing, const void *older, const void *newer, size_t item_size, KeyOf key_of);
/* Pairs the nodes of two lists, keeping their order. */
Pairing align_nodes(Arena *arena, const ModelList *older, const ModelList *newer);
/* Whether the nodes are what one tag with both v-for and v-if compiles to. */
bool is_swapped_loop(const ModelNode *older, const ModelNode *newer);

/* ---- Expressions ---- */

/* Whether two texts differ only in what de-indenting and line ends do. */
bool same_but_for_indentation(Str older, Str newer);
/* The first character reference in `older`, if `newer` does not have it. */
Str undecoded_entity(Str older, Str newer);
/* From here on, a name of either scope means the argument that it stands for. */
void pair_scopes(Diff *diff, const ScopeVec *older, const ScopeVec *newer, Span span);
bool same_meaning(Diff *diff, Expr older, Expr newer);
/* Reports how two expressions differ, or what the runtimes do differently with them. */
void compare_expressions(Diff *diff, Expr older, Expr newer, Reading reading, Span span);
void compare_handlers(Diff *diff, const Listener *older, const Listener *newer);

#endif
