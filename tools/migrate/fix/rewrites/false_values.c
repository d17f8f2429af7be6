/* Bindings that Vue 2 left out when they were false. */
#include "tools/migrate/fix/rewriters.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/model/platform.h"

/* For these, "false" tells assistive technology more than no attribute does. */
static bool means_more_when_false(Str name) {
    static const Str STATES[] = {STR_INIT("aria-checked"), STR_INIT("aria-expanded"), STR_INIT("aria-grabbed"),
                                 STR_INIT("aria-pressed"), STR_INIT("aria-selected")};
    return STR_IN(name, STATES);
}

static unsigned values_in(Arena *arena, Code code, const JsNode *node) {
    return expr_values(arena, expr_code(str_span(code.text, node->span), NULL)).possible;
}

static void append(Rewrite *rewrite, Code code, const JsNode *root, Str ending) {
    Str trimmed = str_trim_html(code.text);
    uint32_t start = code.start + (uint32_t)(trimmed.ptr - code.text.ptr);
    bool is_loose = root->kind == JS_CONDITIONAL || root->kind == JS_SEQUENCE || root->kind == JS_ASSIGNMENT ||
                    (root->kind == JS_BINARY && root->op == JS_OP_NULLISH);
    bool wraps = is_loose && !(root->flags & JS_PARENTHESIZED);
    if (wraps) edit_insert(rewrite, start, STR("("));
    edit_insert(rewrite, start + (uint32_t)trimmed.len, wraps ? STR_CAT(rewrite->arena, STR(")"), ending) : ending);
}

/* Where `false` is written out as one of the outcomes, `null` takes its place. */
static bool replace_outcome(Rewrite *rewrite, Code code, const JsNode *root) {
    bool is_choice = root->kind == JS_CONDITIONAL;
    if (!is_choice && (root->kind != JS_BINARY || root->op != JS_OP_OR)) return false;
    for (const JsNode *outcome = root->first->next; outcome; outcome = outcome->next)
        if (outcome->kind != JS_FALSE && values_in(rewrite->arena, code, outcome) & VALUE_FALSE) return false;
    for (const JsNode *outcome = root->first->next; outcome; outcome = outcome->next)
        if (outcome->kind == JS_FALSE)
            edit_replace(rewrite, code_span(code, outcome->span.start, outcome->span.end), STR("null"));
    return true;
}

/* `<my-link disabled>` passes the empty string, which means on, unless the prop is declared to be a boolean. */
static bool may_be_bare_attribute(Rewrite *rewrite, Str code) {
    return STR_STARTS(code, "$attrs") ||
           (round_mentions(rewrite->round, STR("props")) && !round_mentions(rewrite->round, STR("oolean")));
}

static Refusal guard_value(Rewrite *rewrite, Code code, const JsNode *root, Str name) {
    Arena *arena = rewrite->arena;
    if (replace_outcome(rewrite, code, root)) return NULL;
    Str text = str_trim_html(code.text);
    uint32_t traits = platform_attribute(name);
    bool is_state = traits & (ATTRIBUTE_VUE2_BOOLEAN | ATTRIBUTE_STATE);
    if (!(values_in(arena, code, root) & (VALUE_ZERO | VALUE_EMPTY_STRING)) ||
        (is_state && expr_is_path(text) && !may_be_bare_attribute(rewrite, text))) {
        /* For what it takes to be a boolean attribute, Vue 2 writes the name. */
        Str named = STR_CAT(arena, STR(" ? "), string_literal_in(arena, code.attribute, name), STR(" : null"));
        append(rewrite, code, root, traits & ATTRIBUTE_VUE2_BOOLEAN ? named : STR(" || null"));
        return NULL;
    }
    if (expr_is_path(text)) {
        append(rewrite, code, root, STR_CAT(arena, STR(" === false ? null : "), text));
        return NULL;
    }
    bool is_guard = root->kind == JS_BINARY && root->op == JS_OP_AND && !(root->flags & JS_PARENTHESIZED);
    if (!is_guard || values_in(arena, code, root->first->next) & VALUE_FALSE)
        return "no short guard leaves out false and keeps 0 and the empty string";
    uint32_t sign = (uint32_t)str_find(code.text, STR("&&"), root->first->span.end);
    edit_replace(rewrite, code_span(code, sign, sign + 2), STR("?"));
    append(rewrite, code, root, STR(" : null"));
    return NULL;
}

Refusal rewrite_false_attribute(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return NO_REWRITE;
    if (markup_is_component(rewrite->node)) return "the child should declare it as a prop";
    Str name = str_from(attribute->key, 1);
    if (means_more_when_false(name)) return "\"false\" is what this state should say, and Vue 3 says it";
    Code code = code_of_value(attribute);
    const JsNode *root = code_parse(rewrite->arena, code);
    if (!root || root->kind == JS_PROGRAM || round_finds(rewrite->round, &RULE_FILTER, attribute->span))
        return NO_REWRITE;
    if (root->kind == JS_FALSE) return "the author wrote false, and Vue 3 passes it on";
    edit_open_quotes(rewrite, attribute);
    Refusal refusal = guard_value(rewrite, code, root, name);
    edit_close_quotes(rewrite, attribute);
    return refusal;
}
