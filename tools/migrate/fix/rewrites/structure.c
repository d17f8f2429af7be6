/* Which element or component a tag makes. */
#include "core/html/elements.h"
#include "tools/migrate/fix/rewriters.h"

Refusal rewrite_bare_template(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    if (!IS_TAG(node, "template")) return NO_REWRITE;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        Str key = node->attributes[i].key;
        if (!STR_IS(key, "class") && !STR_IS(key, "key") && !STR_IS(key, ":key"))
            return "Vue 2 ignored this tag's attributes, which were meant to do something";
    }
    if (node->parent->kind == NODE_ROOT) return "Vue 2 has no <template> at the root";
    for (const Node *child = node->first; child; child = child->next) {
        uint32_t traits = element_traits(child->tag);
        if (IS_TAG(node->parent, "p") ? traits & ELEMENT_VUE2_CLOSES_P
                                      : traits & ELEMENT_VUE2_LEFT_OPEN && markup_is(node->parent, child->tag))
            return "without it, HTML would end the parent at this content";
    }
    edit_unwrap(rewrite, node);
    return NULL;
}

static void rename_tag(Rewrite *rewrite, const Node *node, Str name) {
    edit_hold(rewrite, node);
    edit_replace(rewrite, span_of(node->start_tag.start + 1, node->start_tag.start + 1 + node->tag.len), name);
    if (!span_is_empty(node->end_tag))
        edit_replace(rewrite, span_of(node->end_tag.start + 2, node->end_tag.start + 2 + node->tag.len), name);
    else if (!STR_ENDS(rewrite_text(rewrite, node->start_tag), "/>"))
        edit_insert(rewrite, node->start_tag.end, STR_CAT(rewrite->arena, STR("</"), name, STR(">")));
}

/* <component> works under both versions. `vue:` keeps the tag, which a template in the page's own HTML needs. */
Refusal rewrite_is(Rewrite *rewrite) {
    const Attribute *is = rewrite->attribute;
    if (!is || !is->text.len) return NO_REWRITE;
    bool keeps_tag = !markup_is_bound(is) && !rewrite->round->options->both &&
                     element_traits(rewrite->node->tag) & ELEMENT_VUE3_NATIVE && !IS_TAG(rewrite->node, "template") &&
                     !(element_traits(is->text) & ELEMENT_VUE3_NATIVE) && !STR_STARTS(is->text, "transition");
    if (keeps_tag)
        edit_insert(rewrite, is->value.start, STR("vue:"));
    else
        rename_tag(rewrite, rewrite->node, STR("component"));
    return NULL;
}

Refusal rewrite_branch_key(Rewrite *rewrite) {
    if (!rewrite->attribute) return NO_REWRITE;
    const Node *parent = rewrite->node->parent;
    if (IS_TAG(parent, "template") && ATTRIBUTE(parent, "v-for") && markup_is_bound(rewrite->attribute))
        return rewrite->round->options->both ? KEYS_DIFFER_BY_VERSION : rewrite_row_key(rewrite);
    if (round_finds(rewrite->round, &RULE_BRANCH_REUSE, rewrite->node->start_tag))
        return "the branches share their key to keep one element's state, which Vue 3 cannot do";
    EDIT_REMOVE(rewrite, rewrite->node, rewrite->attribute);
    return NULL;
}
