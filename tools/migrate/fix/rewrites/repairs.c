/* Markup that only Vue 2 tolerates is written out as Vue 2 read it. */
#include "core/html/elements.h"
#include "tools/migrate/fix/rewriters.h"

/* The end tag goes before the line break that leads to the next tag, unless that space could show. */
static uint32_t content_end(const Rewrite *rewrite, const Node *node) {
    const Node *last = node->last;
    if (last && last->kind == NODE_ELEMENT && last->ending != ENDS_AS_WRITTEN) return content_end(rewrite, last);
    if (!last || last->kind != NODE_TEXT || last->preformatted || last->span.end != node->span.end)
        return node->span.end;
    uint32_t end = last->span.end;
    while (end > last->span.start && is_html_space(rewrite->markup->text.ptr[end - 1])) end--;
    bool breaks_line = str_has_byte(rewrite_text(rewrite, (Span){end, last->span.end}), '\n');
    bool is_block = element_traits(node->tag) & (ELEMENT_VUE2_LEFT_OPEN | ELEMENT_VUE2_CLOSES_P);
    return end == last->span.start || (breaks_line && is_block) ? end : node->span.end;
}

static void close_elements(Rewrite *rewrite) {
    const NodeVec *nodes = &rewrite->markup->nodes;
    uint32_t inner_end = 0;
    /* Backwards, so that inner elements are closed first. */
    for (uint32_t i = nodes->len; i--;) {
        const Node *node = nodes->items[i];
        if (node->ending == ENDS_AS_WRITTEN) continue;
        bool follows_inner = node->last && node->last->ending != ENDS_AS_WRITTEN && node->last == nodes->items[i + 1];
        inner_end = follows_inner ? inner_end : content_end(rewrite, node);
        edit_insert(rewrite, inner_end, STR_CAT(rewrite->arena, STR("</"), node->tag, STR(">")));
    }
}

/* Vue 2 makes an element of a lone </p> or </br>, and drops any other. */
static void mend_stray_end(Rewrite *rewrite, Span tag) {
    Str text = rewrite_text(rewrite, tag);
    Str name = str_trim_html(str_slice(text, strlen("</"), text.len > 2 ? text.len - 1 : 2));
    if (str_equal_ascii_nocase(name, STR("p")))
        edit_insert(rewrite, tag.start, STR_CAT(rewrite->arena, STR("<"), name, STR(">")));
    else if (str_equal_ascii_nocase(name, STR("br")))
        edit_erase(rewrite, (Span){tag.start + 1, tag.start + 2});
    else if (!(element_traits(name) & ELEMENT_VUE3_VOID))
        edit_erase(rewrite, span_with_own_lines(rewrite->markup->text, tag));
}

/* To Vue 2 these are text: `<?`, `{{}}`, and a `{{` that nothing closes. */
static void escape_text(Rewrite *rewrite, Span span, size_t last_close) {
    Str text = str_slice(rewrite->markup->text, 0, span.end);
    for (size_t at = span.start; (at = str_find(text, STR("<?"), at)) != STR_NOT_FOUND; at++)
        edit_replace(rewrite, span_of(at, at + 1), STR("&lt;"));
    if (rewrite->round->options->diff.vue3.options.delimiters[0].len) return;
    for (size_t at = span.start; (at = str_find(text, STR("{{"), at)) != STR_NOT_FOUND; at += 2)
        if (at > last_close || STR_STARTS(str_from(text, at), "{{}}"))
            edit_replace(rewrite, span_of(at, at + 2), STR("&#123;&#123;"));
}

/* uni-app picks among alternative tags with comments, before Vue sees them. */
static bool has_conditional_comments(const Markup *markup) {
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        if (node->kind != NODE_COMMENT) continue;
        if (STR_STARTS(str_trim_html(str_from(str_span(markup->text, node->span), strlen("<!--"))), "#if")) return true;
    }
    return false;
}

Refusal rewrite_markup_as_read(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    VEC_PUSH(rewrite->arena, &round_state(rewrite->round, &markup->root)->holders, rewrite);
    rewrite->repairs = true;
    if (has_conditional_comments(markup)) return "its #ifdef comments may be what balances the tags";
    close_elements(rewrite);
    for (uint32_t i = 0; i < markup->stray_ends.len; i++) mend_stray_end(rewrite, markup->stray_ends.items[i]);
    for (uint32_t i = 0; i < markup->skipped.len; i++)
        if (STR_STARTS(rewrite_text(rewrite, markup->skipped.items[i]), "<!["))
            edit_erase(rewrite, span_with_own_lines(markup->text, markup->skipped.items[i]));
    size_t last_close = markup->root.span.end;
    while (last_close > markup->root.span.start && !STR_ENDS(str_slice(markup->text, 0, last_close), "}}"))
        last_close--;
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        if (node->kind == NODE_TEXT && !node->verbatim)
            escape_text(rewrite, node->span, last_close ? last_close - 1 : 0);
    }
    return NULL;
}

Refusal rewrite_malformed_markup(Rewrite *rewrite) {
    const Attribute *first = markup_attribute(rewrite->node, rewrite->attribute->key);
    if (!first->namesake) return NO_REWRITE;
    if (STR_STARTS(first->key, "@")) return "Vue 2 runs both listeners, so they have to be joined";
    return rewrite_duplicate(rewrite);
}

/* ---- What Vue 2 passed over in silence ---- */

static Refusal drop_replaced_content(Rewrite *rewrite, const Node *node) {
    if (!node->first || span_is_empty(node->end_tag)) return NO_REWRITE;
    if (node->first != node->last || node->first->kind != NODE_TEXT)
        return "Vue 2 never showed the markup inside this tag, and only you can tell whether it is still wanted";
    edit_erase(rewrite, node->first->span);
    return NULL;
}

Refusal rewrite_vue3_error(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *node = rewrite->node;
    const Attribute *attribute = rewrite->attribute;
    if (!attribute) return rewrite_single_child(rewrite);
    if (STR_IS(attribute->key, "v-text") || STR_IS(attribute->key, "v-html"))
        return attribute->text.len ? drop_replaced_content(rewrite, node) : NO_REWRITE;
    bool is_empty = !attribute->text.len;
    bool did_nothing = STR_STARTS(attribute->key, "@") ? span_is_empty(attribute->modifiers)
                                                       : STR_IS(attribute->key, "v-if") && !IS_TAG(node, "template") &&
                                                             !markup_next_branch(markup, node);
    if (!is_empty || !did_nothing) return "Vue 2 ignored this, and only you can tell whether it is still wanted";
    EDIT_REMOVE(rewrite, node, attribute);
    return NULL;
}
