/* Classes and styles, which each runtime merges in its own order. */
#include "core/base/unicode.h"
#include "tools/migrate/compare/compare.h"

static void report_lone(Pair *pair, const Binding *older, const Binding *newer) {
    Diff *diff = pair->diff;
    const Binding *present = older ? older : newer;
    if (!str_trim(present->value.text).len || expr_values(diff->arena, present->value).possible == VALUE_UNDEFINED)
        return;
    Str sets = STR("sets"), omits = STR("does not set");
    FIND(diff, RULE_ATTRIBUTE_DIFFERS, CHANGE,
         newer ? newer->span : diff_place_of_old(diff, older->span, pair->newer->span), present->name,
         older ? sets : omits, newer ? sets : omits);
}

/* False unless both have it. */
static bool both_have(Pair *pair, const Binding *older, const Binding *newer) {
    if (!older != !newer) report_lone(pair, older, newer);
    return older && newer;
}

static StrVec words_of(Arena *arena, Str text) {
    StrVec words = {0};
    for (size_t start = 0, end; (start = js_skip_space(text, start)) < text.len; start = end) {
        for (end = start; end < text.len && !js_space_at(text, end);) end++;
        VEC_PUSH(arena, &words, str_slice(text, start, end));
    }
    return words;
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

static void compare_classes(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    if (both_have(pair, older->static_class, newer->static_class) &&
        !str_equal(older->static_class->value.text, newer->static_class->value.text)) {
        StrVec before = words_of(diff->arena, older->static_class->value.text),
               after = words_of(diff->arena, newer->static_class->value.text);
        if (!same_words(diff->arena, &before, &after))
            compare_expressions(diff, older->static_class->value, newer->static_class->value, READ_AS_VALUE,
                                newer->static_class->span);
    }
    const Binding *bound = newer->bound_class;
    if (!both_have(pair, older->bound_class, bound)) return;
    compare_expressions(diff, older->bound_class->value, bound->value, READ_AS_VALUE, bound->span);
    if (newer->static_class) {
        if (bound->span.start < newer->static_class->span.start)
            FIND(diff, RULE_CLASS_ORDER, DEPENDS, bound->span, NO_SUBJECT);
        return;
    }
    Expr value = keeps_filter(older->bound_class, bound) ? older->bound_class->value : bound->value;
    Str text = str_trim_html(value.text);
    bool is_collection =
        (STR_STARTS(text, "{") && STR_ENDS(text, "}")) || (STR_STARTS(text, "[") && STR_ENDS(text, "]"));
    if (!is_collection && expr_values(diff->arena, value).possible & VALUE_NULLISH)
        FIND_ON(pair, RULE_EMPTY_CLASS, DEPENDS, bound->span, NO_SUBJECT);
}

/* ---- Styles ---- */

static const MapEntry *first_difference(const Map *these, const Map *those) {
    for (uint32_t i = 0; i < these->len; i++) {
        const Str *value = these->items[i].value, *other = map_get(those, these->items[i].key);
        if (value->len && !(other && same_but_for_indentation(*value, *other))) return &these->items[i];
    }
    return NULL;
}

static Str describe_declaration(Arena *arena, const Map *declarations, Str name) {
    const Str *value = map_get(declarations, name);
    return value ? STR_CAT(arena, STR("`"), name, STR(": "), *value, STR("`"))
                 : STR_CAT(arena, STR("no `"), name, STR("`"));
}

static void compare_declarations(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const Map *older = &pair->older->declarations, *newer = &pair->newer->declarations;
    const MapEntry *entry = first_difference(newer, older);
    if (!entry) {
        entry = first_difference(older, newer);
        /* To Vue 2 a comment makes a declaration that no browser takes. */
        if (!entry || str_has_byte(entry->key, '/') || str_has_byte(entry->key, '*')) return;
    }
    FIND(pair->diff, RULE_STATIC_STYLE, CHANGE, pair->newer->static_style->span,
         describe_declaration(arena, older, entry->key), describe_declaration(arena, newer, entry->key));
}

static Str family_of(Str property) {
    size_t dash = STR_STARTS(property, "-") ? STR_NOT_FOUND : str_find_byte(property, '-', 0);
    return dash == STR_NOT_FOUND ? property : str_slice(property, 0, dash);
}

/* Whether a binding sets what the static style does, or a shorthand of it. */
static Fact styles_overlap(Arena *arena, const Map *declarations, Expr bound) {
    Map keys = {0}, families = {0};
    bool known = literal_keys(arena, bound, &keys);
    for (uint32_t i = 0; i < keys.len; i++) map_add(arena, &families, family_of(keys.items[i].key));
    for (uint32_t i = 0; i < declarations->len; i++) {
        Str name = declarations->items[i].key;
        if (map_find(&keys, name)) return FACT_YES;
        known &= !map_find(&families, name) && !map_find(&keys, family_of(name));
    }
    return known || !declarations->len ? FACT_NO : FACT_UNKNOWN;
}

/* Whether it is an array with a string or another array in it. */
static bool lists_text(Arena *arena, Expr style) {
    const JsNode *root = STR_STARTS(str_trim_html(style.text), "[") ? expr_parse(arena, style.text) : NULL;
    for (const JsNode *item = js_is(root, JS_ARRAY) ? root->first : NULL; item; item = item->next)
        if (item->kind == JS_ARRAY ||
            expr_values(arena, expr_code(str_span(style.text, item->span), NULL)).evident & VALUE_STRING)
            return true;
    return false;
}

static void compare_styles(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    if (both_have(pair, older->static_style, newer->static_style)) compare_declarations(pair);
    const Directive *show = model_directive(newer, DIRECTIVE_SHOW);
    const Str *display = show ? map_get(&newer->declarations, STR("display")) : NULL;
    if (display && !newer->bound_style) FIND(diff, RULE_V_SHOW_DISPLAY, DEPENDS, show->span, NO_SUBJECT);
    const Binding *bound = newer->bound_style;
    if (!both_have(pair, older->bound_style, bound)) return;
    compare_expressions(diff, older->bound_style->value, bound->value, READ_AS_VALUE, bound->span);
    if (newer->static_style && bound->span.start < newer->static_style->span.start) {
        Fact overlap = styles_overlap(diff->arena, &newer->declarations, bound->value);
        if (overlap != FACT_NO)
            FIND(diff, RULE_STYLE_ORDER, overlap == FACT_YES ? CHANGE : DEPENDS, bound->span, NO_SUBJECT);
    }
    if (lists_text(diff->arena, bound->value) && lists_text(diff->arena, older->bound_style->value))
        FIND(diff, RULE_STYLE_LIST, CHANGE, bound->span, NO_SUBJECT);
    Map keys = {0};
    if (show && (!literal_keys(diff->arena, bound->value, &keys) || display || map_find(&keys, STR("display"))))
        FIND(diff, RULE_V_SHOW_DISPLAY, map_find(&keys, STR("display")) ? CHANGE : DEPENDS, show->span, NO_SUBJECT);
}

/* Vue 2 puts a component's class, style and DOM properties on its root even with `inheritAttrs: false`. */
static void check_destination(Pair *pair) {
    const Tag *tag = pair->newer;
    const Binding *all[] = {tag->static_class, tag->bound_class, tag->static_style, tag->bound_style}, *first = NULL;
    for (size_t i = 0; !first && i < COUNT_OF(all); i++) first = all[i];
    for (uint32_t i = 0; !first && i < tag->bindings.len; i++)
        if (tag->bindings.items[i].channel == CHANNEL_PROPERTY) first = &tag->bindings.items[i];
    Map keys = {0};
    const Binding *spread = !first && tag->spreads.len ? tag->spreads.items : NULL;
    Binding in_object = {STR("class"), .span = spread ? spread->span : tag->span};
    if (spread) literal_keys(pair->diff->arena, spread->value, &keys);
    if (map_find(&keys, STR("style"))) in_object.name = STR("style");
    if (map_find(&keys, in_object.name)) first = &in_object;
    const Child *child = first ? pair_child(pair) : NULL;
    if (child_inherits_attrs(child) != FACT_NO || child_has_trait(child, FILE_ROOT_TAKES_ATTRS)) return;
    bool is_certain = child_has_trait(child, FILE_HAS_TEMPLATE) && !child_has_trait(child, FILE_ROOT_TAKES_OBJECT);
    SETTLE(pair, is_certain ? FACT_YES : FACT_UNKNOWN, RULE_CLASS_FALLTHROUGH, first->span, first->name);
}

void compare_classes_and_styles(Pair *pair) {
    compare_classes(pair);
    compare_styles(pair);
    if (pair->is_component) check_destination(pair);
}
