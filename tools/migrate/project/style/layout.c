#include "tools/migrate/project/style/layout.h"

#include "tools/migrate/project/store.h"

enum { MOST_RULES_A_KEY = 64 };

typedef struct {
    const CssSelector *selector;
    unsigned layout;
} LayoutRule;
typedef VEC(LayoutRule) LayoutRuleVec;

/* Of LayoutRuleVec, by the rightmost class or id of a selector, or else by its tag. */
typedef Map LayoutRules;

typedef struct {
    LayoutRules scoped;
    Map outlets; /* of Node, by name */
} OwnStyles;

struct StyleIndex {
    LayoutRules shared;
    Map own;    /* of OwnStyles, by the component's path */
    Map mixins; /* of Mixin, by name */
};

typedef struct {
    const CssNode *node; /* NULL when several have the name */
    unsigned layout;
} Mixin;

static Str next_word(Str text, size_t *at) {
    size_t start = *at = html_skip_space(text, *at);
    *at = str_scan(text, start, block_is_html_space);
    return str_slice(text, start, *at);
}

static bool is_room(Str length) {
    static const Str NONE[] = {STR_INIT("0"),    STR_INIT("0px"),   STR_INIT("0em"),    STR_INIT("0rem"),
                               STR_INIT("auto"), STR_INIT("unset"), STR_INIT("initial")};
    return length.len && !STR_IN(length, NONE) && !STR_STARTS(length, "-") && !STR_STARTS(length, "!");
}

static unsigned layout_of_spacing(Str side, Str value) {
    size_t at = 0, count = 0;
    Str lengths[4] = {0};
    for (Str word; count < COUNT_OF(lengths) && (word = next_word(value, &at)).len && !STR_STARTS(word, "!");)
        lengths[count++] = word;
    if (!side.len)
        return (is_room(lengths[count == 4 ? 3 : count > 1]) ? LAYOUT_SPACED_BEFORE : 0) |
               (is_room(lengths[count > 1]) ? LAYOUT_SPACED_AFTER : 0);
    if (!is_room(lengths[0])) return 0;
    if (STR_IS(side, "-left") || STR_IS(side, "-inline-start")) return LAYOUT_SPACED_BEFORE;
    if (STR_IS(side, "-right") || STR_IS(side, "-inline-end")) return LAYOUT_SPACED_AFTER;
    return STR_IS(side, "-inline") ? LAYOUT_SPACED : 0;
}

static unsigned layout_of_declaration(Str name, Str value) {
    if (STR_STARTS(name, "margin")) return layout_of_spacing(str_from(name, strlen("margin")), value);
    if (STR_STARTS(name, "padding")) return layout_of_spacing(str_from(name, strlen("padding")), value);
    static const Str BY_WORD[] = {STR_INIT("display"),   STR_INIT("float"), STR_INIT("position"),
                                  STR_INIT("font-size"), STR_INIT("width"), STR_INIT("min-width")};
    if (!STR_IN(name, BY_WORD)) return 0;
    Str word = next_word(value, &(size_t){0});
    if (STR_IS(name, "display")) {
        bool arranges = STR_ENDS(word, "flex") || STR_ENDS(word, "grid") || STR_ENDS(word, "table");
        bool is_inline = STR_STARTS(word, "inline") || STR_IS(word, "contents") || STR_IS(word, "initial");
        return (arranges ? LAYOUT_ARRANGES : 0) | (is_inline ? 0 : LAYOUT_APART);
    }
    if (STR_IS(name, "float")) return STR_IS(word, "none") ? 0 : LAYOUT_APART;
    if (STR_IS(name, "position")) return STR_IS(word, "absolute") || STR_IS(word, "fixed") ? LAYOUT_APART : 0;
    if (STR_IS(name, "font-size")) return STR_IS(word, "0") ? LAYOUT_ARRANGES : 0;
    return is_room(word) ? LAYOUT_SPACED : 0;
}

static Str mixin_name(const CssSheet *sheet, const CssNode *node) {
    Str value = str_span(sheet->text, node->value);
    size_t start = 0, end = 0;
    for (; end < value.len && value.ptr[end] != '(' && !is_html_space(value.ptr[end]); end++)
        if (value.ptr[end] == '.') start = end + 1;
    return str_slice(value, start, end);
}

static bool is_at_rule(const CssNode *node, Str name) {
    return node->kind == CSS_AT_RULE && str_equal(node->name, name);
}

/* The declarations in a block, with those of its @media and of the mixins that it includes. */
static unsigned layout_of_block(const StyleIndex *index, const CssSheet *sheet, const CssNode *block) {
    unsigned layout = 0;
    CSS_EACH_CHILD(node, block) {
        Str value = str_span(sheet->text, node->value);
        if (node->kind == CSS_DECLARATION) layout |= layout_of_declaration(node->name, value);
        if (node->kind != CSS_AT_RULE || STR_IS(node->name, "mixin")) continue;
        const Mixin *mixin = STR_IS(node->name, "include") ? map_get(&index->mixins, mixin_name(sheet, node)) : NULL;
        layout |= layout_of_block(index, sheet, node) | (mixin ? mixin->layout : 0);
        for (size_t at = 0; STR_IS(node->name, "apply") && at < value.len;)
            layout |= layout_of_utility_class(NULL, next_word(value, &at));
    }
    return layout;
}

static Str key_of(const CssSelector *selector) {
    Str tag = selector->last->kind == CSS_TYPE ? selector->last->name : STR_NONE;
    CSS_EACH_PART(part, selector) {
        if ((part->kind == CSS_CLASS || part->kind == CSS_ID) && !part->is_dynamic) return part->name;
        Str inner = part->arguments && is_deep_part(part) ? key_of(part->arguments) : STR_NONE;
        if (inner.len && part->arguments->last->kind != CSS_TYPE) return inner;
        if (part->is_dynamic) return STR_NONE;
    }
    return STR_IS(tag, "*") || selector->last->previous ? STR_NONE : tag;
}

/* What ::before or ::after shows stands between the element's text and its neighbour's. */
static unsigned layout_of_subject(const CssPart *last, unsigned layout) {
    if (last->kind != CSS_PSEUDO) return layout;
    if (STR_ENDS(last->name, ":before")) return LAYOUT_SPACED_BEFORE;
    if (STR_ENDS(last->name, ":after")) return LAYOUT_SPACED_AFTER;
    return STR_STARTS(last->name, "::") && !is_deep_part(last) ? 0 : layout;
}

static OwnStyles *own_styles(Arena *arena, StyleIndex *index, const Document *document) {
    MapEntry *entry = map_entry(arena, &index->own, document->path, NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, OwnStyles);
    return entry->value;
}

/* The one component that a sheet is scoped to, or NULL. */
static const Document *scope_of(const Document *document, const Style *style) {
    const DocumentLinks *links = document->links;
    if (links->scoped_by.len == 1 && !links->importers.len) return links->scoped_by.items[0];
    return style->is_scoped ? document : NULL;
}

static void index_rules(Arena *arena, StyleIndex *index, const Document *document, const Style *style) {
    const Document *scope = scope_of(document, style);
    CSS_EACH_NODE(node, &style->sheet) {
        unsigned of_block = node->selectors ? layout_of_block(index, &style->sheet, node) : 0;
        CSS_EACH_SELECTOR(selector, node->selectors) {
            unsigned layout = layout_of_subject(selector->last, of_block);
            Str key = layout ? key_of(selector) : STR_NONE;
            if (!key.len) continue;
            bool is_own = scope && !selector_deep_part(selector);
            MapEntry *entry =
                map_entry(arena, is_own ? &own_styles(arena, index, scope)->scoped : &index->shared, key, NULL);
            if (!entry->value) entry->value = ARENA_NEW(arena, LayoutRuleVec);
            LayoutRuleVec *rules = entry->value;
            if (rules->len < MOST_RULES_A_KEY) VEC_PUSH(arena, rules, (LayoutRule){selector, layout});
        }
    }
}

static void index_mixins(Arena *arena, StyleIndex *index, const CssSheet *sheet) {
    for (const CssNode *node = sheet->first; node; node = node->next) {
        if (!is_at_rule(node, STR("mixin"))) continue;
        unsigned layout = layout_of_block(index, sheet, node);
        bool is_new = false;
        MapEntry *entry = map_entry(arena, &index->mixins, mixin_name(sheet, node), &is_new);
        if (is_new) entry->value = ARENA_NEW(arena, Mixin);
        Mixin *mixin = entry->value;
        *mixin = (Mixin){is_new ? node : NULL, mixin->layout | layout};
    }
}

static void index_outlets(Arena *arena, StyleIndex *index, const Document *document) {
    const NodeVec *nodes = &document->template->markup->nodes;
    for (uint32_t i = nodes->len; i-- > 0;) {
        const Node *node = nodes->items[i];
        if (!IS_TAG(node, "slot") || ATTRIBUTE(node, ":name")) continue;
        Str name = ATTRIBUTE(node, "name") ? ATTRIBUTE(node, "name")->text : STR("default");
        map_set(arena, &own_styles(arena, index, document)->outlets, name, (void *)node);
    }
}

const StyleIndex *index_styles(Arena *arena, const DocumentVec *documents) {
    StyleIndex *index = ARENA_NEW(arena, StyleIndex);
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        if (document->template && document->template->markup) index_outlets(arena, index, document);
        for (uint32_t j = 0; j < document->styles.len; j++)
            index_mixins(arena, index, &document->styles.items[j].sheet);
    }
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        for (uint32_t j = 0; j < document->styles.len; j++)
            index_rules(arena, index, document, &document->styles.items[j]);
    }
    return index;
}

const CssNode *included_mixin(const Document *document, const CssSheet *sheet, const CssNode *include) {
    const Mixin *mixin = map_get(&document->project->styles->mixins, mixin_name(sheet, include));
    return mixin ? mixin->node : NULL;
}

const Node *template_outlet(const Document *template, Str name) {
    const OwnStyles *own = map_get(&template->project->styles->own, template->host->path);
    return own ? map_get(&own->outlets, name) : NULL;
}

static void add_layout(Layout *layout, unsigned more, Fact applies) {
    if (applies != FACT_NO) layout->maybe |= more;
    if (applies == FACT_YES) layout->always |= more;
}

static void add_rules(Arena *arena, Layout *layout, Element element, Str key) {
    const StyleIndex *index = element.document->project->styles;
    const OwnStyles *own = map_get(&index->own, element.document->host->path);
    const LayoutRuleVec *lists[] = {map_get(&index->shared, key), own ? map_get(&own->scoped, key) : NULL};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (uint32_t j = 0; lists[i] && j < lists[i]->len; j++) {
            const LayoutRule *rule = &lists[i]->items[j];
            if (rule->layout & ~layout->always)
                add_layout(layout, rule->layout, element_matches(arena, element, rule->selector->last));
        }
    }
}

static void add_inline_style(Arena *arena, Layout *layout, Element element) {
    const Attribute *fixed = ATTRIBUTE(element.node, "style");
    if (fixed && fixed->text.len) {
        CssSheet sheet = css_scan(arena, element.document->text, fixed->value, STR_NONE);
        add_layout(layout, layout_of_block(element.document->project->styles, &sheet, &(CssNode){.first = sheet.first}),
                   FACT_YES);
    }
    const JsNode *bound = document_code(element.document, ATTRIBUTE(element.node, ":style"));
    if (!js_is(bound, JS_OBJECT)) return;
    JS_EACH_CHILD(entry, bound) {
        Str value = js_string_value(arena, script_entry_value(entry));
        add_layout(
            layout,
            layout_of_declaration(str_hyphenate(arena, js_key_name(arena, entry)), value.ptr ? value : STR("1px")),
            FACT_UNKNOWN);
    }
}

Layout element_layout(Arena *arena, Element element) {
    Arena before = *arena;
    Layout layout = {0};
    add_inline_style(arena, &layout, element);
    add_rules(arena, &layout, element, element.node->tag);
    Element around = element;
    for (unsigned steps = 0; around.node && steps < MOST_ELEMENT_STEPS; steps++, around = element_parent(around)) {
        ElementClasses classes = element_classes(arena, around);
        for (uint32_t i = 0; i < classes.names.len && i < MOST_RULES_A_KEY; i++) {
            Str name = classes.names.items[i];
            add_rules(arena, &layout, element, name);
            bool always = i < classes.fixed_count && !str_has_byte(name, ':');
            if (!steps)
                add_layout(&layout, layout_of_utility_class(element.document->links->package, name),
                           always ? FACT_YES : FACT_UNKNOWN);
        }
        if (ATTRIBUTE(around.node, "id")) add_rules(arena, &layout, element, ATTRIBUTE(around.node, "id")->text);
    }
    arena_rewind(arena, &before);
    return layout;
}
