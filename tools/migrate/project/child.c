/* Questions about a component, answered from it and its mixins. */
#include "tools/migrate/project/project.h"

static Fact is_in_set(const Child *child, size_t set_offset, Str name) {
    if (!child) return FACT_UNKNOWN;
    bool complete = child->whole;
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const NameSet *set = (const NameSet *)((const char *)child->parts.items[i] + set_offset);
        if (map_find(&set->names, name)) return FACT_YES;
        complete &= set->complete;
    }
    return complete ? FACT_NO : FACT_UNKNOWN;
}

Fact child_has_prop(Arena *arena, const Child *child, Str name) {
    return child ? is_in_set(child, offsetof(ProjectFile, props), str_camelize(arena, name)) : FACT_UNKNOWN;
}

Fact child_declares_event(Arena *arena, const Child *child, Str name) {
    return child ? is_in_set(child, offsetof(ProjectFile, emits), str_camelize(arena, name)) : FACT_UNKNOWN;
}

Fact child_emits(const Child *child, Str exact_name) {
    return is_in_set(child, offsetof(ProjectFile, emitted), exact_name);
}

Fact child_inherits_attrs(const Child *child) {
    if (!child) return FACT_UNKNOWN;
    for (uint32_t i = 0; i < child->parts.len; i++)
        if (child->parts.items[i]->inherit_attrs != FACT_YES) return child->parts.items[i]->inherit_attrs;
    return child->whole ? FACT_YES : FACT_UNKNOWN;
}

Fact child_tests_slot(const Child *child, Str name, bool is_scoped) {
    if (!child) return FACT_UNKNOWN;
    bool complete = child->whole && child_has_trait(child, FILE_HAS_TEMPLATE);
    for (uint32_t i = 0; i < child->parts.len; i++) {
        const Map *names = &child->parts.items[i]->tested_slots;
        const MapEntry *use = map_find(names, name);
        if (use && use->number & SLOT_BY_SCOPED && is_scoped)
            return use->number == SLOT_BY_SCOPED ? FACT_NO : FACT_UNKNOWN;
        if (use) return use->number & SLOT_READ ? FACT_UNKNOWN : FACT_YES;
        /* The empty name stands for a computed one. */
        complete &= !map_find(names, STR(""));
    }
    return complete ? FACT_NO : FACT_UNKNOWN;
}

bool child_loads_lazily(const Child *child, Str name) {
    const Registration *registration = child && child->file->lazy.len ? map_get(&child->file->components, name) : NULL;
    return registration && registration->source.len && map_find(&child->file->lazy, registration->source);
}

bool child_has_trait(const Child *child, unsigned trait) {
    for (uint32_t i = 0; child && i < child->parts.len; i++)
        if (child->parts.items[i]->traits & trait) return true;
    return false;
}

bool child_model(const Child *child, Str *prop, Str *event) {
    *prop = STR("value");
    *event = STR("input");
    for (uint32_t i = 0; child && i < child->parts.len; i++) {
        const ProjectFile *part = child->parts.items[i];
        if (part->has_model == FACT_NO) continue;
        if (part->has_model == FACT_UNKNOWN || !part->model_prop.ptr || !part->model_event.ptr) return false;
        *prop = part->model_prop;
        *event = part->model_event;
        return true;
    }
    return child && child->whole;
}
