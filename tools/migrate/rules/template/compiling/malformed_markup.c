/* Markup that only Vue 2 tolerates is written out as Vue 2 read it. */
#include "core/html/elements.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/compiling/checks.h"

const Rule RULE_MALFORMED_MARKUP = {
    .info = {.name = "malformed-markup",
             .topic = TOPIC_COMPILING,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Markup that only Vue 2 tolerates",
             .explanation = "Vue 2 closes an open `<p>` or `<li>` by itself, drops stray end tags and takes an "
                            "unclosed `{{` for text. Vue 3 wants every tag closed and every attribute written once.",
             .before = "<ul><li>One<li>Two</li></ul>",
             .after = "<ul><li>One</li><li>Two</li></ul>"},
    .vue2 = "repairs the markup",
    .vue3 = "fails to compile: {0}",
    .help = "write the markup out as Vue 2 read it",
    .rewrite = rewrite_malformed_markup,
};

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

const RuleFamily FAMILY_TEMPLATE_MALFORMED_MARKUP = {.rules = RULES(&RULE_MALFORMED_MARKUP)};
