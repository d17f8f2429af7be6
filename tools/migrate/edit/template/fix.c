/* duovue_fix: scans the file, has it rewritten, and puts the outcome into the form of the public API. */
#include "core/base/position.h"
#include "tools/library/compiler.h"
#include "tools/migrate/compare/diff.h"
#include "tools/migrate/edit/template/fixing.h"
#include "tools/migrate/edit/template/foreign.h"
#include "tools/migrate/edit/template/rewriters.h"

#define BOM "\xEF\xBB\xBF"

/* A file with more findings would take many batches, which a report should not wait for. */
enum { MOST_MARKED = 2000 };

static bool is_too_busy_to_mark(const Fixing *fixing) {
    return fixing->options->marks_only && fixing->first.finding_count > MOST_MARKED;
}

static Refusal refusal_of(const Fixing *fixing, const Tracked *tracked) {
    if (fixing->preprocessed) return "a preprocessed template is never rewritten";
    if (fixing->refusal) return fixing->refusal;
    if (fixing->is_withdrawn && !rewriters_refuse(fixing->options, &tracked->found))
        return "Vue 2 would read the rewritten file otherwise, and a second run would spoil it";
    if (tracked->found.not_fixed) return tracked->found.not_fixed;
    if (tracked->rewrite && tracked->rewrite->refusal) return tracked->rewrite->refusal;
    Refusal refusal = rewriters_refuse(fixing->options, &tracked->found);
    if (refusal) return refusal;
    if (is_too_busy_to_mark(fixing)) return "in a file with this many findings, only --fix tries the rewrites";
    return tracked->rewrite ? "too many rewrites here depend on each other" : "the template cannot be read whole";
}

static void keep_wanted(const duovue_diff_options *options, duovue_diff_result *result) {
    duovue_finding *findings = (duovue_finding *)result->findings;
    size_t kept = 0;
    for (size_t i = 0; i < result->finding_count; i++)
        if ((options->keep_suppressed || !findings[i].suppressed) && !is_rule_disabled(options, findings[i].rule))
            findings[kept++] = findings[i];
    result->finding_count = kept;
}

/* Follows rising offsets of the old text into the new one. Inside an edit, they go to its start. */
typedef struct {
    const duovue_edit *next, *end;
    uint32_t growth;
} Follower;

static uint32_t follow(Follower *follower, uint32_t offset) {
    for (; follower->next < follower->end && follower->next->span.end <= offset; follower->next++)
        follower->growth +=
            (uint32_t)follower->next->text.len - (follower->next->span.end - follower->next->span.start);
    bool is_inside = follower->next < follower->end && follower->next->span.start < offset;
    return (is_inside ? follower->next->span.start : offset) + follower->growth;
}

static TrackedVec carried_over(Fixing *fixing) {
    PublicEditVec edits = draft_edits(fixing->arena, &fixing->draft, fixing->original, 0);
    Follower starts = {edits.items, edits.len ? edits.items + edits.len : edits.items, 0};
    Locator locator = locator_new(fixing->arena, fixing->draft.text);
    TrackedVec carried = {0};
    for (size_t i = 0; i < fixing->first.finding_count; i++) {
        duovue_finding found = fixing->first.findings[i];
        if (!is_scan_only(&found)) continue;
        found.start = locate(&locator, follow(&starts, found.start.offset));
        Follower ends = starts;
        found.end = locate(&locator, follow(&ends, found.end.offset));
        VEC_PUSH(fixing->arena, &carried, (Tracked){found, .original = (void *)&fixing->first.findings[i]});
    }
    return carried;
}

static void publish_rest(Fixing *fixing) {
    duovue_diff_result *after = &fixing->result->after;
    duovue_finding *rest = ARENA_ARRAY(fixing->arena, duovue_finding, fixing->findings.len);
    *after =
        (duovue_diff_result){fixing->status, fixing->first.has_template, rest, 0, fixing->original, fixing->draft.text};
    for (uint32_t i = 0; i < fixing->findings.len; i++) {
        const Tracked *tracked = &fixing->findings.items[i];
        if (fixing->status != DUOVUE_OK && !tracked->original && rule_of(tracked->found.rule)->flags & CATCH_ALL)
            continue;
        if (fixing->is_migrated && !is_left_over(rule_of(tracked->found.rule), tracked->found.severity)) continue;
        rest[after->finding_count++] = tracked->found;
    }
    keep_wanted(&fixing->options->diff, after);
}

static void publish(Fixing *fixing) {
    duovue_fix_result *result = fixing->result;
    bool changed = fixing->draft.pieces.len;
    TrackedVec carried = changed ? carried_over(fixing) : (TrackedVec){0};
    if (carried.len) fixing->findings = tracked_merge(fixing->arena, &fixing->findings, &carried);
    duovue_finding *originals = (duovue_finding *)fixing->first.findings;
    for (size_t i = 0; i < fixing->first.finding_count; i++) {
        originals[i].fixed = changed;
        originals[i].not_fixed = changed ? NULL : NO_REWRITE;
    }
    for (uint32_t i = 0; i < fixing->findings.len; i++) {
        Tracked *tracked = &fixing->findings.items[i];
        tracked->found.not_fixed = refusal_of(fixing, tracked);
        if (!tracked->original) continue;
        tracked->original->fixed = false;
        tracked->original->not_fixed = tracked->found.not_fixed;
    }
    result->before = fixing->first;
    keep_wanted(&fixing->options->diff, &result->before);
    result->after = result->before;
    result->loaded = fixing->loaded && !fixing->preprocessed;
    Str bom = (result->loaded ? fixing->has_bom : STR_STARTS(fixing->file->source, BOM)) ? STR(BOM) : STR("");
    result->old_text = result->loaded ? STR_CAT(fixing->arena, bom, fixing->original) : fixing->file->source;
    result->text = result->old_text;
    if (!changed) return;
    publish_rest(fixing);
    if (fixing->preprocessed) return;
    PublicEditVec edits = draft_edits(fixing->arena, &fixing->draft, fixing->original, (uint32_t)bom.len);
    result->edits = edits.items;
    result->edit_count = edits.len;
    result->text = bom.len ? STR_CAT(fixing->arena, bom, fixing->draft.text) : fixing->draft.text;
}

static void fix_file(void *data) {
    Fixing *fixing = data;
    fixing->result = ARENA_NEW(fixing->arena, duovue_fix_result);
    fixing->draft.text = fixing->original = fixing->first.vue3_text;
    fixing->status = fixing->first.status;
    uint32_t count = (uint32_t)fixing->first.finding_count;
    fixing->findings = (TrackedVec){ARENA_ARRAY(fixing->arena, Tracked, count), count, count};
    for (uint32_t i = 0; i < count; i++)
        fixing->findings.items[i] =
            (Tracked){fixing->first.findings[i], .original = (void *)&fixing->first.findings[i]};
    fixing->old_template = template_of_side(fixing->arena, &fixing->options->diff.vue2);
    fixing->is_migrated = is_in_vue3_project(fixing->old_template);
    bool is_readable = fixing->first.has_template && fixing->status <= DUOVUE_ERRORS;
    if (fixing->mended_file && fixing->original.ptr) fixing_take_mends(fixing, is_readable);
    fixing->refusal = merge_conflict_in(fixing->original);
    bool is_rewritable = is_readable && !fixing->refusal && fixing->status <= DUOVUE_ERRORS && !fixing->preprocessed;
    fixing->range = span_of(0, fixing->draft.text.len);
    /* Past a limit, what has been verified so far stands. */
    if (is_rewritable && !is_too_busy_to_mark(fixing) && (fixing_has_work(fixing) || fixing->mends) &&
        arena_guard(fixing->arena, fixing_run_rounds, fixing) == DUOVUE_NO_MEMORY)
        arena_abandon(fixing->arena, DUOVUE_NO_MEMORY);
    publish(fixing);
}

typedef struct {
    const duovue_file *file;
    TemplateScan scan;
} Scanning;

static bool load_and_note(void *user, Str src, Str lang, Str content, Str *text) {
    Scanning *scanning = user;
    TemplateScan *scan = &scanning->scan;
    scan->preprocessed = lang.ptr;
    scan->loaded = scanning->file->loader(scanning->file->user, src, lang, content, text);
    scan->has_bom = scan->loaded && STR_STARTS(*text, BOM);
    return scan->loaded;
}

static duovue_diff_options with_every_rule(duovue_diff_options options) {
    options.disabled_rule_count = 0;
    options.keep_suppressed = true;
    return options;
}

TemplateScan scan_template(duovue_compiler *compiler, const duovue_file *file, const duovue_diff_options *options) {
    Scanning scanning = {.file = file};
    duovue_file noted = {file->source, file->bare, file->loader ? load_and_note : NULL, &scanning};
    duovue_diff_options comparing = with_every_rule(*options);
    scanning.scan.result = *duovue_diff(compiler, &noted, NULL, &comparing);
    return scanning.scan;
}

static const duovue_fix_result *fix_scanned(const TemplateScan *scan, Fixing fixing) {
    static const duovue_fix_result NO_MEMORY = {.before.status = DUOVUE_NO_MEMORY, .after.status = DUOVUE_NO_MEMORY};
    if (scan->result.status == DUOVUE_NO_MEMORY) return &NO_MEMORY;
    fixing.arena = &fixing.compiler->lasting;
    fixing.first = scan->result;
    fixing.loaded = scan->loaded;
    fixing.preprocessed = scan->preprocessed;
    fixing.has_bom = scan->has_bom;
    fixing.comparing = with_every_rule(fixing.options->diff);
    fixing.comparing.keep_unexplained = true;
    duovue_status status = arena_guard(fixing.arena, fix_file, &fixing);
    duovue_project_free(fixing.own_project);
    return status == DUOVUE_OK ? fixing.result : &NO_MEMORY;
}

const duovue_fix_result *fix_template(duovue_compiler *compiler, const TemplateScan *scan, const duovue_file *old,
                                      const duovue_file *new, const Draft *draft, const duovue_fix_options *options) {
    arena_reset(&compiler->lasting);
    return fix_scanned(scan, (Fixing){compiler, .file = old, options, .mended_file = new, .mends = draft});
}

const duovue_fix_result *duovue_fix(duovue_compiler *compiler, const duovue_file *file,
                                    const duovue_fix_options *options) {
    static const duovue_fix_options DEFAULTS;
    if (!options) options = &DEFAULTS;
    TemplateScan scan = scan_template(compiler, file, &options->diff);
    /* The arenas change places, so that the scan outlasts the comparisons to come without being copied. */
    Arena spare = compiler->lasting;
    compiler->lasting = compiler->arena;
    compiler->arena = spare;
    return fix_scanned(&scan, (Fixing){compiler, .file = file, options});
}
