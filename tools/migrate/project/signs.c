#include "tools/migrate/project/signs.h"

#include "tools/migrate/project/child.h"
#include "tools/migrate/project/index.h"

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

/* ---- Where no manifest tells ---- */

static bool is_vue2_attribute(const Markup *markup, const Node *node, const Attribute *attribute) {
    if (STR_IS(attribute->key, "slot-scope") || (STR_IS(attribute->key, "slot") && IS_TAG(node, "template")))
        return true;
    return !span_is_empty(markup_modifier(markup, attribute, STR("sync"))) ||
           !span_is_empty(markup_modifier(markup, attribute, STR("native")));
}

static bool shows_signs_of_vue2(const Document *document) {
    static const Str REMOVED[] = {STR_INIT("$listeners"), STR_INIT("$scopedSlots"), STR_INIT("$set"),
                                  STR_INIT("$children")};
    for (size_t i = 0; i < COUNT_OF(REMOVED); i++)
        if (program_accesses(&document->program, REMOVED[i]).len) return true;
    const Component *self = document->links->component;
    if (component_has(self, MEMBER_HOOK, STR("beforeDestroy")) == FACT_YES ||
        component_has(self, MEMBER_HOOK, STR("destroyed")) == FACT_YES)
        return true;
    const Markup *markup = document->template->markup;
    for (uint32_t i = 0; i < markup->nodes.len; i++)
        for (uint32_t j = 0; j < markup->nodes.items[i]->attribute_count; j++)
            if (is_vue2_attribute(markup, markup->nodes.items[i], &markup->nodes.items[i]->attributes[j])) return true;
    return false;
}

/* Most files of a Vue 3 project have nothing that Vue 2 lacks, so they go with the few that do. */
void link_prevailing_generation(Graph *graph) {
    enum { FEWEST = 3, ONE_IN = 20, MAJORITY = 4 };
    uint32_t open = 0, for_vue3 = 0, for_vue2 = 0;
    bool is_revised = false;
    EACH_DOCUMENT(document, graph->project->documents) {
        is_revised |= document->was_linked;
        document->was_linked = true;
    }
    if (is_revised) return;
    EACH_DOCUMENT(document, graph->project->documents) {
        const Package *package = document->links->package;
        if (document->kind != DOCUMENT_COMPONENT || !document->template || (package && package->generation)) continue;
        open++;
        for_vue3 += shows_signs_of_vue3(graph->arena, document->template, document->template->markup);
        for_vue2 += shows_signs_of_vue2(document);
    }
    if (for_vue3 < FEWEST || for_vue3 < open / ONE_IN || for_vue3 <= MAJORITY * for_vue2) return;
    EACH_DOCUMENT(document, graph->project->documents) {
        if (document->generation || (document->template && shows_signs_of_vue2(document))) continue;
        document->generation = GENERATION_VUE3;
        if (document->template) document->template->generation = GENERATION_VUE3;
    }
}
