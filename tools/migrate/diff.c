/* duovue_diff: lowers each side to its render model, and compares the two. */
#include "tools/library/compiler.h"
#include "tools/migrate/compare/edits.h"
#include "tools/migrate/rules/template/compiling/checks.h"

typedef struct {
    Diff diff;
    const duovue_file *before, *after;
    duovue_diff_result *result;
    duovue_compiler *compiler;
} Run;

const char *duovue_severity_name(duovue_severity severity) {
    static const char *const NAMES[] = {"cosmetic", "depends", "change", "error"};
    return (size_t)severity < COUNT_OF(NAMES) ? NAMES[severity] : NULL;
}

static void prepare_side(duovue_compiler *compiler, Side *side, const duovue_diff_side *given, duovue_target target) {
    side->given = given;
    side->options = given->options;
    side->options.target = target;
    side->options.bindings = NULL;
    side->options.ssr = false;
    /* As a bundler compiles, but without what only matters to the generated code. */
    side->options.vue3.mode = DUOVUE_MODE_MODULE;
    side->options.vue3.prefix_identifiers = DUOVUE_ON;
    side->options.vue3.hoist_static = side->options.vue3.cache_handlers = side->options.vue3.source_map = DUOVUE_OFF;
    side->options.vue3.inline_render = false;
    side->compilation = compiler_compilation(compiler, STR(""), &side->options);
}

static void lower_old(void *data) {
    Diff *diff = data;
    diff->older.model = model_from_vue2(&diff->older.compilation, &diff->newer.options);
}

static void lower_new(void *data) {
    Diff *diff = data;
    diff->newer.model = model_from_vue3(&diff->newer.compilation);
}

typedef struct {
    Side *side;
    const duovue_file *file;
    duovue_dialect dialect;
} Opening;

static void open_file(void *data) {
    const Opening *opening = data;
    template_source_open(&opening->side->compilation, opening->file, opening->dialect, &opening->side->source);
}

static duovue_status step(Side *side, void (*work)(void *data), void *data) {
    duovue_status status = compiler_guard(&side->compilation, work, data);
    if (status == DUOVUE_NO_MEMORY) arena_abandon(side->compilation.arena, status);
    return status;
}

/* Reads and lowers one side, and reports its errors. Returns whether it has a model. */
static bool load_side(Run *run, Side *side, const duovue_file *file, duovue_dialect dialect) {
    Diff *diff = &run->diff;
    duovue_status status = step(side, open_file, &(Opening){side, file, dialect});
    if (status == DUOVUE_OK) status = side->source.status;
    bool readable = status == DUOVUE_OK || (status == DUOVUE_ERRORS && side->source.has_template);
    /* A template that is only badly closed gets the compiler's own errors, which say more. */
    uint32_t file_errors = side->compilation.errors.len;
    if (readable) {
        side->options.is_ts |= side->source.typescript;
        side->compilation.source = side->source.has_template ? side->source.text : STR("");
        /* The optimizer only matters for the error that it finds in v-once. */
        bool may_have_once = dialect == DUOVUE_DIALECT_VUE2 && (!diff->same_file || diff->newer.model.has_once);
        side->options.vue2.optimize = may_have_once ? DUOVUE_ON : DUOVUE_OFF;
        DiagnosticVec earlier = side->compilation.errors;
        side->compilation.errors = (DiagnosticVec){0};
        duovue_status lowered = step(side, dialect == DUOVUE_DIALECT_VUE2 ? lower_old : lower_new, diff);
        readable = lowered == DUOVUE_OK;
        if (!readable || (status == DUOVUE_OK && side->compilation.errors.len))
            status = readable ? DUOVUE_ERRORS : lowered;
        if (side->compilation.errors.len) file_errors = 0;
        report_diagnostics(diff, side, false);
        if (file_errors) side->compilation.errors = earlier;
    }
    if (file_errors) report_diagnostics(diff, side, true);
    bool is_moot = diff->is_migrated && dialect == DUOVUE_DIALECT_VUE2 && status == DUOVUE_ERRORS;
    if (status > run->result->status && !is_moot) run->result->status = status;
    return readable;
}

/* Compares the new template with Vue 2's reading of the same text, and judges the edits by that. */
static void judge_edits(Run *run) {
    Diff *diff = &run->diff;
    Run alone = {{diff->arena, diff->options, .newer = diff->newer}, .result = &(duovue_diff_result){0}};
    prepare_side(run->compiler, &alone.diff.older, diff->older.given, DUOVUE_VUE2);
    alone.diff.older.template = diff->older.template;
    if (load_side(&alone, &alone.diff.older, run->after, DUOVUE_DIALECT_VUE2)) compare_models(&alone.diff);
    grade_edits(diff, &alone.diff);
}

static void compare_files(void *data) {
    Run *run = data;
    Diff *diff = &run->diff;
    diff_find_documents(diff);
    bool has_new = load_side(run, &diff->newer, run->after, DUOVUE_DIALECT_VUE3);
    bool is_empty = diff->same_file && !diff->newer.source.has_template;
    bool has_old =
        (has_new || !diff->same_file) && !is_empty && load_side(run, &diff->older, run->before, DUOVUE_DIALECT_VUE2);
    if (diff->same_file) diff->older.source.file = diff->newer.source.file;
    if (diff->newer.source.functional) {
        report_functional_template(diff);
        if (run->result->status == DUOVUE_OK) run->result->status = DUOVUE_ERRORS;
    }
    if (has_old && has_new) compare_models(diff);
    if (has_old && has_new && has_unexplained_edits(diff)) judge_edits(run);
    run->result->has_template = diff->older.source.has_template || diff->newer.source.has_template;
    run->result->vue2_text = diff->older.source.file;
    run->result->vue3_text = diff->newer.source.file;
    diff_publish(diff, run->result);
}

const duovue_diff_result *duovue_diff(duovue_compiler *compiler, const duovue_file *before, const duovue_file *after,
                                      const duovue_diff_options *options) {
    static const duovue_diff_options DEFAULTS;
    if (!options) options = &DEFAULTS;
    compiler_begin(compiler);
    Run run = {{&compiler->arena, options, .same_file = !after},
               before,
               after ? after : before,
               &compiler->result.diff,
               compiler};
    prepare_side(compiler, &run.diff.older, &options->vue2, DUOVUE_VUE2);
    prepare_side(compiler, &run.diff.newer, &options->vue3, DUOVUE_VUE3);
    if (arena_guard(&compiler->arena, compare_files, &run) != DUOVUE_OK)
        *run.result = (duovue_diff_result){.status = DUOVUE_NO_MEMORY};
    return run.result;
}
