/* One round of changes to a project: rules propose them, and those that fit together and verify are made. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_PLAN_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_PLAN_H

#include "tools/migrate/edit/change.h"
#include "tools/migrate/edit/draft.h"

/* A file with its new text. */
typedef struct {
    const Document *old;         /* has no project if the file is new */
    Document *new;               /* parsed, and not linked */
    Draft draft, template_draft; /* of the file and of the template that it loads; without pieces if unchanged */
} Revision;

typedef VEC(Revision) RevisionVec;

typedef struct {
    Arena *arena;
    Arena *lasting; /* for the documents and drafts of the revisions */
    duovue_compiler *compiler;
    const duovue_project *project;
    const duovue_fix_options *options;
    /* Why a file must stay as it is, or NULL. */
    Refusal (*protects)(void *user, const Document *document);
    void *user;

    VEC(Change *) changes;
    Map causes; /* of Change */
    Map memos;
    Map files;          /* of PlannedFile, by the address of its document */
    Map helper_modules; /* of Document, by the address of its package */
    struct Manner *usual_manner;
} Plan;

/* Calls the mend of the finding's rule. A finding that `is_vetoed` is left, and so are those that share its cause. */
Change *plan_propose(Plan *plan, const Finding *finding, bool is_vetoed);
/* Gives the files that change. */
RevisionVec plan_carry_out(Plan *plan);
/* Once that is done: NULL if the change was made, or why it was not. */
Refusal change_outcome(const Change *change);
/* Whether it only collided with another, and may fit in the next round. */
bool change_is_deferred(const Change *change);

#endif
