#include "tools/migrate/document/markup.h"

#include "core/html/elements.h"
#include "core/html/tokenizer.h"

typedef struct {
    Compilation *compilation;
    Markup *markup;
    Node *open;
    Map keys; /* of the tag being read */
    uint32_t depth;
    uint32_t read_to;
} Reading;

/* ---- Attributes ---- */

static Attribute read_attribute(Arena *arena, const Markup *markup, const duovue_attribute *token) {
    static const struct {
        Str written, brief;
    } PREFIXES[] = {{STR_INIT(":"), STR_INIT(":")},
                    {STR_INIT("@"), STR_INIT("@")},
                    {STR_INIT("#"), STR_INIT("#")},
                    {STR_INIT("v-bind:"), STR_INIT(":")},
                    {STR_INIT("v-on:"), STR_INIT("@")},
                    {STR_INIT("v-slot:"), STR_INIT("#")},
                    {STR_INIT("v-model:"), STR_INIT("v-model:")}};
    Str name = str_span(markup->text, token->name);
    Span nothing = {token->name.end, token->name.end};
    bool has_value = token->quote != DUOVUE_NO_VALUE;
    Attribute attribute = {.key = name,
                           .text = has_value ? str_span(markup->text, token->value) : STR_NONE,
                           .span = {token->name.start, token->end},
                           .value = has_value ? token->value : nothing,
                           .argument = nothing,
                           .modifiers = nothing,
                           .quote = token->quote};
    size_t prefix = 0;
    while (prefix < COUNT_OF(PREFIXES) && !str_starts_with(name, PREFIXES[prefix].written)) prefix++;
    if (prefix == COUNT_OF(PREFIXES) && !STR_STARTS(name, "v-")) return attribute;

    size_t bracket = str_find_last_byte(name, ']');
    size_t dot = str_find_byte(name, '.', bracket == STR_NOT_FOUND ? 0 : bracket);
    if (dot != STR_NOT_FOUND) attribute.modifiers.start = token->name.start + (uint32_t)dot;
    attribute.key.len = attribute.modifiers.start - token->name.start;
    if (prefix == COUNT_OF(PREFIXES)) return attribute;
    attribute.argument = span_of(token->name.start + PREFIXES[prefix].written.len, attribute.modifiers.start);
    if (PREFIXES[prefix].written.len != PREFIXES[prefix].brief.len)
        attribute.key = STR_CAT(arena, PREFIXES[prefix].brief, str_span(markup->text, attribute.argument));
    return attribute;
}

const Attribute *markup_attribute(const Node *node, Str key) {
    if (!node) return NULL;
    if (node->by_key) return map_get(node->by_key, key);
    for (uint32_t i = 0; i < node->attribute_count; i++)
        if (str_equal(node->attributes[i].key, key)) return &node->attributes[i];
    return NULL;
}

const Attribute *markup_attribute_at(const Node *node, uint32_t offset) {
    if (!node || !node->attribute_count) return NULL;
    const Attribute *attribute = node->attributes;
    for (uint32_t count = node->attribute_count; count > 1; count -= count / 2)
        if (attribute[count / 2].span.start <= offset) attribute += count / 2;
    return attribute->span.start <= offset && offset < attribute->span.end ? attribute : NULL;
}

Span markup_modifier(const Markup *markup, const Attribute *attribute, Str name) {
    Str text = str_slice(markup->text, 0, attribute->modifiers.end);
    for (size_t dot = attribute->modifiers.start, next; dot < text.len; dot = next) {
        next = str_find_byte(text, '.', dot + 1);
        if (next == STR_NOT_FOUND) next = text.len;
        if (str_equal(str_slice(text, dot + 1, next), name)) return span_of(dot, next);
    }
    return (Span){0};
}

/* ---- Building ---- */

static Node *unfinished(const Node *node) { return (Node *)node; }

static void advance(Reading *reading, Span token) {
    Markup *markup = reading->markup;
    if (token.start > reading->read_to)
        VEC_PUSH(reading->compilation->arena, &markup->skipped, (Span){reading->read_to, token.start});
    reading->read_to = token.end;
}

static Node *add_node(Reading *reading, NodeKind kind, Span span) {
    Markup *markup = reading->markup;
    Node *parent = reading->open, *node = ARENA_ARRAY(reading->compilation->arena, Node, 1);
    *node = (Node){.kind = kind,
                   .span = span,
                   .parent = parent,
                   .previous = parent->last,
                   .index = markup->nodes.len + 1,
                   .verbatim = parent->verbatim,
                   .preformatted = parent->preformatted || IS_TAG(parent, "pre")};
    *(parent->last ? &unfinished(parent->last)->next : &parent->first) = node;
    parent->last = node;
    VEC_PUSH(reading->compilation->arena, &markup->nodes, node);
    return node;
}

static void close_open(Reading *reading, Span end_tag, NodeEnding ending) {
    Node *node = reading->open;
    node->end_tag = end_tag;
    node->span.end = end_tag.end;
    node->ending = ending;
    reading->open = unfinished(node->parent);
    reading->depth--;
}

static void read_attributes(Reading *reading, Node *node, const duovue_tag *tag) {
    Arena *arena = reading->compilation->arena;
    uint32_t count = node->attribute_count = (uint32_t)tag->attribute_count;
    Attribute *attributes = ARENA_ARRAY(arena, Attribute, count);
    Map *by_key = count > MAP_LARGEST_UNINDEXED ? ARENA_NEW(arena, Map) : &reading->keys;
    map_clear(by_key);
    for (uint32_t i = count; i--;) {
        attributes[i] = read_attribute(arena, reading->markup, &tag->attributes[i]);
        attributes[i].index = reading->markup->attribute_count + i;
        MapEntry *entry = map_entry(arena, by_key, attributes[i].key, NULL);
        attributes[i].namesake = entry->value;
        entry->value = &attributes[i];
    }
    reading->markup->attribute_count += count;
    node->attributes = attributes;
    if (by_key != &reading->keys) node->by_key = by_key;
    if (map_find(by_key, STR("v-pre"))) node->verbatim = true;
}

static duovue_scan on_start(void *user, const duovue_tag *tag) {
    Reading *reading = user;
    Markup *markup = reading->markup;
    advance(reading, tag->span);
    Str name = str_span(markup->text, tag->name);
    uint32_t traits = element_traits(name);
    Span before = {tag->span.start, tag->span.start};
    if (traits & ELEMENT_VUE2_CLOSES_P && IS_TAG(reading->open, "p")) close_open(reading, before, ENDS_BY_SIBLING);
    if (traits & ELEMENT_VUE2_LEFT_OPEN && markup_is(reading->open, name)) close_open(reading, before, ENDS_BY_SIBLING);

    Node *node = add_node(reading, NODE_ELEMENT, tag->span);
    node->tag = name;
    node->start_tag = tag->span;
    node->end_tag = (Span){tag->span.end, tag->span.end};
    read_attributes(reading, node, tag);
    if (traits & ELEMENT_VUE2_VOID || tag->self_closing) return 0;
    if (++reading->depth > DUOVUE_MAX_ELEMENT_DEPTH) exceed_element_depth(reading->compilation, tag->span);
    reading->open = node;
    return traits & ELEMENT_VUE2_RAW ? DUOVUE_SCAN_RAW : 0;
}

static duovue_scan on_end(void *user, const duovue_tag *tag) {
    Reading *reading = user;
    Markup *markup = reading->markup;
    advance(reading, tag->span);
    const Node *closed = reading->open;
    while (closed->parent && !str_equal_ascii_nocase(closed->tag, str_span(markup->text, tag->name)))
        closed = closed->parent;
    if (!closed->parent) {
        VEC_PUSH(reading->compilation->arena, &markup->stray_ends, tag->span);
        return 0;
    }
    while (reading->open != closed) close_open(reading, (Span){tag->span.start, tag->span.start}, ENDS_WITH_PARENT);
    close_open(reading, tag->span, ENDS_AS_WRITTEN);
    return 0;
}

static void on_chars(void *user, duovue_span span, duovue_chars_kind kind) {
    Reading *reading = user;
    advance(reading, span);
    Node *last = unfinished(reading->open->last);
    if (last && last->kind == NODE_TEXT && last->span.end == span.start)
        last->span.end = span.end;
    else if (!span_is_empty(span))
        add_node(reading, NODE_TEXT, span)->verbatim |= kind == DUOVUE_CHARS_RAW;
}

static void on_comment(void *user, duovue_span whole, duovue_span text) {
    (void)text;
    advance(user, whole);
    add_node(user, NODE_COMMENT, whole);
}

const Markup *markup_read(Compilation *compilation, Span range) {
    static const duovue_token_handlers HANDLERS = {
        .start = on_start, .end = on_end, .chars = on_chars, .comment = on_comment};
    Markup *markup = ARENA_NEW(compilation->arena, Markup);
    markup->text = compilation->source;
    markup->root.span = range;
    Reading reading = {compilation, markup, &markup->root, .read_to = range.start};
    tokenize(compilation, &(TokenizeRequest){DUOVUE_DIALECT_VUE2, range, .handlers = &HANDLERS, .user = &reading});
    advance(&reading, (Span){range.end, range.end});
    while (reading.open->parent) close_open(&reading, (Span){range.end, range.end}, ENDS_WITH_PARENT);
    return markup;
}

typedef struct {
    Compilation *compilation;
    Span range;
    const Markup *markup;
} Attempt;

static void attempt_reading(void *data) {
    Attempt *attempt = data;
    attempt->markup = markup_read(attempt->compilation, attempt->range);
}

const Markup *markup_read_within_limits(Compilation *compilation, Span range) {
    Attempt attempt = {compilation, .range = range};
    if (arena_guard(compilation->arena, attempt_reading, &attempt) == DUOVUE_NO_MEMORY)
        arena_abandon(compilation->arena, DUOVUE_NO_MEMORY);
    return attempt.markup;
}

/* ---- Finding the way ---- */

const Node *markup_node_at(const Markup *markup, uint32_t offset) {
    if (!markup->nodes.len) return &markup->root;
    const Node **last_started = markup->nodes.items;
    for (uint32_t count = markup->nodes.len; count > 1; count -= count / 2)
        if (last_started[count / 2]->span.start <= offset) last_started += count / 2;
    const Node *node = *last_started;
    while (node->parent && (offset < node->span.start || offset >= node->span.end)) node = node->parent;
    return node;
}

bool markup_is_component(const Node *node) {
    if (node->kind != NODE_ELEMENT || IS_TAG(node, "slot")) return false;
    bool is_native = element_traits(node->tag) & (ELEMENT_VUE2_HTML | ELEMENT_VUE2_SVG | ELEMENT_VUE3_NATIVE);
    return !is_native || FIXED_OR_BOUND(node, "is");
}

bool markup_is_blank(const Markup *markup, const Node *node) {
    return node->kind == NODE_COMMENT ||
           (node->kind == NODE_TEXT && !str_trim_html(str_span(markup->text, node->span)).len);
}

const Node *markup_skip_blanks(const Markup *markup, const Node *node) {
    while (node && markup_is_blank(markup, node)) node = node->next;
    return node;
}

const Node *markup_sole_child(const Markup *markup, const Node *node) {
    const Node *child = markup_skip_blanks(markup, node->first);
    return child && !markup_skip_blanks(markup, child->next) ? child : NULL;
}

static const Attribute *alternative_of(const Node *node) {
    const Attribute *last = ATTRIBUTE(node, "v-else");
    return last ? last : ATTRIBUTE(node, "v-else-if");
}

const Attribute *markup_condition(const Node *node) {
    const Attribute *first = ATTRIBUTE(node, "v-if");
    return first ? first : alternative_of(node);
}

const Node *markup_next_branch(const Markup *markup, const Node *branch) {
    const Node *next = markup_condition(branch) ? markup_skip_blanks(markup, branch->next) : NULL;
    return alternative_of(next) ? next : NULL;
}

const Node *markup_last_branch(const Markup *markup, const Node *branch) {
    for (const Node *next; (next = markup_next_branch(markup, branch));) branch = next;
    return branch;
}

const Node *markup_second_root(const Markup *markup) {
    const Node *first = markup ? markup_skip_blanks(markup, markup->root.first) : NULL;
    return first ? markup_skip_blanks(markup, markup_last_branch(markup, first)->next) : NULL;
}
