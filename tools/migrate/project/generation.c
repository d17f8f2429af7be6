/* Decides which version of Vue each file is written for. */
#include "tools/migrate/project/index.h"

static bool imports_from_vue3(const Program *program) {
    /* Exports that 2.7 lacks. */
    static const Str NAMES[] = {STR_INIT("createApp"),
                                STR_INIT("createSSRApp"),
                                STR_INIT("createVNode"),
                                STR_INIT("cloneVNode"),
                                STR_INIT("mergeProps"),
                                STR_INIT("resolveComponent"),
                                STR_INIT("resolveDirective"),
                                STR_INIT("resolveDynamicComponent"),
                                STR_INIT("withDirectives"),
                                STR_INIT("Teleport"),
                                STR_INIT("Suspense"),
                                STR_INIT("Transition"),
                                STR_INIT("TransitionGroup"),
                                STR_INIT("KeepAlive"),
                                STR_INIT("Fragment"),
                                STR_INIT("toValue"),
                                STR_INIT("useId"),
                                STR_INIT("useModel"),
                                STR_INIT("useTemplateRef"),
                                STR_INIT("defineCustomElement")};
    for (uint32_t i = 0; i < program->imports.len; i++) {
        if (!STR_IS(program->imports.items[i].specifier, "vue")) continue;
        JS_EACH(specifier, program->imports.items[i].node, JS_ROLE_ITEM) {
            const JsNode *name = js_child(specifier, JS_ROLE_LEFT);
            if (name && STR_IN(name->text, NAMES)) return true;
        }
    }
    return false;
}

static bool has_vue3_script(const Program *program) {
    return program_globals(program, STR("defineModel")).len || program_globals(program, STR("defineSlots")).len ||
           imports_from_vue3(program);
}

static bool is_vue3_attribute(const Attribute *attribute) {
    return STR_STARTS(attribute->key, "v-model:") || STR_STARTS(attribute->key, "@vue:") ||
           STR_IS(attribute->key, "v-memo") || (STR_IS(attribute->key, "is") && STR_STARTS(attribute->text, "vue:"));
}

static bool has_vue3_markup(const Document *template) {
    const NodeVec *nodes = &template->markup->nodes;
    for (uint32_t i = 0; i < nodes->len; i++) {
        const Node *tag = nodes->items[i];
        for (uint32_t j = 0; j < tag->attribute_count && !tag->verbatim; j++)
            if (is_vue3_attribute(&tag->attributes[j])) return true;
    }
    return false;
}

static bool has_vue2_package(const duovue_project *project) {
    for (uint32_t i = 0; i < project->packages.len; i++)
        if (project->packages.items[i]->generation == GENERATION_VUE2) return true;
    return false;
}

/* An old tree may have had its dependency raised, but a package for Vue 3 beside one for Vue 2 is what it says. */
static Generation generation_of(const Document *document, bool is_mixed) {
    const Package *package = document->links->package;
    Generation generation = package ? package->generation : GENERATION_UNDECIDED;
    if (document->project->is_old_tree && !document->program.setup.root && !(is_mixed && generation == GENERATION_VUE3))
        return GENERATION_VUE2;
    if (generation == GENERATION_VUE3 || has_vue3_script(&document->program)) return GENERATION_VUE3;
    return document->template && has_vue3_markup(document->template) ? GENERATION_VUE3 : generation;
}

void link_generations(Graph *graph) {
    bool is_mixed = has_vue2_package(graph->project);
    EACH_DOCUMENT(document, graph->project->documents) {
        if (!document->generation) document->generation = generation_of(document, is_mixed);
        if (document->template && !document->template->generation)
            document->template->generation = document->generation;
    }
}
