/* Names that the two versions look up in different places. */
#include "tools/migrate/document/template_code.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/expressions/checks.h"

static Refusal rewrite_reserved_variable(Rewrite *rewrite);

static const Rule RULE_THIS_IN_FUNCTION = {
    .info = {.name = "this-in-function",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`this` is the instance everywhere",
             .explanation = "Vue 2 wraps handlers, loops and slots in plain functions, where `this` is not the "
                            "component. Vue 3 uses arrow functions, so code that failed or did nothing starts to work.",
             .before = "<ul><li v-for=\"n in 3\" :key=\"n\">{{ this.unit }}</li></ul>",
             .after = "<ul><li v-for=\"n in 3\" :key=\"n\">{{ unit }}</li></ul>"},
    .vue2 = "has no instance as `this` in a handler, a loop or a slot",
    .vue3 = "has the instance as `this`",
    .help = "remove `this.`, and check that the code is meant to run",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

static const Rule RULE_NAME_RESOLUTION = {
    .info = {.name = "name-resolution",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A name is looked up differently",
             .explanation = "`console`, `Error` and `Symbol` are globals to Vue 3, and members of the instance to Vue "
                            "2. Data whose name starts with `_` is out of reach under Vue 2, and Vue 2 has private "
                            "members of that form that Vue 3 lacks.",
             .before = "<p>{{ Error }}</p>",
             .after = "<p>{{ $data.Error }}</p>"},
    .vue2 = "looks for `{0}` on the instance, but not in `data` if it starts with `_`",
    .vue3 = "takes `console`, `Error` and `Symbol` for the globals, and finds names with `_` in `data`",
    .help = "if `{0}` is your own data, rename it",
    .refusal = IN_SCRIPT,
    .flags = EITHER_WAY,
};

static const Rule RULE_RESERVED_VARIABLE = {
    .info = {.name = "reserved-variable",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A template variable hides the instance",
             .explanation = "Vue 3's render function reaches the instance through `_ctx`. A loop or slot variable of "
                            "that name takes its place.",
             .before = "<ul><li v-for=\"_ctx in 3\" :key=\"_ctx\">{{ unit }}</li></ul>",
             .after = "<ul><li v-for=\"n in 3\" :key=\"n\">{{ unit }}</li></ul>"},
    .vue2 = "treats `{0}` as any other variable",
    .vue3 = "looks up every instance member in it",
    .help = "rename the variable",
    .rewrite = rewrite_reserved_variable,
    .flags = EITHER_WAY,
};

void check_reserved_variable(Diff *diff, const Scope *scope, Span span) {
    if (scope_path(scope, STR("_ctx"))) FIND(diff, RULE_RESERVED_VARIABLE, CHANGE, span, STR("_ctx"));
}

void check_shifted_name(Diff *diff, const Meanings *meanings, Span span) {
    if (both_use(meanings, USES_SHIFTED_NAME)) FIND(diff, RULE_NAME_RESOLUTION, DEPENDS, span, meanings->newer.shifted);
}

bool explain_by_names(Diff *diff, const Meanings *meanings, Span span) {
    bool gains_this = meanings->older.uses & USES_LOST_THIS && meanings->newer.uses & USES_THIS;
    if (gains_this) FIND(diff, RULE_THIS_IN_FUNCTION, CHANGE, span, NO_SUBJECT);
    return gains_this || (both_use(meanings, USES_SHIFTED_NAME) && !STR_STARTS(meanings->newer.shifted, "_"));
}

/* The code of the round's markup, which earlier rounds may have edited, with its names bound. */
static const Program *bound_code(const Rewrite *rewrite) {
    Document *document = ARENA_NEW(rewrite->arena, Document);
    document->markup = rewrite->markup;
    document->text = document->program.text = rewrite->markup->text;
    document->program.is_typescript = true;
    document_read_template_code(rewrite->arena, document, rewrite->round->options->diff.vue2.options.delimiters);
    program_finish(rewrite->arena, &document->program);
    return &document->program;
}

static void drop_underscore(Rewrite *rewrite, const JsNode *name) {
    const JsNode *entry =
        js_is(name->parent, JS_DEFAULTED) && name->role == JS_ROLE_LEFT ? name->parent->parent : name->parent;
    Span underscore = span_of(name->span.start, name->span.start + 1);
    edit_replace(rewrite, underscore, entry && entry->flags & JS_SHORTHAND ? STR("_ctx: ") : STR(""));
}

static Refusal rewrite_reserved_variable(Rewrite *rewrite) {
    static const char TAKEN[] = "the name `ctx` is taken, so you have to choose one";
    const Program *program = bound_code(rewrite);
    Span span = rewrite->node->span;
    if (program->has_broken_snippet) return NO_REWRITE;
    for (uint32_t i = 0; i < program->snippets.len; i++) {
        const JsNode *root = program->snippets.items[i];
        if (root->span.start < span.start || root->span.end > span.end) continue;
        for (const JsNode *node = root; node; node = js_next(node, root))
            if (JS_IS_NAMED(node, "ctx") && (node->role != JS_ROLE_KEY || node->parent->flags & JS_COMPUTED))
                return TAKEN;
    }
    for (uint32_t i = 0; i < program->scopes.len; i++) {
        const JsName *name = program_scope_name(program, i, STR("_ctx"));
        if (!name || name->declaration->span.start < span.start || name->declaration->span.end > span.end) continue;
        if (program_scope_name(program, i, STR("ctx"))) return TAKEN;
        drop_underscore(rewrite, name->declaration);
        for (uint32_t j = 0; j < name->references.len; j++) drop_underscore(rewrite, name->references.items[j]);
    }
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_NAMES = {
    .rules = RULES(&RULE_THIS_IN_FUNCTION, &RULE_NAME_RESOLUTION, &RULE_RESERVED_VARIABLE)};
