#include "tools/migrate/project/parents.h"

enum { MOST_WRAPPERS = 4 };

typedef struct {
    Arena *arena;
    GiftKind kind;
    Str name;
    Gifts found;
    Map visited;
} Search;

static bool is_wanted(const Search *search, Str name) {
    Arena *arena = search->arena;
    return !search->name.ptr || str_equal(str_camelize(arena, name), str_camelize(arena, search->name));
}

static bool is_model_part(const Search *search, const Component *child, bool is_event) {
    Str prop, event;
    child_model(child, &prop, &event);
    return is_wanted(search, is_event ? event : prop);
}

static bool is_gift(const Search *search, const Component *child, const Document *document,
                    const Attribute *attribute) {
    Str key = attribute->key, name = str_from(key, STR_STARTS(key, ":") || STR_STARTS(key, "@"));
    bool is_listener = STR_STARTS(key, "@"), is_model = STR_IS(key, "v-model");
    bool is_native = is_listener && attribute_has_modifier(document, attribute, STR("native"));
    switch (search->kind) {
    case GIFT_CLASS: return !is_listener && (STR_IS(name, "class") || STR_IS(name, "style"));
    case GIFT_BINDING: return is_model ? is_model_part(search, child, false) : !is_listener && is_wanted(search, name);
    case GIFT_NATIVE: return is_native && is_wanted(search, name);
    case GIFT_MODEL: return is_model;
    case GIFT_LISTENER:
        if (is_model) return is_model_part(search, child, true);
        if (is_listener) return !is_native && is_wanted(search, name);
        return attribute_has_modifier(document, attribute, STR("sync")) &&
               is_wanted(search, STR_CAT(search->arena, STR("update:"), name));
    }
    return false;
}

static bool passes_on(const Search *search, const Component *wrapper, const Node *tag) {
    const Passage *passage = wrapper->passage;
    switch (search->kind) {
    case GIFT_CLASS:
    case GIFT_NATIVE: return passage_has_root(passage, tag);
    case GIFT_LISTENER:
        return reach_has(&passage->forwarded, tag) ||
               (search->name.ptr && reach_has(&passage->reach[CARGO_LISTENERS], tag) &&
                child_declares_event(search->arena, wrapper, search->name) != FACT_YES &&
                child_emits(wrapper, search->name) != FACT_YES);
    case GIFT_BINDING:
        return reach_has(&passage->bound, tag) && child_has_prop(search->arena, wrapper, search->name) != FACT_YES;
    case GIFT_MODEL: break;
    }
    return false;
}

static bool has_unread_object(const Search *search, const Component *wrapper, const Node *tag) {
    if (search->kind == GIFT_LISTENER)
        return ATTRIBUTE(tag, "v-on") && !(wrapper && reach_has(&wrapper->passage->forwarded, tag));
    return search->kind <= GIFT_BINDING && ATTRIBUTE(tag, "v-bind") &&
           !(wrapper && reach_has(&wrapper->passage->bound, tag));
}

static void search_parents(Search *search, const Component *component, int depth);

static void search_tag(Search *search, const Component *child, TagUse use, int depth) {
    for (uint32_t i = 0; i < use.tag->attribute_count; i++)
        if (is_gift(search, child, use.document, &use.tag->attributes[i]))
            VEC_PUSH(search->arena, &search->found.gifts, (Gift){use.document, use.tag, &use.tag->attributes[i]});
    const Component *wrapper = use.document->links->component;
    search->found.is_open |= has_unread_object(search, wrapper, use.tag);
    if (wrapper && passes_on(search, wrapper, use.tag)) search_parents(search, wrapper, depth + 1);
}

static void search_uses(Search *search, const Component *component, int depth) {
    /* Without a manifest, the files at hand may be a part of the project. */
    search->found.is_open |= !component->tag_uses.len && !component->heirs.len && !component->document->links->package;
    for (uint32_t i = 0; i < component->tag_uses.len; i++)
        search_tag(search, component, component->tag_uses.items[i], depth);
    for (uint32_t i = 0; i < component->code_uses.len; i++) {
        const CodeUse *use = &component->code_uses.items[i];
        if (use->kind == USE_DYNAMIC && use->node && program_in_template(&use->document->program, use->node))
            search_tag(search, component,
                       (TagUse){use->document, markup_node_at(use->document->markup, use->node->span.start)}, depth);
        else
            search->found.is_open |= use->kind != USE_ROUTE && use->kind != USE_CONSTRUCTED;
    }
}

static void search_parents(Search *search, const Component *component, int depth) {
    search->found.is_open |= depth > MOST_WRAPPERS;
    Str key = str_copy(search->arena, (Str){(const char *)&component, sizeof component});
    if (depth > MOST_WRAPPERS || !map_add(search->arena, &search->visited, key)) return;
    search_uses(search, component, depth);
    for (uint32_t i = 0; i < component->heirs.len; i++) search_uses(search, component->heirs.items[i], depth);
}

Gifts parents_give(Arena *arena, const Component *component, GiftKind kind, Str name) {
    Search search = {arena, kind, .name = name};
    search_parents(&search, component, 0);
    return search.found;
}
