/* Names that the two versions look up in different places. */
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

static Refusal rewrite_reserved_variable(Rewrite *rewrite) {
    static const Str OLD = STR_INIT("_ctx"), NEW = STR_INIT("ctx");
    Span span = rewrite->node->span;
    Str text = str_slice(rewrite->markup->text, 0, span.end);
    for (size_t at = span.start; (at = str_find(text, NEW, at)) != STR_NOT_FOUND; at += NEW.len) {
        size_t start = at, end = at + NEW.len;
        while (ascii_is_word(text.ptr[start - 1]) || text.ptr[start - 1] == '$') start--;
        while (end < text.len && (ascii_is_word(text.ptr[end]) || text.ptr[end] == '$')) end++;
        Str word = str_slice(text, start, end);
        if (str_equal(word, NEW)) return "the name `ctx` is taken, so you have to choose one";
        if (str_equal(word, OLD) && text.ptr[start - 1] != '.') edit_erase(rewrite, span_of(start, at));
        at = end - NEW.len;
    }
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_NAMES = {
    .rules = RULES(&RULE_THIS_IN_FUNCTION, &RULE_NAME_RESOLUTION, &RULE_RESERVED_VARIABLE)};
