/* A round proposes a rewrite for each finding, applies them all, and compares the
 * original with the result; rewrites that fail are taken out and the rest tried again. Rewrites that collide, or
 * that follow from another, come in the next round. So the number of comparisons does not grow with the findings. */
#include "core/sfc/template_source.h"
#include "tools/library/compiler.h"
#include "tools/migrate/compare/diff.h"
#include "tools/migrate/edit/template/fixing.h"
#include "tools/migrate/edit/template/foreign.h"
#include "tools/migrate/edit/template/layout.h"
#include "tools/migrate/edit/template/rewriters.h"
#include "tools/migrate/edit/template/verify.h"
#include "tools/migrate/project/signs.h"
#include "tools/migrate/rules/template/compiling/checks.h"

enum { MOST_ATTEMPTS = 48 };

/* ---- Comparing ---- */

static bool load_text(void *user, Str src, Str lang, Str content, Str *text) {
    (void)src, (void)lang, (void)content;
    *text = *(const Str *)user;
    return true;
}

/* The file around a loaded template, as it stands. */
static Str host_of(const Fixing *fixing) { return (fixing->mended_file ? fixing->mended_file : fixing->file)->source; }

static duovue_file file_with(const Fixing *fixing, const Str *text, Str host) {
    if (fixing->loaded) return (duovue_file){host, false, load_text, (void *)text};
    return (duovue_file){.source = *text, .bare = fixing->file->bare};
}

/* With a null `old`, `new` is both sides. */
static const duovue_diff_result *compare(Fixing *fixing, const Str *old, const Str *new) {
    duovue_file before = file_with(fixing, old ? old : new, old ? fixing->file->source : host_of(fixing)),
                after = file_with(fixing, new, host_of(fixing));
    const duovue_diff_result *result = duovue_diff(fixing->compiler, &before, old ? &after : NULL, &fixing->comparing);
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(fixing->arena, DUOVUE_NO_MEMORY);
    return result;
}

static bool is_vue2_error(const duovue_finding *finding) { return rule_of(finding->rule) == &RULE_VUE2_ERROR; }

static void keep_text(Arena *arena, Str *text, const char *constant) {
    if (text->ptr && text->ptr != constant) *text = str_copy(arena, *text);
}

/* Those that count in the new text, copied out of the compiler. */
static TrackedVec track(Arena *arena, const duovue_diff_result *result) {
    TrackedVec findings = {ARENA_ARRAY(arena, Tracked, result->finding_count), 0, (uint32_t)result->finding_count};
    for (size_t i = 0; i < result->finding_count; i++) {
        duovue_finding found = result->findings[i];
        if (found.side != DUOVUE_DIALECT_VUE3 || is_scan_only(&found)) continue;
        const Rule *rule = rule_of(found.rule);
        keep_text(arena, &found.vue2, rule->vue2);
        keep_text(arena, &found.vue3, rule->vue3);
        keep_text(arena, &found.help, rule->help);
        keep_text(arena, &found.component, NULL);
        keep_text(arena, &found.decided_by, NULL);
        findings.items[findings.len++] = (Tracked){.found = found};
    }
    return findings;
}

TrackedVec tracked_merge(Arena *arena, const TrackedVec *a, const TrackedVec *b) {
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
    if (under_vue2.len) made.findings = tracked_merge(arena, &made.findings, &under_vue2);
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

/* A repair changes how everything else is read, so it is tried alone. */
static bool admit_repair(const RewriteVec *rewrites) {
    for (uint32_t i = 0; i < rewrites->len; i++) {
        Rewrite *rewrite = rewrites->items[i];
        if (rewrite->state != REWRITE_WAITING || !rewrite->repairs) continue;
        rewrite->state = REWRITE_TRYING;
        return true;
    }
    return false;
}

/* Sets waiting rewrites to be tried, in order, unless their edits would collide. Returns whether there is one. */
static bool admit(Arena *arena, Str text, const RewriteVec *rewrites) {
    if (admit_repair(rewrites)) return true;
    Claims claims = {0};
    for (uint32_t i = 0; i < rewrites->len; i++) {
        Rewrite *rewrite = rewrites->items[i];
        if (rewrite->state != REWRITE_WAITING || (claims.marks && claims_collide(&claims, &rewrite->edits))) continue;
        if (!claims.marks) claims = claims_new(arena, text);
        claims_take(&claims, &rewrite->edits);
        rewrite->state = REWRITE_TRYING;
    }
    return claims.marks;
}

static Draft apply_tried(Arena *arena, Str text, const RewriteVec *rewrites) {
    EditVec edits = {0};
    for (uint32_t i = 0; i < rewrites->len; i++) {
        const Rewrite *rewrite = rewrites->items[i];
        for (uint32_t j = 0; rewrite->state == REWRITE_TRYING && j < rewrite->edits.len; j++)
            VEC_PUSH(arena, &edits, rewrite->edits.items[j]);
    }
    return draft_apply(arena, text, &edits);
}

static bool is_trying(const RewriteVec *rewrites) {
    for (uint32_t i = 0; i < rewrites->len; i++)
        if (rewrites->items[i]->state == REWRITE_TRYING) return true;
    return false;
}

static bool has_native_listener(const Markup *markup) {
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        for (uint32_t j = 0; j < node->attribute_count; j++)
            if (!span_is_empty(markup_modifier(markup, &node->attributes[j], STR("native")))) return true;
    }
    return false;
}

bool fixing_has_work(const Fixing *fixing) {
    for (uint32_t i = 0; i < fixing->findings.len; i++)
        if (!rewriters_refuse(fixing->options, &fixing->findings.items[i].found)) return true;
    const Document *template = template_of_side(fixing->arena, &fixing->options->diff.vue3);
    return template && template->markup && has_native_listener(template->markup);
}

static Compilation compilation_of(Fixing *fixing) {
    Compilation compilation =
        compiler_compilation(fixing->compiler, fixing->draft.text, &fixing->options->diff.vue2.options);
    compilation.arena = fixing->arena;
    return compilation;
}

static TemplateSource template_in(Fixing *fixing, Str text) {
    Compilation compilation = compilation_of(fixing);
    duovue_file file = file_with(fixing, &text, text);
    TemplateSource source;
    template_source_open(&compilation, &file, DUOVUE_DIALECT_VUE2, &source);
    return source;
}

static bool is_markup_of(const Markup *markup, Str text, Span range) {
    return markup && markup->root.span.start == range.start && markup->root.span.end == range.end &&
           str_equal(markup->text, text);
}

/* It has often been read already: for one of the projects, or by the step before. */
static const Markup *markup_at(Fixing *fixing, Str text, Span range) {
    const Document *templates[] = {fixing->old_template, fixing->template};
    for (size_t i = 0; i < COUNT_OF(templates); i++)
        if (templates[i] && is_markup_of(templates[i]->markup, text, range)) return templates[i]->markup;
    if (is_markup_of(fixing->last_markup, text, range)) return fixing->last_markup;
    Compilation compilation = compilation_of(fixing);
    compilation.source = text;
    return fixing->last_markup = markup_read(&compilation, range);
}

/* A compile error silences the findings that no rule explains, and a project on Vue 3 those that are not left over. */
static bool hides_findings(const Fixing *fixing) { return fixing->status != DUOVUE_OK || fixing->is_migrated; }

/* Verification needs them all. */
static void track_unexplained(Fixing *fixing) {
    Arena *arena = fixing->arena;
    TrackedVec all = track(arena, compare(fixing, &fixing->original, &fixing->original));
    TrackedVec errors = vue2_errors_of(arena, &fixing->findings);
    all = tracked_merge(arena, &all, &errors);
    Tracked **matches = match_findings(arena, &fixing->findings, &all, NULL);
    for (uint32_t i = 0; i < all.len; i++) all.items[i].original = matches[i] ? matches[i]->original : NULL;
    fixing->findings = all;
}

static bool keeps_template(Fixing *fixing, const Draft *draft) {
    bool is_same_file = str_equal(fixing->original, draft->text);
    if (is_same_file || fixing->loaded || fixing->file->bare) return is_same_file;
    TemplateSource old = template_in(fixing, fixing->original), new = template_in(fixing, draft->text);
    return old.functional == new.functional &&str_equal(old.text, new.text);
}

/* A template that the mends left alone is still one text, compared with itself, now between two projects. */
static Attempt attempt_in_place(Fixing *fixing, Draft draft) {
    const duovue_diff_result *result = compare(fixing, NULL, &draft.text);
    Attempt made = {draft, result->status, .findings = track(fixing->arena, result)};
    made.matches = match_findings(fixing->arena, &fixing->findings, &made.findings, &draft);
    return made;
}

void fixing_take_mends(Fixing *fixing, bool is_readable) {
    Draft draft = fixing->mends ? *fixing->mends : draft_apply(fixing->arena, fixing->original, &(EditVec){0});
    if (is_readable && hides_findings(fixing)) track_unexplained(fixing);
    bool is_in_place = !is_readable || (fixing->status == DUOVUE_OK && keeps_template(fixing, &draft));
    Attempt made = is_in_place ? attempt_in_place(fixing, draft) : attempt(fixing, draft);
    accept(fixing, &made);
}

/* Rewrites ask about the file's scripts and styles, so a file in no project is read as one of its own. */
static const Document *template_in_project(Fixing *fixing) {
    const Document *template = template_of_side(fixing->arena, &fixing->options->diff.vue3);
    if (template || fixing->file->bare) return template;
    duovue_diff_side alone = {.path = STR("Component.vue")};
    if (!fixing->own_project) {
        fixing->own_project = duovue_project_new();
        if (!fixing->own_project ||
            duovue_project_add(fixing->own_project, fixing->compiler, alone.path, host_of(fixing)) != DUOVUE_OK)
            arena_abandon(fixing->arena, DUOVUE_NO_MEMORY);
    }
    alone.project = fixing->own_project;
    return template_of_side(fixing->arena, &alone);
}

/* Returns whether the text has changed. */
static bool run_round(Fixing *fixing) {
    Round *round = ARENA_NEW(fixing->arena, Round);
    *round = (Round){fixing->arena, markup_at(fixing, fixing->draft.text, fixing->range), fixing->options,
                     .findings = fixing->findings};
    fixing->refusal = server_code_in(round->markup);
    if (fixing->refusal) return false;
    round->nodes = arena_alloc_zeroed(fixing->arena, (round->markup->nodes.len + 1) * sizeof *round->nodes);
    round->at_attributes =
        arena_alloc_zeroed(fixing->arena, round->markup->attribute_count * sizeof *round->at_attributes);
    round->template = fixing->template;
    round->self = round->template ? round->template->links->component : NULL;
    round->is_for_vue3 = fixing->is_for_vue3;
    Trial trial = {round, .rewrites = rewriters_propose(round)};
    while (fixing->attempts < MOST_ATTEMPTS &&
           (is_trying(&trial.rewrites) || admit(fixing->arena, fixing->draft.text, &trial.rewrites))) {
        Attempt made = attempt(fixing, apply_tried(fixing->arena, fixing->draft.text, &trial.rewrites));
        if (trial_judge(&trial, &made.draft, &made.findings, made.matches)) {
            accept(fixing, &made);
            return true;
        }
        for (uint32_t i = 0; i < trial.rewrites.len; i++) rewriters_try_again(trial.rewrites.items[i]);
    }
    return false;
}

static void settle(Fixing *fixing) {
    if (!fixing->draft.pieces.len && hides_findings(fixing)) track_unexplained(fixing);
    while (fixing_has_work(fixing) && run_round(fixing)) continue;
}

static const Markup *markup_in(Fixing *fixing, Str text) {
    return markup_at(fixing, text, fixing->loaded ? span_of(0, text.len) : template_in(fixing, text).span);
}

static void judge_signs(Fixing *fixing, const Document *template) {
    bool is_same = template && template->markup && str_equal(template->text, fixing->original);
    fixing->is_for_vue3 =
        shows_signs_of_vue3(fixing->arena, template, is_same ? template->markup : markup_in(fixing, fixing->original));
}

typedef enum { LOOK_AT_REST, LOOK_ADDED, LOOK_DISAGREES } Look;

/* A later run has only the new text to compare with, and can come to other verdicts. So it is made now. Its rewrites
 * are kept if, against the original, they change no more than whitespace. */
static Look take_second_look(Fixing *fixing) {
    Fixing later = *fixing;
    later.original = fixing->draft.text;
    later.draft.pieces = (PieceVec){0};
    later.comparing.vue2.project = later.comparing.vue3.project;
    const duovue_diff_result *result = compare(&later, NULL, &later.original);
    later.status = result->status;
    later.findings = track(fixing->arena, result);
    if (!fixing_has_work(&later)) return LOOK_AT_REST;
    judge_signs(&later, fixing->template);
    settle(&later);
    fixing->attempts = later.attempts;
    fixing->last_markup = later.last_markup;
    if (!later.draft.pieces.len) return LOOK_AT_REST;
    Attempt made = attempt(fixing, later.draft);
    for (uint32_t i = 0; i < made.findings.len; i++)
        if (!made.matches[i] && made.findings.items[i].found.severity > DUOVUE_SEVERITY_COSMETIC) return LOOK_DISAGREES;
    accept(fixing, &made);
    return LOOK_ADDED;
}

static bool brings_nothing_new(const Attempt *made) {
    for (uint32_t i = 0; i < made->findings.len; i++)
        if (!made->matches[i]) return false;
    return true;
}

/* Where moving the lines of a text would show, it is tried again without them. */
static void lay_out(Fixing *fixing) {
    const Markup *original = markup_in(fixing, fixing->original),
                 *markup = markup_at(fixing, fixing->draft.text, fixing->range);
    for (int keeps_text = build_keeps_spaces(fixing->options); keeps_text < 2; keeps_text++) {
        EditVec edits = layout_edits(fixing->arena, original, markup, &fixing->draft, keeps_text);
        if (!edits.len) return;
        Attempt made = attempt(fixing, draft_apply(fixing->arena, fixing->draft.text, &edits));
        if (!brings_nothing_new(&made)) continue;
        /* No round follows, so each finding keeps the reason for which it was left. */
        for (uint32_t i = 0; i < made.findings.len; i++) {
            made.findings.items[i].rewrite = made.matches[i]->rewrite;
            made.findings.items[i].found.not_fixed = made.matches[i]->found.not_fixed;
        }
        accept(fixing, &made);
        return;
    }
}

static bool has_edited_template(const Fixing *fixing) {
    for (uint32_t i = 1; i < fixing->draft.pieces.len; i++) {
        uint32_t start = fixing->draft.pieces.items[i].start;
        if (start > fixing->range.start && start < fixing->range.end) return true;
    }
    return false;
}

void fixing_run_rounds(void *data) {
    Fixing *fixing = data;
    if (!fixing->loaded) {
        TemplateSource source = template_in(fixing, fixing->draft.text);
        /* In a block that never ends, an added end tag could be taken for the block's own. */
        bool never_ends = !fixing->file->bare && source.span.end == fixing->draft.text.len;
        if (source.status > DUOVUE_ERRORS || never_ends) return;
        fixing->range = source.span;
    }
    fixing->template = template_in_project(fixing);
    judge_signs(fixing, fixing->options->diff.vue2.project ? fixing->old_template : fixing->template);
    Fixing untouched = *fixing;
    Look look = LOOK_ADDED;
    while (look == LOOK_ADDED) {
        settle(fixing);
        bool looks = fixing->draft.text.ptr != untouched.draft.text.ptr && fixing->attempts < MOST_ATTEMPTS &&
                     !fixing->options->marks_only;
        look = looks ? take_second_look(fixing) : LOOK_AT_REST;
    }
    if (look == LOOK_DISAGREES) {
        *fixing = untouched;
        fixing->is_withdrawn = true;
    }
    if (!fixing->options->marks_only && has_edited_template(fixing)) lay_out(fixing);
}
