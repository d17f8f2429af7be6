/* Compares expressions by what they mean, and explains the differences. */
#include "tools/migrate/compare/diff.h"

bool same_but_for_indentation(Str older, Str newer) {
    if (str_equal(older, newer)) return true;
    size_t i = 0, j = 0;
    for (;; i++, j++) {
        if (i < older.len && older.ptr[i] == '\r') i++;
        if (j < newer.len && newer.ptr[j] == '\r') j++;
        if (i == older.len || j == newer.len || older.ptr[i] != newer.ptr[j]) return i == older.len && j == newer.len;
        if (older.ptr[i] != '\n') continue;
        while (i + 1 < older.len && (older.ptr[i + 1] == ' ' || older.ptr[i + 1] == '\t')) i++;
        while (j + 1 < newer.len && (newer.ptr[j + 1] == ' ' || newer.ptr[j + 1] == '\t')) j++;
    }
}

/* ---- Scopes ---- */

void pair_scopes(Diff *diff, const ScopeVec *older, const ScopeVec *newer, Span span) {
    uint32_t id = older->len && older->items[0]->id ? older->items[0]->id : ++diff->scope_count;
    for (uint32_t i = 0; i < older->len; i++) older->items[i]->id = id;
    for (uint32_t i = 0; i < newer->len; i++) {
        Scope *scope = newer->items[i];
        bool is_first = !scope->id;
        scope->id = id;
        if (is_first && str_has_byte(scope->parameters, '_') && scope_path(diff->arena, scope, STR("_ctx")))
            FIND(diff, RULE_RESERVED_VARIABLE, CHANGE, span, STR("_ctx"));
    }
}

static Scope *with_parameters(Scope *scope) {
    while (scope && !scope->parameters.len) scope = scope->parent;
    return scope;
}

/* Whether every name means the same in both. */
static bool scopes_agree(Scope *older, Scope *newer) {
    Scope *first = with_parameters(older), *second = with_parameters(newer);
    for (older = first, newer = second; older || newer;
         older = with_parameters(older->parent), newer = with_parameters(newer->parent)) {
        if (!older || !newer) return false;
        if (older->twin == newer) break;
        if (older->id != newer->id || !same_but_for_indentation(older->parameters, newer->parameters)) return false;
    }
    if (first) first->twin = second;
    return true;
}

/* ---- Meanings ---- */

typedef struct {
    Meaning older, newer;
} Meanings;

static bool surely_same(Expr older, Expr newer, Reading reading) {
    if (older.is_literal || newer.is_literal)
        return older.is_literal == newer.is_literal && str_equal(older.text, newer.text);
    return (str_equal(older.text, newer.text) ||
            same_but_for_indentation(str_trim_html(older.text), str_trim_html(newer.text))) &&
           !expr_may_be_special(newer.text, reading >= READ_AS_STATEMENTS) && scopes_agree(older.scope, newer.scope);
}

static Meanings meanings_of(Diff *diff, Expr older, Reading old_reading, Expr newer, Reading new_reading) {
    Map filters = {0};
    Reader reader = {diff->arena, DUOVUE_DIALECT_VUE2, diff->older.source.functional && !diff->newer.source.functional,
                     &filters};
    Meanings meanings = {.older = expr_meaning(&reader, older, old_reading)};
    reader.dialect = DUOVUE_DIALECT_VUE3;
    meanings.newer = expr_meaning(&reader, newer, new_reading);
    return meanings;
}

static bool are_equal(const Meanings *meanings) {
    return meanings->older.canonical.ptr && meanings->newer.canonical.ptr &&
           same_but_for_indentation(meanings->older.canonical, meanings->newer.canonical);
}

bool same_meaning(Diff *diff, Expr older, Expr newer) {
    if (!older.text.ptr || !newer.text.ptr) return older.text.ptr == newer.text.ptr;
    if (surely_same(older, newer, READ_AS_VALUE)) return true;
    Meanings meanings = meanings_of(diff, older, READ_AS_VALUE, newer, READ_AS_VALUE);
    return are_equal(&meanings);
}

/* ---- Explanations ---- */

static bool mentions(Str text, Str word) { return str_find(text, word, 0) != STR_NOT_FOUND; }

Str undecoded_entity(Str older, Str newer) {
    for (size_t at = 0; (at = str_find_byte(older, '&', at)) != STR_NOT_FOUND;) {
        size_t start = at++;
        while (at < older.len && (ascii_is_word(older.ptr[at]) || older.ptr[at] == '#')) at++;
        Str entity = str_slice(older, start, at + (at < older.len && older.ptr[at] == ';'));
        bool follows_ampersand = start && older.ptr[start - 1] == '&';
        if (entity.len > 2 && !follows_ampersand && (STR_ENDS(entity, ";") || !str_has_byte(newer, '&')))
            return mentions(newer, entity) ? STR_NONE : entity;
    }
    return STR_NONE;
}

/* What the runtimes do differently even when both read the code alike. */
static void explain_runtime(Diff *diff, const Meanings *meanings, Expr newer, Span span) {
    unsigned uses = meanings->newer.uses;
    if (mentions(newer.text, STR("undefined")) && !expr_is_path(str_trim_html(newer.text)) && !newer.is_literal &&
        expr_is_constant(diff->arena, newer))
        FIND(diff, RULE_EXPRESSION_DIFFERS, DEPENDS, span, newer.text, newer.text,
             STR(", which it computes wrongly in a large fixed part"));
    if (uses & USES_REMOVED_OF_OTHER && !(uses & USES_REMOVED)) {
        bool of_instance = mentions(newer.text, STR("$parent")) || mentions(newer.text, STR("$root")) ||
                           mentions(newer.text, STR("$refs"));
        /* An event bus of another make may have the methods, but only Vue 2 has these. */
        static const Str OWN[] = {STR_INIT("$scopedSlots"), STR_INIT("$listeners"), STR_INIT("$children"),
                                  STR_INIT("$vnode")};
        FIND(diff, RULE_REMOVED_MEMBER, of_instance || STR_IN(meanings->newer.removed, OWN) ? CHANGE : DEPENDS, span,
             meanings->newer.removed);
    }
    /* Between two trees the test is as often the mend, put on a <template> that passes the slot on. */
    if (diff->same_file && (uses & (USES_SLOT_TEST | USES_SLOT_NODES)) == USES_SLOT_TEST)
        FIND(diff, RULE_SLOT_TEST, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->older.uses & USES_FILTER_TABLE) FIND(diff, RULE_FILTER_TABLE, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->older.uses & USES_ALL_ATTRS) FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->older.uses & USES_INDEXED_WRITE) FIND(diff, RULE_UNOBSERVED_WRITE, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->older.uses & USES_SHIFTED_NAME)
        FIND(diff, RULE_NAME_RESOLUTION, DEPENDS, span, meanings->newer.shifted);
}

/* Reports the known causes of a difference in meaning, and returns whether there is one. */
static bool explain_difference(Diff *diff, const Meanings *meanings, Span span) {
    unsigned older = meanings->older.uses, newer = meanings->newer.uses;
    bool keeps_filter = older & USES_FILTER && (newer & USES_PIPE || !meanings->newer.canonical.ptr);
    bool gains_this = older & USES_LOST_THIS && newer & USES_THIS;
    if (keeps_filter) FIND(diff, RULE_FILTER, CHANGE, span, meanings->older.filter);
    if (gains_this) FIND(diff, RULE_THIS_IN_FUNCTION, CHANGE, span, NO_SUBJECT);
    if (newer & USES_REMOVED) FIND(diff, RULE_REMOVED_MEMBER, CHANGE, span, meanings->newer.removed);
    if (newer & USES_LISTENERS) FIND(diff, RULE_DOLLAR_LISTENERS, CHANGE, span, NO_SUBJECT);
    if (newer & USES_SLOT_NODES) FIND(diff, RULE_SLOTS_ARE_FUNCTIONS, CHANGE, span, NO_SUBJECT);
    if (newer & USES_ARGUMENTS) FIND(diff, RULE_HANDLER_ARGUMENTS, CHANGE, span, NO_SUBJECT);
    bool shifts_global = older & newer & USES_SHIFTED_NAME && !STR_STARTS(meanings->newer.shifted, "_");
    return keeps_filter || gains_this || shifts_global ||
           newer & (USES_REMOVED | USES_LISTENERS | USES_SLOT_NODES | USES_ARGUMENTS);
}

static void compare_readings(Diff *diff, Expr older, Reading old_reading, Expr newer, Reading new_reading, Span span) {
    if (old_reading == new_reading && surely_same(older, newer, new_reading)) return;
    Meanings meanings = meanings_of(diff, older, old_reading, newer, new_reading);
    explain_runtime(diff, &meanings, newer, span);
    bool equal = are_equal(&meanings);
    if (equal && meanings.older.uses & USES_SPLICING)
        FIND(diff, RULE_EXPRESSION_DIFFERS, DEPENDS, span, older.text, newer.text,
             STR(", which leaves a hole in an array"));
    if (equal || explain_difference(diff, &meanings, span)) return;
    /* Code that does not parse has its own finding, except from Vue 2's production build. */
    bool is_refused = !meanings.older.canonical.ptr && diff->older.compilation.errors.len;
    if (is_refused) grade_old_errors(diff);
    if (is_refused || !meanings.newer.canonical.ptr) return;
    Str entity = undecoded_entity(older.text, newer.text);
    bool same_text = same_but_for_indentation(str_trim_html(older.text), str_trim_html(newer.text));
    if (entity.ptr)
        FIND(diff, RULE_ATTRIBUTE_ENTITY, CHANGE, span, entity);
    else if (same_text && old_reading != new_reading)
        FIND(diff, RULE_HANDLER_FORM, CHANGE, span, newer.text,
             old_reading == READ_AS_FUNCTION ? STR("calls") : STR("never calls"),
             new_reading == READ_AS_FUNCTION ? STR("calls") : STR("never calls"));
    else
        FIND(diff, RULE_EXPRESSION_DIFFERS, CHANGE, span, older.text, newer.text,
             same_text ? STR(", in which a name refers to something else") : STR_NONE);
}

void compare_expressions(Diff *diff, Expr older, Expr newer, Reading reading, Span span) {
    if (!older.text.ptr && !newer.text.ptr) return;
    if (!older.text.ptr) older = expr_code(STR("undefined"), NULL);
    if (!newer.text.ptr) newer = expr_code(STR("undefined"), NULL);
    compare_readings(diff, older, reading, newer, reading, span);
}

void compare_handlers(Diff *diff, const Listener *older, const Listener *newer) {
    compare_readings(diff, older->handler, older->is_called ? READ_AS_FUNCTION : READ_AS_STATEMENTS, newer->handler,
                     newer->is_called ? READ_AS_FUNCTION : READ_AS_STATEMENTS, newer->span);
}
