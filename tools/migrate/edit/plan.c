#include <stdlib.h>

#include "tools/migrate/edit/planned.h"
#include "tools/migrate/project/store.h"

/* Finding the change that spoils a file takes a parse for each suspect. */
enum { MOST_SUSPECTS = 64, MOST_FILES_SAMPLED = 50 };

#define SWITCHED_OFF "a finding that must be mended together with it is switched off"
#define DOES_NOT_PARSE "the rewritten file would not parse"

/* A file follows its own habits, and where it shows none, those of the components around it. */
static const Manner *usual_manner(Plan *plan) {
    if (plan->usual_manner) return plan->usual_manner;
    Manner *manner = plan->usual_manner = ARENA_NEW(plan->arena, Manner);
    const DocumentVec *documents = &plan->project->documents;
    for (uint32_t i = 0, sampled = 0; i < documents->len && sampled < MOST_FILES_SAMPLED; i++) {
        if (documents->items[i]->kind != DOCUMENT_COMPONENT || !documents->items[i]->is_judged) continue;
        Manner other = manner_of(documents->items[i]);
        if (manner_complete(manner, &other)) break;
        sampled++;
    }
    manner_complete(manner, &DEFAULT_MANNER);
    return manner;
}

PlannedFile *plan_file(Plan *plan, const Document *document) {
    PlannedFile *file = map_get(&plan->files, address_key(&document));
    if (file) return file;
    file = ARENA_NEW(plan->arena, PlannedFile);
    *file = (PlannedFile){document, manner_of(document), .protection = plan->protects(plan->user, document)};
    manner_complete(&file->manner, usual_manner(plan));
    map_set(plan->arena, &plan->files, address_key(&file->document), file);
    return file;
}

/* ---- Proposing ---- */

static bool edits_file(const Part *part) {
    for (uint32_t i = 0; i < part->edits.len; i++)
        if (!part->edits.items[i].edit.keeps_text) return true;
    return part->requests.len;
}

static Refusal protection_of(const Change *change, const Finding *finding) {
    bool edits = false;
    for (uint32_t i = 0; i < change->parts.len; i++) {
        const Part *part = change->parts.items[i].value;
        const PlannedFile *file = part->file;
        if (!edits_file(part)) continue;
        edits = true;
        if (file->protection && file->document == finding->document) return file->protection;
        if (file->protection)
            return str_copy(change_arena(change),
                            STR_CAT(change_arena(change), STR("it takes an edit in "), file->document->shown,
                                    STR(", and "), str_of(file->protection)))
                .ptr;
    }
    return edits ? NULL : NO_REWRITE;
}

Change *plan_propose(Plan *plan, const Finding *finding, bool is_vetoed) {
    Change *change = ARENA_NEW(plan->arena, Change);
    *change = (Change){plan, .order = plan->changes.len};
    Refusal refusal = finding->rule->mend(change, finding);
    Change *owner = change->shared ? change->shared : change;
    if (!change->shared) {
        change->refusal = refusal ? refusal : protection_of(change, finding);
        VEC_PUSH(plan->arena, &plan->changes, change);
    }
    if (is_vetoed) owner->refusal = SWITCHED_OFF;
    return owner;
}

Refusal change_outcome(const Change *change) {
    return change->refusal || !change->is_deferred ? change->refusal : "it collides with another rewrite";
}

bool change_is_deferred(const Change *change) { return change->is_deferred && !change->refusal; }

/* ---- Admitting ---- */

/* A change over several files, or a large one, is the hardest to make again from text that has been edited. */
static int by_precedence(const void *first, const void *second) {
    const Change *a = *(Change *const *)first, *b = *(Change *const *)second;
    if (a->size != b->size) return a->size > b->size ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static EditVec edit_at(const Part *part, uint32_t index) { return (EditVec){&part->edits.items[index].edit, 1, 1}; }

static bool collides(const Change *change) {
    for (uint32_t i = 0; i < change->parts.len; i++) {
        const Part *part = change->parts.items[i].value;
        for (uint32_t j = 0; part->file->claims.marks && j < part->edits.len; j++) {
            EditVec edit = edit_at(part, j);
            if (claims_collide(&part->file->claims, &edit)) return true;
        }
    }
    return false;
}

static void admit(Arena *arena, const Change *change) {
    for (uint32_t i = 0; i < change->parts.len; i++) {
        Part *part = change->parts.items[i].value;
        PlannedFile *file = part->file;
        if (!file->claims.marks) file->claims = claims_new(arena, file->document->text);
        for (uint32_t j = 0; j < part->edits.len; j++) {
            EditVec edit = edit_at(part, j);
            claims_take(&file->claims, &edit);
        }
        if (edits_file(part)) VEC_PUSH(arena, &file->admitted, part);
    }
}

static void admit_all(Plan *plan) {
    for (uint32_t i = 0; i < plan->files.len; i++) {
        PlannedFile *file = plan->files.items[i].value;
        file->claims = (Claims){0};
        file->admitted.len = 0;
    }
    for (uint32_t i = 0; i < plan->changes.len; i++) {
        Change *change = plan->changes.items[i];
        if (change->refusal) continue;
        change->is_deferred = collides(change);
        if (!change->is_deferred) admit(plan->arena, change);
    }
}

/* ---- Verifying ---- */

static bool still_parses(const Document *old, const Document *new) {
    const Program *before = &old->program, *after = &new->program;
    if (new->is_unreadable || new->block_count < old->block_count || new->styles.len != old->styles.len) return false;
    if ((after->plain.error && !before->plain.error) || (after->setup.error && !before->setup.error)) return false;
    for (uint32_t i = 0; i < new->styles.len; i++)
        if (new->styles.items[i].sheet.is_partial && !old->styles.items[i].sheet.is_partial) return false;
    const Document *was = old->template, *now = new->template;
    if (!was || !now) return !was || new->program.plain.root;
    return now->markup->stray_ends.len <= was->markup->stray_ends.len &&
           (was->program.has_broken_snippet || !now->program.has_broken_snippet);
}

static Document *parse_revision(const Plan *plan, Arena *arena, const Revision *revision) {
    return document_revise(arena, plan->compiler, revision->old, revision->draft.text, revision->template_draft.text,
                           plan->options->diff.vue2.options.delimiters);
}

/* `parts` are those of the file, or of the template that it loads. */
static void apply_parts(const Plan *plan, Revision *revision, const PlannedFile *file, const PartVec *parts) {
    *(file->document == revision->old ? &revision->draft : &revision->template_draft) =
        draft_copy(plan->lasting, write_file(plan->arena, file, parts));
}

static void refuse_culprits(const Plan *plan, const PlannedFile *file) {
    bool found = false;
    for (uint32_t i = 0; file->admitted.len <= MOST_SUSPECTS && i < file->admitted.len; i++) {
        Revision alone = {.old = file->document->host};
        apply_parts(plan, &alone, file, &(PartVec){&file->admitted.items[i], 1, 1});
        if (still_parses(alone.old, parse_revision(plan, plan->arena, &alone))) continue;
        file->admitted.items[i]->change->refusal = DOES_NOT_PARSE;
        found = true;
    }
    for (uint32_t i = 0; !found && i < file->admitted.len; i++)
        file->admitted.items[i]->change->refusal = DOES_NOT_PARSE;
}

static void drop_unused_imports(const Plan *plan, Revision *revision) {
    EditVec edits = imports_left_unused(plan->arena, revision->old, revision->new);
    if (!edits.len) return;
    Draft later = draft_apply(plan->arena, revision->new->text, &edits);
    revision->draft = draft_copy(plan->lasting, draft_compose(plan->arena, &revision->draft, &later));
    revision->new = parse_revision(plan, plan->lasting, revision);
}

static const PlannedFile *edited_file(const Plan *plan, const Document *document) {
    const PlannedFile *file = document ? map_get(&plan->files, address_key(&document)) : NULL;
    return file && file->admitted.len ? file : NULL;
}

/* Returns false, and refuses the changes that are to blame, if the file would not parse. */
static bool revise(const Plan *plan, Revision *revision) {
    const PlannedFile *files[] = {edited_file(plan, revision->old),
                                  edited_file(plan, document_loaded_template(revision->old))};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i]) apply_parts(plan, revision, files[i], &files[i]->admitted);
    revision->new = parse_revision(plan, plan->lasting, revision);
    if (still_parses(revision->old, revision->new)) {
        if (files[0]) drop_unused_imports(plan, revision);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i]) refuse_culprits(plan, files[i]);
    return false;
}

RevisionVec plan_carry_out(Plan *plan) {
    if (plan->changes.len) qsort(plan->changes.items, plan->changes.len, sizeof(Change *), by_precedence);
    for (;;) {
        admit_all(plan);
        RevisionVec revisions = {0};
        bool all_parse = true;
        for (uint32_t i = 0; i < plan->files.len; i++) {
            const PlannedFile *file = plan->files.items[i].value;
            const Document *host = file->document->host;
            if (!file->admitted.len || (host != file->document && edited_file(plan, host))) continue;
            VEC_PUSH(plan->arena, &revisions, (Revision){.old = host});
            all_parse &= revise(plan, &VEC_LAST(&revisions));
        }
        if (all_parse) return revisions;
    }
}
