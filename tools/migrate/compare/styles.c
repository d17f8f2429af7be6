/* Classes and styles, which each runtime merges in its own order. */
#include "core/base/unicode.h"
#include "tools/migrate/compare/compare.h"

static void report_lone(Pair *pair, const Binding *old, const Binding *new) {
    Diff *diff = pair->diff;
    const Binding *present = old ? old : new;
    if (!str_trim(present->value.text).len || expr_values(diff->arena, present->value).possible == VALUE_UNDEFINED)
        return;
    Str sets = STR("sets"), omits = STR("does not set");
    FIND(diff, RULE_ATTRIBUTE_DIFFERS, CHANGE, new ? new->span : diff_place_of_old(diff, old->span, pair->new->span),
         present->name, old ? sets : omits, new ? sets : omits);
}

/* False unless both have it. */
static bool both_have(Pair *pair, const Binding *old, const Binding *new) {
    if (!old != !new) report_lone(pair, old, new);
    return old && new;
}

static StrVec words_of(Arena *arena, Str text) {
    StrVec words = {0};
    for (size_t start = 0, end; (start = js_skip_space(text, start)) < text.len; start = end) {
        for (end = start; end < text.len && !js_space_at(text, end);) end++;
        VEC_PUSH(arena, &words, str_slice(text, start, end));
    }
    return words;
}

bool same_words(Arena *arena, const StrVec *old, const StrVec *new) {
    Map olds = {0}, news = {0};
    for (uint32_t i = 0; i < old->len; i++) map_add(arena, &olds, old->items[i]);
    for (uint32_t i = 0; i < new->len; i++) {
        if (!map_find(&olds, new->items[i])) return false;
        map_add(arena, &news, new->items[i]);
    }
    return olds.len == news.len;
}

static void compare_classes(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *old = pair->old, *new = pair->new;
    if (both_have(pair, old->static_class, new->static_class) &&
        !str_equal(old->static_class->value.text, new->static_class->value.text)) {
        StrVec before = words_of(diff->arena, old->static_class->value.text),
               after = words_of(diff->arena, new->static_class->value.text);
        if (!same_words(diff->arena, &before, &after))
            compare_expressions(diff, old->static_class->value, new->static_class->value, READ_AS_VALUE,
                                new->static_class->span);
    }
    const Binding *bound = new->bound_class;
    if (!both_have(pair, old->bound_class, bound)) return;
    compare_expressions(diff, old->bound_class->value, bound->value, READ_AS_VALUE, bound->span);
    if (new->static_class) {
        if (bound->span.start < new->static_class->span.start)
            FIND(diff, RULE_CLASS_ORDER, DEPENDS, bound->span, NO_SUBJECT);
        return;
    }
    Expr value = keeps_filter(old->bound_class, bound) ? old->bound_class->value : bound->value;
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
    const Map *old = &pair->old->declarations, *new = &pair->new->declarations;
    const MapEntry *entry = first_difference(new, old);
    if (!entry) {
        entry = first_difference(old, new);
        /* To Vue 2 a comment makes a declaration that no browser takes. */
        if (!entry || str_has_byte(entry->key, '/') || str_has_byte(entry->key, '*')) return;
    }
    FIND(pair->diff, RULE_STATIC_STYLE, CHANGE, pair->new->static_style->span,
         describe_declaration(arena, old, entry->key), describe_declaration(arena, new, entry->key));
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
    const Tag *old = pair->old, *new = pair->new;
    if (both_have(pair, old->static_style, new->static_style)) compare_declarations(pair);
    const Binding *bound = new->bound_style;
    if (!both_have(pair, old->bound_style, bound)) return;
    compare_expressions(diff, old->bound_style->value, bound->value, READ_AS_VALUE, bound->span);
    if (new->static_style && bound->span.start < new->static_style->span.start) {
        Fact overlap = styles_overlap(diff->arena, &new->declarations, bound->value);
        if (overlap != FACT_NO)
            FIND(diff, RULE_STYLE_ORDER, overlap == FACT_YES ? CHANGE : DEPENDS, bound->span, NO_SUBJECT);
    }
    if (lists_text(diff->arena, bound->value) && lists_text(diff->arena, old->bound_style->value))
        FIND(diff, RULE_STYLE_LIST, CHANGE, bound->span, NO_SUBJECT);
    const Directive *show = model_directive(new, DIRECTIVE_SHOW);
    Map keys = {0};
    if (show && (!literal_keys(diff->arena, bound->value, &keys) || map_find(&keys, STR("display"))))
        FIND(diff, RULE_V_SHOW_DISPLAY, map_find(&keys, STR("display")) ? CHANGE : DEPENDS, show->span, NO_SUBJECT);
}

/* Vue 2 puts a component's class, style and DOM properties on its root even with `inheritAttrs: false`. */
static void check_destination(Pair *pair) {
    const Tag *tag = pair->new;
    const Binding *all[] = {tag->static_class, tag->bound_class, tag->static_style, tag->bound_style}, *first = NULL;
    for (size_t i = 0; !first && i < COUNT_OF(all); i++) first = all[i];
    for (uint32_t i = 0; !first && i < tag->bindings.len; i++)
        if (tag->bindings.items[i].channel == CHANNEL_PROPERTY) first = &tag->bindings.items[i];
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
