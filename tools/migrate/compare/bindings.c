/* Pairs attributes and props, and compares their values. */
#include "core/base/unicode.h"
#include "tools/migrate/compare/compare.h"

static Str binding_key(Arena *arena, const void *item, duovue_dialect side) {
    (void)arena, (void)side;
    const Binding *binding = item;
    return binding->dynamic ? STR("[") : binding->name;
}

static Str loose_binding_key(Arena *arena, const void *item, duovue_dialect side) {
    return str_lower(arena, str_camelize(arena, binding_key(arena, item, side)));
}

static void report_lone(Pair *pair, const Binding *binding, bool is_old) {
    Diff *diff = pair->diff;
    Str sets = STR("sets"), omits = STR("does not set");
    if (!is_old && pair->old->inline_template && STR_IS(binding->name, "inline-template")) return;
    if (!is_old && pair->new->kind == TAG_OUTLET)
        FIND(diff, RULE_SLOT_PROPS, DEPENDS, binding->span, binding->name);
    else
        FIND(diff, RULE_ATTRIBUTE_DIFFERS, CHANGE,
             is_old ? diff_place_of_old(diff, binding->span, pair->new->span) : binding->span, binding->name,
             is_old ? sets : omits, is_old ? omits : sets);
}

/* Whether Vue 2 writes a fixed attribute as `value`, as it writes `draggable` as "true". */
static bool is_coerced_to(const Binding *old, Expr value) {
    return old->value.is_literal && platform_attribute(old->name) & ATTRIBUTE_ENUMERATED &&
           STR_IS(value.text, "true") && !STR_IS(old->value.text, "false") &&
           !STR_IS(old->value.text, "plaintext-only");
}

/* Whether the two are written alike, and differ in that Vue 3 has decoded an entity. */
static bool is_decoded_copy(const Diff *diff, const Binding *old, const Binding *new) {
    if (old->span.end > diff->old.source.text.len || new->span.end > diff->new.source.text.len) return false;
    return undecoded_entity(old->value.text, new->value.text).ptr &&
           same_but_for_indentation(str_span(diff->old.source.text, old->span),
                                    str_span(diff->new.source.text, new->span));
}

static void compare_values(Pair *pair, const Binding *old, const Binding *new) {
    static const Str LISTS[] = {STR_INIT("d"),     STR_INIT("points"),    STR_INIT("srcset"),
                                STR_INIT("sizes"), STR_INIT("transform"), STR_INIT("values")};
    Diff *diff = pair->diff;
    if (old->value.is_literal && new->value.is_literal && same_but_for_indentation(old->value.text, new->value.text)) {
        bool indented = str_find(new->value.text, STR("\n "), 0) != STR_NOT_FOUND ||
                        str_find(new->value.text, STR("\n\t"), 0) != STR_NOT_FOUND;
        if (indented && diff->old.source.deindented && !STR_IN(new->name, LISTS))
            FIND(diff, RULE_WHITESPACE_IN_TEXT, COSMETIC, new->span,
                 STR("takes the template's indentation out of this value"), STR("keeps it"));
        return;
    }
    Expr value = new->value;
    /* In markup the browser decodes what Vue 2 left. */
    if (new->channel == CHANNEL_HTML && is_decoded_copy(diff, old, new)) {
        compare_expressions(diff, expr_code(value.text, old->value.scope), value, READ_AS_VALUE, new->span);
        return;
    }
    if (!pair->is_component && !diff->same_file && is_coerced_to(old, value)) return;
    if (!diff->same_file && !same_meaning(diff, old->value, value)) {
        Expr json = expr_code(STR_CAT(diff->arena, STR("JSON.stringify("), old->value.text, STR(", null, 2)")),
                              old->value.scope);
        bool was_json = old->channel == CHANNEL_HTML && expr_values(diff->arena, old->value).possible == VALUE_OBJECT;
        if (was_json && same_meaning(diff, json, value)) return;
        Expr bare = expr_without_attribute_guard(diff->arena, value, is_boolean_attribute(new->name));
        if (same_meaning(diff, old->value, bare)) value = bare;
        /* To Vue 2 all three leave an attribute out. */
        bool is_attribute = !pair->is_component && pair->new->kind != TAG_OUTLET && old->channel == CHANNEL_ATTRIBUTE &&
                            !(platform_attribute(old->name) & ATTRIBUTE_ENUMERATED);
        if (is_attribute && same_meaning(diff, expr_with_nulls(diff->arena, old->value, true),
                                         expr_with_nulls(diff->arena, value, false)))
            return;
    }
    if ((old->shadows || new->shadows) && !same_meaning(diff, old->value, value))
        FIND(diff, RULE_DUPLICATE_BINDING, CHANGE, new->span, new->name);
    else
        compare_expressions(diff, old->value, value, READ_AS_VALUE, new->span);
}

static void compare_pair(Pair *pair, const Binding *old, const Binding *new) {
    Diff *diff = pair->diff;
    if (old->two_way) map_set(diff->arena, &pair->two_way, old->name, (void *)new);
    if (new->dynamic)
        compare_expressions(diff, expr_code(old->name, old->value.scope), expr_code(new->name, new->value.scope),
                            READ_AS_VALUE, new->span);
    compare_values(pair, old, new);
    if (pair->is_component && STR_STARTS(new->value.text, "$slots.") &&
        !new->value.is_literal &&expr_is_path(new->value.text) && str_equal(old->value.text, new->value.text) &&
        str_find_last_byte(new->value.text, '.') == strlen("$slots"))
        FIND_ON(pair, RULE_SLOTS_ARE_FUNCTIONS, DEPENDS, new->span, NO_SUBJECT);
    if (pair->new->kind == TAG_OUTLET || pair->new->kind == TAG_BUILT_IN) return;
    if (new->dynamic || str_equal(old->name, new->name) || (pair->is_component && old->channel != CHANNEL_PROPERTY)) {
        /* Where Vue 3 has the wrong one of two, or a filter, the value to judge is the one that was meant. */
        Binding kept = *new;
        if (new->shadows || keeps_filter(old, new)) kept.value = old->value;
        check_attribute(pair, old, &kept);
    } else if (old->channel == CHANNEL_PROPERTY) {
        FIND(diff, RULE_PROP_MODIFIER, CHANGE, new->span, old->name, new->name);
    } else if (!str_equal_ascii_nocase(old->name, new->name)) {
        report_lone(pair, old, true);
    }
}

void compare_bindings(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const BindingVec *old = &pair->old_bindings, *new = &pair->new_bindings;
    if (!old->len && !new->len) return;
    Pairing pairing = pairing_new(arena, old->len, new->len);
    pair_by_key(arena, &pairing, old->items, new->items, sizeof(Binding), binding_key);
    pair_by_key(arena, &pairing, old->items, new->items, sizeof(Binding), loose_binding_key);
    for (uint32_t i = 0; i < new->len; i++) {
        if (pairing.of_new[i] == UNPAIRED)
            report_lone(pair, &new->items[i], false);
        else
            compare_pair(pair, &old->items[pairing.of_new[i]], &new->items[i]);
    }
    for (uint32_t i = 0; i < old->len; i++)
        if (pairing.of_old[i] == UNPAIRED) report_lone(pair, &old->items[i], true);
}
