/* Decides which elements are strings, and gathers each run of them under one <template>. */
#include "backend-vue2/passes.h"
#include "backend-vue2/ssr/ssr.h"

static bool has_directive(const Vue2Element *element, bool (*test)(const Vue2Directive *)) {
    for (uint32_t i = 0; i < element->directives.len; i++)
        if (test(&element->directives.items[i])) return true;
    return false;
}

static bool is_model(const Vue2Directive *directive) { return directive->kind == VUE2_DIRECTIVE_MODEL; }

static bool is_custom(const Vue2Directive *directive) {
    return directive->kind == VUE2_DIRECTIVE_CUSTOM && !STR_IS(directive->name, "pre") &&
           !STR_IS(directive->name, "once");
}

static bool is_string(const Vue2Node *node) {
    return node->type != VUE2_ELEMENT || vue2_element(node)->ssr_shape == VUE2_SSR_STRING;
}

static void group_strings(Arena *arena, Vue2Element *element) {
    Vue2NodeVec children = element->children;
    element->children = (Vue2NodeVec){0};
    for (uint32_t i = 0; i < children.len;) {
        uint32_t start = i;
        while (i < children.len && is_string(children.items[i])) i++;
        if (i == start) {
            VEC_PUSH(arena, &element->children, children.items[i++]);
            continue;
        }
        Vue2Element *group = vue2_new_wrapper(arena, element);
        group->ssr_shape = VUE2_SSR_STRING;
        group->children = (Vue2NodeVec){children.items + start, i - start, i - start};
        VEC_PUSH(arena, &element->children, &group->node);
    }
}

/* Returns whether the node is all string. */
static bool shape(Arena *arena, Vue2Node *node, bool is_root) {
    Vue2Element *element = vue2_element(node);
    if (!element) return true;
    /* Which option of a select is chosen depends on vnodes. */
    if (vue2_maybe_component(element) || (element->tag_id == VUE2_TAG_SELECT && has_directive(element, is_model))) {
        element->ssr_shape = VUE2_SSR_VNODES;
        return false;
    }

    bool strings_inside = true;
    for (uint32_t i = 0; i < element->children.len; i++)
        strings_inside &= shape(arena, element->children.items[i], false);
    for (uint32_t i = 1; i < element->branches.len; i++)
        strings_inside &= shape(arena, &element->branches.items[i].element->node, is_root);

    bool needs_vnode = is_root || has_directive(element, is_custom);
    bool content_replaced =
        vue2_attribute_value(element, VUE2_ATTR_V_HTML).len || vue2_attribute_value(element, VUE2_ATTR_V_TEXT).len;
    if ((strings_inside && !needs_vnode) || (content_replaced && !is_root)) {
        element->ssr_shape = VUE2_SSR_STRING;
        return true;
    }
    element->ssr_shape = !needs_vnode     ? VUE2_SSR_STRING_TAGS
                         : strings_inside ? VUE2_SSR_STRING_CHILDREN
                                          : VUE2_SSR_MIXED;
    group_strings(arena, element);
    return false;
}

void vue2_optimize_for_ssr(Arena *arena, Vue2Element *root) { shape(arena, &root->node, true); }
