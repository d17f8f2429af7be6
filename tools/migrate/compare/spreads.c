/* Pairs the objects that are bound whole, with v-bind or v-on. */
#include "tools/migrate/model/memo.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/expressions/checks.h"
#include "tools/migrate/rules/template/models/checks.h"
#include "tools/migrate/rules/template/slots/checks.h"

bool spread_is(const Binding *spread, Str name) {
    Str text = str_trim_html(spread->value.text);
    return str_equal(STR_STARTS(text, "this.") ? str_from(text, strlen("this.")) : text, name);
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
    /* One object may now hold both the attributes and the listeners. */
    if (older)
        pair_add_loss(pair, rule, older->span, pair->newer->spreads.len ? FACT_NO : FACT_UNKNOWN,
                      (Str[]){older->value.text, binds, omits});
    else
        FIND(diff, *rule, CHANGE, newer->span, newer->value.text, omits, binds);
}

static const Binding *spread_at(const BindingVec *spreads, uint32_t index) {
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

/* What is in an object that a slot passes is for that slot's component to say, so the open findings on it name that
 * one. */
static void name_giver(Diff *diff, const Binding *spread, uint32_t first) {
    Str path = str_trim_html(spread->value.text);
    if (first == diff->findings.len || !expr_is_path(path)) return;
    size_t dot = str_find_byte(path, '.', 0);
    const Scope *scope = spread->value.scope;
    while (scope && !scope_path(scope, dot == STR_NOT_FOUND ? path : str_slice(path, 0, dot))) scope = scope->parent;
    const MapEntry *entry = scope ? memo_find(&diff->slot_givers, scope) : NULL;
    const Tag *giver = entry ? entry->value : NULL;
    if (!giver || !giver->name.is_literal) return;
    uint32_t kept = first;
    for (uint32_t i = first; i < diff->findings.len; i++) {
        Finding finding = diff->findings.items[i];
        bool is_open = finding.severity == DEPENDS && !finding.component.ptr;
        if (is_open) finding.component = giver->name.text;
        if (!is_open || !is_ignored_component(diff, giver)) diff->findings.items[kept++] = finding;
    }
    diff->findings.len = kept;
}

static void compare_objects(Pair *pair, bool forwarded_listeners) {
    Diff *diff = pair->diff;
    const BindingVec *olds = &pair->older->spreads, *news = &pair->newer->spreads;
    for (uint32_t i = 0; i < olds->len || i < news->len; i++) {
        const Binding *older = spread_at(olds, i), *newer = spread_at(news, i);
        if (newer) check_synced_object(pair, older, newer);
        if (older && newer) {
            bool is_merged = STR_STARTS(str_trim_html(newer->value.text), "{");
            compare_expressions(diff, is_merged ? merged_array(diff->arena, older->value) : older->value, newer->value,
                                READ_AS_VALUE, newer->span);
            uint32_t earlier = diff->findings.len;
            check_object(pair, older, newer);
            name_giver(diff, newer, earlier);
        } else if (newer && forwarded_listeners && spread_is(newer, STR("$attrs"))) {
            report_added_attrs(diff, newer);
        } else if (newer || (older && !is_overridden(pair, older))) {
            report_lone(pair, &RULE_ATTRIBUTE_DIFFERS, older, newer);
        }
    }
}

static void compare_listener_objects(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    if (newer && spread_is(newer, STR("$listeners"))) {
        report_kept_listeners(pair, newer);
    } else if (older && newer) {
        compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
        uint32_t earlier = diff->findings.len;
        check_listener_object(pair, newer);
        name_giver(diff, newer, earlier);
    } else if (newer && pair->newer->kind == TAG_OUTLET) {
        report_slot_prop(diff, newer->span, newer->value.text);
    } else if (newer || !forwards_listeners(diff, older) || gets_listeners_anyway(pair) == FACT_NO) {
        report_lone(pair, &RULE_LISTENER_DIFFERS, older, newer);
    }
}

void compare_spreads(Pair *pair) {
    const Binding *older = spread_at(&pair->older->listener_spreads, 0),
                  *newer = spread_at(&pair->newer->listener_spreads, 0);
    compare_objects(pair, older && forwards_listeners(pair->diff, older));
    if (older || newer) compare_listener_objects(pair, older, newer);
}
