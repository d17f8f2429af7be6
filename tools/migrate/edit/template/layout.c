/* Both versions drop whitespace between a tag and its first or last child element, so lines are only broken there. */
#include "tools/migrate/edit/template/layout.h"

/* Deeper than this nobody reads the indentation, and it would grow faster than the file. */
enum { LONGEST_INDENT = 160 };

typedef struct {
    Arena *arena;
    const Markup *original, *markup;
    const Draft *draft;
    bool keeps_text;
    const uint32_t *old_depths, *depths; /* by node */
    Str unit, line_break;
    Str *indents;    /* by node: that of the line that it starts on, once laid out */
    bool *has_lines; /* by node: it starts a line and ends one, or takes several */
    Str indent;      /* of the line that the walk has reached */
    int shift;       /* of the last line that was the author's */
    uint32_t reached;
    Str judged_code; /* the last text that was searched for strings, and the answer */
    bool has_long_string;
    EditVec edits;
} Layout;

static bool is_indent(char c) { return c == ' ' || c == '\t'; }

static Str indent_at(Str text, uint32_t line_start) {
    size_t end = line_start;
    while (end < text.len && is_indent(text.ptr[end])) end++;
    return str_slice(text, line_start, end);
}

/* The start of the line that has only indentation before the offset, or DUOVUE_NO_OFFSET. */
static uint32_t start_of_line_at(Str text, uint32_t offset) {
    while (offset && is_indent(text.ptr[offset - 1])) offset--;
    return offset && text.ptr[offset - 1] == '\n' ? offset : DUOVUE_NO_OFFSET;
}

static bool ends_line(Str text, uint32_t offset) {
    offset += (uint32_t)indent_at(text, offset).len;
    return offset == text.len || text.ptr[offset] == '\r' || text.ptr[offset] == '\n';
}

/* How much further in than its parent the first indented element stands. */
static Str unit_of(const Markup *markup) {
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        uint32_t line = node->kind == NODE_ELEMENT && !node->preformatted
                            ? start_of_line_at(markup->text, node->span.start)
                            : DUOVUE_NO_OFFSET;
        if (line == DUOVUE_NO_OFFSET) continue;
        uint32_t outer =
            node->parent->parent ? start_of_line_at(markup->text, node->parent->span.start) : DUOVUE_NO_OFFSET;
        size_t outer_length = outer == DUOVUE_NO_OFFSET ? 0 : node->parent->span.start - outer;
        if (node->span.start - line > outer_length)
            return str_slice(markup->text, line + outer_length, node->span.start);
    }
    return STR("  ");
}

static const uint32_t *depths_of(Arena *arena, const Markup *markup) {
    uint32_t *depths = arena_alloc_zeroed(arena, (markup->nodes.len + 1) * sizeof *depths);
    for (uint32_t i = 0; i < markup->nodes.len; i++)
        depths[markup->nodes.items[i]->index] = depths[markup->nodes.items[i]->parent->index] + 1;
    return depths;
}

/* ---- Lines that were there ---- */

/* Whether a string in the code may go on over a line break. */
static bool may_have_long_string(Layout *layout, Str code) {
    if (code.ptr != layout->judged_code.ptr)
        layout->has_long_string = str_has_byte(code, '`') || str_has_byte(code, '\\');
    layout->judged_code = code;
    return layout->has_long_string;
}

/* Whether the indentation at an offset is part of what the template renders or runs. */
static bool is_content(Layout *layout, const Node *node, uint32_t at) {
    Str text = layout->markup->text;
    bool in_start_tag = node->kind == NODE_ELEMENT && at < node->start_tag.end;
    bool in_raw = node->preformatted || IS_TAG(node->parent, "textarea") || (node->verbatim && node->kind == NODE_TEXT);
    if (in_raw && !(in_start_tag && at > node->span.start)) return true;
    if (!in_start_tag && (IS_TAG(node, "pre") || IS_TAG(node, "textarea"))) return true;
    if (node->kind == NODE_TEXT)
        return may_have_long_string(layout, str_span(text, node->span)) ||
               (layout->keeps_text && str_trim_html(str_slice(text, node->span.start, at)).len);
    const Attribute *attribute = in_start_tag ? markup_attribute_at(node, at) : NULL;
    if (!attribute || at <= attribute->value.start) return false;
    Str key = attribute->key;
    bool is_code = STR_STARTS(key, ":") || STR_STARTS(key, "@") || STR_STARTS(key, "#") || STR_STARTS(key, "v-");
    if (is_code) return node->verbatim || may_have_long_string(layout, attribute->text);
    return !STR_IS(key, "class") && !STR_IS(key, "style");
}

static Str shifted(const Layout *layout, Str indent, int shift) {
    for (; shift > 0 && indent.len < LONGEST_INDENT; shift--) indent = STR_CAT(layout->arena, layout->unit, indent);
    for (; shift < 0 && str_starts_with(indent, layout->unit); shift++) indent = str_from(indent, layout->unit.len);
    return indent;
}

static void move_line(Layout *layout, uint32_t start) {
    Str text = layout->markup->text, old_text = layout->original->text, indent = indent_at(text, start);
    uint32_t first = start + (uint32_t)indent.len;
    if (ends_line(text, first) || first >= layout->markup->root.span.end) return;
    layout->indent = indent;
    const Node *node = markup_node_at(layout->markup, first);
    Str base = indent;
    uint32_t source = draft_source(layout->draft, start);
    if (source && old_text.ptr[source - 1] == '\n' && draft_piece_at(layout->draft, start - 1)->is_copy) {
        base = indent_at(old_text, source);
        const Node *old = markup_node_at(layout->original, source + (uint32_t)base.len);
        layout->shift = (int)layout->depths[node->index] - (int)layout->old_depths[old->index];
    }
    if (!layout->shift || is_content(layout, node, first)) return;
    layout->indent = shifted(layout, base, layout->shift);
    if (!str_equal(layout->indent, indent))
        VEC_PUSH(layout->arena, &layout->edits, (Edit){{start, first}, layout->indent, .source = start});
}

static void move_lines_before(Layout *layout, uint32_t end) {
    Str text = str_slice(layout->markup->text, 0, end);
    for (size_t at = layout->reached; (at = str_find_byte(text, '\n', at)) != STR_NOT_FOUND;)
        move_line(layout, (uint32_t)++at);
    layout->reached = end;
}

/* ---- New lines ---- */

static bool is_new(const Layout *layout, Span tag) {
    const Piece *piece = draft_piece_at(layout->draft, tag.start);
    return !span_is_empty(tag) && piece->is_fresh && !piece->is_copy;
}

static void break_line(Layout *layout, uint32_t at, Str indent) {
    layout->indent = indent;
    VEC_PUSH(layout->arena, &layout->edits,
             (Edit){{at, at}, STR_CAT(layout->arena, layout->line_break, indent), .source = at});
}

static bool takes_lines(const Layout *layout, const Node *node) {
    return layout->has_lines[node->index] && !node->preformatted && !node->verbatim && !IS_TAG(node, "pre") &&
           layout->indents[node->index].len < LONGEST_INDENT;
}

/* In an element of the author's, one that fits a line stays beside the tags. */
static bool is_long_wrapper(const Layout *layout, const Node *node) {
    return is_new(layout, node->start_tag) && str_has_byte(str_span(layout->markup->text, node->span), '\n');
}

static bool breaks_before(const Layout *layout, const Node *node) {
    const Node *parent = node->parent;
    return !node->previous && takes_lines(layout, parent) &&
           (is_new(layout, parent->start_tag) || is_long_wrapper(layout, node));
}

/* An end tag that a repair has added stays with its content. */
static bool breaks_after(const Layout *layout, const Node *node) {
    const Node *parent = node->parent;
    if (node->next || !takes_lines(layout, parent) || span_is_empty(parent->end_tag)) return false;
    bool ends_wrapper =
        is_new(layout, parent->end_tag) && (is_new(layout, parent->start_tag) || IS_TAG(parent, "template"));
    return ends_wrapper || is_long_wrapper(layout, node);
}

static void lay_out(Layout *layout, const Node *node) {
    Str text = layout->markup->text;
    move_lines_before(layout, node->span.start);
    bool breaks = breaks_before(layout, node);
    if (breaks) break_line(layout, node->span.start, shifted(layout, layout->indents[node->parent->index], 1));
    layout->indents[node->index] = layout->indent;
    bool starts_line = breaks || start_of_line_at(text, node->span.start) != DUOVUE_NO_OFFSET;
    bool is_last_on_line = breaks_after(layout, node) || ends_line(text, node->span.end);
    layout->has_lines[node->index] = (starts_line && is_last_on_line) || str_has_byte(str_span(text, node->span), '\n');
    for (const Node *child = node->first; child; child = child->next)
        if (child->kind == NODE_ELEMENT) lay_out(layout, child);
    move_lines_before(layout, node->span.end);
    if (breaks_after(layout, node)) break_line(layout, node->span.end, layout->indents[node->parent->index]);
}

EditVec layout_edits(Arena *arena, const Markup *original, const Markup *markup, const Draft *draft, bool keeps_text) {
    size_t line_feed = str_find_byte(markup->text, '\n', markup->root.span.start), count = markup->nodes.len + 1;
    if (line_feed >= markup->root.span.end) return (EditVec){0};
    Layout layout = {arena,
                     original,
                     markup,
                     draft,
                     keeps_text,
                     depths_of(arena, original),
                     depths_of(arena, markup),
                     unit_of(original),
                     line_feed && markup->text.ptr[line_feed - 1] == '\r' ? STR("\r\n") : STR("\n"),
                     arena_alloc_zeroed(arena, count * sizeof(Str)),
                     arena_alloc_zeroed(arena, count),
                     .indent = STR(""),
                     .reached = markup->root.span.start};
    for (const Node *node = markup->root.first; node; node = node->next)
        if (node->kind == NODE_ELEMENT) lay_out(&layout, node);
    return layout.edits;
}
