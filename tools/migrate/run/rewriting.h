/* Rewrites a project in memory, in two stages. First the rules' mends change any files, in rounds, each on a project
 * that is linked anew. Then each template's own rewrites are made, and verified against its original. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_REWRITING_H
#define DUOVUE_TOOLS_MIGRATE_RUN_REWRITING_H

#include "tools/migrate/edit/plan.h"
#include "tools/migrate/edit/template/fix.h"
#include "tools/migrate/run/judge.h"
#include "tools/migrate/run/subject.h"

/* Sets each subject's findings, rest and outcomes, and adds a subject for each new file. */
void rewrite_project(Run *run, const Tree *tree, const duovue_project *project, SubjectVec *subjects);
/* The project with the subjects' outcomes, linked. */
const duovue_project *rewritten_project(Run *run, const duovue_project *project, const SubjectVec *subjects);

/* ---- Between the stages ---- */

/* A subject on its way. */
typedef struct {
    Subject *subject;
    const Document *original; /* NULL for a new file */
    const Document *current;
    const Document *blank;                  /* what a new file is written into */
    const duovue_project *original_project; /* NULL until the project has changed */
    Draft draft, template_draft; /* from the original to the current text; without pieces if they are equal */
    TemplateScan scan;           /* of the original */
    PublicFindingVec first;      /* of the original's review */
    PublicFindingVec compared;   /* the template's findings that this round may mend */
    bool compares_again;
    Reviewed latest;
    Map attempts; /* for each finding whose mend was tried, the last Refusal or NULL; see attempt_key */
    const Tree *tree;
} Progress;

typedef VEC(Progress) ProgressVec;

/* The first stage. It may add to `all`. What `latest` holds is in the scratch arenas. */
void mend_project(Run *run, const Tree *tree, const duovue_project *original, ProgressVec *all);
/* Tells a finding of the current text, or with `is_original` of the original one, from the file's others. */
Str attempt_key(Arena *arena, const Progress *progress, const duovue_finding *found, bool is_original);
/* Why a rule's mend is not called for a finding, or NULL. */
Refusal mend_refusal(const duovue_fix_options *options, const Document *document, const duovue_finding *found);
/* Why a file must stay as it is, or NULL. */
Refusal protection_of_file(const Tree *tree, const Document *document);
/* A project in which each document of `replacements`, by path, takes the place of the one in `project`. It is not
 * linked yet, and does not need that one to last. */
const duovue_project *project_with(Run *run, const duovue_project *project, const Map *replacements);

#endif
