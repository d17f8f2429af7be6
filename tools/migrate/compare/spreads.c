/* Objects that are bound whole, with v-bind or v-on. */
#include "tools/migrate/compare/compare.h"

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

static bool is_exactly(const Binding *spread, Str name) {
    Str text = str_trim_html(spread->value.text);
    return str_equal(STR_STARTS(text, "this.") ? str_from(text, strlen("this.")) : text, name);
}

/* ---- v-bind ---- */

/* Under Vue 2 a single attribute wins wherever it stands. Under Vue 3 the later one does. */
static void check_order(Pair *pair, const Binding *spread, const Map *keys, bool keys_known) {
    Diff *diff = pair->diff;
    const Child *self =
        is_exactly(spread, STR("$props")) || is_exactly(spread, STR("$attrs")) ? side_self(diff, &diff->newer) : NULL;
    const Binding *doubtful = NULL;
    for (uint32_t i = 0; i < pair->new_bindings.len; i++) {
        const Binding *binding = &pair->new_bindings.items[i];
        if (binding->span.start > spread->span.start || binding->channel >= CHANNEL_TEXT) continue;
        Fact clashes = map_find(keys, str_hyphenate(diff->arena, binding->name)) ? FACT_YES
                       : keys_known && !binding->dynamic                         ? FACT_NO
                                                                                 : FACT_UNKNOWN;
        Fact is_own_prop = child_has_prop(diff->arena, self, binding->name);
        if (self && is_exactly(spread, STR("$props"))) clashes = is_own_prop;
        if (is_own_prop == FACT_YES && is_exactly(spread, STR("$attrs"))) clashes = FACT_NO;
        /* Passing a prop under its own name changes nothing, whichever wins. */
        if (self && str_equal(str_camelize(diff->arena, binding->name), binding->value.text)) clashes = FACT_NO;
        if (clashes == FACT_YES) {
            FIND(diff, RULE_V_BIND_ORDER, CHANGE, spread->span, binding->name);
            return;
        }
        if (clashes == FACT_UNKNOWN && !doubtful) doubtful = binding;
    }
    if (doubtful) FIND(diff, RULE_V_BIND_ORDER, DEPENDS, spread->span, doubtful->name);
}

/* Vue 2 drops the object's class or style when the tag binds its own. Vue 3 merges them. */
static void check_merging(Pair *pair, const Binding *spread, const Map *keys, bool keys_known) {
    const Binding *bound[] = {pair->older->bound_class, pair->older->bound_style};
    if (is_exactly(spread, STR("$attrs")) || is_exactly(spread, STR("$props"))) return;
    const Binding *fixed = pair->newer->static_style;
    if (fixed && !pair->older->bound_style && fixed->span.start > spread->span.start &&
        (!keys_known || map_find(keys, fixed->name)))
        FIND(pair->diff, RULE_STYLE_ORDER, DEPENDS, spread->span, NO_SUBJECT);
    for (size_t i = 0; i < COUNT_OF(bound); i++) {
        bool certain = bound[i] && map_find(keys, bound[i]->name);
        if (bound[i] && (certain || !keys_known))
            FIND(pair->diff, RULE_V_BIND_MERGE, certain ? CHANGE : DEPENDS, spread->span, bound[i]->name);
    }
}

static void check_object(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    if (STR_STARTS(str_trim_html(newer->value.text), "[") &&
        js_is(expr_parse(diff->arena, newer->value.text), JS_ARRAY))
        FIND(diff, RULE_V_BIND_ARRAY, CHANGE, newer->span, NO_SUBJECT);
    if (older->two_way && !newer->two_way) FIND_ON(pair, RULE_SYNC_MODIFIER, CHANGE, newer->span, STR("KEY"));
    if (older->channel == CHANNEL_PROPERTY)
        FIND(diff, RULE_PROP_MODIFIER, DEPENDS, newer->span, STR("KEY"), STR("KEY"));
    Map keys = {0};
    bool keys_known = literal_keys(diff->arena, newer->value, &keys);
    check_order(pair, newer, &keys, keys_known);
    if (pair->newer->kind == TAG_OUTLET) return;
    check_merging(pair, newer, &keys, keys_known);
    check_object_values(pair, newer);
}

/* `[a, b]` to Vue 2 is `{ ...a, ...b }`. */
static Expr merged_array(Arena *arena, Expr expr) {
    const JsNode *root = STR_STARTS(str_trim_html(expr.text), "[") ? expr_parse(arena, expr.text) : NULL;
    if (!js_is(root, JS_ARRAY)) return expr;
    StrVec pieces = {0};
    VEC_PUSH(arena, &pieces, STR("{"));
    JS_EACH_CHILD(item, root) {
        VEC_PUSH(arena, &pieces, STR_CAT(arena, STR("...("), str_span(expr.text, item->span), STR("),")));
    }
    VEC_PUSH(arena, &pieces, STR("}"));
    return expr_code(str_join(arena, pieces.items, pieces.len), expr.scope);
}

static void report_lone(Pair *pair, const Rule *rule, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    Str binds = STR("binds"), omits = STR("does not bind");
    FIND(diff, *rule, CHANGE, newer ? newer->span : diff_place_of_old(diff, older->span, pair->newer->span),
         (newer ? newer : older)->value.text, older ? binds : omits, newer ? binds : omits);
}

static const Binding *at(const BindingVec *spreads, uint32_t index) {
    return index < spreads->len ? &spreads->items[index] : NULL;
}

/* Whether Vue 2 takes nothing from the object, because the tag has each key itself. */
static bool is_overridden(Pair *pair, const Binding *spread) {
    Arena *arena = pair->diff->arena;
    Map keys = {0}, own = {0};
    if (spread->two_way || !literal_keys(arena, spread->value, &keys)) return false;
    for (uint32_t i = 0; i < pair->older->bindings.len; i++)
        map_add(arena, &own, str_hyphenate(arena, pair->older->bindings.items[i].name));
    if (pair->older->bound_class) map_add(arena, &own, STR("class"));
    if (pair->older->bound_style) map_add(arena, &own, STR("style"));
    for (uint32_t i = 0; i < keys.len; i++)
        if (!map_find(&own, keys.items[i].key)) return false;
    return true;
}

static void compare_objects(Pair *pair, bool forwarded_listeners) {
    Diff *diff = pair->diff;
    const BindingVec *olds = &pair->older->spreads, *news = &pair->newer->spreads;
    for (uint32_t i = 0; i < olds->len || i < news->len; i++) {
        const Binding *older = at(olds, i), *newer = at(news, i);
        if (newer && newer->two_way) FIND(diff, RULE_SYNC_OBJECT, DUOVUE_SEVERITY_ERROR, newer->span, NO_SUBJECT);
        if (older && newer) {
            Expr merged = merged_array(diff->arena, older->value);
            compare_expressions(diff, same_meaning(diff, merged, newer->value) ? merged : older->value, newer->value,
                                READ_AS_VALUE, newer->span);
            check_object(pair, older, newer);
        } else if (newer && forwarded_listeners && is_exactly(newer, STR("$attrs"))) {
            FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, newer->span, NO_SUBJECT);
        } else if (newer || (older && !is_overridden(pair, older))) {
            report_lone(pair, &RULE_ATTRIBUTE_DIFFERS, older, newer);
        }
    }
}

/* ---- v-on ---- */

static bool forwards_listeners(const Diff *diff, const Binding *older) {
    return is_exactly(older, diff->older.source.functional ? STR("listeners") : STR("$listeners"));
}

/* Whether the parent's listeners reach the tag without `$listeners`: with `$attrs`, or by falling through. */
static Fact gets_listeners_anyway(Pair *pair) {
    for (uint32_t i = 0; i < pair->newer->spreads.len; i++)
        if (str_find(pair->newer->spreads.items[i].value.text, STR("$attrs"), 0) != STR_NOT_FOUND) return FACT_YES;
    if (pair->frame->is_root) return child_inherits_attrs(side_self(pair->diff, &pair->diff->newer));
    return FACT_NO;
}

static void compare_listener_objects(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    if (newer && is_exactly(newer, STR("$listeners"))) {
        /* An object that the script builds may hold `$attrs`. */
        bool may_forward = pair->newer->spreads.len && child_has_trait(side_self(diff, &diff->newer), FILE_USES_ATTRS);
        FIND(diff, RULE_DOLLAR_LISTENERS, gets_listeners_anyway(pair) == FACT_NO && !may_forward ? CHANGE : DEPENDS,
             newer->span, NO_SUBJECT);
    } else if (older && newer) {
        compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
        check_listener_object(pair, newer);
    } else if (newer && pair->newer->kind == TAG_OUTLET) {
        FIND(diff, RULE_SLOT_PROPS, DEPENDS, newer->span, newer->value.text);
    } else if (newer || !forwards_listeners(diff, older) || gets_listeners_anyway(pair) == FACT_NO) {
        report_lone(pair, &RULE_LISTENER_DIFFERS, older, newer);
    }
}

void compare_spreads(Pair *pair) {
    const Binding *older = at(&pair->older->listener_spreads, 0), *newer = at(&pair->newer->listener_spreads, 0);
    compare_objects(pair, older && forwards_listeners(pair->diff, older));
    if (older || newer) compare_listener_objects(pair, older, newer);
}
