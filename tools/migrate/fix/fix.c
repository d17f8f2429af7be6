/* duovue_fix works in rounds. A round proposes a rewrite for each finding, applies them all, and compares the
 * original with the result; rewrites that fail are taken out and the rest tried again. Rewrites that collide, or
 * that follow from another, come in the next round. So the number of comparisons does not grow with the findings. */
#include <stdlib.h>

#include "core/sfc/template_source.h"
#include "tools/library/compiler.h"
#include "tools/migrate/fix/rewriters.h"
#include "tools/migrate/fix/verify.h"

enum { MOST_ATTEMPTS = 48 };

#define BOM "\xEF\xBB\xBF"

typedef struct {
    duovue_compiler *compiler;
    Arena *arena; /* outlasts the comparisons */
    const duovue_file *file;
    const duovue_fix_options *options;
    duovue_diff_options comparing; /* with every rule on */
    duovue_fix_result *result;
    duovue_diff_result first;
    bool loaded, preprocessed, has_bom;

    Str original; /* what positions count in */
    Span range;   /* of the template in `draft` */
    Draft draft;  /* from `original` to the text as it stands */
    TrackedVec findings;
    duovue_status status;
    bool looks_migrated;
    bool has_failed; /* verification has turned something down */
    uint32_t attempts;
} Fixing;

/* ---- Comparing ---- */

static bool load_and_note(void *user, Str src, Str lang, Str content, Str *text) {
    Fixing *fixing = user;
    fixing->preprocessed = lang.ptr;
    fixing->loaded = fixing->file->loader(fixing->file->user, src, lang, content, text);
    fixing->has_bom = fixing->loaded && STR_STARTS(*text, BOM);
    return fixing->loaded;
}

static bool load_text(void *user, Str src, Str lang, Str content, Str *text) {
    (void)src, (void)lang, (void)content;
    *text = *(const Str *)user;
    return true;
}

static duovue_file file_with(const Fixing *fixing, const Str *text) {
    if (fixing->loaded) return (duovue_file){fixing->file->source, false, load_text, (void *)text};
    return (duovue_file){.source = *text, .bare = fixing->file->bare};
}

/* With a null `old`, `new` is both sides. */
static const duovue_diff_result *compare(Fixing *fixing, const Str *old, const Str *new) {
    duovue_file before = file_with(fixing, old ? old : new), after = file_with(fixing, new);
    const duovue_diff_result *result = duovue_diff(fixing->compiler, &before, old ? &after : NULL, &fixing->comparing);
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(fixing->arena, DUOVUE_NO_MEMORY);
    return result;
}

static bool is_vue2_error(const duovue_finding *finding) { return rule_index(finding->rule) == RULE_ID_VUE2_ERROR; }

static void keep_text(Arena *arena, Str *text) {
    if (text->ptr) *text = str_copy(arena, *text);
}

/* Those that count in the new text, copied out of the compiler. */
static TrackedVec track(Arena *arena, const duovue_diff_result *result) {
    TrackedVec findings = {ARENA_ARRAY(arena, Tracked, result->finding_count), 0, (uint32_t)result->finding_count};
    for (size_t i = 0; i < result->finding_count; i++) {
        duovue_finding found = result->findings[i];
        if (found.side != DUOVUE_DIALECT_VUE3) continue;
        Str *texts[] = {&found.vue2, &found.vue3, &found.help, &found.component, &found.decided_by};
        for (size_t j = 0; j < COUNT_OF(texts); j++) keep_text(arena, texts[j]);
        findings.items[findings.len++] = (Tracked){.found = found};
    }
    return findings;
}

static TrackedVec merged(Arena *arena, const TrackedVec *a, const TrackedVec *b) {
    TrackedVec all = {0};
    for (uint32_t i = 0, j = 0; i < a->len || j < b->len;) {
        bool from_a = j == b->len || (i < a->len && a->items[i].found.start.offset <= b->items[j].found.start.offset);
        VEC_PUSH(arena, &all, from_a ? a->items[i++] : b->items[j++]);
    }
    return all;
}

static TrackedVec vue2_errors_of(Arena *arena, const TrackedVec *findings) {
    TrackedVec errors = {0};
    for (uint32_t i = 0; i < findings->len; i++)
        if (is_vue2_error(&findings->items[i].found)) VEC_PUSH(arena, &errors, findings->items[i]);
    return errors;
}

/* What Vue 2 makes of the new text: which of its complaints are still there, and with `both`, whatever is new. */
static TrackedVec findings_under_vue2(Fixing *fixing, const Draft *draft) {
    Arena *arena = fixing->arena;
    bool both = fixing->options->both;
    TrackedVec wanted = {0};
    if (!both && !vue2_errors_of(arena, &fixing->findings).len) return wanted;
    TrackedVec all = track(arena, compare(fixing, NULL, &draft->text));
    Tracked **matches = match_findings(arena, &fixing->findings, &all, draft);
    for (uint32_t i = 0; i < all.len; i++)
        if (matches[i] ? is_vue2_error(&all.items[i].found) : both) VEC_PUSH(arena, &wanted, all.items[i]);
    return wanted;
}

/* ---- Rounds ---- */

/* A draft, and what comparing the original with it finds. */
typedef struct {
    Draft draft;
    duovue_status status;
    TrackedVec findings;
    Tracked **matches;
} Attempt;

static Attempt attempt(Fixing *fixing, Draft draft) {
    Arena *arena = fixing->arena;
    fixing->attempts++;
    const duovue_diff_result *result = compare(fixing, &fixing->original, &draft.text);
    Attempt made = {draft, result->status, .findings = track(arena, result)};
    TrackedVec under_vue2 = findings_under_vue2(fixing, &draft);
    if (under_vue2.len) made.findings = merged(arena, &made.findings, &under_vue2);
    made.matches = match_findings(arena, &fixing->findings, &made.findings, &draft);
    return made;
}

static void accept(Fixing *fixing, const Attempt *made) {
    Draft draft = fixing->draft.pieces.len ? draft_compose(fixing->arena, &fixing->draft, &made->draft) : made->draft;
    for (uint32_t i = 0; i < made->findings.len; i++)
        made->findings.items[i].original = made->matches[i] ? made->matches[i]->original : NULL;
    fixing->range.end += (uint32_t)(draft.text.len - fixing->draft.text.len);
    fixing->draft = draft;
    fixing->findings = made->findings;
    fixing->status = made->status;
}

static bool is_trying(const RewriteVec *rewrites) {
    for (uint32_t i = 0; i < rewrites->len; i++)
        if (rewrites->items[i]->state == REWRITE_TRYING) return true;
    return false;
}

static bool has_work(const Fixing *fixing) {
    for (uint32_t i = 0; i < fixing->findings.len; i++)
        if (!rewriters_refuse(fixing->options, &fixing->findings.items[i].found)) return true;
    return str_find(str_span(fixing->draft.text, fixing->range), STR(".native"), 0) != STR_NOT_FOUND;
}

static Compilation compilation_of(Fixing *fixing) {
    Compilation compilation =
        compiler_compilation(fixing->compiler, fixing->draft.text, &fixing->options->diff.vue2.options);
    compilation.arena = fixing->arena;
    return compilation;
}

/* A compile error silences the findings that no rule explains, and verification needs them all. */
static void track_unexplained(Fixing *fixing) {
    Arena *arena = fixing->arena;
    TrackedVec all = track(arena, compare(fixing, &fixing->original, &fixing->original));
    TrackedVec errors = vue2_errors_of(arena, &fixing->findings);
    all = merged(arena, &all, &errors);
    Tracked **matches = match_findings(arena, &fixing->findings, &all, NULL);
    for (uint32_t i = 0; i < all.len; i++) all.items[i].original = matches[i] ? matches[i]->original : NULL;
    fixing->findings = all;
}

/* Returns whether the text has changed. */
static bool run_round(Fixing *fixing) {
    Compilation compilation = compilation_of(fixing);
    Round *round = ARENA_NEW(fixing->arena, Round);
    *round = (Round){markup_read(&compilation, fixing->range), fixing->options, .findings = fixing->findings};
    round->component = fixing->loaded ? fixing->file->source : fixing->draft.text;
    if (!fixing->draft.pieces.len) fixing->looks_migrated = round_looks_migrated(round);
    round->looks_migrated = fixing->looks_migrated;
    Trial trial = {round, .rewrites = rewriters_propose(round)};
    while (fixing->attempts < MOST_ATTEMPTS &&
           (is_trying(&trial.rewrites) || draft_admit(fixing->arena, fixing->draft.text, &trial.rewrites))) {
        Attempt made = attempt(fixing, draft_apply(fixing->arena, fixing->draft.text, &trial.rewrites));
        if (trial_judge(&trial, &made.draft, &made.findings, made.matches)) {
            accept(fixing, &made);
            return true;
        }
        fixing->has_failed = true;
        for (uint32_t i = 0; i < trial.rewrites.len; i++) rewriters_try_again(trial.rewrites.items[i]);
    }
    return false;
}

static void settle(Fixing *fixing) {
    if (!fixing->draft.pieces.len && fixing->status != DUOVUE_OK) track_unexplained(fixing);
    while (has_work(fixing) && run_round(fixing)) continue;
}

/* A later run has only the new text to compare with, and can come to another verdict on what this one left. */
static bool needs_second_look(const Fixing *fixing) {
    bool was_doubtful = fixing->has_failed || fixing->first.status != DUOVUE_OK;
    return was_doubtful && fixing->draft.pieces.len && fixing->attempts < MOST_ATTEMPTS;
}

/* Makes that run now, so that it finds nothing to do. Its rewrites are kept if, against the original, they change no
 * more than whitespace. */
static bool take_second_look(Fixing *fixing) {
    Fixing later = *fixing;
    later.original = fixing->draft.text;
    later.draft.pieces = (PieceVec){0};
    const duovue_diff_result *result = compare(&later, NULL, &later.original);
    later.status = result->status;
    later.findings = track(fixing->arena, result);
    if (!has_work(&later)) return false;
    settle(&later);
    fixing->attempts = later.attempts;
    if (!later.draft.pieces.len) return false;
    Attempt made = attempt(fixing, later.draft);
    for (uint32_t i = 0; i < made.findings.len; i++)
        if (!made.matches[i] && made.findings.items[i].found.severity > DUOVUE_SEVERITY_COSMETIC) return false;
    accept(fixing, &made);
    return true;
}

static void run_rounds(void *data) {
    Fixing *fixing = data;
    if (!fixing->loaded) {
        Compilation compilation = compilation_of(fixing);
        TemplateSource source;
        template_source_open(&compilation, fixing->file, DUOVUE_DIALECT_VUE2, &source);
        if (source.status > DUOVUE_ERRORS) return;
        fixing->range = source.span;
    }
    do settle(fixing);
    while (needs_second_look(fixing) && take_second_look(fixing));
}

/* ---- The result ---- */

static Refusal refusal_of(const Fixing *fixing, const Tracked *tracked) {
    if (fixing->preprocessed) return "a preprocessed template is never rewritten";
    if (tracked->found.not_fixed) return tracked->found.not_fixed;
    if (tracked->rewrite && tracked->rewrite->refusal) return tracked->rewrite->refusal;
    Refusal refusal = rewriters_refuse(fixing->options, &tracked->found);
    if (refusal) return refusal;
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

static void publish_rest(Fixing *fixing) {
    duovue_diff_result *after = &fixing->result->after;
    duovue_finding *rest = ARENA_ARRAY(fixing->arena, duovue_finding, fixing->findings.len);
    *after = (duovue_diff_result){fixing->status, true, rest, 0, fixing->original, fixing->draft.text};
    for (uint32_t i = 0; i < fixing->findings.len; i++) {
        const Tracked *tracked = &fixing->findings.items[i];
        if (fixing->status != DUOVUE_OK && !tracked->original && ((const Rule *)tracked->found.rule)->is_catch_all)
            continue;
        rest[after->finding_count++] = tracked->found;
    }
    keep_wanted(&fixing->options->diff, after);
}

static void publish(Fixing *fixing) {
    duovue_fix_result *result = fixing->result;
    bool changed = fixing->draft.pieces.len;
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
    PublicEditVec edits = draft_edits(fixing->arena, &fixing->draft, fixing->original, (uint32_t)bom.len);
    result->edits = edits.items;
    result->edit_count = edits.len;
    result->text = bom.len ? STR_CAT(fixing->arena, bom, fixing->draft.text) : fixing->draft.text;
}

static void fix_file(void *data) {
    Fixing *fixing = data;
    fixing->result = ARENA_NEW(fixing->arena, duovue_fix_result);
    fixing->draft.text = fixing->original = fixing->first.vue3_text;
    fixing->range = span_of(0, fixing->original.len);
    fixing->status = fixing->first.status;
    uint32_t count = (uint32_t)fixing->first.finding_count;
    fixing->findings = (TrackedVec){ARENA_ARRAY(fixing->arena, Tracked, count), count, count};
    for (uint32_t i = 0; i < count; i++)
        fixing->findings.items[i] =
            (Tracked){fixing->first.findings[i], .original = (void *)&fixing->first.findings[i]};
    bool is_rewritable = fixing->first.has_template && fixing->status <= DUOVUE_ERRORS && !fixing->preprocessed;
    /* Past a limit, what has been verified so far stands. */
    if (is_rewritable && has_work(fixing) && arena_guard(fixing->arena, run_rounds, fixing) == DUOVUE_NO_MEMORY)
        arena_abandon(fixing->arena, DUOVUE_NO_MEMORY);
    publish(fixing);
}

const duovue_fix_result *duovue_fix(duovue_compiler *compiler, const duovue_file *file,
                                    const duovue_fix_options *options) {
    static const duovue_fix_options DEFAULTS;
    static const duovue_fix_result NO_MEMORY = {.before.status = DUOVUE_NO_MEMORY, .after.status = DUOVUE_NO_MEMORY};
    if (!options) options = &DEFAULTS;
    Fixing fixing = {compiler, &compiler->lasting, file, options, .comparing = options->diff};
    fixing.comparing.disabled_rule_count = 0;
    fixing.comparing.keep_suppressed = true;
    duovue_file noted = {file->source, file->bare, file->loader ? load_and_note : NULL, &fixing};
    fixing.first = *duovue_diff(compiler, &noted, NULL, &fixing.comparing);
    if (fixing.first.status == DUOVUE_NO_MEMORY) return &NO_MEMORY;
    fixing.comparing.keep_unexplained = true;

    /* The arenas change places, so that this result outlasts the comparisons to come without being copied. */
    Arena spare = compiler->lasting;
    compiler->lasting = compiler->arena;
    compiler->arena = spare;
    return arena_guard(fixing.arena, fix_file, &fixing) == DUOVUE_OK ? fixing.result : &NO_MEMORY;
}
