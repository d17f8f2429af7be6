/* Compares expressions by what they mean. */
#include "tools/migrate/compare/edits.h"
#include "tools/migrate/model/inlining.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/rules/interface/checks.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/compiling/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/expressions/checks.h"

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

/* Zero until it has been paired. */
static size_t scope_id(const Diff *diff, const Scope *scope) { return memo_number(&diff->scope_ids, scope); }

void pair_scopes(Diff *diff, const ScopeVec *older, const ScopeVec *newer, Span span) {
    size_t id = older->len ? scope_id(diff, older->items[0]) : 0;
    if (!id) id = diff->scope_ids.len + 1;
    for (uint32_t i = 0; i < older->len; i++) memo_entry(diff->arena, &diff->scope_ids, older->items[i])->number = id;
    for (uint32_t i = 0; i < newer->len; i++) {
        MapEntry *entry = memo_entry(diff->arena, &diff->scope_ids, newer->items[i]);
        if (!entry->number) check_reserved_variable(diff, newer->items[i], span);
        entry->number = id;
    }
}

static const Scope *with_parameters(const Scope *scope) {
    while (scope && !scope->parameters.len) scope = scope->parent;
    return scope;
}

/* Whether every name means the same in both. */
static bool scopes_agree(Diff *diff, const Scope *older, const Scope *newer) {
    const Scope *first = with_parameters(older), *second = with_parameters(newer);
    for (older = first, newer = second; older || newer;
         older = with_parameters(older->parent), newer = with_parameters(newer->parent)) {
        if (!older || !newer) return false;
        if (memo_number(&diff->scope_twins, older) == (uintptr_t)newer) break;
        if (scope_id(diff, older) != scope_id(diff, newer) ||
            !same_but_for_indentation(older->parameters, newer->parameters))
            return false;
    }
    if (first) memo_entry(diff->arena, &diff->scope_twins, first)->number = (uintptr_t)second;
    return true;
}

static bool surely_same(Diff *diff, Expr older, Expr newer, Reading reading) {
    if (older.is_literal || newer.is_literal)
        return older.is_literal == newer.is_literal && str_equal(older.text, newer.text);
    return (str_equal(older.text, newer.text) ||
            same_but_for_indentation(str_trim_html(older.text), str_trim_html(newer.text))) &&
           !expr_may_be_special(newer.text, reading >= READ_AS_STATEMENTS) &&
           scopes_agree(diff, older.scope, newer.scope);
}

static Meanings meanings_of(Diff *diff, Expr older, Reading old_reading, Expr newer, Reading new_reading) {
    Map filters = {0};
    Reader reader = {diff->arena, DUOVUE_DIALECT_VUE2, diff->older.source.functional && !diff->newer.source.functional,
                     &diff->scope_ids, &filters};
    Meanings meanings = {.older = expr_meaning(&reader, older, old_reading)};
    reader.dialect = DUOVUE_DIALECT_VUE3;
    meanings.newer = expr_meaning(&reader, newer, new_reading);
    return meanings;
}

static bool are_equal(const Meanings *meanings) {
    return meanings->older.canonical.ptr && meanings->newer.canonical.ptr &&
           same_but_for_indentation(meanings->older.canonical, meanings->newer.canonical);
}

/* Whether they are equal once each name that only one version has is replaced by what it stands for. */
static bool same_when_inlined(Diff *diff, Expr older, Reading old_reading, Expr newer, Reading new_reading) {
    if (diff->same_file) return false;
    const Component *old = side_self(&diff->older), *new = side_self(&diff->newer);
    older = expr_inlined(diff->arena, old, new, older, &old_reading);
    newer = expr_inlined(diff->arena, new, old, newer, &new_reading);
    Meanings meanings = meanings_of(diff, older, old_reading, newer, new_reading);
    return are_equal(&meanings);
}

bool same_meaning(Diff *diff, Expr older, Expr newer) {
    if (!older.text.ptr || !newer.text.ptr) return older.text.ptr == newer.text.ptr;
    if (surely_same(diff, older, newer, READ_AS_VALUE)) return true;
    Meanings meanings = meanings_of(diff, older, READ_AS_VALUE, newer, READ_AS_VALUE);
    return are_equal(&meanings) || same_when_inlined(diff, older, READ_AS_VALUE, newer, READ_AS_VALUE);
}

bool same_as_text(Diff *diff, Expr older, Expr newer) {
    if (older.is_literal || newer.is_literal || str_find(older.text, STR("String"), 0) == STR_NOT_FOUND) return false;
    const JsNode *call = expr_parse(diff->arena, older.text);
    if (!js_is(call, JS_CALL)) return false;
    const JsNode *callee = call->first, *inner = JS_IS_NAMED(callee, "String") ? callee->next : NULL;
    if (callee->kind == JS_MEMBER && !callee->next && STR_IS(js_key_text(callee), "toString")) inner = callee->first;
    return inner && same_meaning(diff, expr_code(str_span(older.text, inner->span), older.scope), newer) &&
           !(diff_values(diff, newer).possible & (VALUE_NULLISH | VALUE_OBJECT));
}

/* What the runtimes do differently even when both read the code alike. */
static void explain_runtime(Diff *diff, const Meanings *meanings, Expr newer, Span span) {
    check_folded_undefined(diff, newer, span);
    check_members(diff, meanings, newer, span);
    check_filter_table(diff, meanings, span);
    check_attrs_contents(diff, meanings, span);
    check_indexed_write(diff, meanings, span);
    check_shifted_name(diff, meanings, span);
}

/* Reports the known causes of a difference in meaning, and returns whether there is one. */
static bool explain_difference(Diff *diff, const Meanings *meanings, Span span) {
    bool is_known = explain_by_filter(diff, meanings, span);
    is_known |= explain_by_names(diff, meanings, span);
    is_known |= explain_by_members(diff, meanings, span);
    is_known |= explain_by_listeners(diff, meanings, span);
    return explain_by_arguments(diff, meanings, span) || is_known;
}

/* Whether `$set(o, k, v)` has become `o.k = v`, which writes to the key "k" itself. */
static bool has_lost_key(const Meanings *meanings) {
    Str old = meanings->older.canonical, new = meanings->newer.canonical;
    if (!(meanings->older.uses & USES_REMOVED) || !old.ptr) return false;
    size_t open = 0;
    while (open < old.len && open < new.len &&old.ptr[open] == new.ptr[open]) open++;
    size_t close = str_find_byte(old, ']', open);
    if (close == STR_NOT_FOUND || old.ptr[open] != '[') return false;
    Str rest = str_from(old, close + 1);
    return open < new.len &&new.ptr[open] == '.' && str_ends_with(new, rest);
}

static void compare_readings(Diff *diff, Expr older, Reading old_reading, Expr newer, Reading new_reading, Span span,
                             bool writes_back) {
    if (old_reading == new_reading && surely_same(diff, older, newer, new_reading)) return;
    if (!diff->same_file) older = respell_interface(diff, older, old_reading, newer);
    Meanings meanings = meanings_of(diff, older, old_reading, newer, new_reading);
    /* Vue 2 writes back with $set, which it does notice. */
    if (writes_back) meanings.older.uses &= ~USES_INDEXED_WRITE;
    explain_runtime(diff, &meanings, newer, span);
    bool equal = are_equal(&meanings);
    if (equal) check_splicing(diff, &meanings, older, newer, span);
    if (equal ||
        (!str_equal(older.text, newer.text) && same_when_inlined(diff, older, old_reading, newer, new_reading)))
        return;
    if (explain_difference(diff, &meanings, span)) return;
    /* Code that does not parse has its own finding, except from Vue 2's production build. */
    bool is_refused = !meanings.older.canonical.ptr && diff->older.compilation.errors.len;
    if (is_refused) grade_old_errors(diff);
    if (is_refused || !meanings.newer.canonical.ptr) return;
    if (explain_by_entity(diff, older, newer, span)) return;
    bool same_text = same_but_for_indentation(str_trim_html(older.text), str_trim_html(newer.text));
    if (same_text && old_reading != new_reading)
        report_handler_form(diff, newer, old_reading, new_reading, span);
    else
        FIND_LOSS(diff, has_lost_key(&meanings) ? LOST_SURELY : LOST_NOTHING, RULE_EXPRESSION_DIFFERS, span, older.text,
                  newer.text, same_text ? STR(", in which a name refers to something else") : STR_NONE);
}

void compare_expressions(Diff *diff, Expr older, Expr newer, Reading reading, Span span) {
    if (!older.text.ptr && !newer.text.ptr) return;
    if (!older.text.ptr) older = expr_code(STR("undefined"), NULL);
    if (!newer.text.ptr) newer = expr_code(STR("undefined"), NULL);
    compare_readings(diff, older, reading, newer, reading, span, false);
}

void compare_handlers(Diff *diff, const Listener *older, const Listener *newer) {
    compare_readings(diff, older->handler, older->is_called ? READ_AS_FUNCTION : READ_AS_STATEMENTS, newer->handler,
                     newer->is_called ? READ_AS_FUNCTION : READ_AS_STATEMENTS, newer->span, older->writes_back);
}

bool both_use(const Meanings *meanings, unsigned use) { return meanings->older.uses & meanings->newer.uses & use; }

bool literal_keys(Arena *arena, Expr expr, Map *keys) {
    const JsNode *root = expr.is_literal || !str_has_byte(expr.text, '{') ? NULL : expr_parse(arena, expr.text);
    if (!js_is(root, JS_OBJECT)) return false;
    bool complete = true;
    JS_EACH_CHILD(property, root) {
        Str name = property->kind == JS_SPREAD ? STR_NONE : js_key_name(arena, property);
        complete &= name.ptr != NULL;
        if (name.ptr) map_set(arena, keys, str_hyphenate(arena, name), (void *)property);
    }
    return complete;
}

bool same_words(Arena *arena, const StrVec *older, const StrVec *newer) {
    Map olds = {0}, news = {0};
    for (uint32_t i = 0; i < older->len; i++) map_add(arena, &olds, older->items[i]);
    for (uint32_t i = 0; i < newer->len; i++) {
        if (!map_find(&olds, newer->items[i])) return false;
        map_add(arena, &news, newer->items[i]);
    }
    return olds.len == news.len;
}
