/* A whole object that is bound beside single attributes. */
#include "core/base/unicode.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/attributes/checks.h"

static Refusal rewrite_object_order(Rewrite *rewrite);
static Refusal rewrite_object_array(Rewrite *rewrite);

static const Rule RULE_V_BIND_ORDER = {
    .info = {.name = "v-bind-order",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A bound object now overrides the attributes before it",
             .explanation = "Under Vue 2 a single attribute always wins over `v-bind=\"object\"`. Under Vue 3 "
                            "whichever comes later wins.",
             .before = "<a target=\"_blank\" v-bind=\"link\">Docs</a>",
             .after = "<a v-bind=\"link\" target=\"_blank\">Docs</a>"},
    .vue2 = "keeps the tag's own `{0}`",
    .vue3 = "lets the object override it",
    .help = "move v-bind before the other attributes",
    .rewrite = rewrite_object_order,
    .flags = EITHER_WAY,
};

static const Rule RULE_V_BIND_MERGE = {
    .info = {.name = "v-bind-merge",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A bound object's class or style is no longer dropped",
             .explanation = "When a tag binds `:class` or `:style` itself, Vue 2 ignores that key of "
                            "`v-bind=\"object\"`. Vue 3 merges the two.",
             .before = "<p :class=\"[tone]\" v-bind=\"{ class: 'wide' }\">Hello</p>",
             .after = "<p :class=\"[tone]\">Hello</p>"},
    .vue2 = "ignores the object's `{0}`",
    .vue3 = "merges it with the tag's own",
    .help = "take `{0}` out of the object if it should not apply",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

static const Rule RULE_V_BIND_ARRAY = {
    .info = {.name = "v-bind-array",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-bind` no longer takes an array",
             .explanation = "Vue 2 merges an array of objects. Vue 3 takes the indexes for attribute names.",
             .before = "<a v-bind=\"[link, tracking]\">Docs</a>",
             .after = "<a v-bind=\"{ ...link, ...tracking }\">Docs</a>"},
    .vue2 = "merges the objects",
    .vue3 = "sets attributes named 0, 1 and so on",
    .help = "spread them into one object",
    .rewrite = rewrite_object_array,
};

/* `$attrs`, or an object whose other keys are all written out. */
static bool is_open_by_attrs(Arena *arena, const Binding *spread) {
    if (spread_is(spread, STR("$attrs"))) return true;
    const JsNode *root =
        STR_STARTS(str_trim_html(spread->value.text), "{") ? expr_parse(arena, spread->value.text) : NULL;
    if (!js_is(root, JS_OBJECT) || !js_is(root->first, JS_SPREAD) || !JS_IS_NAMED(root->first->first, "$attrs"))
        return false;
    for (const JsNode *entry = root->first->next; entry; entry = entry->next)
        if (entry->kind == JS_SPREAD || !js_key_name(arena, entry).ptr) return false;
    return true;
}

/* Under Vue 2 a single attribute wins wherever it stands. Under Vue 3 the later one does. */
static void check_object_order(Pair *pair, const Binding *spread, const Map *keys, bool keys_known) {
    Diff *diff = pair->diff;
    bool is_attrs = is_open_by_attrs(diff->arena, spread);
    const Component *self = spread_is(spread, STR("$props")) || is_attrs ? side_self(&diff->newer) : NULL;
    const Binding *doubtful = NULL;
    for (uint32_t i = 0; i < pair->new_bindings.len; i++) {
        const Binding *binding = &pair->new_bindings.items[i];
        if (binding->span.start > spread->span.start || binding->channel >= CHANNEL_TEXT) continue;
        Fact clashes = map_find(keys, str_hyphenate(diff->arena, binding->name)) ? FACT_YES
                       : keys_known && !binding->dynamic                         ? FACT_NO
                                                                                 : FACT_UNKNOWN;
        Fact is_own_prop = child_has_prop(diff->arena, self, binding->name);
        if (self && spread_is(spread, STR("$props"))) clashes = is_own_prop;
        if (is_own_prop == FACT_YES && is_attrs && clashes != FACT_YES) clashes = FACT_NO;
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
    if (spread_is(spread, STR("$attrs")) || spread_is(spread, STR("$props"))) return;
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

void check_object(Pair *pair, const Binding *older, const Binding *newer) {
    static const Wording OF_OBJECT = {"sets a property for each key of `{0}`", "ignores `.prop` on a whole object",
                                      "bind each property by itself"};
    Diff *diff = pair->diff;
    if (STR_STARTS(str_trim_html(newer->value.text), "[") &&
        js_is(expr_parse(diff->arena, newer->value.text), JS_ARRAY))
        FIND(diff, RULE_V_BIND_ARRAY, CHANGE, newer->span, NO_SUBJECT);
    if (older->channel == CHANNEL_PROPERTY)
        diff_add(diff,
                 &(Finding){&RULE_PROP_MODIFIER, DEPENDS, newer->span, {newer->value.text}, .wording = &OF_OBJECT});
    Map keys = {0};
    bool keys_known = literal_keys(diff->arena, newer->value, &keys);
    check_object_order(pair, newer, &keys, keys_known);
    if (pair->newer->kind == TAG_OUTLET) return;
    check_merging(pair, newer, &keys, keys_known);
    check_object_values(pair, newer);
}

/* Whether it can clash with a key of a bound object. Classes, styles and listeners are merged instead. */
static bool can_be_overridden(const Rewrite *rewrite, const Attribute *attribute) {
    static const Str APART[] = {STR_INIT("class"), STR_INIT("style"), STR_INIT("key"), STR_INIT("ref"), STR_INIT("is")};
    Str key = attribute->key;
    if (STR_STARTS(key, "@") || STR_STARTS(key, "#")) return false;
    if (STR_STARTS(key, "v-")) return STR_STARTS(key, "v-model") && markup_is_component(rewrite->node);
    return !STR_IN(markup_is_bound(attribute) ? str_from(key, 1) : key, APART);
}

/* Under Vue 2 the object's style wins over a fixed one, and the parent's listeners run after the tag's own. */
static bool must_precede(const Attribute *attribute, bool holds_attrs) {
    return STR_IS(attribute->key, "style") || (STR_STARTS(attribute->key, "@") && holds_attrs);
}

/* Vue 2 lets an object's `id` win over `ID`, since it takes them for two names. SVG has capitals of its own. */
static bool is_in_other_case(Arena *arena, const Node *node, const Attribute *attribute) {
    if (markup_is_component(node) || str_equal(str_lower(arena, attribute->key), attribute->key)) return false;
    while (node && !IS_TAG(node, "svg")) node = node->parent;
    return !node;
}

static Refusal rewrite_object_order(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    const Attribute *object = rewrite->attribute, *first = node->attributes;
    if (!object || markup_attribute(node, object->key)->namesake) return NO_REWRITE;
    while (first < object && !can_be_overridden(rewrite, first)) first++;
    for (const Attribute *each = first; each < object; each++)
        if (can_be_overridden(rewrite, each) && is_in_other_case(rewrite->arena, node, each))
            return "an attribute has capitals, so under Vue 2 the object may win over it";
    bool holds_attrs = expr_reads_name(rewrite->arena, object->text, STR("$attrs"));
    const Attribute *barrier = first;
    while (barrier < object && !must_precede(barrier, holds_attrs)) barrier++;
    if (first < object && barrier == object) edit_move_before(rewrite, node, object, first);
    for (; barrier < object && first < object; first++)
        if (can_be_overridden(rewrite, first)) edit_move_after(rewrite, node, first, object);
    return NULL;
}

static Refusal rewrite_object_array(Rewrite *rewrite) {
    Code code = rewrite_code(rewrite);
    const JsNode *array = code_parse(rewrite->arena, code);
    if (!js_is(array, JS_ARRAY) || !array->first || !code.attribute) return NO_REWRITE;
    bool is_padded = is_html_space(code.text.ptr[array->span.start + 1]);
    edit_open_quotes(rewrite, code.attribute);
    edit_replace(rewrite, code_span(code, array->span.start, array->span.start + 1), is_padded ? STR("{") : STR("{ "));
    JS_EACH_CHILD(item, array) {
        if (item->kind == JS_SPREAD || item->kind == JS_HOLE || item->flags & JS_PARENTHESIZED) return NO_REWRITE;
        edit_insert(rewrite, code.start + item->span.start, STR("..."));
    }
    edit_replace(rewrite, code_span(code, array->span.end - 1, array->span.end), is_padded ? STR("}") : STR(" }"));
    edit_close_quotes(rewrite, code.attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_BOUND_OBJECTS = {
    .rules = RULES(&RULE_V_BIND_ORDER, &RULE_V_BIND_MERGE, &RULE_V_BIND_ARRAY)};
