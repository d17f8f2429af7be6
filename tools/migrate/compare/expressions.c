/* Compares expressions by what they mean, and explains the differences. */
#include "tools/migrate/compare/diff.h"

bool same_but_for_indentation(Str old, Str new) {
    if (str_equal(old, new)) return true;
    size_t i = 0, j = 0;
    for (;; i++, j++) {
        if (i < old.len && old.ptr[i] == '\r') i++;
        if (j < new.len &&new.ptr[j] == '\r') j++;
        if (i == old.len || j == new.len || old.ptr[i] != new.ptr[j]) return i == old.len && j == new.len;
        if (old.ptr[i] != '\n') continue;
        while (i + 1 < old.len && (old.ptr[i + 1] == ' ' || old.ptr[i + 1] == '\t')) i++;
        while (j + 1 < new.len && (new.ptr[j + 1] == ' ' || new.ptr[j + 1] == '\t')) j++;
    }
}

/* ---- Scopes ---- */

void pair_scopes(Diff *diff, const ScopeVec *old, const ScopeVec *new, Span span) {
    uint32_t id = old->len && old->items[0]->id ? old->items[0]->id : ++diff->scope_count;
    for (uint32_t i = 0; i < old->len; i++) old->items[i]->id = id;
    for (uint32_t i = 0; i < new->len; i++) {
        Scope *scope = new->items[i];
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
static bool scopes_agree(Scope *old, Scope *new) {
    Scope *first = with_parameters(old), *second = with_parameters(new);
    for (old = first, new = second; old || new;
         old = with_parameters(old->parent), new = with_parameters(new->parent)) {
        if (!old || !new) return false;
        if (old->twin == new) break;
        if (old->id != new->id || !same_but_for_indentation(old->parameters, new->parameters)) return false;
    }
    if (first) first->twin = second;
    return true;
}

/* ---- Meanings ---- */

typedef struct {
    Meaning old, new;
} Meanings;

static bool surely_same(Expr old, Expr new, Reading reading) {
    if (old.is_literal || new.is_literal) return old.is_literal == new.is_literal &&str_equal(old.text, new.text);
    return (str_equal(old.text, new.text) ||
            same_but_for_indentation(str_trim_html(old.text), str_trim_html(new.text))) &&
           !expr_may_be_special(new.text, reading >= READ_AS_STATEMENTS) && scopes_agree(old.scope, new.scope);
}

static Meanings meanings_of(Diff *diff, Expr old, Reading old_reading, Expr new, Reading new_reading) {
    Map filters = {0};
    Reader reader = {diff->arena, DUOVUE_DIALECT_VUE2, diff->old.source.functional && !diff->new.source.functional,
                     &filters};
    Meanings meanings = {.old = expr_meaning(&reader, old, old_reading)};
    reader.dialect = DUOVUE_DIALECT_VUE3;
    meanings.new = expr_meaning(&reader, new, new_reading);
    return meanings;
}

static bool are_equal(const Meanings *meanings) {
    return meanings->old.canonical.ptr &&
           meanings->new.canonical.ptr &&same_but_for_indentation(meanings->old.canonical, meanings->new.canonical);
}

bool same_meaning(Diff *diff, Expr old, Expr new) {
    if (!old.text.ptr || !new.text.ptr) return old.text.ptr == new.text.ptr;
    if (surely_same(old, new, READ_AS_VALUE)) return true;
    Meanings meanings = meanings_of(diff, old, READ_AS_VALUE, new, READ_AS_VALUE);
    return are_equal(&meanings);
}

/* ---- Explanations ---- */

static bool mentions(Str text, Str word) { return str_find(text, word, 0) != STR_NOT_FOUND; }

Str undecoded_entity(Str old, Str new) {
    for (size_t at = 0; (at = str_find_byte(old, '&', at)) != STR_NOT_FOUND;) {
        size_t start = at++;
        while (at < old.len && (ascii_is_word(old.ptr[at]) || old.ptr[at] == '#')) at++;
        Str entity = str_slice(old, start, at + (at < old.len && old.ptr[at] == ';'));
        bool follows_ampersand = start && old.ptr[start - 1] == '&';
        if (entity.len > 2 && !follows_ampersand && (STR_ENDS(entity, ";") || !str_has_byte(new, '&')))
            return mentions(new, entity) ? STR_NONE : entity;
    }
    return STR_NONE;
}

/* What the runtimes do differently even when both read the code alike. */
static void explain_runtime(Diff *diff, const Meanings *meanings, Expr new, Span span) {
    unsigned uses = meanings->new.uses;
    if (uses & USES_REMOVED_OF_OTHER && !(uses & USES_REMOVED)) {
        bool of_instance =
            mentions(new.text, STR("$parent")) || mentions(new.text, STR("$root")) || mentions(new.text, STR("$refs"));
        /* An event bus of another make may have the methods, but only Vue 2 has these. */
        static const Str OWN[] = {STR_INIT("$scopedSlots"), STR_INIT("$listeners"), STR_INIT("$children"),
                                  STR_INIT("$vnode")};
        FIND(diff, RULE_REMOVED_MEMBER, of_instance || STR_IN(meanings->new.removed, OWN) ? CHANGE : DEPENDS, span,
             meanings->new.removed);
    }
    /* Between two trees the test is as often the mend, put on a <template> that passes the slot on. */
    if (diff->same_file && (uses & (USES_SLOT_TEST | USES_SLOT_NODES)) == USES_SLOT_TEST)
        FIND(diff, RULE_SLOT_TEST, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->old.uses & USES_FILTER_TABLE) FIND(diff, RULE_FILTER_TABLE, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->old.uses & USES_ALL_ATTRS) FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->old.uses & USES_INDEXED_WRITE) FIND(diff, RULE_UNOBSERVED_WRITE, DEPENDS, span, NO_SUBJECT);
    if (uses & meanings->old.uses & USES_SHIFTED_NAME)
        FIND(diff, RULE_NAME_RESOLUTION, DEPENDS, span, meanings->new.shifted);
}

/* Reports the known causes of a difference in meaning, and returns whether there is one. */
static bool explain_difference(Diff *diff, const Meanings *meanings, Span span) {
    unsigned old = meanings->old.uses, new = meanings->new.uses;
    bool keeps_filter = old & USES_FILTER && (new &USES_PIPE || !meanings->new.canonical.ptr);
    bool gains_this = old & USES_LOST_THIS && new &USES_THIS;
    if (keeps_filter) FIND(diff, RULE_FILTER, CHANGE, span, meanings->old.filter);
    if (gains_this) FIND(diff, RULE_THIS_IN_FUNCTION, CHANGE, span, NO_SUBJECT);
    if (new &USES_REMOVED) FIND(diff, RULE_REMOVED_MEMBER, CHANGE, span, meanings->new.removed);
    if (new &USES_LISTENERS) FIND(diff, RULE_DOLLAR_LISTENERS, CHANGE, span, NO_SUBJECT);
    if (new &USES_SLOT_NODES) FIND(diff, RULE_SLOTS_ARE_FUNCTIONS, CHANGE, span, NO_SUBJECT);
    if (new &USES_ARGUMENTS) FIND(diff, RULE_HANDLER_ARGUMENTS, CHANGE, span, NO_SUBJECT);
    bool shifts_global = old & new &USES_SHIFTED_NAME && !STR_STARTS(meanings->new.shifted, "_");
    return keeps_filter || gains_this || shifts_global ||
           new &(USES_REMOVED | USES_LISTENERS | USES_SLOT_NODES | USES_ARGUMENTS);
}

static void compare_readings(Diff *diff, Expr old, Reading old_reading, Expr new, Reading new_reading, Span span) {
    if (old_reading == new_reading && surely_same(old, new, new_reading)) return;
    Meanings meanings = meanings_of(diff, old, old_reading, new, new_reading);
    explain_runtime(diff, &meanings, new, span);
    bool equal = are_equal(&meanings);
    if (equal && meanings.old.uses & USES_SPLICING)
        FIND(diff, RULE_EXPRESSION_DIFFERS, DEPENDS, span, old.text, new.text,
             STR(", which leaves a hole in an array"));
    if (equal || explain_difference(diff, &meanings, span)) return;
    /* Code that does not parse has its own finding, except from Vue 2's production build. */
    bool is_refused = !meanings.old.canonical.ptr && diff->old.compilation.errors.len;
    if (is_refused) grade_old_errors(diff);
    if (is_refused || !meanings.new.canonical.ptr) return;
    Str entity = undecoded_entity(old.text, new.text);
    bool same_text = same_but_for_indentation(str_trim_html(old.text), str_trim_html(new.text));
    if (entity.ptr)
        FIND(diff, RULE_ATTRIBUTE_ENTITY, CHANGE, span, entity);
    else if (same_text && old_reading != new_reading)
        FIND(diff, RULE_HANDLER_FORM, CHANGE, span, new.text,
             old_reading == READ_AS_FUNCTION ? STR("calls") : STR("never calls"),
             new_reading == READ_AS_FUNCTION ? STR("calls") : STR("never calls"));
    else
        FIND(diff, RULE_EXPRESSION_DIFFERS, CHANGE, span, old.text, new.text,
             same_text ? STR(", in which a name refers to something else") : STR_NONE);
}

void compare_expressions(Diff *diff, Expr old, Expr new, Reading reading, Span span) {
    if (!old.text.ptr && !new.text.ptr) return;
    if (!old.text.ptr) old = expr_code(STR("undefined"), NULL);
    if (!new.text.ptr) new = expr_code(STR("undefined"), NULL);
    compare_readings(diff, old, reading, new, reading, span);
}

void compare_handlers(Diff *diff, const Listener *old, const Listener *new) {
    compare_readings(diff, old->handler, old->is_called ? READ_AS_FUNCTION : READ_AS_STATEMENTS, new->handler,
                     new->is_called ? READ_AS_FUNCTION : READ_AS_STATEMENTS, new->span);
}
