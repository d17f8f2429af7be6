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
    const Document *template; /* as the project has it, or NULL */
    Map children;             /* of Component, by name */
} Side;

typedef struct {
    Arena *arena;
    const duovue_diff_options *options;
    Side older, newer;
    bool same_file;
    bool has_errors; /* of a kind that unexplained differences follow from */
    bool old_is_broken;
    bool is_migrated; /* the project is on Vue 3 already, so only what is left over from Vue 2 counts */
    FindingVec findings;
    VEC(Expr) truths;         /* the tests of the branches that the comparison is in */
    const ModelNode *current; /* the new node that is being compared */
    uint32_t unexplained;     /* counts the findings on it that name no cause */
    /* Memos on parts of the models. */
    Map paired;          /* for a new node, whether it was compared with an old one and every difference explained */
    Map scope_ids;       /* paired scopes have one number */
    Map scope_twins;     /* for an old scope, a new one in which every name means the same */
    Map condition_twins; /* for a new condition, the old one that it has been compared with */
    Map library_tags;    /* of LibraryTag, by name; null for the tags of others */
    Map library_objects; /* the generation of each prop of a library's slot that has moved */
    const struct ClassMoves *class_moves;      /* built on first use */
    const struct TransitionIndex *transitions; /* of a file that is in no project; built on first use */
    Map *strings;                              /* those in the new file; built on first use */
    Map fixed_lists;                           /* whether what is bound in a list has turned out constant */
    Map stateful;                              /* whether a child may hold state */
    Map slot_givers; /* for the scope of a slot, the Tag of the component that passes its values */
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
/* Whether such a finding counts in a project that is on Vue 3. */
static inline bool is_left_over(const Rule *rule, duovue_severity severity) {
    return !(rule->flags & EITHER_WAY) && severity >= CHANGE;
}

/* What an expression of the Vue 3 side can give, by what the project declares and by the v-ifs around it. */
Values diff_values(const Diff *diff, Expr expr);

/* ---- side.c ---- */

/* The component that the side's file defines, and the one behind a tag. Each is NULL when not known. */
const Component *side_self(const Side *side);
/* The document with the template of the file at the side's path, or else that file's own. NULL if there is none. */
const Document *template_of_side(Arena *arena, const duovue_diff_side *side);
/* The template as it is written, with the file's offsets. NULL past a limit. */
const Markup *side_markup(const Side *side);
/* Finds each side's template and component. */
void diff_find_documents(Diff *diff);
/* Whether it is written for Vue 3, and so is its package. `template` may be null. */
bool is_in_vue3_project(const Document *template);
const Component *side_child(Diff *diff, Side *side, const Tag *tag);
bool is_ignored_component(const Diff *diff, const Tag *tag);

#endif
