#include "tools/migrate/project/style/spaces.h"

#include "core/base/unicode.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/style/layout.h"

/* Bounds the nodes that one space is judged by. */
enum { MOST_VISITS = 48, MOST_CONJUNCTS = 6 };

typedef enum { EDGE_START, EDGE_END } Side;
/* What an element may have at one of its edges. Zero when that is something else, such as a box, a margin or a space.
 */
enum { EDGE_WORD = 1 << 0, EDGE_EMPTY = 1 << 1 };

typedef struct {
    Arena *arena;
    unsigned visits;
    bool has_unknown_class;     /* on an element with a word, which any style may then apply to */
    bool counts_dropped_spaces; /* those that Vue 3 drops part words too, since they have findings of their own */
} Search;

/* Where the content of a component's tag stands, while its template is searched. */
typedef struct Caller Caller;
struct Caller {
    Element tag;
    const Caller *outer;
};

/* Punctuation needs no space on its inner side, and Chinese and Japanese need none at all. */
static bool needs_space(Str text, Side side) {
    enum { FIRST_CJK = 0x2E80, LAST_CJK = 0x9FFF, FIRST_WIDE_FORM = 0xFF00, NO_BREAK_SPACE = 0xA0 };
    static const Str SPACES[] = {STR_INIT("&nbsp;"), STR_INIT("&#160;"), STR_INIT("&#32;"),
                                 STR_INIT("&ensp;"), STR_INIT("&emsp;"), STR_INIT("&thinsp;")};
    for (size_t i = 0; i < COUNT_OF(SPACES); i++)
        if (side == EDGE_START ? str_starts_with(text, SPACES[i]) : str_ends_with(text, SPACES[i])) return false;
    size_t at = side == EDGE_START ? 0 : text.len - 1;
    while (at && utf8_is_continuation(text.ptr[at])) at--;
    uint32_t c = utf8_next(text, &at);
    if (!is_html_space((int)c) && c <= '~')
        return !str_has_byte(side == EDGE_START ? STR(".,:;!?)]%") : STR("(["), (char)c);
    return c > NO_BREAK_SPACE && (c < FIRST_CJK || c > LAST_CJK) && c < FIRST_WIDE_FORM;
}

static const Node *sibling_towards(const Node *node, Side side) {
    return side == EDGE_START ? node->next : node->previous;
}

static const Node *sibling_beyond(const Node *node, Side side) {
    return side == EDGE_START ? node->previous : node->next;
}

static bool is_slot_filler(const Node *node) {
    for (uint32_t i = 0; i < node->attribute_count; i++)
        if (STR_STARTS(node->attributes[i].key, "#") && !STR_IS(node->attributes[i].key, "#default"))
            return IS_TAG(node, "template");
    return FIXED_OR_BOUND(node, "slot");
}

static bool may_be_absent(const Node *node) {
    const Attribute *condition = markup_condition(node);
    if (condition) return !STR_IS(condition->key, "v-else");
    return ATTRIBUTE(node, "v-for") || ATTRIBUTE(node, "v-show");
}

static bool is_later_branch(const Node *node) { return markup_condition(node) && !ATTRIBUTE(node, "v-if"); }

static const JsNode *outermost_code(Element text, Side side) {
    const JsNodeVec *snippets = &text.document->program.snippets;
    Span span = text.node->span;
    uint32_t low = 0, high = snippets->len;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (snippets->items[middle]->span.start < (side == EDGE_START ? span.start : span.end))
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t index = side == EDGE_START ? low : low - 1;
    const JsNode *code = index < snippets->len ? snippets->items[index] : NULL;
    return code && code->span.start >= span.start && code->span.end <= span.end ? code : NULL;
}

/* As Vue 3 renders it, which drops the whitespace between an interpolation and its parent's tag. */
static unsigned edge_of_text(Search *search, Element element, Side side) {
    Str text = str_span(element.document->text, element.node->span), trimmed = str_trim_html(text);
    bool is_bound = side == EDGE_START ? STR_STARTS(trimmed, "{{") : STR_ENDS(trimmed, "}}");
    const JsNode *code = is_bound ? outermost_code(element, side) : NULL;
    if (!code) return needs_space(text, side) ? EDGE_WORD : 0;
    bool has_space = is_html_space(text.ptr[side == EDGE_START ? 0 : text.len - 1]);
    if (has_space && (search->counts_dropped_spaces || sibling_beyond(element.node, side))) return 0;
    if (code->kind == JS_TEMPLATE) code = side == EDGE_START ? code->first : code->last;
    bool is_literal = (code->kind == JS_STRING || code->kind == JS_TEMPLATE_TEXT) && code->text.len;
    return !is_literal || needs_space(code->text, side) ? EDGE_WORD : 0;
}

static unsigned edge_of(Search *search, Element element, Side side, const Caller *caller);

static unsigned edge_of_content(Search *search, Element parent, Side side, const Caller *caller) {
    unsigned edge = 0;
    const Markup *markup = parent.document->markup;
    for (const Node *node = side == EDGE_START ? parent.node->first : parent.node->last; node;
         node = sibling_towards(node, side)) {
        if (++search->visits > MOST_VISITS) return edge;
        if (markup_is_blank(markup, node) || is_slot_filler(node)) continue;
        unsigned own = edge_of(search, (Element){parent.document, node}, side, caller);
        edge |= own & EDGE_WORD;
        if (!(own & EDGE_EMPTY) && !may_be_absent(node) && !(side == EDGE_END && is_later_branch(node))) return edge;
    }
    return edge | EDGE_EMPTY;
}

static unsigned edge_of(Search *search, Element element, Side side, const Caller *caller) {
    const Node *node = element.node;
    if (node->kind == NODE_TEXT) return edge_of_text(search, element, side);
    if (IS_TAG(node, "slot"))
        return caller && !FIXED_OR_BOUND(node, "name") ? edge_of_content(search, caller->tag, side, caller->outer) : 0;
    if (is_bare_wrapper(node)) return edge_of_content(search, element, side, caller);
    unsigned parting =
        LAYOUT_APART | LAYOUT_ARRANGES | (side == EDGE_START ? LAYOUT_SPACED_BEFORE : LAYOUT_SPACED_AFTER);
    if (++search->visits > MOST_VISITS || platform_tag(node->tag) || IS_TAG(node, "sup") || IS_TAG(node, "sub") ||
        element_layout(search->arena, element).maybe & parting)
        return 0;
    search->has_unknown_class |= element_classes(search->arena, element).has_unknown;
    Element root = element_root(search->arena, element);
    if (root.node) return edge_of(search, root, side, &(Caller){element, caller}) & EDGE_WORD;
    Str name = str_hyphenate(search->arena, node->tag);
    if (markup_is_component(node) && !(STR_ENDS(name, "-link") && layout_of_library_tag(name))) return 0;
    if (ATTRIBUTE(node, "v-text") || ATTRIBUTE(node, "v-html") || ATTRIBUTE(node, "v-t")) return EDGE_WORD;
    /* An empty element is there to show something, such as an icon. */
    return edge_of_content(search, element, side, caller) & EDGE_WORD;
}

static const JsNode *test_of(Element element) {
    const Attribute *test =
        ATTRIBUTE(element.node, "v-show") ? ATTRIBUTE(element.node, "v-show") : markup_condition(element.node);
    return document_code(element.document, test);
}

static bool same_code(Str text, const JsNode *a, const JsNode *b) {
    return str_equal(str_span(text, a->span), str_span(text, b->span));
}

static bool is_equality(JsOperator op) { return op == JS_OP_EQUAL || op == JS_OP_STRICT_EQUAL; }

/* As `a` and `!a` do, or `a === 1` and `a === 2`. */
static bool exclude_each_other(Str text, const JsNode *a, const JsNode *b, unsigned depth) {
    if (!a || !b || depth > MOST_CONJUNCTS) return false;
    for (int turn = 0; turn < 2; turn++) {
        const JsNode *one = turn ? b : a, *other = turn ? a : b;
        if (one->kind == JS_UNARY && one->op == JS_OP_NOT && same_code(text, one->first, other)) return true;
        if (one->kind == JS_BINARY && one->op == JS_OP_AND)
            return exclude_each_other(text, one->first, other, depth + 1) ||
                   exclude_each_other(text, one->last, other, depth + 1);
    }
    if (a->kind != JS_BINARY || b->kind != JS_BINARY || a->op == JS_OP_OR || b->op == JS_OP_OR ||
        !same_code(text, a->first, b->first))
        return false;
    if (!same_code(text, a->last, b->last)) return is_equality(a->op) && is_equality(b->op);
    return is_equality(a->op) != is_equality(b->op) || (a->op == JS_OP_GREATER) != (b->op == JS_OP_GREATER);
}

static bool follows_word(Search *search, Element right) {
    const Markup *markup = right.document->markup;
    for (const Node *node = right.node->previous; node && ++search->visits < MOST_VISITS; node = node->previous) {
        Element left = {right.document, node};
        if (markup_is_blank(markup, node)) continue;
        if (is_slot_filler(node)) return false;
        bool is_excluded = exclude_each_other(right.document->text, test_of(left), test_of(right), 0);
        if (!is_excluded && edge_of(search, left, EDGE_END, NULL) & EDGE_WORD) return true;
        if (!may_be_absent(node) && !is_later_branch(node)) return false;
        /* A v-else leaves nothing of what came before its chain next to the space. */
        if (ATTRIBUTE(node, "v-if") && !may_be_absent(markup_last_branch(markup, node))) return false;
    }
    return false;
}

static bool starts_with_word(Search *search, Element element) {
    for (; element.node && search->visits < MOST_VISITS;
         element.node = markup_next_branch(element.document->markup, element.node)) {
        if (edge_of(search, element, EDGE_START, NULL) & EDGE_WORD) return true;
        if (!markup_condition(element.node)) break;
    }
    return false;
}

static Str slot_around(const Node *node) {
    for (; node->parent && (IS_TAG(node->parent, "template") || IS_TAG(node, "template")); node = node->parent) {
        if (ATTRIBUTE(node, "slot")) return ATTRIBUTE(node, "slot")->text;
        for (uint32_t i = 0; IS_TAG(node, "template") && i < node->attribute_count; i++)
            if (STR_STARTS(node->attributes[i].key, "#")) return str_from(node->attributes[i].key, 1);
        if (!IS_TAG(node->parent, "template")) break;
    }
    return STR("default");
}

/* What the element that holds a node does with whitespace. Through a slot, that is an element of the child. */
static SpaceRole role_in_parent(Arena *arena, Element element) {
    for (unsigned steps = 0; steps < MOST_ELEMENT_STEPS; steps++) {
        Element parent = element_parent(element);
        if (!parent.node) return SPACE_MAY_PART_WORDS;
        Layout layout = element_layout(arena, parent);
        if (layout.always & LAYOUT_ARRANGES) return SPACE_NEVER_SHOWS;
        if (layout.maybe & LAYOUT_ARRANGES) return SPACE_PARTS_NO_WORDS;
        if (element_classes(arena, parent).has_unknown) return SPACE_MAY_PART_WORDS;
        if (!markup_is_component(parent.node)) return SPACE_PARTS_WORDS;
        const Component *child = element_component(arena, parent);
        Str slot = slot_around(element.node);
        if (!child || !child->template) {
            unsigned known = layout_of_library_tag(str_hyphenate(arena, parent.node->tag));
            if (known & LAYOUT_ARRANGES) return SPACE_PARTS_NO_WORDS;
            return known && STR_IS(slot, "default") ? SPACE_PARTS_WORDS : SPACE_MAY_PART_WORDS;
        }
        element = (Element){child->template, template_outlet(child->template, slot)};
        if (!element.node) break;
    }
    return SPACE_MAY_PART_WORDS;
}

static SpaceRole as_far_as_known(SpaceRole role, const Search *a, const Search *b) {
    return role == SPACE_PARTS_WORDS && (a->has_unknown_class || b->has_unknown_class) ? SPACE_MAY_PART_WORDS : role;
}

SpaceRole space_before(Arena *arena, Element element) {
    SpaceRole role = role_in_parent(arena, element);
    if (role <= SPACE_PARTS_NO_WORDS) return role;
    if (!markup_condition(element.node) && !may_be_absent(element.node) &&
        element_layout(arena, element).always & LAYOUT_APART)
        return SPACE_NEVER_SHOWS;
    Search right = {.arena = arena}, left = right;
    if (is_slot_filler(element.node) || !starts_with_word(&right, element) || !follows_word(&left, element))
        return SPACE_PARTS_NO_WORDS;
    return as_far_as_known(role, &left, &right);
}

/* ---- Spaces at the inner edge of an element ---- */

/* The first or the last branch of its v-if chain. */
static const Node *outermost_branch(const Markup *markup, const Node *node, Side side) {
    if (side == EDGE_END) return markup_condition(node) ? markup_last_branch(markup, node) : node;
    for (unsigned steps = 0; node->previous && steps < MOST_VISITS; steps++, node = node->previous)
        if (!is_later_branch(node) && !markup_is_blank(markup, node)) break;
    return node;
}

static const Node *neighbour_of(const Markup *markup, const Node *node, Side side) {
    do node = sibling_beyond(node, side);
    while (node && markup_is_blank(markup, node));
    return node;
}

/* Where several spaces are lost between two words, one of them stands for all: that between the tags, or else that
 * before the second word. `outer` is where the element's v-if chain ends on that side. */
static bool meets_word(Search *other, Element outer, Side side, bool vue2_keeps_blanks) {
    const Markup *markup = outer.document->markup;
    const Node *neighbour = neighbour_of(markup, outer.node, side);
    if (vue2_keeps_blanks && neighbour != sibling_beyond(outer.node, side)) return false;
    if (side == EDGE_START) return follows_word(other, outer);
    for (; neighbour && !is_slot_filler(neighbour) && other->visits < MOST_VISITS; neighbour = neighbour->next) {
        if (starts_with_word(other, (Element){outer.document, neighbour})) return true;
        neighbour = outermost_branch(markup, neighbour, EDGE_END);
        if (!may_be_absent(neighbour)) break;
    }
    return false;
}

static bool meets_next_row(Search *other, Element row, Side side) {
    return ATTRIBUTE(row.node, "v-for") &&
           edge_of(other, row, side == EDGE_START ? EDGE_END : EDGE_START, NULL) & EDGE_WORD;
}

SpaceRole space_beside_text(Arena *arena, Element text, bool is_after, bool vue2_keeps_blanks) {
    const Markup *markup = text.document->markup;
    Side side = is_after ? EDGE_END : EDGE_START;
    for (Element element = text; element.node->kind != NODE_ROOT; element.node = element.node->parent) {
        Search own = {.arena = arena}, row = {arena, .counts_dropped_spaces = is_after}, other = row;
        if (is_slot_filler(element.node) || !(edge_of(&own, element, side, NULL) & EDGE_WORD)) break;
        if (meets_next_row(&row, element, side)) return as_far_as_known(role_in_parent(arena, element), &own, &row);
        Element outer = {text.document, outermost_branch(markup, element.node, side)};
        if (!neighbour_of(markup, outer.node, side)) continue;
        if (!meets_word(&other, outer, side, vue2_keeps_blanks)) break;
        return as_far_as_known(role_in_parent(arena, element), &own, &other);
    }
    return SPACE_PARTS_NO_WORDS;
}
