#include "tools/migrate/project/index.h"

const Component *project_component_at(Arena *arena, const duovue_project *project, Str path) {
    if (!project) return NULL;
    project_make_ready(arena, project);
    const Document *document = project_document(project, project_normal_path(arena, path));
    return document ? document->links->component : NULL;
}

const Component *project_child(Arena *arena, const duovue_project *project, const Component *parent, Str name) {
    if (parent)
        return project_registered(arena, parent->template ? parent->template : parent->document, MEMBER_COMPONENT, name)
            .component;
    if (!project || !project->graph) return NULL;
    /* A template that is no file of the project sees what that registers for all. */
    Document stranger = {.project = project, .links = &(DocumentLinks){0}};
    return project_registered(arena, &stranger, MEMBER_COMPONENT, name).component;
}

Fact child_has_prop(Arena *arena, const Component *child, Str name) {
    return child ? component_has(child, MEMBER_PROP, str_camelize(arena, name)) : FACT_UNKNOWN;
}

Fact child_declares_event(Arena *arena, const Component *child, Str name) {
    if (!child) return FACT_UNKNOWN;
    return fact_or(component_has(child, MEMBER_EMIT, str_camelize(arena, name)),
                   component_has(child, MEMBER_EMIT, str_hyphenate(arena, name)));
}

Fact child_emits(const Component *child, Str exact_name) {
    bool is_whole = child && child->is_whole;
    for (uint32_t i = 0; child && i < child->parts.len; i++) {
        const Conduct *conduct = child->parts.items[i]->conduct;
        if (map_find(&conduct->emitted, exact_name)) return FACT_YES;
        is_whole &= !conduct->emits_others;
    }
    return is_whole ? FACT_NO : FACT_UNKNOWN;
}

Fact child_inherits_attrs(const Component *child) {
    const JsNode *entry = component_option(child, STR("inheritAttrs"), NULL), *value = script_entry_value(entry);
    if (!entry) return child && child->is_whole ? FACT_YES : FACT_UNKNOWN;
    return js_is(value, JS_FALSE) ? FACT_NO : js_is(value, JS_TRUE) ? FACT_YES : FACT_UNKNOWN;
}

Fact child_tests_slot(const Component *child, Str name, bool is_scoped) {
    if (!child) return FACT_UNKNOWN;
    bool is_whole = child->is_whole && child_has_trait(child, FILE_HAS_TEMPLATE);
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const Map *names = &child->parts.items[i]->conduct->slots;
        const MapEntry *use = map_find(names, name);
        if (use && use->number & SLOT_BY_SCOPED && is_scoped)
            return use->number == SLOT_BY_SCOPED ? FACT_NO : FACT_UNKNOWN;
        if (use) return use->number & SLOT_READ ? FACT_UNKNOWN : FACT_YES;
        is_whole &= !map_find(names, STR(""));
    }
    return is_whole ? FACT_NO : FACT_UNKNOWN;
}

bool child_loads_lazily(const Component *child, Str name) {
    const Registered *local =
        child ? map_get(&child->conduct->registered[registered_index(MEMBER_COMPONENT)], name) : NULL;
    return local && local->is_lazy;
}

bool child_has_trait(const Component *child, unsigned trait) {
    for (uint32_t i = 0; child && i < child->parts.len; i++)
        if (child->parts.items[i]->conduct->traits & trait) return true;
    return false;
}

bool child_model(const Component *child, Str *prop, Str *event) {
    *prop = STR("value");
    *event = STR("input");
    for (uint32_t i = 0; child && i < child->parts.len; i++) {
        const Definition *definition = child->parts.items[i]->definition;
        if (!definition || !definition->model.node) continue;
        if (!definition->model.prop.ptr || !definition->model.event.ptr) return false;
        *prop = definition->model.prop;
        *event = definition->model.event;
        return true;
    }
    return child && child->is_whole;
}

Str child_root(const Component *child) {
    for (uint32_t i = 0; child && i < child->parts.len; i++)
        if (child->parts.items[i]->conduct->root) return child->parts.items[i]->conduct->root->tag;
    return STR_NONE;
}
