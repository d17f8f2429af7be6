#include "tools/migrate/run/judge.h"

#include "tools/migrate/review/review.h"
#include "tools/migrate/review/suppressions.h"

duovue_fix_options options_for(const Run *run, const Versions *versions) {
    const Document *new = versions->document, *old = versions->before ? versions->before : new;
    duovue_fix_options options = run->migration->options;
    options.marks_only = run->migration->task == DUOVUE_MARK;
    options.diff.keep_suppressed = true;
    options.diff.vue2.project = old->project;
    options.diff.vue2.path = old->path;
    options.diff.vue3.project = new->project;
    options.diff.vue3.path = new->path;
    duovue_options *vue2 = &options.diff.vue2.options;
    const Package *package = old->links->package;
    if (!package || vue2->whitespace || vue2->vue2.preserve_whitespace) return options;
    vue2->whitespace = package->whitespace;
    if (package->drops_whitespace) vue2->vue2.preserve_whitespace = DUOVUE_OFF;
    return options;
}

/* ---- Templates ---- */

static const Document *holder_of_template(const Document *document) {
    const Document *loaded = document_loaded_template(document);
    return loaded ? loaded : document;
}

PublicFindingVec placed_findings(Arena *arena, const Versions *versions, const duovue_diff_result *result, Str text) {
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(arena, DUOVUE_NO_MEMORY);
    uint32_t count = (uint32_t)result->finding_count;
    PublicFindingVec placed = {(duovue_finding *)result->findings, count, count};
    const Document *new = holder_of_template(versions->document);
    const Document *old = versions->before ? holder_of_template(versions->before) : new;
    for (uint32_t i = 0; i < count; i++) {
        duovue_finding *found = &placed.items[i];
        found->path = (found->side == DUOVUE_DIALECT_VUE2 ? old : new)->shown;
        found->text = found->side == DUOVUE_DIALECT_VUE2 ? old->text : text.ptr ? text : new->text;
    }
    return placed;
}

PublicFindingVec compare_template(const Run *run, Worker *worker, const Versions *versions, bool *is_partial) {
    if (!document_has_template_kind(versions->document)) return (PublicFindingVec){0};
    duovue_file new = document_file(versions->document), old = versions->before ? document_file(versions->before) : new;
    duovue_fix_options options = options_for(run, versions);
    const duovue_diff_result *result =
        duovue_diff(worker->compiler, &old, versions->before ? &new : NULL, &options.diff);
    *is_partial |= result->status != DUOVUE_OK;
    return placed_findings(&worker->arena, versions, result, STR_NONE);
}

/* ---- Reviews ---- */

static void review_part(Review *review, Reviewed *all) {
    Arena *arena = review->arena;
    const Document *document = review->document;
    Arena untouched = *arena;
    review_document(review);
    if (!review->findings.len) {
        arena_rewind(arena, &untouched);
        return;
    }
    PublicFindingVec published = findings_publish(arena, &review->findings, document->text, document->text);
    suppress_in_document(arena, document, published.items, published.len);
    for (uint32_t i = 0; i < published.len; i++) {
        published.items[i].path = document->shown;
        published.items[i].text = document->text;
    }
    if (!all->findings.len) {
        *all = (Reviewed){published, review->findings};
        return;
    }
    for (uint32_t i = 0; i < published.len; i++) {
        VEC_PUSH(arena, &all->findings, published.items[i]);
        VEC_PUSH(arena, &all->sources, review->findings.items[i]);
    }
}

Reviewed review_file(const Run *run, Worker *worker, const Versions *versions) {
    const Document *document = versions->document, *before = versions->before;
    duovue_fix_options options = options_for(run, versions);
    Reviewed all = {0};
    if (document->template && document->template != document)
        review_part(&(Review){&worker->scratch, document->template, versions->old_project,
                              before ? before->template : NULL, .options = &options.diff, .compiler = worker->compiler},
                    &all);
    review_part(&(Review){&worker->scratch, document, versions->old_project, before, .options = &options.diff,
                          .compiler = worker->compiler},
                &all);
    return all;
}

/* ---- Together ---- */

static Str kept_wording(Worker *worker, Str text, const char *constant) {
    return text.ptr == constant ? text : worker_keep_text(worker, text);
}

static duovue_finding kept_finding(Worker *worker, duovue_finding found) {
    const Rule *rule = rule_of(found.rule);
    found.vue2 = kept_wording(worker, found.vue2, rule->vue2);
    found.vue3 = kept_wording(worker, found.vue3, rule->vue3);
    found.help = kept_wording(worker, found.help, rule->help);
    found.not_fixed = kept_wording(worker, str_of(found.not_fixed), rule->refusal).ptr;
    found.component = worker_keep_text(worker, found.component);
    found.decided_by = worker_keep_text(worker, found.decided_by);
    return found;
}

PublicFindingVec keep_findings(Worker *worker, const PublicFindingVec *findings) {
    PublicFindingVec kept = {ARENA_ARRAY(&worker->arena, duovue_finding, findings->len), findings->len, findings->len};
    for (uint32_t i = 0; i < kept.len; i++) kept.items[i] = kept_finding(worker, findings->items[i]);
    return kept;
}

static Str shown_path(const Versions *versions, Str path) {
    if (!path.ptr) return path;
    const Document *document = project_document(versions->document->project, path);
    if (!document && versions->old_project) document = project_document(versions->old_project, path);
    return document ? document->shown : path;
}

static uint64_t place_of(const Document *document, const duovue_finding *found) {
    uint64_t file = found->side == DUOVUE_DIALECT_VUE2 ? 2 : found->path.ptr == document->shown.ptr;
    return file << 32 | found->start.offset;
}

PublicFindingVec report_findings(Worker *worker, const Versions *versions, const PublicFindingVec *a,
                                 const PublicFindingVec *b) {
    const Document *document = versions->document;
    PublicFindingVec all = {ARENA_ARRAY(&worker->arena, duovue_finding, a->len + b->len), 0, a->len + b->len};
    for (uint32_t i = 0, j = 0; all.len < all.cap;) {
        bool from_a =
            j == b->len || (i < a->len && place_of(document, &a->items[i]) <= place_of(document, &b->items[j]));
        duovue_finding found = kept_finding(worker, from_a ? a->items[i++] : b->items[j++]);
        found.decided_by = shown_path(versions, found.decided_by);
        all.items[all.len++] = found;
    }
    return all;
}

PublicFindingVec judge_file(const Run *run, Worker *worker, const Versions *versions, bool *is_partial) {
    arena_reset(&worker->scratch);
    *is_partial = has_unparsed_code(versions->document);
    /* The review comes first, because it may use the compiler, which holds the comparison's findings. */
    PublicFindingVec reviewed = review_file(run, worker, versions).findings;
    PublicFindingVec compared = compare_template(run, worker, versions, is_partial);
    return report_findings(worker, versions, &compared, &reviewed);
}
