/* Signs that someone has begun to migrate a file. They are too weak to decide its generation, which hides findings,
 * and enough to keep a rewrite from undoing their work. */
#include "tools/migrate/edit/template/rewriters.h"

static bool is_vue3_attribute(const Node *node, const Attribute *attribute) {
    if (STR_STARTS(attribute->key, "v-model:")) return markup_is_component(node);
    if (STR_IS(attribute->key, "is")) return STR_STARTS(attribute->text, "vue:");
    if (markup_is_bound(attribute) && !attribute->text.ptr) return true;
    if (STR_IS(attribute->key, ":key")) return IS_TAG(node, "template") && ATTRIBUTE(node, "v-for");
    return STR_STARTS(attribute->key, "@vue:") || STR_ENDS(attribute->key, "-from-class");
}

static bool has_vue3_markup(const Markup *markup) {
    const Node *root = markup_skip_blanks(markup, markup->root.first);
    if (root && root->ending == ENDS_AS_WRITTEN &&
        (IS_TAG(root, "slot") || markup_skip_blanks(markup, markup_last_branch(markup, root)->next)))
        return true;
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        for (uint32_t j = 0; !node->verbatim && j < node->attribute_count; j++)
            if (is_vue3_attribute(node, &node->attributes[j])) return true;
    }
    return false;
}

static bool has_vue3_options(Arena *arena, const Component *self) {
    return component_has(self, MEMBER_HOOK, STR("beforeUnmount")) == FACT_YES ||
           component_has(self, MEMBER_HOOK, STR("unmounted")) == FACT_YES ||
           child_declares_event(arena, self, STR("update:modelValue")) == FACT_YES ||
           child_emits(self, STR("update:modelValue")) == FACT_YES;
}

bool shows_signs_of_vue3(Arena *arena, const Document *template, const Markup *markup) {
    if (template && (template->generation == GENERATION_VUE3 || has_vue3_options(arena, template->links->component)))
        return true;
    return has_vue3_markup(markup);
}
