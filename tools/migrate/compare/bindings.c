/* Pairs attributes and props, and compares their values. */
#include "core/base/unicode.h"
#include "tools/migrate/compare/align.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/expressions/checks.h"
#include "tools/migrate/rules/template/slots/checks.h"
#include "tools/migrate/rules/template/text/checks.h"

static Str binding_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)arena, (void)side;
    const Binding *binding = item;
    return binding->dynamic ? STR("[") : binding->name;
}

static Str loose_binding_key(Arena *arena, const void *item, duovue_dialect side) {
    return str_lower(arena, str_camelize(arena, binding_key(arena, item, side)));
}

/* Whether anything would use it, were it still there. */
static Fact is_missed(Pair *pair, const Binding *older) {
    static const Str ACTING[] = {STR_INIT("value"), STR_INIT("type"), STR_INIT("name"),
                                 STR_INIT("href"),  STR_INIT("src"),  STR_INIT("action")};
    Arena *arena = pair->diff->arena;
    Fact is_prop = child_has_prop(arena, pair_child(pair), older->name);
    /* A package's new version may have dropped the prop, or want another in its place. */
    if (pair->newer->spreads.len > pair->older->spreads.len || (pair->is_foreign && !pair->library)) return FACT_NO;
    if (is_prop == FACT_YES) return pair->library ? FACT_UNKNOWN : FACT_YES;
    if (child_has_prop(arena, pair_old_child(pair), older->name) == FACT_YES) return FACT_NO;
    bool acts = !older->value.is_literal || pair->library ||
                (!pair->is_component && (STR_IN(older->name, ACTING) || is_boolean_attribute(older->name)));
    return acts ? FACT_UNKNOWN : FACT_NO;
}

static void report_lone(Pair *pair, const Binding *binding, bool is_old) {
    Diff *diff = pair->diff;
    Str sets = STR("sets"), omits = STR("does not set");
    if (is_old) {
        pair_add_loss(pair, &RULE_ATTRIBUTE_DIFFERS, binding->span, is_missed(pair, binding),
                      (Str[]){binding->name, sets, omits});
        return;
    }
    if (pair->older->inline_template && STR_IS(binding->name, "inline-template")) return;
    pair->has_gained |= pair->is_component || !binding->value.is_literal;
    if (pair->newer->kind == TAG_OUTLET)
        report_slot_prop(diff, binding->span, binding->name);
    else
        FIND(diff, RULE_ATTRIBUTE_DIFFERS, CHANGE, binding->span, binding->name, omits, sets);
}

/* Whether both turn a boolean attribute on, as `loop="loop"` and `loop` do. */
static bool are_both_on(const Pair *pair, const Binding *older, const Binding *newer) {
    return !pair->is_component && older->value.is_literal && newer->value.is_literal &&
           platform_attribute(older->name) & ATTRIBUTE_VUE2_BOOLEAN &&
           (!newer->value.text.len || str_equal(newer->value.text, newer->name));
}

/* Whether Vue 2 writes a fixed attribute as `value`, as it writes `draggable` as "true". */
static bool is_coerced_to(const Binding *older, Expr value) {
    return older->value.is_literal && platform_attribute(older->name) & ATTRIBUTE_ENUMERATED &&
           STR_IS(value.text, "true") && !STR_IS(older->value.text, "false") &&
           !STR_IS(older->value.text, "plaintext-only");
}

/* Whether the two are written alike, and differ in that Vue 3 has decoded an entity. */
static bool is_decoded_copy(const Diff *diff, const Binding *older, const Binding *newer) {
    if (older->span.end > diff->older.source.text.len || newer->span.end > diff->newer.source.text.len) return false;
    return undecoded_entity(older->value.text, newer->value.text).ptr &&
           same_but_for_indentation(str_span(diff->older.source.text, older->span),
                                    str_span(diff->newer.source.text, newer->span));
}

/* A guard against false, such as `|| null`, may take more with it unless the value is a flag. */
static void check_guard(Pair *pair, const Binding *older, const Binding *newer) {
    Values before = diff_values(pair->diff, older->value), after = diff_values(pair->diff, newer->value);
    bool is_flag = before.evident & VALUE_FALSE || is_boolean_attribute(newer->name) ||
                   platform_attribute(newer->name) & ATTRIBUTE_STATE;
    if (!is_flag && before.possible & ~after.possible & (VALUE_ZERO | VALUE_EMPTY_STRING))
        FIND(pair->diff, RULE_EXPRESSION_DIFFERS, DEPENDS, newer->span, older->value.text, newer->value.text,
             STR(", which also drops 0 and ''"));
}

/* Whether `String()` was dropped from an attribute, which Vue 3 turns into text by itself. */
static bool is_written_as_text(Diff *diff, const Binding *older, Expr value) {
    return older->channel == CHANNEL_ATTRIBUTE && !(platform_attribute(older->name) & ATTRIBUTE_VUE2_BOOLEAN) &&
           same_as_text(diff, older->value, value);
}

static void compare_values(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    if (older->value.is_literal && newer->value.is_literal &&
        same_but_for_indentation(older->value.text, newer->value.text)) {
        check_indented_value(diff, newer);
        return;
    }
    Expr value = newer->value;
    /* In markup the browser decodes what Vue 2 left. */
    if (newer->channel == CHANNEL_HTML && is_decoded_copy(diff, older, newer)) {
        compare_expressions(diff, expr_code(value.text, older->value.scope), value, READ_AS_VALUE, newer->span);
        return;
    }
    if (!pair->is_component && !diff->same_file && is_coerced_to(older, value)) return;
    if (!diff->same_file && are_both_on(pair, older, newer)) return;
    if (!diff->same_file && !same_meaning(diff, older->value, value)) {
        if (!pair->is_component && is_written_as_text(diff, older, value)) return;
        Expr json = expr_code(STR_CAT(diff->arena, STR("JSON.stringify("), older->value.text, STR(", null, 2)")),
                              older->value.scope);
        bool was_json = older->channel == CHANNEL_HTML && values_are(diff_values(diff, older->value), VALUE_OBJECT);
        if (was_json && same_meaning(diff, json, value)) return;
        Expr bare = expr_without_attribute_guard(diff->arena, value, is_boolean_attribute(newer->name));
        if (same_meaning(diff, older->value, bare)) {
            check_guard(pair, older, newer);
            value = bare;
        }
        /* To Vue 2 all three leave an attribute out. */
        bool is_attribute = !pair->is_component && pair->newer->kind != TAG_OUTLET &&
                            older->channel == CHANNEL_ATTRIBUTE &&
                            !(platform_attribute(older->name) & ATTRIBUTE_ENUMERATED);
        if (is_attribute && same_meaning(diff, expr_with_nulls(diff->arena, older->value, true),
                                         expr_with_nulls(diff->arena, value, false)))
            return;
    }
    if ((older->shadows || newer->shadows) && !same_meaning(diff, older->value, value))
        report_duplicate(diff, newer);
    else
        compare_expressions(diff, older->value, value, READ_AS_VALUE, newer->span);
}

static void compare_pair(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    if (older->two_way) map_set(diff->arena, &pair->two_way, older->name, (void *)newer);
    if (newer->dynamic)
        compare_expressions(diff, expr_code(older->name, older->value.scope),
                            expr_code(newer->name, newer->value.scope), READ_AS_VALUE, newer->span);
    compare_values(pair, older, newer);
    check_passed_slot(pair, older, newer);
    if (pair->newer->kind == TAG_OUTLET || pair->newer->kind == TAG_BUILT_IN) return;
    if (newer->dynamic || str_equal(older->name, newer->name) ||
        (pair->is_component && older->channel != CHANNEL_PROPERTY)) {
        /* Where Vue 3 has the wrong one of two, or a filter, the value to judge is the one that was meant. */
        Binding kept = *newer;
        if (!diff->same_file && !pair->is_component && is_written_as_text(diff, older, newer->value)) return;
        if (newer->shadows || keeps_filter(older, newer)) kept.value = older->value;
        check_attribute(pair, older, &kept);
    } else if (older->channel == CHANNEL_PROPERTY) {
        report_property_name(diff, older, newer);
    } else if (!str_equal_ascii_nocase(older->name, newer->name)) {
        report_lone(pair, older, true);
    }
}

void compare_bindings(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const BindingVec *older = &pair->old_bindings, *newer = &pair->new_bindings;
    if (!older->len && !newer->len) return;
    Pairing pairing = pairing_new(arena, older->len, newer->len);
    pair_by_key(arena, &pairing, older->items, newer->items, sizeof(Binding), binding_key);
    pair_by_key(arena, &pairing, older->items, newer->items, sizeof(Binding), loose_binding_key);
    for (uint32_t i = 0; i < newer->len; i++) {
        if (pairing.of_new[i] == UNPAIRED)
            report_lone(pair, &newer->items[i], false);
        else
            compare_pair(pair, &older->items[pairing.of_new[i]], &newer->items[i]);
    }
    for (uint32_t i = 0; i < older->len; i++)
        if (pairing.of_old[i] == UNPAIRED) report_lone(pair, &older->items[i], true);
}
