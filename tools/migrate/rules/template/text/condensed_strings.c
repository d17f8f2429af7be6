/* A Vue 2 build that condenses whitespace does so before it finds the interpolations, and so reaches into their code.
 */
#include "core/html/whitespace.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/text/checks.h"

static Refusal rewrite_condensed_strings(Rewrite *rewrite);

static const Rule RULE_CONDENSED_STRING = {
    .info = {.name = "condensed-string",
             .topic = TOPIC_TEXT,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A string inside `{{ }}` keeps its line breaks and runs of spaces",
             .explanation = "With `whitespace: 'condense'`, Vue 2 makes one space of each run, also in the strings and "
                            "regular expressions of an interpolation. Vue 3 leaves code as it is written. Where the "
                            "string is only shown, this is `cosmetic`.",
             .before = "<p>{{ title.split('  ')[0] }}</p>",
             .after = "<p>{{ title.split(' ')[0] }}</p>"},
    .vue2 = "makes one space of each run of whitespace in this code's strings",
    .vue3 = "uses the strings as they are written",
    .help = "write one space there",
    .rewrite = rewrite_condensed_strings,
    .refusal = "whether it shows depends on the styles",
    .flags = EITHER_WAY | IF_CERTAIN,
};

static bool is_literal(const JsNode *node) {
    return node->kind == JS_STRING || node->kind == JS_TEMPLATE_TEXT || node->kind == JS_REGEX;
}

static Map literals_in(Arena *arena, Str code) {
    Map spellings = {0};
    const JsNode *root = expr_parse(arena, code);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (is_literal(node)) map_add(arena, &spellings, str_span(code, node->span));
    return spellings;
}

/* What Vue 2 makes of a literal in the code. STR_NONE for another node, or one that stays as it is. */
static Str condensed_literal(Arena *arena, Str code, const JsNode *node) {
    if (!is_literal(node)) return STR_NONE;
    Str written = str_span(code, node->span), condensed = html_condense(arena, written);
    return str_equal(written, condensed) ? STR_NONE : condensed;
}

static bool is_only_shown(const JsNode *node, const JsNode *root) {
    for (; node != root; node = node->parent) {
        const JsNode *parent = node->parent;
        bool is_joined = parent->kind == JS_TEMPLATE || (parent->kind == JS_BINARY && parent->op == JS_OP_ADD);
        if (!is_joined && (parent->kind != JS_CONDITIONAL || node->role == JS_ROLE_TEST)) return false;
    }
    return true;
}

Expr check_condensed_strings(Diff *diff, const Frame *frame, Expr older, const TextPart *newer) {
    Expr code = newer->value;
    if (diff->older.options.whitespace != DUOVUE_WHITESPACE_CONDENSE || str_equal(older.text, code.text)) return code;
    Map old_literals = literals_in(diff->arena, older.text);
    const JsNode *root = expr_parse(diff->arena, code.text);
    bool is_changed = false, is_used = frame->styled || frame->preformatted;
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        Str condensed = condensed_literal(diff->arena, code.text, node);
        /* In <pre> nothing is condensed, and between two trees the string may be new. */
        if (!condensed.ptr || !map_find(&old_literals, condensed) ||
            map_find(&old_literals, str_span(code.text, node->span)))
            continue;
        is_changed = true;
        is_used = is_used || !is_only_shown(node, root);
    }
    if (!is_changed) return code;
    FIND(diff, RULE_CONDENSED_STRING, is_used ? CHANGE : COSMETIC, newer->span, NO_SUBJECT);
    return expr_code(html_condense(diff->arena, code.text), code.scope);
}

static Refusal rewrite_condensed_strings(Rewrite *rewrite) {
    Code code = rewrite_code(rewrite);
    const JsNode *root = code_parse(rewrite->arena, code);
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        Str condensed = condensed_literal(rewrite->arena, code.text, node);
        if (condensed.ptr) edit_replace(rewrite, code_span(code, node->span.start, node->span.end), condensed);
    }
    return rewrite->edits.len ? NULL : NO_REWRITE;
}

const RuleFamily FAMILY_TEMPLATE_CONDENSED_STRINGS = {.rules = RULES(&RULE_CONDENSED_STRING)};
