/* Transitions, <keep-alive> and Vue Router's components. */
#include "tools/migrate/fix/rewriters.h"

static bool is_named(const Rewrite *rewrite, const Node *node, Str kebab) {
    return node && node->kind == NODE_ELEMENT && str_equal(str_hyphenate(rewrite->arena, node->tag), kebab);
}

static bool takes_one_child(const Rewrite *rewrite, const Node *node) {
    return is_named(rewrite, node, STR("transition")) || is_named(rewrite, node, STR("keep-alive"));
}

Refusal rewrite_transition_prop(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute) return NO_REWRITE;
    bool is_camel = STR_ENDS(attribute->key, "Class");
    if (!is_camel && !STR_ENDS(attribute->key, "-class")) return NO_REWRITE;
    edit_insert(rewrite, attribute->modifiers.start - (uint32_t)strlen("class"), is_camel ? STR("From") : STR("from-"));
    return NULL;
}

Refusal rewrite_group_wrapper(Rewrite *rewrite) {
    edit_add_attribute(rewrite, rewrite->node, STR("tag=\"span\""));
    return NULL;
}

/* Of several children, Vue 2 renders the first whose condition holds. */
Refusal rewrite_single_child(Rewrite *rewrite) {
    static const char REFUSAL[] = "Vue 2 ignored this, and only you can tell whether it is still wanted";
    const Markup *markup = rewrite->markup;
    const Node *parent = rewrite->node->parent;
    if (!takes_one_child(rewrite, parent)) return REFUSAL;
    const Node *child = markup_skip_blanks(markup, parent->first);
    for (bool is_first = true; child; child = markup_skip_blanks(markup, child->next), is_first = false) {
        const Attribute *condition = markup_condition(child);
        bool is_last = !markup_skip_blanks(markup, child->next);
        if (!condition || ATTRIBUTE(child, "v-for") || (STR_IS(condition->key, "v-else") && !is_last)) return REFUSAL;
        if (!is_first && STR_IS(condition->key, "v-if"))
            edit_insert(rewrite, condition->span.start + (uint32_t)strlen("v-"), STR("else-"));
    }
    return NULL;
}

/* ---- Vue Router ---- */

/* The view moves outside, and gives its place to the page. Its key goes with the page. */
Refusal rewrite_router_view(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *view = rewrite->node, *outer = view;
    if (!is_named(rewrite, view, STR("router-view")) || markup_skip_blanks(markup, view->first)) return NO_REWRITE;
    while (takes_one_child(rewrite, outer->parent) && markup_sole_child(markup, outer->parent) == outer)
        outer = outer->parent;
    uint32_t for_page = (FIXED_OR_BOUND(view, "key") != NULL) + (ATTRIBUTE(view, "class") != NULL);
    if (outer == view || markup_condition(outer) || FIXED_OR_BOUND(outer, "slot") || view->attribute_count > for_page)
        return "its attributes have to be shared out between the view and the page";
    edit_hold(rewrite, outer);
    edit_hold(rewrite, view);
    edit_insert(rewrite, outer->span.start,
                STR_CAT(rewrite->arena, STR("<"), view->tag, STR(" v-slot=\"{ Component }\">")));
    edit_replace(rewrite, span_of(view->span.start + 1, view->span.start + 1 + view->tag.len),
                 STR("component :is=\"Component\""));
    if (!span_is_empty(view->end_tag)) edit_replace(rewrite, view->end_tag, STR("</component>"));
    edit_insert(rewrite, outer->span.end, STR_CAT(rewrite->arena, STR("</"), view->tag, STR(">")));
    return NULL;
}

Refusal rewrite_router_link_slot(Rewrite *rewrite) {
    edit_add_attribute(rewrite, rewrite->node, STR("custom"));
    return NULL;
}
