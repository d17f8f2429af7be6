/* Classes and styles, which each runtime merges in its own order. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/attributes/checks.h"

static Refusal rewrite_fixed_first(Rewrite *rewrite);

static const Rule RULE_EMPTY_CLASS = {
    .info = {.name = "empty-class",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A missing class leaves an empty attribute",
             .explanation = "When `:class` is `null` or `undefined`, Vue 3 renders `class=\"\"`. That shows in "
                            "snapshots and to `:not([class])`.",
             .before = "<p :class=\"tone\">Hello</p>",
             .after = "<p :class=\"[tone]\">Hello</p>"},
    .vue2 = "sets no attribute when the class is null or undefined",
    .vue3 = "sets class=\"\"",
    .help = "nothing, unless a selector or a snapshot looks at the attribute",
    .refusal = ON_VALUES,
    .flags = EITHER_WAY,
};

static const Rule RULE_CLASS_ORDER = {
    .info = {.name = "class-order",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Classes are listed in the order of the template",
             .explanation = "Vue 2 puts the fixed classes first. The order only matters to selectors such as "
                            "`[class^=icon-]`, and to snapshots.",
             .before = "<i :class=\"[icon]\" class=\"large\"></i>",
             .after = "<i class=\"large\" :class=\"[icon]\"></i>"},
    .vue2 = "lists the fixed classes first",
    .vue3 = "lists the bound ones first",
    .help = "move `class` before `:class`",
    .rewrite = rewrite_fixed_first,
    .flags = EITHER_WAY,
};

const Rule RULE_STYLE_ORDER = {
    .info = {.name = "style-order",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A fixed style after `:style` now wins",
             .explanation = "Under Vue 2 the binding always wins. Under Vue 3 the later attribute does.",
             .before = "<p :style=\"{ color: tint }\" style=\"color: gray\">Hello</p>",
             .after = "<p style=\"color: gray\" :style=\"{ color: tint }\">Hello</p>"},
    .vue2 = "lets the bound style win",
    .vue3 = "lets the fixed style after it win",
    .help = "move `style` before `:style`",
    .rewrite = rewrite_fixed_first,
    .flags = EITHER_WAY,
};

static const Rule RULE_STYLE_LIST = {
    .info = {.name = "style-list",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A string in a `:style` array now applies",
             .explanation =
                 "Vue 2 merges only the objects of the array. Vue 3 also reads its strings, and arrays inside it.",
             .before = "<p :style=\"[{ color: tint }, 'margin: 0']\">Hello</p>",
             .after = "<p :style=\"[{ color: tint }]\">Hello</p>"},
    .vue2 = "ignores a string or an array in the list",
    .vue3 = "applies it",
    .help = "remove it, or make it an object if it should apply",
    .flags = EITHER_WAY,
};

static const Rule RULE_STATIC_STYLE = {
    .info = {.name = "static-style",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `style` attribute is read differently",
             .explanation = "Vue 2 cuts a value at its first line break, and takes a comment for part of the next "
                            "name. Vue 3 reads both as CSS does.",
             .before = "<p style=\"/* brand */ color: red\">Hello</p>",
             .after = "<p style=\"color: red\">Hello</p>"},
    .vue2 = "applies {0}",
    .vue3 = "applies {1}",
    .help = "put each declaration on one line, without comments",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY | CATCH_ALL,
};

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

/* Both runtimes take `lineHeight` for `line-height`. */
static Map in_kebab_case(Arena *arena, const Map *declarations) {
    Map kebab = {0};
    for (uint32_t i = 0; i < declarations->len; i++) {
        Str name = declarations->items[i].key;
        map_set(arena, &kebab, STR_STARTS(name, "--") ? name : str_hyphenate(arena, name),
                declarations->items[i].value);
    }
    return kebab;
}

void compare_declarations(Pair *pair) {
    Arena *arena = pair->diff->arena;
    Map before = in_kebab_case(arena, &pair->older->declarations),
        after = in_kebab_case(arena, &pair->newer->declarations);
    const Map *older = &before, *newer = &after;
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
static bool lists_text(const Diff *diff, Expr style) {
    Arena *arena = diff->arena;
    const JsNode *root = STR_STARTS(str_trim_html(style.text), "[") ? expr_parse(arena, style.text) : NULL;
    for (const JsNode *item = js_is(root, JS_ARRAY) ? root->first : NULL; item; item = item->next)
        if (item->kind == JS_ARRAY ||
            diff_values(diff, expr_code(str_span(style.text, item->span), style.scope)).evident & VALUE_STRING)
            return true;
    return false;
}

void check_bound_class(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    const Binding *bound = newer->bound_class;
    if (newer->static_class) {
        if (bound->span.start < newer->static_class->span.start)
            FIND(diff, RULE_CLASS_ORDER, DEPENDS, bound->span, NO_SUBJECT);
        return;
    }
    Expr value = keeps_filter(older->bound_class, bound) ? older->bound_class->value : bound->value;
    Str text = str_trim_html(value.text);
    bool is_collection =
        (STR_STARTS(text, "{") && STR_ENDS(text, "}")) || (STR_STARTS(text, "[") && STR_ENDS(text, "]"));
    /* The root of a library's component always has a class. */
    if (!is_collection && !(pair->library && pair->library->library) &&
        diff_values(diff, value).possible & VALUE_NULLISH)
        FIND_ON(pair, RULE_EMPTY_CLASS, DEPENDS, bound->span, NO_SUBJECT);
}

void check_bound_style(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    const Binding *bound = newer->bound_style;
    if (newer->static_style && bound->span.start < newer->static_style->span.start) {
        Fact overlap = styles_overlap(diff->arena, &newer->declarations, bound->value);
        if (overlap != FACT_NO)
            FIND(diff, RULE_STYLE_ORDER, overlap == FACT_YES ? CHANGE : DEPENDS, bound->span, NO_SUBJECT);
    }
    if (lists_text(diff, bound->value) && lists_text(diff, older->bound_style->value))
        FIND(diff, RULE_STYLE_LIST, CHANGE, bound->span, NO_SUBJECT);
}

/* For `class` and `style`, after their own binding or after a bound object. */
static Refusal rewrite_fixed_first(Rewrite *rewrite) {
    const Attribute *bound = rewrite->attribute;
    if (!bound) return NO_REWRITE;
    Str name = markup_is_bound(bound)                                 ? str_from(bound->key, 1)
               : rule_of(rewrite->finding->rule) == &RULE_STYLE_ORDER ? STR("style")
                                                                      : STR("class");
    if (STR_IS(name, "class") && !styles_select_by(rewrite, rewrite->round->template, name))
        return "the file's styles have no selector that the order of classes matters to";
    const Attribute *fixed = markup_attribute(rewrite->node, name);
    if (!fixed || fixed <= bound) return NO_REWRITE;
    edit_move_before(rewrite, rewrite->node, fixed, bound);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_CLASSES = {
    .rules = RULES(&RULE_EMPTY_CLASS, &RULE_CLASS_ORDER, &RULE_STYLE_ORDER, &RULE_STYLE_LIST, &RULE_STATIC_STYLE)};
