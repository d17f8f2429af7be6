/* The edits that rewriters are made of. They leave the layout of a tag or a line as its author had it. */
#include "tools/migrate/edit/template/rewrite.h"

void edit_replace(Rewrite *rewrite, Span span, Str text) {
    VEC_PUSH(rewrite->arena, &rewrite->edits, (Edit){span, text, .source = span.start});
}

void edit_insert_for(Rewrite *rewrite, uint32_t at, Str text, uint32_t source) {
    VEC_PUSH(rewrite->arena, &rewrite->edits, (Edit){{at, at}, text, .source = source});
}

void edit_copy(Rewrite *rewrite, uint32_t at, Span source) {
    VEC_PUSH(rewrite->arena, &rewrite->edits,
             (Edit){{at, at}, rewrite_text(rewrite, source), source.start, .is_copy = true});
}

/* ---- Attributes ---- */

void edit_copy_attribute(Rewrite *rewrite, uint32_t at, const Attribute *attribute) {
    if (!attribute) return;
    edit_insert(rewrite, at, STR(" "));
    edit_copy(rewrite, at, attribute->span);
}

static uint32_t name_end(const Node *node) { return node->start_tag.start + 1 + (uint32_t)node->tag.len; }

static Span space_before(const Node *node, const Attribute *attribute) {
    return (Span){attribute == node->attributes ? name_end(node) : attribute[-1].span.end, attribute->span.start};
}

static bool breaks_line(const Rewrite *rewrite, Span space) { return str_has_byte(rewrite_text(rewrite, space), '\n'); }

/* The next attribute takes the place of those that open the tag or a line. */
static void remove_run(Rewrite *rewrite, const Node *node, const Attribute *first, const Attribute *last) {
    Span run = {first->span.start, last->span.end}, lines = span_with_own_lines(rewrite->markup->text, run);
    if (lines.end != run.end && (uint32_t)(last + 1 - first) < node->attribute_count) {
        edit_erase(rewrite, lines);
        return;
    }
    Span before = space_before(node, first);
    bool has_next = last + 1 < node->attributes + node->attribute_count;
    bool gives_place = has_next && (breaks_line(rewrite, before) ? !breaks_line(rewrite, space_before(node, last + 1))
                                                                 : first == node->attributes);
    edit_erase(rewrite,
               gives_place ? (Span){first->span.start, last[1].span.start} : (Span){before.start, last->span.end});
}

void edit_remove_attributes(Rewrite *rewrite, const Node *node, const Attribute **attributes, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Attribute *attribute = attributes[i];
        if (!attribute) continue;
        size_t at = kept++;
        for (; at && attributes[at - 1] > attribute; at--) attributes[at] = attributes[at - 1];
        attributes[at] = attribute;
    }
    if (kept && kept == node->attribute_count) {
        Str tag = rewrite_text(rewrite, node->start_tag);
        uint32_t close = node->start_tag.end - (STR_ENDS(tag, "/>") ? 2 : 1), end = attributes[kept - 1]->span.end;
        if (end < close && breaks_line(rewrite, (Span){end, close}))
            edit_replace(rewrite, (Span){end, close}, STR_ENDS(tag, "/>") ? STR(" ") : STR(""));
    }
    for (size_t first = 0, last = 0; first < kept; first = ++last) {
        while (last + 1 < kept && attributes[last + 1] == attributes[last] + 1) last++;
        remove_run(rewrite, node, attributes[first], attributes[last]);
    }
}

/* A space, or one line break with the attribute's indentation. */
static Str spacing_at(const Rewrite *rewrite, const Node *node, const Attribute *attribute) {
    Str space = rewrite_text(rewrite, space_before(node, attribute));
    size_t line_feed = str_find_last_byte(space, '\n');
    if (line_feed == STR_NOT_FOUND) return STR(" ");
    return str_from(space, line_feed - (line_feed && space.ptr[line_feed - 1] == '\r'));
}

void edit_move_after(Rewrite *rewrite, const Node *node, const Attribute *moved, const Attribute *target) {
    edit_insert(rewrite, target->span.end, spacing_at(rewrite, node, target));
    edit_copy(rewrite, target->span.end, moved->span);
    edit_erase(rewrite, (Span){moved->span.start, moved[1].span.start});
}

void edit_move_before(Rewrite *rewrite, const Node *node, const Attribute *moved, const Attribute *target) {
    edit_copy(rewrite, target->span.start, moved->span);
    edit_insert(rewrite, target->span.start, spacing_at(rewrite, node, moved));
    edit_erase(rewrite, (Span){space_before(node, moved).start, moved->span.end});
}

void edit_add_attribute(Rewrite *rewrite, const Node *node, Str text) {
    const Attribute *last = node->attribute_count ? &node->attributes[node->attribute_count - 1] : NULL;
    edit_insert(rewrite, last ? last->span.end : name_end(node),
                STR_CAT(rewrite->arena, last ? spacing_at(rewrite, node, last) : STR(" "), text));
}

void edit_open_quotes(Rewrite *rewrite, const Attribute *attribute) {
    if (attribute && attribute->quote == DUOVUE_UNQUOTED) edit_insert(rewrite, attribute->value.start, STR("\""));
}

void edit_close_quotes(Rewrite *rewrite, const Attribute *attribute) {
    if (attribute && attribute->quote == DUOVUE_UNQUOTED) edit_insert(rewrite, attribute->value.end, STR("\""));
}

Str string_literal_in(Arena *arena, const Attribute *attribute, Str content) {
    Str quote = attribute && attribute->quote == DUOVUE_SINGLE_QUOTED ? STR("\"") : STR("'");
    return STR_CAT(arena, quote, content, quote);
}

/* ---- Elements ---- */

Rewrite *holder_of(const Round *round, const Node *node, Rewriter rewriter) {
    const RewriteVec *holders = &round_state(round, node)->holders;
    for (uint32_t i = 0; i < holders->len; i++)
        if (holders->items[i]->rewriter == rewriter) return holders->items[i];
    return NULL;
}

void edit_hold(Rewrite *rewrite, const Node *node) {
    if (!holder_of(rewrite->round, node, rewrite->rewriter))
        VEC_PUSH(rewrite->arena, &round_state(rewrite->round, node)->holders, rewrite);
    VEC_PUSH(rewrite->arena, &rewrite->edits, (Edit){{node->span.start, node->span.start + 1}, .keeps_text = true});
}

static bool is_indent(char c) { return c == ' ' || c == '\t'; }

Span span_with_own_lines(Str text, Span span) {
    Span lines = span;
    while (lines.start && is_indent(text.ptr[lines.start - 1])) lines.start--;
    while (lines.end < text.len && (is_indent(text.ptr[lines.end]) || text.ptr[lines.end] == '\r')) lines.end++;
    if (!lines.start || text.ptr[lines.start - 1] != '\n' || lines.end == text.len || text.ptr[lines.end] != '\n')
        return span;
    return (Span){lines.start, lines.end + 1};
}

/* Vue 2 drops the whitespace just inside an element, which would count between its neighbours. */
static void unwrap_tightly(Rewrite *rewrite, const Node *node) {
    const Node *first = node->first;
    edit_erase(rewrite, node->start_tag);
    for (; first && markup_is_blank(rewrite->markup, first); first = first->next)
        if (first->kind == NODE_TEXT) edit_erase(rewrite, first->span);
    const Node *last = first ? node->last : NULL;
    while (last && markup_is_blank(rewrite->markup, last)) last = last->previous;
    for (const Node *blank = last ? last->next : NULL; blank; blank = blank->next)
        if (blank->kind == NODE_TEXT) edit_erase(rewrite, blank->span);
    edit_erase(rewrite, node->end_tag);
}

void edit_unwrap(Rewrite *rewrite, const Node *node) {
    edit_hold(rewrite, node);
    Str text = rewrite->markup->text;
    Span open = span_with_own_lines(text, node->start_tag), close = span_with_own_lines(text, node->end_tag);
    bool on_own_lines = open.end != node->start_tag.end && close.end != node->end_tag.end;
    if (node->preformatted || (on_own_lines && !rewrite->tight)) {
        rewrite->has_second_try = !node->preformatted;
        edit_erase(rewrite, node->preformatted ? node->start_tag : open);
        edit_erase(rewrite, node->preformatted ? node->end_tag : close);
    } else {
        unwrap_tightly(rewrite, node);
    }
}
