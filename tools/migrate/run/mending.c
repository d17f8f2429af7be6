/* The first stage of a rewrite: rounds of changes over the whole project. */
#include <limits.h>
#include <stdlib.h>

#include "tools/migrate/edit/template/foreign.h"
#include "tools/migrate/run/rewriting.h"

/* The last round only finds out what is left. */
enum { MOST_ROUNDS = 8 };

Refusal mend_refusal(const duovue_fix_options *options, const Document *document, const duovue_finding *found) {
    const Rule *rule = rule_of(found->rule);
    if (!rule->mend) return rule->refusal ? rule->refusal : BY_DESIGN;
    if (rule->flags & IF_CERTAIN && found->severity < CHANGE) return rule->refusal ? rule->refusal : ON_VALUES;
    if (rule->flags & VUE3_ONLY && options->both) return "the rewrite would not work under Vue 2";
    if (rule->flags & EITHER_WAY && document->generation == GENERATION_VUE3)
        return "the file is written for Vue 3, so this may be meant as it stands";
    return NULL;
}

/* A link or a `src` in a stranger's checkout must not lead a rewrite elsewhere. */
static bool is_in_named_folder(const Tree *tree, const Document *document) {
    char real[PATH_MAX];
    if (!realpath(document->shown.ptr, real)) return true;
    for (uint32_t i = 0; i < tree->named_folders.len; i++)
        if (str_starts_with(str_of(real), tree->named_folders.items[i])) return true;
    for (uint32_t i = 0; i < tree->files.len && tree->files.items[i].is_judged; i++)
        if (tree->files.items[i].input.named && tree->files.items[i].input.path.ptr == document->shown.ptr) return true;
    return false;
}

Refusal protection_of_file(const Tree *tree, const Document *document) {
    if (document->is_generated) return "a preprocessed template is never rewritten";
    if (document->kind == DOCUMENT_JSON) return "a manifest is yours to edit";
    if (!document->is_judged || !is_in_named_folder(tree, document))
        return "the file is outside the folders that were named";
    return NULL;
}

static Refusal protects(void *tree, const Document *document) {
    if (has_unparsed_code(document->host)) return "the file has a script that cannot be read";
    Refusal protection = protection_of_file(tree, document);
    return protection ? protection : foreign_text_in(document);
}

Str attempt_key(Arena *arena, const Progress *progress, const duovue_finding *found, bool is_original) {
    bool is_loaded = found->path.ptr != progress->current->shown.ptr;
    const Draft *draft = is_loaded ? &progress->template_draft : &progress->draft;
    uint32_t offset = found->start.offset;
    if (!is_original && draft->pieces.len && offset != DUOVUE_NO_OFFSET) offset = draft_source(draft, offset);
    uint64_t key[] = {(uintptr_t)found->rule, (uint64_t)offset << 1 | is_loaded};
    return str_copy(arena, (Str){(const char *)key, sizeof key});
}

/* ---- Finding ---- */

static void scan_original(const Run *run, Worker *worker, Progress *progress) {
    const Document *document = progress->original, *loaded = document_loaded_template(document);
    Versions versions = {.document = document};
    duovue_file file = document_file(document);
    duovue_fix_options options = options_for(run, &versions);
    progress->scan = scan_template(worker->compiler, &file, &options.diff);
    duovue_diff_result *result = &progress->scan.result;
    PublicFindingVec found = placed_findings(&worker->arena, &versions, result, STR_NONE);
    progress->compared = keep_findings(worker, &found);
    result->findings = progress->compared.items;
    if (result->vue3_text.ptr != (loaded ? loaded : document)->text.ptr)
        result->vue3_text = worker_keep_text(worker, result->vue3_text);
    result->vue2_text = result->vue3_text;
}

static void find_in_original(Run *run, Worker *worker, void *item) {
    Progress *progress = item;
    if (document_has_template_kind(progress->original)) scan_original(run, worker, progress);
    progress->latest = review_file(run, worker, &(Versions){.document = progress->original});
    progress->first = keep_findings(worker, &progress->latest.findings);
}

static void find_again(Run *run, Worker *worker, void *item) {
    Progress *progress = item;
    if (!progress->original) return;
    Versions versions = {progress->original_project, progress->original, progress->current};
    PublicFindingVec found = {0};
    if (progress->compares_again) found = compare_template(run, worker, &versions, &(bool){false});
    progress->compared = keep_findings(worker, &found);
    progress->latest = review_file(run, worker, &versions);
}

/* ---- Proposing ---- */

typedef struct {
    Progress *progress;
    Change *change;
    Str key;
    bool is_compared;
} Proposal;

typedef VEC(Proposal) ProposalVec;

static void propose(Plan *plan, ProposalVec *proposals, Progress *progress, const duovue_finding *found,
                    const Finding *finding, bool is_compared) {
    if (mend_refusal(plan->options, finding->document, found)) return;
    Str key = attempt_key(plan->arena, progress, found, false);
    const MapEntry *earlier = map_find(&progress->attempts, key);
    /* A finding that outlived its mend would be edited again in every round. */
    if (earlier && !earlier->value) return;
    VEC_PUSH(plan->arena, proposals,
             (Proposal){progress, plan_propose(plan, finding, found->suppressed), key, is_compared});
}

static void propose_for_file(Plan *plan, ProposalVec *proposals, Progress *progress) {
    const Document *template = progress->current->template;
    for (uint32_t i = 0; template && i < progress->compared.len; i++) {
        const duovue_finding *found = &progress->compared.items[i];
        if (!rule_of(found->rule)->mend || found->side != DUOVUE_DIALECT_VUE3 || !found->start.line) continue;
        if (is_rule_disabled(&plan->options->diff, found->rule)) continue;
        Finding *finding = ARENA_NEW(plan->arena, Finding);
        *finding =
            (Finding){rule_of(found->rule),          found->severity,     {found->start.offset, found->end.offset},
                      .component = found->component, .side = found->side, .document = template};
        propose(plan, proposals, progress, found, finding, true);
    }
    for (uint32_t i = 0; i < progress->latest.findings.len; i++)
        propose(plan, proposals, progress, &progress->latest.findings.items[i], &progress->latest.sources.items[i],
                false);
    progress->compares_again = false;
}

static void note_attempt(Arena *arena, const Proposal *proposal) {
    Progress *progress = proposal->progress;
    Refusal outcome = change_outcome(proposal->change);
    if (outcome) outcome = str_copy(arena, str_of(outcome)).ptr;
    map_set(arena, &progress->attempts, str_copy(arena, proposal->key), (void *)outcome);
    progress->compares_again |= proposal->is_compared && change_is_deferred(proposal->change);
}

/* ---- Moving on ---- */

const duovue_project *project_with(Run *run, const duovue_project *project, const Map *replacements) {
    duovue_project *next = run_new_project(run, project->folder);
    Arena *arena = &next->arena;
    arena->guard = run->arena.guard;
    for (uint32_t i = 0; i < project->documents.len; i++)
        if (!map_find(replacements, project->documents.items[i]->path))
            VEC_PUSH(arena, &next->documents, document_copy(arena, project->documents.items[i]));
    for (uint32_t i = 0; i < replacements->len; i++) VEC_PUSH(arena, &next->documents, replacements->items[i].value);
    arena->guard = NULL;
    return next;
}

static void extend_draft(Arena *arena, Draft *draft, const Draft *later) {
    if (later->pieces.len) *draft = draft->pieces.len ? draft_compose(arena, draft, later) : *later;
}

static Str path_of(const Progress *progress) {
    return (progress->original ? progress->original : progress->blank)->path;
}

/* Gives the next project, which is not linked yet. */
static const duovue_project *take_revisions(Run *run, const duovue_project *project, const RevisionVec *revisions,
                                            ProgressVec *all) {
    Arena *arena = &run->arena;
    Map replacements = {0}, by_path = {0};
    for (uint32_t i = 0; i < revisions->len; i++) {
        const Revision *revision = &revisions->items[i];
        map_set(&run->scratch, &replacements, revision->old->path, revision->new);
        map_set(&run->scratch, &by_path, revision->old->path, (void *)revision);
        if (!revision->old->project) VEC_PUSH(arena, all, (Progress){.blank = revision->old});
    }
    for (Progress *progress = all->items; progress < all->items + all->len; progress++) {
        const Revision *revision = map_get(&by_path, path_of(progress));
        if (!progress->original_project) progress->original_project = project;
        if (!revision) continue;
        extend_draft(arena, &progress->draft, &revision->draft);
        extend_draft(arena, &progress->template_draft, &revision->template_draft);
    }
    return project_with(run, project, &replacements);
}

static RevisionVec mend_once(Run *run, const Tree *tree, const duovue_project *project, const ProgressVec *all) {
    Plan plan = {&run->scratch, &run->arena,         run_compiler(run), project, &run->migration->options,
                 protects,      .user = (void *)tree};
    ProposalVec proposals = {0};
    for (uint32_t i = 0; i < all->len; i++) propose_for_file(&plan, &proposals, &all->items[i]);
    RevisionVec revisions = plan_carry_out(&plan);
    for (uint32_t i = 0; i < proposals.len; i++) note_attempt(&run->arena, &proposals.items[i]);
    return revisions;
}

void mend_project(Run *run, const Tree *tree, const duovue_project *original, ProgressVec *all) {
    const duovue_project *project = original;
    RUN_EACH(run, all, find_in_original);
    for (int round = 1; round < MOST_ROUNDS; round++) {
        RevisionVec revisions = mend_once(run, tree, project, all);
        if (!revisions.len) return;
        const duovue_project *next = take_revisions(run, project, &revisions, all);
        if (project != original) run_drop_project(run, project);
        run_clear_scratch(run);
        project = next;
        project_make_ready(&run->arena, project);
        for (uint32_t i = 0; i < all->len; i++)
            all->items[i].current = project_document(project, path_of(&all->items[i]));
        RUN_EACH(run, all, find_again);
    }
}
