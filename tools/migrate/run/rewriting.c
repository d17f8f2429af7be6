/* The second stage of a rewrite, and what the two leave of each file's findings. */
#include "tools/migrate/run/rewriting.h"

#include "core/base/position.h"

static Refusal reason_left(const Run *run, Arena *arena, const Progress *progress, const duovue_finding *found,
                           bool is_original) {
    if (found->suppressed) return "it is switched off";
    const MapEntry *attempt = map_find(&progress->attempts, attempt_key(arena, progress, found, is_original));
    Refusal refusal = attempt ? attempt->value : mend_refusal(&run->migration->options, progress->original, found);
    return refusal ? refusal : attempt ? "the rewrite mends only part of it" : NO_REWRITE;
}

static Outcome outcome_of(Arena *arena, const Document *old, const Draft *draft) {
    if (!draft->pieces.len) return (Outcome){0};
    return (Outcome){old, draft->text, draft_edits(arena, draft, old->text, 0)};
}

/* ---- Templates ---- */

typedef struct {
    PublicFindingVec before, after;
} TemplateFindings;

/* The template's rounds know nothing of mends. A finding that is left keeps its order among those of its rule. */
static void explain_mends(const Run *run, Arena *arena, const Progress *progress, TemplateFindings *findings) {
    typedef struct {
        VEC(Refusal) reasons;
        uint32_t next;
    } Left;
    Map by_rule = {0};
    for (uint32_t i = 0; i < findings->before.len; i++) {
        duovue_finding *found = &findings->before.items[i];
        const Rule *rule = rule_of(found->rule);
        if (found->fixed || !rule->mend) continue;
        Refusal reason = reason_left(run, arena, progress, found, true);
        if (!rule->rewrite || strcmp(reason, NO_REWRITE) != 0) found->not_fixed = reason;
        MapEntry *entry = map_entry(arena, &by_rule, str_of(rule->info.name), NULL);
        if (!entry->value) entry->value = ARENA_NEW(arena, Left);
        VEC_PUSH(arena, &((Left *)entry->value)->reasons, found->not_fixed);
    }
    for (uint32_t i = 0; by_rule.len && i < findings->after.len; i++) {
        Left *left = map_get(&by_rule, str_of(findings->after.items[i].rule->name));
        if (left && left->next < left->reasons.len)
            findings->after.items[i].not_fixed = left->reasons.items[left->next++];
    }
}

static Outcome kept_outcome(Arena *arena, const Document *old, const duovue_fix_result *result) {
    Outcome outcome = {old, .text = str_copy(arena, result->text)};
    uint32_t growth = 0;
    for (size_t i = 0; i < result->edit_count; i++) {
        duovue_edit edit = result->edits[i];
        uint32_t start = edit.span.start + growth;
        growth += (uint32_t)edit.text.len - (edit.span.end - edit.span.start);
        edit.text = str_slice(outcome.text, start, start + edit.text.len);
        VEC_PUSH(arena, &outcome.edits, edit);
    }
    return outcome;
}

static void withhold_rewrites(TemplateFindings *findings, Refusal refusal) {
    for (uint32_t i = 0; i < findings->before.len; i++) {
        if (findings->before.items[i].fixed) findings->before.items[i].not_fixed = refusal;
        findings->before.items[i].fixed = false;
    }
    findings->after = findings->before;
}

static TemplateFindings rewrite_template(const Run *run, Worker *worker, const Progress *progress) {
    Arena *arena = &worker->scratch;
    Subject *subject = progress->subject;
    const Document *original = progress->original, *loaded = document_loaded_template(original);
    Versions versions = {progress->original_project, original, progress->current};
    duovue_fix_options options = options_for(run, &versions);
    const Draft *draft = loaded ? &progress->template_draft : &progress->draft;
    duovue_file old = document_file(original), new = document_file(progress->current);
    const duovue_fix_result *result =
        fix_template(worker->compiler, &progress->scan, &old, progress->original_project ? &new : NULL,
                     draft->pieces.len ? draft : NULL, &options);
    TemplateFindings findings = {
        .before = placed_findings(arena, &versions, &result->before, (loaded ? loaded : original)->text)};
    subject->is_partial |= result->before.status != DUOVUE_OK;

    Refusal protection = result->edit_count ? protection_of_file(progress->tree, loaded ? loaded : original) : NULL;
    Outcome *outcome = loaded ? &subject->template_outcome : &subject->outcome;
    if (result->edit_count && !protection) *outcome = kept_outcome(&worker->arena, loaded ? loaded : original, result);
    if (protection)
        withhold_rewrites(&findings, protection);
    else
        findings.after = placed_findings(arena, &versions, &result->after, outcome->text);
    explain_mends(run, arena, progress, &findings);
    return findings;
}

/* ---- Reviews ---- */

/* Follows offsets of the text that was last reviewed into the final one, which differs only in the template. */
typedef struct {
    const Document *reviewed;
    const Draft *draft;
    const Outcome *outcome;
    Locator locator;
} Follower;

/* Inside an edit, an offset goes to its start. An edit's text is a slice of the new text, which tells where it is. */
static uint32_t through_edits(const Outcome *outcome, uint32_t offset) {
    const duovue_edit *edit = outcome->edits.items;
    if (offset < edit->span.start) return offset;
    for (uint32_t count = outcome->edits.len; count > 1; count -= count / 2)
        if (edit[count / 2].span.start <= offset) edit += count / 2;
    uint32_t start = (uint32_t)(edit->text.ptr - outcome->text.ptr);
    return offset < edit->span.end ? start : start + (uint32_t)edit->text.len + (offset - edit->span.end);
}

static Position follow(Follower *follower, uint32_t offset) {
    Span template = follower->reviewed->markup->root.span;
    if (offset >= template.end)
        offset += (uint32_t)(follower->outcome->text.len - follower->reviewed->text.len);
    else if (offset > template.start)
        offset = through_edits(follower->outcome,
                               follower->draft->pieces.len ? draft_source(follower->draft, offset) : offset);
    return locate(&follower->locator, offset);
}

static void move_to_final_text(Arena *arena, const Progress *progress, PublicFindingVec *findings) {
    const Document *template = progress->current->template;
    bool is_loaded = template != progress->current;
    const Outcome *outcome = is_loaded ? &progress->subject->template_outcome : &progress->subject->outcome;
    if (!template || !outcome->edits.len || str_equal(outcome->text, template->text)) return;
    Follower follower = {template, is_loaded ? &progress->template_draft : &progress->draft, outcome,
                         locator_new(arena, outcome->text)};
    for (duovue_finding *found = findings->items; found < findings->items + findings->len; found++) {
        if (found->path.ptr != template->shown.ptr) continue;
        found->start = follow(&follower, found->start.offset);
        found->end = follow(&follower, found->end.offset);
        if (found->end.offset < found->start.offset) found->end = found->start;
        found->text = outcome->text;
    }
}

/* Marks the first review's findings, and gives those of the last. */
static PublicFindingVec settle_reviews(const Run *run, Arena *arena, const Progress *progress) {
    const PublicFindingVec *first = &progress->first, *latest = &progress->latest.findings;
    PublicFindingVec rest = {0};
    Map reasons = {0};
    for (uint32_t i = 0; i < latest->len; i++) {
        duovue_finding found = latest->items[i];
        found.not_fixed = reason_left(run, arena, progress, &found, false);
        map_set(arena, &reasons, attempt_key(arena, progress, &found, false), (void *)found.not_fixed);
        VEC_PUSH(arena, &rest, found);
    }
    for (uint32_t i = 0; i < first->len; i++) {
        first->items[i].not_fixed = map_get(&reasons, attempt_key(arena, progress, &first->items[i], true));
        first->items[i].fixed = !first->items[i].not_fixed;
    }
    move_to_final_text(arena, progress, &rest);
    return rest;
}

/* ---- Together ---- */

static void finish_file(Run *run, Worker *worker, void *item) {
    const Progress *progress = item;
    Subject *subject = progress->subject;
    const Document *original = progress->original;
    subject->outcome = outcome_of(&worker->arena, original ? original : progress->blank, &progress->draft);
    if (!original) return;
    subject->is_partial = has_unparsed_code(original);
    Arena untouched = worker->scratch;
    TemplateFindings compared = {0};
    if (document_has_template_kind(original)) compared = rewrite_template(run, worker, progress);
    PublicFindingVec rest = settle_reviews(run, &worker->scratch, progress);
    Versions versions = {progress->original_project, original, progress->current};
    subject->findings = report_findings(worker, &versions, &compared.before, &progress->first);
    subject->rest = report_findings(worker, &versions, &compared.after, &rest);
    arena_rewind(&worker->scratch, &untouched);
}

void rewrite_project(Run *run, const Tree *tree, const duovue_project *project, SubjectVec *subjects) {
    ProgressVec all = {0};
    for (uint32_t i = 0; i < subjects->len; i++) {
        const Document *document = subjects->items[i].document;
        if (document) VEC_PUSH(&run->arena, &all, (Progress){.original = document, document});
    }
    uint32_t old_count = all.len;
    mend_project(run, tree, project, &all);
    for (uint32_t i = old_count; i < all.len; i++)
        VEC_PUSH(&run->arena, subjects, (Subject){.document = all.items[i].blank});
    for (uint32_t i = 0, next = 0; i < subjects->len; i++) {
        if (!subjects->items[i].document) continue;
        all.items[next].subject = &subjects->items[i];
        all.items[next++].tree = tree;
    }
    RUN_EACH(run, &all, finish_file);
}

const duovue_project *rewritten_project(Run *run, const duovue_project *project, const SubjectVec *subjects) {
    Map replacements = {0};
    for (const Subject *subject = subjects->items; subject < subjects->items + subjects->len; subject++) {
        if (!subject_is_rewritten(subject)) continue;
        Document *revised =
            document_revise(&run->arena, run_compiler(run), subject->document, subject->outcome.text,
                            subject->template_outcome.text, run->migration->options.diff.vue2.options.delimiters);
        map_set(&run->arena, &replacements, revised->path, revised);
    }
    const duovue_project *rewritten = project_with(run, project, &replacements);
    project_make_ready(&run->arena, rewritten);
    return rewritten;
}
